//! What the page's Web Worker does. The page itself uses only [`protocol`].

#![warn(missing_docs)]

pub mod protocol;

use brass_bots::{Bot, Judgement, expected_replies, expected_vp, grade_turn, rank_turns, whole_turns};
use brass_rules::{Game, Move, Position, Seed, record};

use protocol::{Hint, Mark, Moves, Reply, Request, Tenths, Verdict};

/// On a slow device, a bot settles for the best turn that it has found by now.
const THINKING_MS: f64 = 1500.0;

/// Does what the page has asked. `clock` gives the time in milliseconds, and `report` sends each reply but the last.
pub fn answer(request: &Request, clock: impl Fn() -> f64, report: impl FnMut(Reply)) -> Reply {
    try_to_answer(request, clock, report).unwrap_or(Reply::Refused)
}

fn try_to_answer(request: &Request, clock: impl Fn() -> f64, mut report: impl FnMut(Reply)) -> Option<Reply> {
    let deadline = clock() + THINKING_MS;
    let (Request::Turn { record, .. }
    | Request::Hints(record)
    | Request::Review { record, .. }
    | Request::Try { record, .. }) = request;
    let game = record::read(record).ok()?;
    let position = game.position();
    Some(match request {
        &Request::Turn { opponent, seed, .. } => {
            Reply::Moves(spelled(&Bot::of(opponent, Seed(seed.into())).turn_while(position, || clock() < deadline)))
        }
        Request::Hints(_) => {
            let ranked = rank_turns(position, Seed(0)).into_iter();
            let turns = ranked.map(|it| Hint { gap: it.behind.round() as usize, moves: spelled(&it.moves) });
            Reply::Advice { turns: turns.collect(), outlook: outlook(position) }
        }
        Request::Review { turns, .. } => {
            for &after in turns {
                report(Reply::Verdict(verdict(&game, after)?));
            }
            Reply::Reviewed
        }
        Request::Try { answer, tried, .. } => {
            let judged = grade_turn(position, &tried.0, Some(&answer.0))?;
            let replies = expected_replies(position, &judged.better);
            Reply::Tried { mark: mark(&judged), line: Moves([judged.better, replies].concat()) }
        }
    })
}

fn verdict(game: &Game, after: usize) -> Option<Verdict> {
    let (_, turn) = whole_turns(game.history()).into_iter().find(|(_, turn)| turn.start == after)?;
    let played: Vec<Move> = game.history().moves().skip(after).take(turn.len()).cloned().collect();
    let position = game.position_after(after);
    let judged = grade_turn(&position, &played, None)?;
    let replies = |turn: &[Move]| if judged.grade.is_costly() { expected_replies(&position, turn) } else { Vec::new() };
    let better = (judged.better != played).then(|| [judged.better.clone(), replies(&judged.better)].concat());
    Some(Verdict {
        after,
        mark: mark(&judged),
        outlook: outlook(&position),
        replies: Moves(replies(&played)),
        better: Moves(better.unwrap_or_default()),
    })
}

fn mark(judged: &Judgement) -> Mark {
    Mark { loss: tenths(judged.loss), grade: judged.grade }
}

fn outlook(position: &Position) -> Vec<Tenths> {
    expected_vp(position, Seed(0)).into_iter().map(tenths).collect()
}

fn tenths(vp: f32) -> Tenths {
    (10.0 * vp).round() as Tenths
}

fn spelled(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}
