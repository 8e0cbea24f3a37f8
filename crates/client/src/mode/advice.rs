//! Hints and the review: what the worker has answered, once it is checked against the rules.

use brass_rules::{ActionKind, Entry, Game, History, Move, Table, View, record};
use brass_worker::protocol::{Reply, Turn};

use crate::turn::BotFault;

const HINTS: usize = 3;

/// A turn to be drawn on the map. It is never played.
#[derive(Clone, Debug, PartialEq)]
pub struct Idea {
    pub before: Table,
    /// There is at least one.
    pub steps: Vec<Entry>,
    /// In VP: how far a hint is behind the best, or how much better this is than what was played.
    pub gap: usize,
}

/// A turn that the review faults.
#[derive(Clone, Debug, PartialEq)]
pub struct Costly {
    /// The number of moves before it.
    pub after: usize,
    pub played: Idea,
    pub better: Idea,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// Each seat's expected final points in tenths, before each turn and after the last.
    pub outlook: Vec<Vec<usize>>,
    /// The costliest first.
    pub costly: Vec<Costly>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Review {
    #[default]
    Unasked,
    /// With the hundredths done.
    Running(usize),
    Done(Findings),
    Failed(BotFault),
}

/// What the expert has said of this very position.
#[derive(Clone, Debug, Default)]
pub struct Advisor {
    hints: Option<Result<Vec<Idea>, BotFault>>,
    review: Review,
}

impl Advisor {
    /// Nothing, until they have been worked out.
    pub fn hints(&self) -> Option<&Result<Vec<Idea>, BotFault>> {
        self.hints.as_ref()
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn findings(&self) -> Option<&Findings> {
        if let Review::Done(findings) = &self.review { Some(findings) } else { None }
    }

    pub(super) fn forget_failure(&mut self) {
        self.hints.take_if(|hints| hints.is_err());
    }

    pub(super) fn want_review(&mut self, wanted: bool) {
        if self.findings().is_none() {
            self.review = if wanted { Review::Running(0) } else { Review::Unasked };
        }
    }

    pub(super) fn hear_hints(&mut self, game: &Game, answer: Result<Reply, BotFault>) {
        self.hints = Some(answer.and_then(|reply| checked_hints(game, reply).ok_or(BotFault::Illegal)));
    }

    pub(super) fn hear_review(&mut self, game: &Game, answer: Result<Reply, BotFault>) {
        self.review = match answer {
            Ok(Reply::Progress(done)) => Review::Running(done),
            Ok(reply) => checked_findings(game, reply).map_or(Review::Failed(BotFault::Illegal), Review::Done),
            Err(fault) => Review::Failed(fault),
        };
    }
}

/// The best turns that begin differently, cards aside.
fn checked_hints(game: &Game, reply: Reply) -> Option<Vec<Idea>> {
    let Reply::Advice { turns, .. } = reply else { return None };
    let mut hints: Vec<Idea> = Vec::new();
    for turn in turns {
        let hint = recommended(game.view()?, &turn)?;
        if hints.len() < HINTS && hints.iter().all(|better| !is_alike(&better.steps[0], &hint.steps[0])) {
            hints.push(hint);
        }
    }
    (!hints.is_empty()).then_some(hints)
}

/// Whether two moves leave the same pieces on the map and the mat, wherever their cubes came from.
fn is_alike(a: &Entry, b: &Entry) -> bool {
    let sum_up = |entry: &Entry| {
        let (board, seat) = (entry.table.board(), entry.seat);
        let kind = entry.mv.as_ref().and_then(Move::kind);
        let sold = (kind == Some(ActionKind::Sell)).then(|| board.scoring_tiles(seat));
        (kind, board.tiles_of(seat), board.linked(), entry.table.player(seat).mat, sold)
    };
    sum_up(a) == sum_up(b)
}

fn checked_findings(game: &Game, reply: Reply) -> Option<Findings> {
    let Reply::Advice { turns, outlook } = reply else { return None };
    let mut costly = Vec::new();
    for turn in turns {
        let position = game.position_after(turn.after);
        let view = position.view(position.table().to_move()?);
        let played: Vec<Move> = game.history().moves().skip(turn.after).take(turn.moves.len()).cloned().collect();
        costly.push(Costly {
            after: turn.after,
            played: idea(view, &played, turn.gap)?,
            better: recommended(view, &turn)?,
        });
    }
    let is_whole = outlook.len() > 1 && outlook.iter().all(|vp| vp.len() == game.header().players.len());
    is_whole.then_some(Findings { outlook, costly })
}

fn recommended(view: View, turn: &Turn) -> Option<Idea> {
    let (mut later, mut moves) = (view, Vec::new());
    for line in &turn.moves {
        let mv = record::read_move(line, &later).ok()?;
        later = later.after(&mv).ok()?;
        moves.push(mv);
    }
    idea(view, &moves, turn.gap)
}

fn idea(view: View, moves: &[Move], gap: usize) -> Option<Idea> {
    let mut history = History::new(*view.table());
    moves.iter().try_for_each(|mv| history.act(mv)).ok().filter(|()| !moves.is_empty())?;
    Some(Idea { before: *view.table(), steps: history.entries().to_vec(), gap })
}
