//! What pages can read, and how they ask for a change.

use brass_client::app::{App, Host};
use brass_client::command::{Command, Dialog};
use brass_client::game::Character;
use brass_client::mode::OpenGame;
use brass_client::puzzle::Difficulty;
use brass_client::room::Relays;
use brass_client::scene::dialogs::puzzles::PuzzleList;
use brass_client::scene::dialogs::share::Addresses;
use brass_client::scene::home::{self, Home};
use brass_client::scene::progress::ProgressPage;
use brass_client::scene::room::{Banner, LobbyPage, LobbyRow};
use brass_client::scene::screen::Screen;
use brass_client::scene::{Control, daily};
use brass_client::settings;
use brass_client::storage::StorageFault;
use brass_client::text::{self, Message};
use brass_rules::Seat;
use leptos::prelude::*;

use super::store::Store;
use crate::browser::host::Browser;
use crate::browser::offline::Offline;

#[derive(Clone, Copy)]
pub struct Commands {
    pub send: Callback<Command>,
    /// Takes a file's bytes, or nothing if it could not be read.
    pub receive_file: Callback<Option<Vec<u8>>>,
}

/// The game on screen.
#[derive(Clone, Copy)]
pub struct Game(pub(super) Store);

#[derive(Clone, Copy)]
pub struct Library(pub(super) Store);

#[derive(Clone, Copy)]
pub struct Rooms(pub(super) Store);

#[derive(Clone, Copy)]
pub struct Dialogs(pub(super) Store);

#[derive(Clone, Copy)]
pub struct Settings(pub(super) Store);

/// What the browser has on offer.
#[derive(Clone, Copy)]
pub struct Device {
    pub offline: Offline,
    pub has_install_prompt: RwSignal<bool>,
}

macro_rules! contexts {
    ($($context:ty),*) => {$(
        impl $context {
            pub fn get() -> Self {
                expect_context()
            }
        }
    )*};
}

contexts!(Commands, Game, Library, Rooms, Dialogs, Settings, Device);

impl Game {
    /// The page to show, with a number that is new for each game opened.
    pub fn screen(self) -> Memo<(u32, Screen)> {
        self.0.memo(|app| (app.openings(), app.screen()))
    }

    pub fn read<T>(self, read: impl FnOnce(&OpenGame) -> T) -> Option<T> {
        self.0.read(|app| app.game().map(read))
    }

    /// A scene that a game may not have.
    pub fn maybe<T>(self, of: impl Fn(&OpenGame) -> Option<T> + Send + Sync + 'static) -> Memo<Option<T>>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.0.memo(move |app| of(app.game()?))
    }

    /// A scene for a page that shows a game. It stays as it was when that game closes, since the page is about to.
    pub fn scene<T>(self, of: impl Fn(&OpenGame) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let opening = self.0.peek(|app| app.openings());
        let scene = Memo::new_owning(move |old: Option<T>| {
            match (self.0.read(|app| app.game().filter(|_| app.openings() == opening).map(&of)), old) {
                (Some(new), Some(old)) if new == old => (old, false),
                (Some(new), _) => (new, true),
                (None, old) => (old.expect("a page is made only for an open game"), false),
            }
        });
        scene.with_untracked(|_| ());
        scene
    }

    pub fn notes(self, seat: Seat) -> String {
        self.0.peek(|app| app.memo(seat))
    }

    /// The tip on show, as HTML.
    pub fn tip(self) -> Memo<Option<String>> {
        self.0.memo(|app| app.tip())
    }
}

impl Library {
    /// Listing reads every save, so it waits for one to change.
    pub fn home(self) -> Memo<Home> {
        let changes = self.0.memo(|app| app.library_changes());
        Memo::new(move |_| changes.with(|_| self.0.peek(|app| Home::of(app.library(), Browser.now()))))
    }

    pub fn can_reload(self) -> Memo<bool> {
        self.0.memo(App::can_reload)
    }

    pub fn way_onwards(self) -> Memo<Option<(Character, Message, Command)>> {
        let changes = self.0.memo(App::library_changes);
        Memo::new(move |_| {
            changes.with(|_| self.0.peek(|app| home::way_onwards(app.settings(), &app.library().career())))
        })
    }

    pub fn daily(self) -> Memo<Vec<(Message, Control)>> {
        let changes = self.0.memo(|app| (app.library_changes(), app.today()));
        Memo::new(move |_| {
            changes.with(|&(_, today)| self.0.peek(|app| daily::ways_in(&app.library().career(), today)))
        })
    }

    pub fn puzzles(self, difficulty: Option<Difficulty>) -> Memo<PuzzleList> {
        self.0.memo(move |app| PuzzleList::of(app.shelf(), &app.library().career(), difficulty))
    }

    pub fn progress(self, players: Option<usize>) -> ProgressPage {
        self.0.peek(|app| ProgressPage::of(app.library(), players, Browser.utc_offset()))
    }

    pub fn fault(self) -> Memo<Option<StorageFault>> {
        self.0.memo(|app| app.library().fault())
    }
}

impl Rooms {
    pub fn relays(self) -> Memo<Relays> {
        self.0.memo(|app| app.relays().clone())
    }

    pub fn addresses(self) -> Addresses {
        self.0.peek(App::addresses)
    }

    pub fn lobby(self) -> Memo<LobbyPage> {
        self.0.memo(|app| app.lobby().unwrap_or_default())
    }

    pub fn lobbies(self) -> Memo<Vec<LobbyRow>> {
        self.0.memo(App::lobbies)
    }

    pub fn banner(self) -> Memo<Option<Banner>> {
        self.0.memo(App::room_banner)
    }
}

impl Dialogs {
    pub fn open(self) -> Memo<Option<Dialog>> {
        self.0.memo(|app| app.dialog().cloned())
    }

    /// A line about what was last done in the dialog.
    pub fn status(self) -> Memo<String> {
        self.0.memo(|app| app.status().to_owned())
    }
}

impl Settings {
    /// The tag of the language in use. What was drawn in another must be drawn again.
    pub fn language(self) -> Memo<String> {
        self.0.memo(|_| text::language())
    }

    pub fn chosen_language(self) -> Memo<String> {
        self.0.memo(App::language)
    }

    pub fn read<T>(self, read: impl FnOnce(&settings::Settings, Option<&OpenGame>) -> T) -> T {
        self.0.read(|app| read(app.settings(), app.game()))
    }
}
