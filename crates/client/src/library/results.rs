//! Keeps the player's career, and adds each game that is finished here to it.

use brass_rules::{Game, Seat};

use super::{Library, Listing, Progress};
use crate::career::{Career, Outcome};
use crate::storage::StorageFault;

const KEY: &str = "brass.career";
/// One that cannot be read is set aside here before it is written over.
const UNREADABLE_KEY: &str = "brass.career.unreadable";

impl Listing {
    /// The seat whose result it is, if it is finished and counts.
    fn counted_seat(&self) -> Option<Seat> {
        let Ok((header, Progress::Won(_))) = &self.state else { return None };
        Outcome::seat_in(header, self.notes.seats).filter(|_| self.notes.played_here)
    }
}

impl Library {
    pub fn career(&self) -> Career {
        let mut career = self.storage.get(KEY).and_then(|text| read_career(&text)).unwrap_or_default();
        self.unsaved_career.iter().for_each(|unsaved| career.merge(unsaved.clone()));
        career
    }

    pub fn change_career(&mut self, change: impl FnOnce(&mut Career)) {
        let before = self.career();
        let mut career = before.clone();
        change(&mut career);
        if career != before {
            self.keep_career(career);
        }
    }

    /// Tries again what storage has refused.
    pub(super) fn flush_career(&mut self) {
        if self.unsaved_career.is_some() {
            self.keep_career(self.career());
        }
    }

    fn keep_career(&mut self, career: Career) {
        let fault = self.store_career(&career).err();
        (self.unsaved_career, self.fault) = (fault.map(|_| career), fault.or(self.fault));
        self.note_change();
    }

    /// Adds a stored game's result, if it counts. It gives the game and the seat that it was played from.
    pub fn note_result(&mut self, key: &str) -> Option<(Game, Seat)> {
        let listing = Listing::of(key, &self.text(key)?);
        let (seat, outcome, game) = self.outcome(&listing)?;
        self.change_career(|career| career.note_game(listing.id(), outcome));
        Some((game, seat))
    }

    /// Adds those that were finished before there was a career, or that have come from a file.
    pub fn note_results(&mut self) {
        let (known, games) = (self.career().games, self.list());
        let new = games.iter().filter(|listing| !known.contains_key(listing.id()));
        let new: Vec<_> = new.filter_map(|listing| Some((listing.id(), self.outcome(listing)?.1))).collect();
        self.change_career(|career| new.into_iter().for_each(|(id, outcome)| career.note_game(id, outcome)));
    }

    /// Says whether it was news.
    pub fn note_loss(&mut self, key: &str, loss: u16) -> bool {
        let mut is_news = false;
        self.change_career(|career| {
            is_news = career.games.get_mut(super::id_in(key)).is_some_and(|it| it.loss.replace(loss).is_none());
        });
        is_news
    }

    fn outcome(&self, listing: &Listing) -> Option<(Seat, Outcome, Game)> {
        let seat = listing.counted_seat()?;
        let game = self.get(&listing.key)?.ok()?.game().ok()?;
        Some((seat, Outcome::of(&game, seat, listing.notes.played), game))
    }

    fn store_career(&self, career: &Career) -> Result<(), StorageFault> {
        if let Some(text) = self.storage.get(KEY).filter(|text| read_career(text).is_none()) {
            self.storage.set(UNREADABLE_KEY, &text)?;
        }
        loop {
            match self.storage.set(KEY, &write_career(career)) {
                Err(StorageFault::Full) if self.drop_oldest_review() || self.make_room() => {}
                outcome => return outcome,
            }
        }
    }
}

pub(super) fn read_career(text: &str) -> Option<Career> {
    serde_json::from_str(text).ok()
}

pub(super) fn write_career(career: &Career) -> String {
    serde_json::to_string(career).expect("plain data always encodes")
}
