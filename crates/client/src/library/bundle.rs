//! Every game in one file: each save as it is stored, under a line that gives its key.

use super::{Arrival, Library, Save, fingerprint};

const MARKER: &str = "brass-games ";
const VERSION: &str = "1";
const SEPARATOR: &str = "\n=== game ";

/// The most bytes in a file of games. It is more than a browser will store.
pub const BUNDLE_LIMIT: usize = 16 * 1024 * 1024;

/// The most games in one.
pub const MOST_GAMES: usize = 2000;

/// What importing a file of games did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    pub updated: usize,
    pub known: usize,
    /// Kept and marked, as they were on the device that they came from.
    pub unreadable: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BundleFault {
    TooLarge,
    Later,
}

/// Whether a text is a file of games, even with a title above it.
pub fn is_bundle(text: &str) -> bool {
    version(text).is_some()
}

fn version(text: &str) -> Option<&str> {
    text.lines().take(20).find_map(|line| line.trim_start_matches('\u{feff}').trim().strip_prefix(MARKER))
}

impl Library {
    pub fn bundle(&self) -> String {
        let saves = self.keys().into_iter().filter_map(|key| Some(format!("{SEPARATOR}{key}\n{}", self.text(&key)?)));
        std::iter::once(format!("{MARKER}{VERSION}\n")).chain(saves).collect()
    }

    pub fn unbundle(&mut self, bundle: &str) -> Result<Tally, BundleFault> {
        if bundle.len() > BUNDLE_LIMIT || bundle.matches(SEPARATOR).count() > MOST_GAMES {
            return Err(BundleFault::TooLarge);
        }
        if version(bundle) != Some(VERSION) {
            return Err(BundleFault::Later);
        }
        let mut known: Vec<u64> = self.keys().iter().filter_map(|key| Some(fingerprint(&self.text(key)?))).collect();
        let mut tally = Tally::default();
        for entry in bundle.replace("\r\n", "\n").split(SEPARATOR).skip(1) {
            let (key, text) = entry.split_once('\n').unwrap_or((entry, ""));
            match Save::read(text).and_then(|save| Ok((save.game()?, save))) {
                Ok((game, save)) => match self.receive(game, save.seats, save.played).1 {
                    Arrival::New | Arrival::Forked(_) => tally.added += 1,
                    Arrival::Ahead(_) | Arrival::TakenBack(_) => tally.updated += 1,
                    Arrival::Behind(_) | Arrival::Superseded | Arrival::Same | Arrival::Declined => tally.known += 1,
                },
                Err(_) => {
                    tally.unreadable += 1;
                    if !known.contains(&fingerprint(text)) {
                        known.push(fingerprint(text));
                        let id: String = key.chars().take_while(char::is_ascii_alphanumeric).take(32).collect();
                        self.put_text(&self.free_key(&id), text.to_owned());
                    }
                }
            }
        }
        Ok(tally)
    }
}
