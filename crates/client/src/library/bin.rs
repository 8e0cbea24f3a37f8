//! Deleted games, which can be brought back until they are crowded out.

use std::collections::BTreeSet;

use super::{KEY_PREFIX, Library, Listing, Save};

/// Then a rising number, a dot and the game's key.
const BIN_PREFIX: &str = "brass.deleted.";
const MOST_DELETED: usize = 20;

/// A game in the bin, by its number and its key.
type Place = (u32, String);

fn storage_key((number, key): &Place) -> String {
    format!("{BIN_PREFIX}{number}.{key}")
}

impl Library {
    pub fn delete(&mut self, key: &str) {
        let Some(text) = self.text(key) else { return };
        self.note_result(key);
        let bin = self.bin();
        let place = storage_key(&(bin.first().map_or(0, |(newest, _)| newest.saturating_add(1)), key.to_owned()));
        bin.iter().skip(MOST_DELETED - 1).for_each(|old| self.storage.remove(&storage_key(old)));
        // Into the bin first, or a tab that has it open would take it for lost and store it again.
        let had_room = self.storage.set(&place, &text).is_ok();
        self.storage.remove(&format!("{KEY_PREFIX}{key}"));
        if !had_room {
            _ = self.storage.set(&place, &text);
        }
        self.forget(key);
        self.just_deleted.push((Listing::of(key, &text), text));
        self.written.push(key.to_owned());
        self.flush();
    }

    /// Brings back the game last deleted under this key, as one with any copy that has come since.
    pub fn restore(&mut self, key: &str) {
        let place = self.bin().iter().find(|(_, deleted)| deleted == key).map(storage_key);
        let held = self.just_deleted.iter().rposition(|(listing, _)| listing.key == key);
        let held = held.map(|at| self.just_deleted.remove(at).1);
        let Some(text) = held.or_else(|| self.storage.get(place.as_ref()?)) else { return };
        place.iter().for_each(|place| self.storage.remove(place));
        let has_kin = self.keys().iter().any(|other| super::id_in(other) == super::id_in(key));
        match Save::read(&text).and_then(|save| Ok((save.game()?, save))) {
            Ok((game, save)) if has_kin => _ = self.receive_saved(game, &save),
            _ => self.put_text(&if self.text(key).is_none() { key.to_owned() } else { self.free_key(key) }, text),
        }
        self.note_change();
    }

    /// The games deleted since the page was loaded.
    pub fn just_deleted(&self) -> impl Iterator<Item = &Listing> {
        self.just_deleted.iter().map(|(listing, _)| listing)
    }

    /// Those deleted before, the latest first.
    pub fn deleted_earlier(&self) -> Vec<Listing> {
        let mut listed: BTreeSet<String> = self.just_deleted().map(|listing| listing.key.clone()).collect();
        let earlier = self.bin().into_iter().filter(|(_, key)| listed.insert(key.clone()));
        earlier.filter_map(|place| Some(Listing::of(&place.1, &self.storage.get(&storage_key(&place))?))).collect()
    }

    pub fn was_deleted(&self, key: &str) -> bool {
        self.bin().iter().any(|(_, deleted)| deleted == key)
    }

    pub(super) fn last_deleted(&self, key: &str) -> Option<Save> {
        let place = self.bin().into_iter().find(|(_, deleted)| deleted == key)?;
        Save::read(&self.storage.get(&storage_key(&place))?).ok()
    }

    /// Gives up the game deleted longest ago, and says whether there was one.
    pub(super) fn make_room(&self) -> bool {
        self.bin().last().map(|oldest| self.storage.remove(&storage_key(oldest))).is_some()
    }

    /// The latest first.
    fn bin(&self) -> Vec<Place> {
        let place = |key: &String| {
            let (number, key) = key.strip_prefix(BIN_PREFIX)?.split_once('.')?;
            Some((number.parse().ok()?, key.to_owned()))
        };
        let mut places: Vec<Place> = self.storage.keys().iter().filter_map(place).collect();
        places.sort_by(|a, b| b.cmp(a));
        places
    }
}
