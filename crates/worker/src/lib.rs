//! What the page's Web Worker does. The page itself uses only [`protocol`].

#![warn(missing_docs)]

pub mod protocol;

use brass_bots::{Bot, rank_turns, review};
use brass_rules::{Move, Seed, record};

use protocol::{Reply, Request, Turn};

/// On a slow device, a bot settles for the best turn that it has found by now.
const THINKING_MS: f64 = 1500.0;

/// Does what the page has asked. `clock` gives the time in milliseconds, and `report` sends progress.
pub fn answer(request: &Request, clock: impl Fn() -> f64, report: impl Fn(Reply)) -> Reply {
    let deadline = clock() + THINKING_MS;
    let (Request::Turn { record, .. } | Request::Hints(record) | Request::Review(record)) = request;
    let Ok(game) = record::read(record) else { return Reply::Refused };
    match *request {
        Request::Turn { level, seed, .. } => Reply::Moves(spelled(
            &Bot::new(level, Seed(seed.into())).turn_while(game.position(), || clock() < deadline),
        )),
        Request::Hints(_) => {
            let after = game.history().moves().count();
            let turns = rank_turns(game.position(), Seed(0)).into_iter().map(|it| turn(after, it.behind, &it.moves));
            Reply::Advice { turns: turns.collect(), outlook: Vec::new() }
        }
        Request::Review(_) => {
            let review = review(&game, |done, turns| report(Reply::Progress(100 * done / turns)));
            let tenths = |vp: &[f32]| vp.iter().map(|vp| (10.0 * vp).round() as usize).collect();
            Reply::Advice {
                turns: review.mistakes.iter().map(|it| turn(it.after, it.loss, &it.better)).collect(),
                outlook: review.outlook.iter().map(|at| tenths(&at.vp)).collect(),
            }
        }
    }
}

fn turn(after: usize, gap: f32, moves: &[Move]) -> Turn {
    Turn { after, gap: gap.round() as usize, moves: spelled(moves) }
}

fn spelled(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}
