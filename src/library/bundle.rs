//! Every game in one file: each save as it is stored, under a line that gives its key.

use super::{Arrival, Library, Save};

const FIRST_LINE: &str = "brass-games 1";
const SEPARATOR: &str = "\n=== game ";

/// The most bytes in a file of games. It is more than a browser will store.
pub const BUNDLE_LIMIT: usize = 16 * 1024 * 1024;

/// What importing a file of games did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    pub updated: usize,
    pub known: usize,
    /// Kept and marked, as they were on the device that they came from.
    pub unreadable: usize,
}

/// Whether a text is a file of games, even with a title above it.
pub fn is_bundle(text: &str) -> bool {
    text.lines().take(20).any(|line| line.trim_start_matches('\u{feff}').trim() == FIRST_LINE)
}

impl Library {
    pub fn bundle(&self) -> String {
        let saves = self.keys().into_iter().filter_map(|key| Some(format!("{SEPARATOR}{key}\n{}", self.text(&key)?)));
        std::iter::once(format!("{FIRST_LINE}\n")).chain(saves).collect()
    }

    pub fn unbundle(&mut self, bundle: &str) -> Tally {
        let mut tally = Tally::default();
        for entry in bundle.replace("\r\n", "\n").split(SEPARATOR).skip(1) {
            let (key, text) = entry.split_once('\n').unwrap_or((entry, ""));
            match Save::read(text).and_then(|save| Ok((save.game()?, save))) {
                Ok((game, save)) => match self.receive(game, save.seats, save.played).1 {
                    Arrival::New | Arrival::Forked(_) => tally.added += 1,
                    Arrival::Ahead(_) | Arrival::TakenBack => tally.updated += 1,
                    Arrival::Behind(_) | Arrival::Superseded | Arrival::Same | Arrival::Declined => tally.known += 1,
                },
                Err(_) => {
                    tally.unreadable += 1;
                    if self.keys().iter().all(|key| self.text(key).as_deref() != Some(text)) {
                        let id: String = key.chars().take_while(char::is_ascii_alphanumeric).take(32).collect();
                        self.put_text(&self.free_key(&id), text.to_owned());
                    }
                }
            }
        }
        tally
    }
}
