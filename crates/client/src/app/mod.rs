//! The whole page as one machine: commands and events go in, and effects for the browser come out.

mod host;
mod importing;
mod jobs;
mod language;
mod learning;
mod navigation;
mod news;
mod puzzles;
mod reviewing;
mod rooms;
mod sharing;
mod starting;
mod storing;

use std::collections::VecDeque;
use std::sync::Arc;

pub use self::host::{Effect, Event, Host};
use self::jobs::Jobs;
use self::learning::Tip;
use self::puzzles::Puzzles;
use self::rooms::Tending;
use self::storing::Stored;
use crate::command::{Command, Dialog};
use crate::library::{Bundle, Library};
use crate::mode::{self, Help, Intent, OpenGame, PlayIntent};
use crate::room::Rooms;
use crate::route::HistoryEntry;
use crate::scene::picture::Picture;
use crate::scene::screen::Screen;
use crate::settings::{Setting, Settings};
use crate::setup::Setup;
use crate::storage::{self, Storage};
use crate::turn::TurnIntent;
use crate::{message, t};

pub struct App {
    host: Arc<dyn Host>,
    storage: Arc<dyn Storage>,
    library: Library,
    settings: Settings,
    awaited_language: Option<String>,
    /// Where the browser's history is.
    entry: HistoryEntry,
    open: Option<Open>,
    /// Counts the games put on screen, so that each gets a fresh one.
    openings: u32,
    dialog: Option<Dialog>,
    /// A line in the dialog about what was last done there.
    status: String,
    /// The files of games that are still being read.
    importing: VecDeque<Bundle>,
    jobs: Jobs,
    puzzles: Puzzles,
    rooms: Rooms,
    tending: Tending,
    effects: Vec<Effect>,
}

struct Open {
    game: OpenGame,
    /// A lesson and a watched game are not stored.
    stored: Option<Stored>,
    /// An analysis board or a mistake to try again. It lies over the game, which waits as it was.
    scratch: Option<OpenGame>,
    tip: Tip,
    /// It has been given the game as its room now has it.
    has_room_game: bool,
}

impl Open {
    fn shown(&mut self) -> &mut OpenGame {
        self.scratch.as_mut().unwrap_or(&mut self.game)
    }
}

impl App {
    /// Sets the page up, at the game or link that its address names.
    pub fn start(host: Arc<dyn Host>, storage: Arc<dyn Storage>, entry: HistoryEntry) -> (Self, Vec<Effect>) {
        let mut app = Self {
            host,
            library: Library::new(Arc::clone(&storage)),
            settings: storage::load_settings(&*storage, Settings::default()),
            awaited_language: None,
            rooms: Rooms::new(Arc::clone(&storage)),
            tending: Tending::default(),
            storage,
            entry,
            open: None,
            openings: 0,
            dialog: None,
            status: String::new(),
            importing: VecDeque::new(),
            jobs: Jobs::default(),
            puzzles: Puzzles::default(),
            effects: Vec::new(),
        };
        app.rooms.prune(|key| app.library.text(key).is_some() || app.library.was_deleted(key));
        app.load_rooms(&|_, _| false);
        app.follow_route();
        let effects = app.settle();
        (app, effects)
    }

    /// The game on screen.
    pub fn game(&self) -> Option<&OpenGame> {
        self.open.as_ref().map(|open| open.scratch.as_ref().unwrap_or(&open.game))
    }

    pub fn screen(&self) -> Screen {
        match self.game() {
            None if self.tending.visiting.is_some() => Screen::Lobby,
            game => Screen::of(game),
        }
    }

