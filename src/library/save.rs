//! One stored game. `docs/saves.md` describes the format.

use brass_rules::{Era, Game, Id, record};
use serde::{Deserialize, Serialize};

use crate::play::{Cast, Colour};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    format: u32,
    /// When it was last played, in seconds since 1970.
    pub played: u64,
    /// How many of the last moves still await End turn.
    open: usize,
    pub summary: Summary,
    pub record: String,
}

/// Enough to list a game without replaying it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub players: Vec<(String, Colour)>,
    rail: bool,
    pub round: u8,
    /// The seat to move or, once the game is over, the winning seats.
    seats: Vec<usize>,
    pub over: bool,
}

impl Summary {
    pub fn era(&self) -> Era {
        if self.rail { Era::Rail } else { Era::Canal }
    }

    /// The name of the player to move, or those of the winners.
    pub fn leaders(&self) -> Vec<&str> {
        self.seats.iter().filter_map(|&seat| Some(self.players.get(seat)?.0.as_str())).collect()
    }
}

impl Save {
    pub fn of(game: &Game, played: u64) -> Self {
        let table = game.table();
        let summary = Summary {
            players: Cast::of(game.header()).members().to_vec(),
            rail: table.era() == Era::Rail,
            round: table.round(),
            seats: table.to_move().into_iter().chain(table.winners()).map(Id::index).collect(),
            over: table.to_move().is_none(),
        };
        Self { format: FORMAT, played, open: game.history().open_moves(), summary, record: record::write(game) }
    }

    /// Replays the record, leaving the last turn open if it had not been ended.
    pub fn game(&self) -> Result<Game, record::Error> {
        let mut game = record::read(&self.record)?;
        if self.open > 0 {
            game.reopen_turn();
        }
        Ok(game)
    }
}
