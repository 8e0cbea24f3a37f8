//! The games stored on this device.

mod arrival;
mod backup;
mod bin;
mod bundle;
mod memos;
mod results;
mod reviews;
mod save;
#[cfg(test)]
mod tests;

pub use arrival::{Arrival, further};
pub use backup::Backup;
pub use bundle::{BUNDLE_LIMIT, Bundle, BundleFault, MOST_GAMES, Tally};
pub use memos::MEMO_LIMIT;
pub use save::{Notes, Progress, Save, Unreadable};

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use brass_rules::Header;

use crate::career::Career;
use crate::storage::{Storage, StorageFault};

/// `boot.js` knows this too, to recover games without the WASM.
const KEY_PREFIX: &str = "brass.game.";

/// A line of the list of games.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub key: String,
    pub notes: Notes,
    pub state: Result<(Header, Progress), Unreadable>,
}

impl Listing {
    fn of(key: &str, text: &str) -> Self {
        let save = Save::read(text);
        let notes = save.as_ref().map_or(Notes::new(0, false), |save| save.notes);
        Self { key: key.to_owned(), notes, state: save.and_then(|save| Ok((save.header()?, save.progress))) }
    }

    /// Forks of one game share it.
    pub fn id(&self) -> &str {
        id_in(&self.key)
    }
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
    unsaved_career: Option<Career>,
    fault: Option<StorageFault>,
    /// The games deleted since the page was loaded, each with its save, in case the bin has no room for it.
    just_deleted: Vec<(Listing, String)>,
    /// The keys of the games that have changed since they were backed up.
    written: Vec<String>,
    written_in_this_visit: BTreeSet<String>,
    changes: u32,
}

impl Library {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            storage,
            unsaved: Vec::new(),
            unsaved_career: None,
            fault: None,
            just_deleted: Vec::new(),
            written: Vec::new(),
            written_in_this_visit: BTreeSet::new(),
            changes: 0,
        }
    }

    /// Why some game, or some progress, exists only in this page.
    pub fn fault(&self) -> Option<StorageFault> {
        self.fault.filter(|_| !self.unsaved.is_empty() || self.unsaved_career.is_some())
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

    /// Stores the next revision of a game, with the private notes of the last, and gives it.
    pub fn put(&mut self, key: &str, mut save: Save) -> Save {
        let (last, memos) = self.get(key).and_then(Result::ok).map(|it| (it.revision, it.memos)).unwrap_or_default();
        (save.revision, save.memos) = (last.saturating_add(1), memos);
        self.put_text(key, save.write());
        save
    }

    pub fn put_text(&mut self, key: &str, text: String) {
        let over = self.forget(key).map_or_else(|| self.stored_text(key), |held| held.over);
        self.unsaved.push(Unsaved { key: key.to_owned(), text, over });
        self.written.push(key.to_owned());
        self.written_in_this_visit.insert(key.to_owned());
        self.flush();
    }

    /// Every game, the most recently played first.
    pub fn list(&self) -> Vec<Listing> {
        let mut all: Vec<Listing> =
            self.keys().iter().filter_map(|key| Some(Listing::of(key, &self.text(key)?))).collect();
        all.sort_by_key(|listing| Reverse(listing.notes.played));
        all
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
                Err(StorageFault::Full) if self.drop_oldest_review() || self.make_room() => {}
                Err(fault) => return self.fault = Some(fault),
            }
        }
        self.flush_career();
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
