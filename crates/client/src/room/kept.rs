//! A room as this device stores it. `docs/saves.md` describes the format.

use brass_room::RoomId;
use serde::{Deserialize, Serialize};

pub const KEY_PREFIX: &str = "brass.room.";
pub const VERSION: u32 = 1;

/// How this device stands to a room.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ties {
    /// The key of its game in the library.
    pub game: Option<String>,
    /// It has chosen to take no seat.
    pub table: bool,
    /// The game goes on without the room.
    pub left: bool,
    /// It was deleted from the home screen.
    pub dismissed: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Kept {
    pub version: u32,
    /// The invitation, carrying the log.
    pub code: String,
    /// This device's secret, in hex.
    pub device: String,
    pub entries: usize,
    pub unsent: bool,
    pub over: bool,
    pub ties: Ties,
}

impl Kept {
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|kept: &Self| kept.version == VERSION)
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("plain data always encodes")
    }
}

/// Whether a room is to be followed even while it is not on screen.
pub fn is_live(ties: &Ties, is_over: bool, has_unsent: bool) -> bool {
    has_unsent || !(ties.dismissed || ties.left || is_over)
}

/// What an address, a storage key and a tag call a room.
pub fn short_id(id: RoomId) -> String {
    id.to_string().chars().take(16).collect()
}
