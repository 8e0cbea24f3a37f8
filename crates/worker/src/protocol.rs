//! The messages between the page and the worker.
//!
//! Each is JSON. The two sides are always of one release, so the format is free to change.

use brass_bots::{Grade, Opponent};
use brass_rules::{Move, share};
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
        /// How to play.
        #[serde(with = "spelled")]
        opponent: Opponent,
        /// The bot's own seed, which says nothing of the deal.
        seed: u64,
        /// The game so far, with made-up cards wherever its player cannot see.
        record: String,
    },
    /// The best few turns for the player to move in this record.
    Hints(String),
    /// A verdict on each of some turns.
    Review {
        /// The whole game.
        record: String,
        /// The number of moves before each, in the order that they are wanted.
        turns: Vec<usize>,
    },
    /// How a try compares with the answer.
    Try {
        /// The game up to that turn.
        record: String,
        /// The best turn that is known.
        answer: Moves,
        /// The turn to judge.
        tried: Moves,
    },
}

/// Moves, packed as a link packs them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Moves(pub Vec<Move>);

impl From<Moves> for Vec<u8> {
    fn from(moves: Moves) -> Self {
        share::pack_moves(&moves.0)
    }
}

impl TryFrom<Vec<u8>> for Moves {
    type Error = &'static str;

    fn try_from(bytes: Vec<u8>) -> Result<Self, Self::Error> {
        share::unpack_moves(&bytes).map(Self).ok_or("these are no moves")
    }
}

/// A figure in tenths of a VP.
pub type Tenths = u16;

/// A turn that the master recommends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// How far it is behind the best, in whole VP.
    pub gap: usize,
    /// Its moves, as a record spells them.
    pub moves: Vec<String>,
}

/// What a turn lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mark {
    /// An estimate.
    pub loss: Tenths,
    /// The same in a word.
    #[serde(with = "grade_number")]
    pub grade: Grade,
}

/// The review of one turn. The page also stores these, so a change here needs a new version of its stored reviews.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The number of moves before it.
    pub after: usize,
    /// What it lost.
    pub mark: Mark,
    /// Each seat's expected final points before it.
    pub outlook: Vec<Tenths>,
    /// If it was costly, the replies to expect.
    pub replies: Moves,
    /// A better turn, if there was one, and then its own replies in the same case.
    pub better: Moves,
}

/// What the worker answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Moves, as a record spells them.
    Moves(Vec<String>),
    /// Hints.
    Advice {
        /// The best first.
        turns: Vec<Hint>,
        /// Each seat's expected final points.
        outlook: Vec<Tenths>,
    },
    /// A part of a review. More replies follow.
    Verdict(Verdict),
    /// Every verdict has been sent.
    Reviewed,
    /// The answer to [`Request::Try`].
    Tried {
        /// What the try lost.
        mark: Mark,
        /// The better of the two turns, and its expected replies.
        line: Moves,
    },
    /// The request made no sense.
    Refused,
}

impl Reply {
    /// Whether no more will come for its request.
    pub fn is_last(&self) -> bool {
        !matches!(self, Self::Verdict(_))
    }
}

mod grade_number {
    use brass_bots::Grade;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(grade: &Grade, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*grade as u8)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grade, D::Error> {
        Grade::ALL.get(usize::from(u8::deserialize(deserializer)?)).copied().ok_or(D::Error::custom("no such grade"))
    }
}

/// `brass-bots` has no serde, so an opponent travels as it is spelled in a record.
mod spelled {
    use brass_bots::Opponent;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(opponent: &Opponent, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(opponent)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Opponent, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
