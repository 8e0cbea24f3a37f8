//! Keeps the open game stored, and in step with other tabs.

use brass_rules::Seat;

use super::{App, Effect, news};
use crate::command::Dialog;
use crate::game::take_back;
use crate::library::{Library, Notes, Progress, Save};
use crate::message;
use crate::mode::OpenGame;
use crate::route::Route;
use crate::storage;

/// The open game's save, as this tab last read or wrote it.
#[derive(Clone)]
pub struct Stored {
    key: String,
    text: String,
    revision: u32,
    moves: usize,
    played_here: bool,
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
                let (moves, Notes { seats, played_here, .. }) = (game.history().moves().count(), save.notes);
                let stored = Stored { key: key.to_owned(), text, revision: save.revision, moves, played_here };
                self.put_on_screen(Some(OpenGame::play(game, seats)), Some(stored));
                self.recall_review();
                self.load_rooms(&|_, ties| ties.game.as_deref() == Some(key) && !ties.left);
                self.rooms.of_game(key).into_iter().for_each(|id| self.rooms.reopen(id));
            }
            Err(why) => {
                self.put_on_screen(None, None);
                self.show(Dialog::News(news::cannot_open(&why)));
            }
        }
    }

    /// The key of the open game, even while an analysis board lies over it.
    pub(super) fn open_key(&self) -> Option<&str> {
        Some(&self.open.as_ref()?.stored.as_ref()?.key)
    }

    pub fn memo(&self, seat: Seat) -> String {
        self.open_key().map(|key| self.library.memo(key, seat)).unwrap_or_default()
    }

    pub(super) fn set_memo(&mut self, seat: Seat, memo: &str) {
        self.catch_up();
        if let Some(key) = self.open_key().map(str::to_owned) {
            self.library.set_memo(&key, seat, memo.to_owned());
            self.note_written(&key);
        }
    }

    /// Stores a game, which may be the open one.
    pub(super) fn put_game(&mut self, key: &str, save: Save) {
        if matches!(self.library.put(key, save).progress, Progress::Won(_)) {
            self.library.note_result(key);
        }
        self.note_written(key);
    }

    pub(super) fn note_written(&mut self, key: &str) {
        let stored = self.open.as_mut().and_then(|open| open.stored.as_mut()).filter(|stored| stored.key == key);
        if let Some((stored, Ok(save))) = stored.zip(self.library.get(key)) {
            (stored.text, stored.revision, stored.played_here) = (save.write(), save.revision, save.notes.played_here);
            self.brief_crash_screen();
        }
    }

    /// The save of the game on screen. An analysis board has none.
    fn stored(&self) -> Option<&Stored> {
        self.open.as_ref().filter(|open| open.scratch.is_none())?.stored.as_ref()
    }

    /// What is to be noted of the stored game on screen, as it now stands.
    fn notes(&self) -> Option<Notes> {
        let (stored, game) = self.stored().zip(self.game())?;
        let mut made_here = game.history().entries().iter().filter(|entry| entry.mv.is_some()).skip(stored.moves);
        let played_here = stored.played_here || made_here.any(|entry| game.cast().people().contains(entry.seat));
        Some(Notes { played: self.host.now(), seats: game.as_play()?.claimed(), played_here })
    }

    pub(super) fn save(&mut self) {
        match self.room_on_screen().filter(|_| self.stored().is_some()) {
            Some(id) => self.save_in_room(id),
            None => self.save_alone(),
        }
    }

    pub(super) fn save_alone(&mut self) {
        let save = self.game().and_then(|open| Some(Save::of(open.turn().game()?, self.notes()?)));
        if let Some((save, key)) = save.zip(self.open_key().map(str::to_owned)) {
            self.put_game(&key, save);
        }
    }

    pub(super) fn take_back(&mut self, moves: usize) {
        let (Some(open), Some(notes), Some(Stored { key, .. })) = (&self.open, self.notes(), self.stored().cloned())
        else {
            return;
        };
        let Some((play, game)) = open.game.as_play().zip(open.game.turn().game()) else { return };
        // Against bots a turn is taken back lightly, and a copy of each would bury the list of games.
        if play.last_own_turn() != Some(moves) {
            self.library.keep_copy(game, notes);
        }
        self.library.put(&key, Save::of(&take_back::carried_out(game, moves), notes));
        self.open_stored(&key);
        self.open.iter_mut().for_each(|open| open.game.owe_answer());
    }

    pub(super) fn ask_to_persist(&mut self) {
        if !self.settings.asked_to_persist {
            self.change_settings(|settings| settings.asked_to_persist = true);
            self.effects.push(Effect::Persist);
        }
    }

    /// Puts back what a killed browser had not yet written.
    pub(super) fn mend(&mut self, backups: Vec<(String, String)>) {
        let (now, changes) = (self.host.now(), self.library.changes());
        for (key, text) in backups {
            if !self.rooms.mend(&key, &text, &|| self.host.entropy()) && !self.library.mend(&key, text, now) {
                self.effects.push(Effect::Backup((key, None)));
            }
        }
        let is_stale = self.stored().is_none_or(|ours| self.library.text(&ours.key).as_ref() != Some(&ours.text));
        let is_mended = match self.entry.route {
            Route::Game { .. } => self.library.changes() != changes && is_stale,
            Route::Room(_) => self.tending.visiting.is_none(),
            _ => false,
        };
        if is_mended {
            self.follow_route();
        }
    }

    pub(super) fn follow_other_tabs(&mut self) {
        self.settings = storage::load_settings(&*self.storage, self.settings.clone());
        self.library.note_change();
        self.load_rooms(&|_, _| false);
        self.catch_up();
    }

    /// Reopens the game if another tab has changed it, and says whether one had.
    pub(super) fn catch_up(&mut self) -> bool {
        // The site's data has been cleared. A game deleted in another tab is stored again only at its next move.
        if let Some(Stored { key, text, .. }) = self.open.as_ref().and_then(|open| open.stored.as_ref())
            && self.library.text(key).is_none()
            && !self.library.was_deleted(key)
        {
            self.library.put_text(key, text.clone());
        }
        // In a room, every tab follows the log.
        if self.room_on_screen().is_some() || self.open.as_ref().is_some_and(|open| open.game.room().is_some()) {
            return false;
        }
        let changed = |ours: &Stored| self.library.text(&ours.key).filter(|theirs| *theirs != ours.text);
        let Some((ours, theirs)) = self.stored().and_then(|ours| changed(ours).map(|theirs| (ours.clone(), theirs)))
        else {
            return false;
        };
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
