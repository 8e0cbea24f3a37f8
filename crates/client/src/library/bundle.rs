//! Every game in one file: each save as it is stored, under a line that gives its key.

use super::results::{read_career, write_career};
use super::{Arrival, Library, Save, Unreadable};
use crate::career::Career;
use crate::game::Relation;
use crate::storage::StorageFault;

const MARKER: &str = "brass-games ";
const VERSION: &str = "1";
/// The first release wrote no such line, and passes over it.
const COUNT: &str = "games: ";
/// So it does this one.
const CAREER: &str = "career: ";
const SEPARATOR: &str = "\n=== game ";

/// The most bytes in a file of games. It is more than a browser will store.
pub const BUNDLE_LIMIT: usize = 16 * 1024 * 1024;

/// The most games in one.
pub const MOST_GAMES: usize = 2000;

/// What importing a file of games did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub added: usize,
    pub updated: usize,
    pub known: usize,
    /// Kept and marked, as they were on the device that they came from.
    pub unreadable: Vec<Unreadable>,
    /// Their ends are missing, or the whole of them.
    pub cut_short: usize,
    /// Storage was full.
    pub left_out: usize,
    /// Whether the progress that it held could be read, if it held any.
    pub career: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BundleFault {
    TooLarge,
    Later,
}

/// A file of games that is being imported, a few at a time.
pub struct Bundle {
    /// Each key with its save.
    entries: std::vec::IntoIter<String>,
    career: Option<Career>,
    pub games: usize,
    pub tally: Tally,
}

impl Bundle {
    /// Nothing, unless the text is a file of games. It may have a title above it.
    pub fn read(text: &str) -> Option<Result<Self, BundleFault>> {
        let line = |start| {
            let lines = text.split(['\n', '\r']).filter(|line| !line.is_empty()).take(20);
            lines.into_iter().find_map(|line| line.trim_start_matches('\u{feff}').trim().strip_prefix(start))
        };
        if line(MARKER)? != VERSION {
            return Some(Err(BundleFault::Later));
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let entries: Vec<String> = text.split(SEPARATOR).skip(1).take(MOST_GAMES + 1).map(str::to_owned).collect();
        let (games, stated) = (entries.len(), line(COUNT).and_then(|count| count.parse::<usize>().ok()));
        let (cut_short, career) = (stated.unwrap_or(0).saturating_sub(games), line(CAREER).map(read_career));
        let tally = Tally { cut_short, career: career.as_ref().map(Option::is_some), ..Tally::default() };
        Some(if games > MOST_GAMES {
            Err(BundleFault::TooLarge)
        } else {
            Ok(Self { entries: entries.into_iter(), career: career.flatten(), games, tally })
        })
    }

    pub fn left(&self) -> usize {
        self.entries.len()
    }
}

impl Library {
    pub fn bundle(&self) -> String {
        let saves = self.keys().into_iter().filter_map(|key| Some(format!("{SEPARATOR}{key}\n{}", self.text(&key)?)));
        let saves: Vec<String> = saves.collect();
        let career = Some(self.career()).filter(|career| *career != Career::default());
        let career = career.map(|career| format!("{CAREER}{}\n", write_career(&career))).unwrap_or_default();
        format!("{MARKER}{VERSION}\n{COUNT}{}\n{career}{}", saves.len(), saves.concat())
    }

    /// Imports so many more of its games.
    pub fn unbundle(&mut self, bundle: &mut Bundle, games: usize) {
        bundle.career.take().into_iter().for_each(|other| self.change_career(|career| career.merge(other)));
        // The file is their backup.
        let written = self.written.len();
        for entry in bundle.entries.by_ref().take(games) {
            let (key, text) = entry.split_once('\n').unwrap_or((&entry, ""));
            let mut tally = bundle.tally.clone();
            if self.fault() != Some(StorageFault::Full) {
                self.take_entry(key, text, &mut tally);
                // Held in the page, it would seem to have been imported until the page closed.
                if self.fault() != Some(StorageFault::Full) {
                    bundle.tally = tally;
                    continue;
                }
                self.unsaved.clear();
            }
            bundle.tally.left_out += 1;
        }
        self.written.truncate(written);
    }

    fn take_entry(&mut self, key: &str, text: &str, tally: &mut Tally) {
        match Save::read_file(text) {
            Ok((game, save)) => match self.receive_saved(game, &save).1 {
                Arrival::New | Arrival::Kin(Relation::Parted(_)) => tally.added += 1,
                Arrival::Kin(Relation::Ahead(_) | Relation::TakenBack(_)) => tally.updated += 1,
                Arrival::Kin(Relation::Behind(_) | Relation::Superseded | Relation::Same) | Arrival::Declined(_) => {
                    tally.known += 1;
                }
            },
            Err(Unreadable::CutShort) => tally.cut_short += 1,
            Err(why) => {
                tally.unreadable.push(why);
                let id: String = key.chars().take_while(char::is_ascii_alphanumeric).take(32).collect();
                let mut alike = self.keys().into_iter().filter(|key| super::id_in(key) == id);
                if !alike.any(|key| self.text(&key).as_deref() == Some(text)) {
                    self.put_text(&self.free_key(&id), text.to_owned());
                }
            }
        }
    }
}