    pub fn openings(&self) -> u32 {
        self.openings
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// It changes whenever the list of games may have, except while a file is adding to it.
    pub fn library_changes(&self) -> Option<u32> {
        self.importing.is_empty().then(|| self.library.changes())
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    /// The game that keys act on. A dialog has them to itself.
    pub fn game_with_keys(&self) -> Option<&OpenGame> {
        self.game().filter(|_| self.dialog.is_none())
    }

    pub fn keeps_screen_awake(&self) -> bool {
        self.game().is_some_and(|game| !game.turn().is_over())
    }

    /// A reload would lose whatever could not be stored.
    pub fn can_reload(&self) -> bool {
        self.library.fault().is_none()
    }

    pub fn status(&self) -> &str {
        &self.status
    }

    /// Does what a player has asked.
    pub fn run(&mut self, command: Command) -> Vec<Effect> {
        match command {
            Command::Game(intent) => {
                // A switch in the settings leaves them open.
                if !matches!(
                    intent,
                    Intent::Turn(TurnIntent::ShowProjection(_)) | Intent::Play(PlayIntent::AllowHints(_))
                ) {
                    self.dialog = None;
                }
                self.play(intent);
            }
            Command::Room(command) => self.run_room(command),
            Command::Show(Dialog::Which(places)) if self.game().is_some_and(OpenGame::takes_any_tap_alike) => {
                places.into_iter().take(1).for_each(|place| self.play(TurnIntent::Tap(place)));
            }
            Command::Show(dialog) => self.show(dialog),
            Command::CloseDialog => self.dialog = None,
            Command::Go(route) => self.go(route),
            Command::Set(setting) => {
                self.effects.extend((setting == Setting::Notify(true)).then_some(Effect::AskToNotify));
                self.change_settings(|settings| settings.set(setting));
            }
            Command::ChooseLanguage(language) => self.choose_language(language),
            Command::Start(setup) => self.start_from_form(&setup),
            Command::StartAtOnce(setup) => _ = self.start_game(&setup),
            Command::StartFirstGame => _ = self.start_game(&Setup::first_game()),
            Command::Rematch => self.rematch(),
            Command::NextLesson => self.next_lesson(),
            Command::LeaveLesson => self.leave_lesson(),
            Command::DismissTip => self.dismiss_tip(),
            Command::TryFrom(moves) => self.try_from(moves),
            Command::TryAhead => self.try_ahead(),
            Command::LeaveScratch => self.leave_scratch(),
            Command::Practise(seat, place) => self.practise(seat, place),
            Command::NextPuzzle(pile) => self.next_puzzle(pile),
            Command::LeavePuzzle => self.leave_puzzle(),
            Command::Post => self.post(),
            Command::SendText(text) => self.effects.push(Effect::ShareText(text)),
            Command::CopyText(text) => self.effects.push(Effect::Copy(text)),
            Command::PlayOnFrom(moves) => self.play_on_from(moves),
            Command::Send(link) => self.send(link),
            Command::Copy(link) => self.copy(link),
            Command::Note(seat, memo) => self.set_memo(seat, &memo),
            Command::CopyRecord => self.copy_record(),
            Command::SharePicture => self.effects.extend(self.game().and_then(Picture::of).map(Effect::SharePicture)),
            Command::ExportOpen => self.export_open(),
            Command::Export(key) => self.export(&key),
            Command::ExportAll => self.export_all(),
            Command::Delete(key) => {
                self.change_library(|library| library.delete(&key));
                self.dismiss_room_of(&key, true);
            }
            Command::Restore(key) => {
                self.change_library(|library| library.restore(&key));
                self.dismiss_room_of(&key, false);
            }
            Command::Import(bytes) => self.import(&bytes),
        }
        self.add_history_entries();
        self.settle()
    }

    /// Takes in something that the browser reports.
    pub fn hear(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::StorageChanged => self.follow_other_tabs(),
            Event::Navigated(entry) => self.navigated(entry),
            Event::Answered(id, answer) => self.hear_worker(id, answer),
            Event::Woke(id) => self.wake(id),
            Event::Copied(has_worked) => self.copied(has_worked),
            Event::Shared(link, sent) => self.shared(link, sent),
            Event::Backups(backups) => self.mend(backups),
            Event::Resumed => self.import_more(),
            Event::Puzzles(text) => self.hear_puzzles(text.as_deref()),
            Event::Words(language, file) => self.hear_words(language, file.as_deref()),
            Event::Relays(text) => self.hear_relays(text.as_deref()),
            Event::Socket(socket, heard) => self.rooms.network.hear(socket, heard, self.host.millis()),
            Event::Time(seconds) => self.rooms.network.set_time(seconds, self.host.millis()),
            Event::Tick => self.tick(),
            Event::Reconnect => self.rooms.network.reconnect(),
            Event::CannotNotify => {
                self.change_settings(|settings| settings.notify = false);
                self.show(Dialog::News(message!("cannot-notify")));
            }
            Event::UnreadableFile => self.refuse_import(t!("file-unreadable")),
        }
        self.settle()
    }

    /// Does what follows from any change.
    fn settle(&mut self) -> Vec<Effect> {
        self.tend_rooms();
        self.open.iter_mut().for_each(|open| open.shown().sort_hands(self.settings.hand_order));
        self.run_job();
        self.move_for_bots();
        self.note_lesson();
        self.offer_tip();
        self.effects.extend(self.library.take_backups().into_iter().map(Effect::Backup));
        std::mem::take(&mut self.effects)
    }

    fn show(&mut self, dialog: Dialog) {
        // Each of these may be shown to another player, or answered by one.
        let is_shared = matches!(
            dialog,
            Dialog::ConfirmPeek(_) | Dialog::ConfirmTakeBack(_) | Dialog::ConfirmChange(_) | Dialog::Share(_)
        );
        if is_shared && self.game().is_some_and(|game| game.can_hide_hand() && game.cast().people().len() > 1) {
            self.play(TurnIntent::Hide);
        }
        match dialog {
            Dialog::Puzzles(_) => self.fetch_puzzles(),
            Dialog::Progress(None) => self.library.note_results(),
            _ => {}
        }
        self.status.clear();
        self.dialog = Some(dialog);
    }

    fn play(&mut self, intent: impl Into<Intent>) {
        let help = |app: &Self| Some(app.game()?.as_analysis()?.help);
        let attempt = |app: &Self| Some(app.game()?.as_drill()?.attempt);
        let (before, attempt_before) = (help(self), attempt(self));
        self.change_game(|game| game.update(intent.into()));
        if (before, help(self)) == (Some(Help::Offered), Some(Help::On)) {
            self.log_help();
        }
        if attempt(self) != attempt_before {
            self.note_puzzle();
        }
    }

    fn change_game(&mut self, change: impl FnOnce(&mut OpenGame) -> Vec<mode::Effect>) {
        // The change was meant for a position that another tab has since moved on from.
        if self.catch_up() {
            return;
        }
        for effect in self.open.as_mut().map(|open| change(open.shown())).unwrap_or_default() {
            match effect {
                mode::Effect::Save => self.save(),
                mode::Effect::Sound(sound) => self.effects.extend(self.settings.sounds.then_some(Effect::Sound(sound))),
                mode::Effect::ConfirmTakeBack(moves) => self.show(Dialog::ConfirmTakeBack(moves)),
                mode::Effect::TakeBack(moves) => self.take_back(moves),
                mode::Effect::Say(word) => self.room_on_screen().into_iter().for_each(|id| self.say(id, word)),
                mode::Effect::Claim(seats) => self.room_on_screen().into_iter().for_each(|id| self.claim(id, seats)),
            }
        }
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        // Where storage fails they last for the visit. The warning is the saved games' to give.
        _ = storage::store_settings(&*self.storage, &self.settings);
    }

    fn put_on_screen(&mut self, game: Option<OpenGame>, stored: Option<Stored>) {
        self.open = game.map(|game| Open { game, stored, scratch: None, tip: Tip::default(), has_room_game: false });
        (self.tending.visiting, self.tending.entrance) = (None, None);
        self.refresh_screen();
        self.brief_crash_screen();
    }

    fn refresh_screen(&mut self) {
        self.status.clear();
        self.dialog = None;
        self.openings += 1;
    }
}

#[cfg(test)]
impl App {
    pub(crate) fn game_mut(&mut self) -> &mut OpenGame {
        self.open.as_mut().unwrap().shown()
    }
}
