//! The table, the hand and the discards at the moment on show.

use brass_rules::{Card, Event, Hand, Seat, Table};

use super::{OpenGame, Overlay, Stride};
use crate::coach::Idea;

impl OpenGame {
    /// How many moves had been made at the moment that is being looked back at.
    pub fn replayed(&self) -> Option<usize> {
        match self.viewer.overlay()? {
            Overlay::Start => Some(0),
            Overlay::Move(entry) => Some(self.history().entries().get(..=entry)?.iter().flat_map(|it| &it.mv).count()),
            Overlay::Graded { .. } => Some(self.inspected()?.1.after),
            Overlay::Network(_) | Overlay::Hint(_) => None,
        }
    }

    /// The entry of the history that is being looked back at.
    pub fn shown_entry(&self) -> Option<usize> {
        match self.viewer.overlay()? {
            Overlay::Move(entry) => Some(entry),
            _ => self.move_entries().nth(self.replayed()?),
        }
    }

    /// The turn that the map is showing in outline.
    pub fn idea(&self) -> Option<&Idea> {
        let Some(overlay) = self.viewer.overlay() else { return self.as_drill()?.shown() };
        match overlay {
            Overlay::Hint(rank) => Some(&self.hints().get(rank)?.idea),
            Overlay::Graded { better, step, .. } => self.inspected()?.1.line(better).get(step),
            Overlay::Network(_) | Overlay::Move(_) | Overlay::Start => None,
        }
    }

    /// The table that the map and the panels show.
    pub fn shown_table(&self) -> &Table {
        match (self.viewer.overlay(), self.idea()) {
            (_, Some(idea)) => &idea.before,
            (Some(Overlay::Move(entry)), _) => self.history().table_before(entry + 1),
            (Some(Overlay::Start), _) => self.history().table_before(0),
            _ => self.table(),
        }
    }

    /// The hand that may be on screen, and whose it is. Scenes reach a hidden card only through this.
    pub fn shown_hand(&self) -> Option<(Seat, Hand)> {
        let Some(moves) = self.replayed() else {
            return self.turn().hand().filter(|_| !self.shows_scoring()).map(|(seat, hand)| (seat, *hand));
        };
        // Once a game is over nothing is secret, so a replay shows the hand that a move was chosen from.
        let game = self.turn().game().filter(|_| self.turn().is_over())?;
        let is_after_move = matches!(self.viewer.overlay(), Some(Overlay::Move(_)));
        let position = game.position_after(moves.saturating_sub(is_after_move.into()));
        position.table().to_move().map(|seat| (seat, *position.hand(seat)))
    }

    pub fn shown_discards(&self, seat: Seat) -> Vec<Card> {
        let earlier = self.replayed().map(|moves| self.history().rewound(moves));
        earlier.as_ref().unwrap_or(self.history()).discards(seat).collect()
    }

    /// Where a step from some moment leads, unless that is already the first or the last.
    pub fn stride(&self, from: usize, stride: Stride, forwards: bool) -> Option<usize> {
        let (mut stops, mut moves) = (vec![0], 0);
        for entry in self.history().entries() {
            moves += usize::from(entry.mv.is_some());
            let is_stop = match stride {
                Stride::Move => true,
                Stride::Turn => entry.mv.is_none(),
                Stride::Round => entry.events.iter().any(|event| matches!(event, Event::RoundEnded { .. })),
            };
            stops.extend(is_stop.then_some(moves));
        }
        stops.push(moves);
        let mut stops = stops.into_iter();
        if forwards { stops.find(|&stop| stop > from) } else { stops.rfind(|&stop| stop < from) }
    }

    pub(super) fn overlay_after(&self, moves: usize) -> Overlay {
        self.move_entries().take(moves).last().map_or(Overlay::Start, Overlay::Move)
    }

    fn move_entries(&self) -> impl Iterator<Item = usize> {
        self.history().entries().iter().enumerate().filter(|(_, entry)| entry.mv.is_some()).map(|(index, _)| index)
    }
}
