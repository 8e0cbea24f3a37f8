//! The games stored on this device.

mod save;

use brass_rules::Game;

pub use save::{Progress, Save};

use crate::platform::storage;

const KEY_PREFIX: &str = "brass.game.";

pub fn store(id: &str, game: &Game, now: u32) -> Result<(), storage::Error> {
    storage::set(&format!("{KEY_PREFIX}{id}"), &Save::of(game, now).write())
}

pub fn load(id: &str) -> Option<Save> {
    Save::read(&storage::get(&format!("{KEY_PREFIX}{id}"))?)
}

/// The id and save of the game played most recently.
pub fn latest() -> Option<(String, Save)> {
    let ids = storage::keys().into_iter().filter_map(|key| Some(key.strip_prefix(KEY_PREFIX)?.to_owned()));
    ids.filter_map(|id| Some((load(&id)?, id))).max_by_key(|(save, _)| save.played).map(|(save, id)| (id, save))
}
