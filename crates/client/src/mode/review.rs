//! The review of the game on screen: asking for its verdicts, and moving through them.

use brass_rules::{Event, Seat, Set};
use brass_worker::protocol::{Reply, Request, Verdict};

use super::{OpenGame, Overlay, Page, Stride};
use crate::coach::{Findings, Reviewed};
use crate::turn::{BotFault, Target};

#[derive(Clone, Debug)]
pub struct Review {
    pub findings: Findings,
    pub work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// It is whole, or has been stopped.
    Resting,
    Running,
    Failed(BotFault),
}

impl OpenGame {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.review().map(|review| &review.findings)
    }

    pub fn can_review(&self) -> bool {
        self.as_play().is_some() && !self.turn().has_secrets()
    }

    /// Whether the review has the screen.
    pub fn shows_review(&self) -> bool {
        let is_uncovered = matches!(self.viewer.overlay(), None | Some(Overlay::Graded { .. }));
        self.review.is_some() && self.viewer.page == Page::Review && is_uncovered
    }

    /// The turn that the review is at, with its number. After the last comes the summing up.
    pub fn inspected(&self) -> Option<(usize, &Reviewed)> {
        let Overlay::Graded { turn, .. } = self.viewer.overlay()? else { return None };
        Some((turn, self.findings()?.turns.get(turn)?))
    }

    /// Every seat, with this device's own first.
    pub fn seats_in_review(&self) -> impl Iterator<Item = Seat> + use<> {
        let own = self.turn().own_seats();
        own.iter().chain(self.table().seats() - own)
    }

    /// Takes the verdicts of an earlier visit. Any that does not fit is worked out again.
    pub fn recall_review(&mut self, verdicts: Vec<Verdict>) {
        let Some(game) = self.turn().game().filter(|_| self.can_review() && !verdicts.is_empty()) else { return };
        let mut findings = Findings::new(game);
        verdicts.into_iter().for_each(|verdict| _ = findings.take(game, verdict));
        self.review = Some(Review { findings, work: Work::Resting });
    }

    /// Where a step leads: to the next turn, the same player's next, or the next costly one of this device's players.
    pub fn review_stride(&self, stride: Stride, forwards: bool) -> Option<usize> {
        let turns = &self.findings()?.turns;
        let (from, own) = (self.inspected().map_or(turns.len(), |(number, _)| number), self.turn().own_seats());
        let seats = match self.inspected().map(|(_, turn)| Set::of(turn.played.seat())) {
            Some(seat) if stride == Stride::Turn => seat,
            _ if own.is_empty() => Set::ALL,
            _ => own,
        };
        let is_stop = |&number: &usize| match (turns.get(number), stride) {
            (None, _) | (_, Stride::Move) => true,
            (Some(turn), _) => seats.contains(turn.played.seat()) && (stride == Stride::Turn || turn.is_costly()),
        };
        if forwards { (from + 1..=turns.len()).find(is_stop) } else { (0..from).rfind(is_stop) }
    }

    pub(super) fn want_review(&mut self, wanted: bool) {
        if self.review.is_none() && self.can_review() {
            self.review = self.turn().game().map(|game| Review { findings: Findings::new(game), work: Work::Resting });
        }
        if let Some(review) = &mut self.review {
            review.work = if wanted && !review.findings.is_whole() { Work::Running } else { Work::Resting };
        }
    }

    pub(super) fn review_request(&self, record: String) -> Option<Request> {
        Some(Request::Review { record, turns: self.findings()?.missing(self.turn().own_seats()) })
    }

    pub(super) fn hear_review(&mut self, answer: Result<Reply, BotFault>) {
        let Some((mut review, game)) = self.review.take().zip(self.turn().game()) else { return };
        let work = answer.and_then(|reply| match reply {
            Reply::Verdict(verdict) => {
                review.findings.take(game, verdict).map(|()| Work::Running).ok_or(BotFault::Illegal)
            }
            Reply::Reviewed if review.findings.is_whole() => Ok(Work::Resting),
            _ => Err(BotFault::Illegal),
        });
        self.review = Some(Review { work: work.unwrap_or_else(Work::Failed), ..review });
    }

    /// The review's place at a turn or, past the last, at its summing up.
    pub(super) fn inspection(&self, turn: usize) -> Option<Overlay> {
        self.findings()?.turns.get(turn).map(|_| Overlay::Graded { turn, better: false, step: 0 })
    }

    /// The turn that placed the piece on show there or, with none, the next to place one.
    pub(super) fn turn_that_placed(&self, place: Target) -> Option<usize> {
        let (turns, shown) = (&self.findings()?.turns, self.inspected().map_or(usize::MAX, |(number, _)| number));
        let era = self.shown_table().era();
        let placed = |&number: &usize| {
            turns[number].played.events().any(|event| match event {
                Event::Built { space, .. } => place == Target::Space(space),
                Event::Linked(route) => place == Target::Route(route) && turns[number].played.before.era() == era,
                _ => false,
            })
        };
        let mut all = (0..turns.len()).filter(placed);
        all.clone().rfind(|&number| number <= shown).or(all.next())
    }
}
