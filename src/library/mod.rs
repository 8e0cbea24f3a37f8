//! The games stored on this device.

mod save;

use brass_rules::Game;

pub use save::{Save, Summary};

use crate::platform::storage;

const KEY_PREFIX: &str = "brass.game.";

pub fn store(id: &str, game: &Game, now: u64) -> Result<(), storage::Error> {
    storage::set(&format!("{KEY_PREFIX}{id}"), &Save::of(game, now))
}

pub fn load(id: &str) -> Option<Save> {
    storage::get(&format!("{KEY_PREFIX}{id}"))
}

/// The id and summary of the game played most recently.
pub fn latest() -> Option<(String, Summary)> {
    let ids = storage::keys().into_iter().filter_map(|key| Some(key.strip_prefix(KEY_PREFIX)?.to_owned()));
    ids.filter_map(|id| Some((load(&id)?, id))).max_by_key(|(save, _)| save.played).map(|(save, id)| (id, save.summary))
}
