//! The games stored on this device.

mod arrival;
mod bundle;
mod save;
#[cfg(test)]
mod tests;

pub use arrival::Arrival;
pub use bundle::{BUNDLE_LIMIT, BundleFault, MOST_GAMES, Tally, is_bundle};
pub use save::{Progress, Save, Unreadable};

use std::cmp::Reverse;
use std::sync::Arc;

use brass_rules::{Seat, Set};

use crate::game::{Cast, tags};
use crate::storage::{Storage, StorageFault};

/// `boot.js` knows this too, to recover games without the WASM.
const KEY_PREFIX: &str = "brass.game.";

/// A line of the list of games.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub key: String,
    pub played: u32,
    /// In a game by link, the seats played on this device.
    pub seats: Set<Seat>,
    /// It is what a take-back undid.
    pub is_copy: bool,
    pub state: Result<(Cast, Progress), Unreadable>,
}

struct Unsaved {
    key: String,
    text: String,
    /// What storage held when it first refused. Anything else there has come from another tab.
    over: Option<String>,
}

pub struct Library {
    storage: Arc<dyn Storage>,
    /// Saves that storage refused. They last as long as the page does.
    unsaved: Vec<Unsaved>,
    fault: Option<StorageFault>,
    /// The games deleted since the page was loaded, each with its save, to bring back.
    deleted: Vec<(Listing, String)>,
    changes: u32,
}

impl Library {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, unsaved: Vec::new(), fault: None, deleted: Vec::new(), changes: 0 }
    }

    /// Why some game exists only in this page, if one does.
    pub fn fault(&self) -> Option<StorageFault> {
        self.fault.filter(|_| !self.unsaved.is_empty())
    }

    /// A number that changes whenever the list of games may have.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    pub fn note_change(&mut self) {
        self.changes = self.changes.wrapping_add(1);
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.unsaved.iter().find(|held| held.key == key).map(|held| held.text.clone()).or_else(|| self.stored_text(key))
    }

    pub fn get(&self, key: &str) -> Option<Result<Save, Unreadable>> {
        self.text(key).map(|text| Save::read(&text))
    }

    /// Stores the next revision of a game, and gives it.
    pub fn put(&mut self, key: &str, mut save: Save) -> Save {
        let last = self.get(key).and_then(Result::ok).map_or(0, |last| last.revision);
        save.revision = last.saturating_add(1);
        self.put_text(key, save.write());
        save
    }

    pub fn put_text(&mut self, key: &str, text: String) {
        let over = self.forget(key).map_or_else(|| self.stored_text(key), |held| held.over);
        self.unsaved.push(Unsaved { key: key.to_owned(), text, over });
        self.flush();
    }

    pub fn delete(&mut self, key: &str) {
        self.deleted.extend(self.listing(key).zip(self.text(key)));
        self.forget(key);
        self.storage.remove(&format!("{KEY_PREFIX}{key}"));
        self.flush();
    }

    /// Brings a deleted game back, beside any that has taken its key since.
    pub fn restore(&mut self, key: &str) {
        if let Some(at) = self.deleted.iter().position(|(listing, _)| listing.key == key) {
            let (_, text) = self.deleted.remove(at);
            let key = if self.text(key).is_none() { key.to_owned() } else { self.free_key(key) };
            self.put_text(&key, text);
        }
    }

    pub fn deleted(&self) -> impl Iterator<Item = &Listing> {
        self.deleted.iter().map(|(listing, _)| listing)
    }

    /// Every game, the most recently played first.
    pub fn list(&self) -> Vec<Listing> {
        let mut all: Vec<Listing> = self.keys().iter().filter_map(|key| self.listing(key)).collect();
        all.sort_by_key(|listing| Reverse(listing.played));
        all
    }

    fn listing(&self, key: &str) -> Option<Listing> {
        let save = self.get(key)?;
        let (played, seats) = save.as_ref().map_or((0, Set::EMPTY), |save| (save.played, save.seats));
        let read = save.and_then(|save| Ok((save.header()?, save.progress)));
        let is_copy = read.as_ref().is_ok_and(|(header, _)| tags::is_copy(header));
        let state = read.map(|(header, progress)| (Cast::of(&header), progress));
        Some(Listing { key: key.to_owned(), played, seats, is_copy, state })
    }

    /// A key for another game with the same id: the id, then `id-2`, and so on.
    pub fn free_key(&self, id: &str) -> String {
        let id = id_in(id);
        let key = |copy| if copy == 1 { id.to_owned() } else { format!("{id}-{copy}") };
        (1..).map(key).find(|key| self.text(key).is_none()).unwrap_or_default()
    }

    fn keys(&self) -> Vec<String> {
        let stored = self.storage.keys().into_iter().filter_map(|key| Some(key.strip_prefix(KEY_PREFIX)?.to_owned()));
        let mut keys: Vec<String> = stored.filter(|key| self.unsaved.iter().all(|held| held.key != *key)).collect();
        keys.extend(self.unsaved.iter().map(|held| held.key.clone()));
        keys
    }

    fn stored_text(&self, key: &str) -> Option<String> {
        self.storage.get(&format!("{KEY_PREFIX}{key}"))
    }

    fn forget(&mut self, key: &str) -> Option<Unsaved> {
        self.unsaved.iter().position(|held| held.key == key).map(|at| self.unsaved.remove(at))
    }

    /// Writes in order, and stops at a refusal: a game must not be cut back before its copy is safe.
    fn flush(&mut self) {
        self.note_change();
        while !self.unsaved.is_empty() {
            match self.store_oldest() {
                Ok(()) => _ = self.unsaved.remove(0),
                Err(fault) => return self.fault = Some(fault),
            }
        }
    }

    fn store_oldest(&mut self) -> Result<(), StorageFault> {
        let key = self.unsaved[0].key.clone();
        let present = self.stored_text(&key);
        if let Some(theirs) = present.as_ref().filter(|_| present != self.unsaved[0].over) {
            self.storage.set(&format!("{KEY_PREFIX}{}", self.free_key(&key)), theirs)?;
        }
        self.unsaved[0].over = present;
        self.storage.set(&format!("{KEY_PREFIX}{key}"), &self.unsaved[0].text)
    }
}

fn id_in(key: &str) -> &str {
    key.split('-').next().unwrap_or(key)
}

/// FNV-1a, 64 bits. It is frozen: ids and stored checks are made with it.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
