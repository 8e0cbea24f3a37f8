//! One turn to be found: a puzzle, or a mistake that is tried again. The answer is hidden until it is found or asked for.

use brass_rules::{Move, Seat, Set, record};
use brass_worker::protocol::{Mark, Moves, Reply, Request, Tenths};

use super::{DrillIntent, Mode, OpenGame};
use crate::career::Attempt;
use crate::coach::Idea;
use crate::puzzle::{Difficulty, Puzzle, PuzzleName, Theme};
use crate::turn::{BotFault, Seating, Sound, Turn, TurnIntent};

#[derive(Clone, Debug)]
pub struct Drill {
    pub(super) turn: Turn,
    pub puzzle: Puzzle,
    pub origin: Origin,
    pub stage: DrillStage,
    pub attempt: Attempt,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Puzzle(PuzzleName, Option<(Theme, Difficulty)>),
    /// One of a seat's costly turns, from 0, out of so many.
    Review {
        seat: Seat,
        place: usize,
        of: usize,
        played: Box<Idea>,
        loss: Tenths,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum DrillStage {
    Trying,
    /// The answer's actions are being told.
    Nudged,
    /// With no try, only the line is wanted.
    Judging(Option<Vec<Move>>),
    Failed(Option<Vec<Move>>, BotFault),
    /// With no mark, the try was the very turn that the review faults.
    Wrong(Option<Mark>),
    /// The best turn and its expected replies, with the one that is on show.
    Over {
        line: Vec<Idea>,
        step: usize,
        is_own: bool,
    },
}

impl OpenGame {
    pub fn drill(puzzle: Puzzle, origin: Origin, attempt: Attempt) -> Self {
        let turn = first_turn(&puzzle);
        Mode::Drill(Box::new(Drill { turn, puzzle, origin, stage: DrillStage::Trying, attempt })).into()
    }
}

/// Only its own seat is claimed, so no rival's hand can be asked for.
fn first_turn(puzzle: &Puzzle) -> Turn {
    let seats = Set::from_iter(puzzle.start.table().to_move());
    let mut turn = Turn::new(puzzle.start.clone().into(), Seating::Claimed(seats));
    turn.rest();
    turn.update(TurnIntent::Reveal);
    turn
}

impl Drill {
    /// Whether a move can be made.
    pub fn is_open(&self) -> bool {
        self.stage == DrillStage::Trying
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, DrillStage::Over { .. })
    }

    pub fn answer(&self) -> Option<Idea> {
        Idea::of(self.puzzle.start.table(), &self.puzzle.answer)
    }

    pub fn line(&self) -> &[Idea] {
        if let DrillStage::Over { line, .. } = &self.stage { line } else { &[] }
    }

    pub(super) fn shown(&self) -> Option<&Idea> {
        if let DrillStage::Over { line, step, .. } = &self.stage { line.get(*step) } else { None }
    }

    pub(super) fn nudge(&mut self) {
        (self.stage, self.attempt.hinted) = (DrillStage::Nudged, true);
    }

    /// The turn is never ended, so no card is drawn.
    pub(super) fn take_turn(&mut self, intent: TurnIntent) -> Option<Sound> {
        match (&self.stage, intent) {
            (DrillStage::Trying, TurnIntent::EndTurn) if self.turn.table().is_turn_complete() => self.check(),
            (_, TurnIntent::EndTurn | TurnIntent::Hide) => {}
            (DrillStage::Nudged, TurnIntent::Back) => self.stage = DrillStage::Trying,
            (DrillStage::Trying | DrillStage::Nudged, _) | (DrillStage::Wrong(_), TurnIntent::Undo) => {
                self.stage = DrillStage::Trying;
                return self.turn.update(intent);
            }
            _ => {}
        }
        None
    }

    pub(super) fn update(&mut self, intent: DrillIntent) {
        match (intent, &mut self.stage) {
            (DrillIntent::Retry, DrillStage::Failed(tried, _)) => self.stage = DrillStage::Judging(tried.take()),
            (DrillIntent::Retry, DrillStage::Wrong(_)) => {
                (self.turn, self.stage) = (first_turn(&self.puzzle), DrillStage::Trying);
            }
            (DrillIntent::GiveUp, DrillStage::Nudged | DrillStage::Wrong(_)) => self.stage = DrillStage::Judging(None),
            (DrillIntent::Step(forwards), DrillStage::Over { line, step, .. }) => {
                *step = if forwards { (*step + 1).min(line.len() - 1) } else { step.saturating_sub(1) };
            }
            _ => {}
        }
    }

    pub(super) fn request(&self) -> Option<Request> {
        let DrillStage::Judging(tried) = &self.stage else { return None };
        let (answer, record) = (Moves(self.puzzle.answer.clone()), record::write(&self.puzzle.start));
        // Whoever has found the answer is not failed for the cards that they spent on it.
        let is_answer = self.answer().is_some_and(|answer| answer.after() == self.turn.table());
        let tried = tried.clone().filter(|_| !is_answer).map_or_else(|| answer.clone(), Moves);
        Some(Request::Try { record, answer, tried })
    }

    pub(super) fn hear(&mut self, answer: Result<Reply, BotFault>) {
        let DrillStage::Judging(tried) = self.stage.clone() else { return };
        let judged = answer.and_then(|reply| {
            let Reply::Tried { mark, line } = reply else { return Err(BotFault::Illegal) };
            let line = Idea::line(self.puzzle.start.position(), &line.0).filter(|line| !line.is_empty());
            Ok((mark, line.ok_or(BotFault::Illegal)?))
        });
        match judged {
            Err(fault) => self.stage = DrillStage::Failed(tried, fault),
            Ok((mark, _)) if mark.grade.is_costly() => self.refuse(Some(mark)),
            Ok((_, line)) => {
                self.attempt.solved = tried.is_some();
                self.stage = DrillStage::Over { is_own: line[0].after() == self.turn.table(), line, step: 0 };
                self.turn = first_turn(&self.puzzle);
            }
        }
    }

    fn check(&mut self) {
        let made = self.puzzle.start.history().moves().count();
        match &self.origin {
            Origin::Review { played, .. } if played.after() == self.turn.table() => self.refuse(None),
            _ => self.stage = DrillStage::Judging(Some(self.turn.history().moves().skip(made).cloned().collect())),
        }
    }

    fn refuse(&mut self, mark: Option<Mark>) {
        (self.stage, self.attempt.wrong) = (DrillStage::Wrong(mark), self.attempt.wrong.saturating_add(1));
    }
}
