//! The messages between the page and the worker.
//!
//! Each is JSON. The two sides are always of one release, so the format is free to change.

use brass_bots::Level;
use serde::{Deserialize, Serialize};

/// Pairs a reply with its request.
pub type Id = u32;

/// A message from the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToWorker {
    /// Every reply repeats it.
    pub id: Id,
    /// What is asked.
    pub request: Request,
}

/// A message from the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FromWorker {
    /// It has started. A request sent before this would be lost.
    Ready,
    /// It answers the request with this id.
    Reply(Id, Reply),
}

/// What the page asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The moves that complete the turn of the player to move.
    Turn {
        /// How well to play.
        #[serde(with = "level_id")]
        level: Level,
        /// The bot's own seed, which says nothing of the deal.
        seed: u64,
        /// The game so far.
        record: String,
    },
    /// The best few turns for the player to move in this record.
    Hints(String),
    /// The review of the game in this record.
    Review(String),
}

/// A turn that the expert recommends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// The number of moves before it.
    pub after: usize,
    /// In whole VP: how far a hint is behind the best, or what the turn played instead cost.
    pub gap: usize,
    /// Its moves, as a record spells them.
    pub moves: Vec<String>,
}

/// What the worker answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Moves, as a record spells them.
    Moves(Vec<String>),
    /// A review has done this many hundredths of its work. More replies follow.
    Progress(usize),
    /// Hints, or a review.
    Advice {
        /// The hints, or the turns that would have been better.
        turns: Vec<Turn>,
        /// For a review, each seat's expected final points in tenths, turn by turn.
        outlook: Vec<Vec<usize>>,
    },
    /// The request made no sense.
    Refused,
}

/// `brass-bots` has no serde, so a level travels as it is spelled in a record.
mod level_id {
    use brass_bots::Level;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(level.id())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
