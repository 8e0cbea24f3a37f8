//! The latest games' reviews. Each can be worked out again, so they are the first to go when a save needs room.

use brass_rules::Game;
use brass_worker::protocol::Verdict;
use data_encoding::BASE64;

use super::Library;
use crate::game::{fingerprint, identity};

/// Then a hash of the deal and the moves.
const PREFIX: &str = "brass.review.";
/// It changes with the format or with the judge, and a review of any other is worked out afresh.
const VERSION: &str = "1";
const MOST_REVIEWS: usize = 50;

fn storage_key(game: &Game) -> String {
    let moves: String = game.history().moves().map(|mv| format!("\n{mv}")).collect();
    format!("{PREFIX}{:016x}", fingerprint(&(identity(game) + &moves)))
}

impl Library {
    /// The verdicts that have been worked out so far.
    pub fn review(&self, game: &Game) -> Vec<Verdict> {
        let read = |text: String| {
            let [VERSION, _, verdicts] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
            postcard::from_bytes(&BASE64.decode(verdicts.as_bytes()).ok()?).ok()
        };
        self.storage.get(&storage_key(game)).and_then(read).unwrap_or_default()
    }

    pub fn keep_review(&self, game: &Game, verdicts: &[&Verdict], now: u32) {
        let Ok(bytes) = postcard::to_allocvec(verdicts) else { return };
        // Where there is no room, it lasts while its game is open.
        _ = self.storage.set(&storage_key(game), &format!("{VERSION} {now} {}", BASE64.encode(&bytes)));
        if self.review_keys().count() > MOST_REVIEWS {
            self.drop_oldest_review();
        }
    }

    /// Says whether there was one.
    pub(super) fn drop_oldest_review(&self) -> bool {
        let made = |key: &String| self.storage.get(key).and_then(|text| text.split(' ').nth(1)?.parse::<u32>().ok());
        self.review_keys().min_by_key(made).map(|key| self.storage.remove(&key)).is_some()
    }

    fn review_keys(&self) -> impl Iterator<Item = String> {
        self.storage.keys().into_iter().filter(|key| key.starts_with(PREFIX))
    }
}
