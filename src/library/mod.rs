//! The games stored on this device.

mod arrival;
mod bundle;
mod save;
#[cfg(test)]
mod tests;

pub use arrival::Arrival;
pub use bundle::{BUNDLE_LIMIT, Tally, is_bundle};
pub use save::{Progress, Save, Unreadable};

use crate::play::{Cast, tags};

const KEY_PREFIX: &str = "brass.game.";

/// Why something could not be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Full,
    Blocked,
}

/// Text by key: localStorage, or a stand-in for it.
pub trait Shelf: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageFault>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A line of the list of games.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub key: String,
    pub played: u32,
    /// It is what a take-back undid.
    pub is_copy: bool,
    pub state: Result<(Cast, Progress), Unreadable>,
}

pub struct Library {
    shelf: Box<dyn Shelf>,
    /// Saves that the shelf refused. They last as long as the page does.
    unsaved: Vec<(String, String)>,
    fault: Option<StorageFault>,
}

impl Library {
    pub fn new(shelf: impl Shelf + 'static) -> Self {
        Self { shelf: Box::new(shelf), unsaved: Vec::new(), fault: None }
    }

    /// Why some game exists only in this page, if one does.
    pub fn fault(&self) -> Option<StorageFault> {
        self.fault.filter(|_| !self.unsaved.is_empty())
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.unsaved
            .iter()
            .find(|(other, _)| other == key)
            .map(|(_, text)| text.clone())
            .or_else(|| self.shelf.get(&format!("{KEY_PREFIX}{key}")))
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
        self.unsaved.retain(|(other, _)| other != key);
        self.unsaved.push((key.to_owned(), text));
        self.flush();
    }

    /// Deletes a game, and gives its text for [`Self::put_text`] to bring back.
    pub fn remove(&mut self, key: &str) -> Option<String> {
        let text = self.text(key);
        self.unsaved.retain(|(other, _)| other != key);
        self.shelf.remove(&format!("{KEY_PREFIX}{key}"));
        self.flush();
        text
    }

    /// Every game, the most recently played first.
    pub fn list(&self) -> Vec<Listing> {
        let mut all: Vec<Listing> = Vec::new();
        for key in self.keys() {
            let Some(save) = self.get(&key) else { continue };
            let played = save.as_ref().map_or(0, |save| save.played);
            let read = save.and_then(|save| Ok((save.header()?, save.progress)));
            let is_copy = read.as_ref().is_ok_and(|(header, _)| tags::is_copy(header));
            let state = read.map(|(header, progress)| (Cast::of(&header), progress));
            all.insert(all.partition_point(|other| other.played >= played), Listing { key, played, is_copy, state });
        }
        all
    }

    /// A key for another game with the same id: the id, then `id-2`, and so on.
    pub fn free_key(&self, id: &str) -> String {
        let id = id_in(id);
        let key = |copy| if copy == 1 { id.to_owned() } else { format!("{id}-{copy}") };
        (1..).map(key).find(|key| self.text(key).is_none()).unwrap_or_default()
    }

    fn keys(&self) -> Vec<String> {
        let stored = self.shelf.keys().into_iter().filter_map(|key| Some(key.strip_prefix(KEY_PREFIX)?.to_owned()));
        let mut keys: Vec<String> = stored.filter(|key| self.unsaved.iter().all(|(other, _)| other != key)).collect();
        keys.extend(self.unsaved.iter().map(|(key, _)| key.clone()));
        keys
    }

    fn flush(&mut self) {
        self.unsaved.retain(|(key, text)| {
            self.shelf.set(&format!("{KEY_PREFIX}{key}"), text).map_err(|fault| self.fault = Some(fault)).is_err()
        });
    }
}

fn id_in(key: &str) -> &str {
    key.split('-').next().unwrap_or(key)
}

/// FNV-1a, 64 bits. It is frozen: ids and stored checks are made with it.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
