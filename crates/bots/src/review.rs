//! The master's opinion of a whole game.

use std::ops::Range;

use brass_rules::{Game, History, Move, Phase, Seat};

use crate::advice::expected_vp;
use crate::grade::{Grade, SEED, grade_turn};

const MISTAKES_EACH: usize = 3;
/// In VP: the least that is listed among them.
const SMALLEST_MISTAKE: f32 = 2.0;

/// How a game went, and where it was lost. Every figure is an estimate.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The expectation before each turn, and after the last.
    pub outlook: Vec<Outlook>,
    /// Each player's costliest turns, three at most, with the costliest of all first.
    pub mistakes: Vec<Mistake>,
    /// Every whole turn, in the order of play.
    pub turns: Vec<GradedTurn>,
}

/// A turn, and what it lost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GradedTurn {
    /// Whose turn it was.
    pub seat: Seat,
    /// The number of moves before it.
    pub after: usize,
    /// In VP. It is never below zero.
    pub loss: f32,
    /// The same in a word.
    pub grade: Grade,
}

/// What each player could expect at one moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// The number of moves made.
    pub after: usize,
    /// Final points, by seat.
    pub vp: Vec<f32>,
}

/// A turn that was clearly worse than another, by what its player could know.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// Whose turn it was.
    pub seat: Seat,
    /// The number of moves before it.
    pub after: usize,
    /// What it cost, in VP.
    pub loss: f32,
    /// The better turn.
    pub better: Vec<Move>,
}

/// Reviews every complete turn of a game. `progress` hears how many turns are done, and of how many.
pub fn review(game: &Game, mut progress: impl FnMut(usize, usize)) -> Review {
    let (turns, mut review, mut costly) = (whole_turns(game.history()), Review::default(), Vec::new());
    let moves: Vec<Move> = game.history().moves().cloned().collect();
    for (done, (seat, turn)) in turns.iter().cloned().enumerate() {
        progress(done, turns.len());
        let (after, position) = (turn.start, game.position_after(turn.start));
        let judged = grade_turn(&position, &moves[turn], None).expect("a game's own turns are legal");
        review.outlook.push(Outlook { after, vp: expected_vp(&position, SEED) });
        review.turns.push(GradedTurn { seat, after, loss: judged.loss, grade: judged.grade });
        costly.extend((judged.grade.is_costly() && judged.loss >= SMALLEST_MISTAKE).then_some(Mistake {
            seat,
            after,
            loss: judged.loss,
            better: judged.better,
        }));
    }
    review.outlook.push(Outlook { after: moves.len(), vp: expected_vp(game.position(), SEED) });

    costly.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    for mistake in costly {
        if review.mistakes.iter().filter(|worse| worse.seat == mistake.seat).count() < MISTAKES_EACH {
            review.mistakes.push(mistake);
        }
    }
    review
}

/// The turns of actions that were played to their end: whose each was, and the numbers of its moves. Shortfalls are
/// left out.
pub fn whole_turns(history: &History) -> Vec<(Seat, Range<usize>)> {
    let made = history.entries().iter().enumerate().filter(|(_, entry)| entry.mv.is_some());
    let turns = made.enumerate().filter_map(|(after, (index, entry))| {
        let (before, left) = (history.table_before(index), history.table_before(index).actions_per_turn());
        (before.phase() == Phase::Acting { left }).then_some((entry.seat, after..after + usize::from(left)))
    });
    let moves = history.moves().count();
    turns.filter(|(_, turn)| turn.end <= moves).collect()
}
