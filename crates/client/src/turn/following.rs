//! In a room: keeping up with the turns that come from it. They are played out as a bot's are.

use brass_rules::share::Shared;
use brass_rules::{Move, Seat, Set};

use super::{Seating, Stage, Turn};
use crate::game::{Cast, Recorded};

/// With more moves to catch up on, the game goes straight to where it stands.
const MOST_PLAYED_OUT: usize = 8;

impl Turn {
    /// Takes the game as the room has it. Says whether moves that were on show are no longer part of it.
    pub(crate) fn follow(&mut self, latest: Shared, seats: Set<Seat>) -> bool {
        let before = (self.seating, self.local_seats());
        let has_parted =
            self.shared.moves_in_common(&latest) < self.moves() || self.shared.settled_moves() > latest.settled_moves();
        if has_parted {
            self.shared = latest.clone();
        } else {
            self.header().tags.clone().iter().for_each(|tag| self.shared.remove_tag(tag.key()));
            latest.header().tags.iter().for_each(|tag| self.shared.set_tag(tag.clone()));
        }
        (self.cast, self.seating) = (Cast::of(latest.header()), Seating::Room(seats));
        self.latest = Some(latest);
        if has_parted || before.0 != self.seating {
            self.wait();
            self.arrive();
        } else if match self.stage {
            Stage::Waiting => true,
            Stage::HandOver | Stage::Drafting(_) | Stage::Complete => {
                self.is_behind() || before.1 != self.local_seats()
            }
            Stage::Bot(_) | Stage::Peeking(_) | Stage::Scoring => false,
        } {
            self.wait();
            self.rest();
        }
        has_parted
    }

    /// Whether the room has turns that have yet to be shown.
    pub fn is_behind(&self) -> bool {
        self.moves_behind() > 0
    }

    pub(crate) fn is_far_behind(&self) -> bool {
        self.moves_behind() > MOST_PLAYED_OUT
    }

    /// Goes straight to where the game stands.
    pub(crate) fn catch_up(&mut self) {
        if let Some(latest) = self.latest.as_ref().filter(|_| self.is_behind()) {
            self.shared = latest.clone();
            self.clear_feedback();
            self.arrive();
        }
    }

    /// What is left of the turn that is to be shown next.
    pub(super) fn coming_moves(&self) -> Option<Vec<Move>> {
        let turn = self.latest.as_ref()?.turn_after(self.shared.settled_moves())?;
        Some(turn.into_iter().skip(self.history().open_moves()).collect())
    }

    fn moves_behind(&self) -> usize {
        self.latest.as_ref().map_or(0, |latest| latest.settled_moves().saturating_sub(self.shared.settled_moves()))
    }
}
