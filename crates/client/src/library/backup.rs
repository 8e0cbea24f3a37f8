//! A browser may take a minute to write localStorage to disk. So each save is also copied to a store that is written
//! at once, from which the next visit mends what a killed browser lost.

use super::{Library, Save};

/// By then the save itself is surely on disk.
const KEPT_SECONDS: u32 = 24 * 60 * 60;

/// A game's key, and its save unless the copy is to go.
pub type Backup = (String, Option<String>);

impl Library {
    /// What has changed since this was last asked.
    pub fn take_backups(&mut self) -> Vec<Backup> {
        let mut keys = std::mem::take(&mut self.written);
        keys.dedup();
        keys.into_iter().map(|key| (key.clone(), self.text(&key))).collect()
    }

    /// Takes the copy as the last visit left it, and says whether it is still needed.
    pub fn mend(&mut self, key: &str, text: String, now: u32) -> bool {
        let Ok(copy) = Save::read(&text) else { return false };
        match self.get(key) {
            None if self.last_deleted(key).is_some_and(|deleted| deleted.notes.played >= copy.notes.played) => {
                return false;
            }
            None => self.put_text(key, text),
            // A link has been opened over the stale save meanwhile.
            Some(Ok(_)) if self.written_in_this_visit.contains(key) => {
                copy.game().into_iter().for_each(|game| _ = self.receive_saved(game, &copy));
            }
            Some(Ok(stored)) if stored.revision < copy.revision => self.put_text(key, text),
            Some(_) => return now.saturating_sub(copy.notes.played) < KEPT_SECONDS,
        }
        true
    }
}
