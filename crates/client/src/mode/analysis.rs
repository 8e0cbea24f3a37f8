//! The scratch board: one person moves for every seat, and nothing is saved.

use brass_rules::Game;

use crate::turn::{Seating, Sound, Turn, TurnIntent};

#[derive(Clone, Debug)]
pub struct Analysis {
    pub(super) turn: Turn,
    /// How many of its moves are the real game's.
    from: usize,
    /// Its hidden cards are not the real ones.
    pub made_up: bool,
}

impl Analysis {
    pub(super) fn new(game: Game, from: usize, made_up: bool) -> Self {
        let mut turn = Turn::new(game.into(), Seating::Everyone);
        turn.rest();
        Self { from, turn, made_up }
    }

    /// Undo reaches back over ended turns, as far as where it began.
    pub(super) fn can_undo(&self) -> bool {
        self.turn.has_draft() || self.turn.moves() > self.from
    }

    pub(super) fn take_turn(&mut self, intent: TurnIntent) -> Option<Sound> {
        match intent {
            TurnIntent::Undo if !self.can_undo() => {}
            TurnIntent::Undo if !self.turn.has_open_work() => self.turn.reopen(),
            _ => return self.turn.update(intent),
        }
        None
    }
}
