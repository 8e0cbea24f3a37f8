//! Keeps the open game stored, and in step with other tabs.

use super::{App, news};
use crate::command::Dialog;
use crate::game::take_back;
use crate::library::{Library, Save};
use crate::message;
use crate::mode::OpenGame;
use crate::storage;

/// The open game's save, as this tab last read or wrote it.
#[derive(Clone)]
pub struct Stored {
    key: String,
    text: String,
    revision: u32,
}

impl App {
    pub(super) fn open_stored(&mut self, key: &str) {
        let Some(text) = self.library.text(key) else {
            self.put_on_screen(None, None);
            return self.show(Dialog::News(message!("games-missing")));
        };
        // In case it is the replay that brings the page down.
        self.keep_for_crash(&text);
        match Save::read(&text).and_then(|save| Ok((save.game()?, save))) {
            Ok((game, save)) => {
                let stored = Stored { key: key.to_owned(), text, revision: save.revision };
                self.put_on_screen(Some(OpenGame::play(game, save.seats)), Some(stored));
            }
            Err(why) => {
                self.put_on_screen(None, None);
                self.show(Dialog::News(news::cannot_open(&why)));
            }
        }
    }

    /// The save of the game on screen. A scratch board has none.
    fn stored(&self) -> Option<&Stored> {
        self.open.as_ref().filter(|open| open.scratch.is_none())?.stored.as_ref()
    }

    pub(super) fn save(&mut self) {
        let save = self
            .game()
            .and_then(|game| Some(Save::of(game.turn().game()?, game.as_play()?.claimed(), self.host.now())));
        if let (Some(save), Some(stored)) = (save, self.open.as_mut().and_then(|open| open.stored.as_mut())) {
            let save = self.library.put(&stored.key, save);
            (stored.text, stored.revision) = (save.write(), save.revision);
            self.brief_crash_screen();
        }
    }

    pub(super) fn take_back(&mut self, moves: usize) {
        let Some((open, Stored { key, .. })) = self.open.as_ref().zip(self.stored().cloned()) else { return };
        let Some((play, game)) = open.game.as_play().zip(open.game.turn().game()) else { return };
        // Against bots a turn is taken back lightly, and a copy of each would bury the list of games.
        if play.last_own_turn() != Some(moves) {
            self.library.keep_copy(game, play.claimed(), self.host.now());
        }
        self.library.put(&key, Save::of(&take_back::carried_out(game, moves), play.claimed(), self.host.now()));
        self.open_stored(&key);
    }

    pub(super) fn follow_other_tabs(&mut self) {
        self.settings = storage::load_settings(&*self.storage);
        self.library.note_change();
        self.catch_up();
    }

    /// Reopens the game if another tab has changed it, and says whether one had.
    pub(super) fn catch_up(&mut self) -> bool {
        // A game deleted in another tab plays on here, and is stored again at its next move.
        let changed =
            self.stored().and_then(|ours| Some((ours, self.library.text(&ours.key).filter(|it| *it != ours.text)?)));
        let Some((ours, theirs)) = changed.map(|(ours, theirs)| (ours.clone(), theirs)) else { return false };
        // A write that does not follow ours was made without seeing it, so ours is kept beside it.
        let collided = !Save::read(&theirs).is_ok_and(|theirs| theirs.revision > ours.revision);
        if collided {
            self.library.put_text(&self.library.free_key(&ours.key), ours.text);
        }
        self.open_stored(&ours.key);
        if let Some(open) = &mut self.open {
            open.game.leave_bots_to_other_tab();
        }
        if collided && self.dialog.is_none() {
            self.show(Dialog::News(message!("games-tabs-collided")));
        }
        true
    }

    pub(super) fn change_library(&mut self, change: impl FnOnce(&mut Library)) {
        change(&mut self.library);
        self.brief_crash_screen();
    }

    pub(super) fn brief_crash_screen(&self) {
        self.keep_for_crash(self.open.as_ref().and_then(|open| open.stored.as_ref()).map_or("", |stored| &stored.text));
    }

    fn keep_for_crash(&self, save: &str) {
        self.host.keep_for_crash(save, &self.library.fault().map(|_| self.library.bundle()).unwrap_or_default());
    }
}
