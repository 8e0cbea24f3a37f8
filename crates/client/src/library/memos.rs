//! Players' private notes. They are kept in a game's save, and are in no link or record.

use brass_rules::{Game, Id, Seat};

use super::{Arrival, Library, Save};

/// The most characters that can be typed.
pub const MEMO_LIMIT: usize = 2000;

impl Library {
    pub fn memo(&self, key: &str, seat: Seat) -> String {
        self.get(key).and_then(Result::ok).map(|save| save.memos[seat.index()].clone()).unwrap_or_default()
    }

    pub fn set_memo(&mut self, key: &str, seat: Seat, memo: String) {
        if let Some(Ok(mut save)) = self.get(key) {
            (save.memos[seat.index()], save.revision) = (memo, save.revision.saturating_add(1));
            self.put_text(key, save.write());
        }
    }

    /// Files a game with the notes of the save that it came in.
    pub fn receive_saved(&mut self, game: Game, save: &Save) -> (String, Arrival) {
        let (key, arrival) = self.receive(game, save.notes);
        self.add_memos(&key, save);
        (key, arrival)
    }

    /// Where notes differ, both are kept.
    pub fn add_memos(&mut self, key: &str, save: &Save) {
        for (seat, arriving) in Seat::all().zip(&save.memos).filter(|(_, memo)| !memo.is_empty()) {
            match self.memo(key, seat) {
                held if held.contains(arriving) => {}
                held if arriving.contains(&held) => self.set_memo(key, seat, arriving.clone()),
                held => self.set_memo(key, seat, [held, arriving.clone()].join("\n")),
            }
        }
    }
}
