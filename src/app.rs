//! Wiring: holds the page's state, and runs the effects that the open game asks for.

use brass_rules::{Game, Seat, Seed, record};
use leptos::prelude::*;

use crate::library;
use crate::platform::{self, address};
use crate::play::{Effect, Intent, Session, Setup};
use crate::text::{names, problems};

const GAME_FRAGMENT: &str = "game=";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Mat(Seat),
    Log,
    Import,
    Export,
}

#[derive(Clone, Copy)]
pub struct App {
    /// The id of the open game. Without one, the home screen shows.
    open: RwSignal<Option<String>>,
    session: RwSignal<Option<Session>>,
    pub dialog: RwSignal<Option<Dialog>>,
}

impl App {
    /// Sets the page up, at the game that its address names.
    pub fn start() -> Self {
        let app = Self { open: RwSignal::new(None), session: RwSignal::new(None), dialog: RwSignal::new(None) };
        provide_context(app);
        app.follow_address();
        address::on_change(move || app.follow_address());
        app
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn open_game(self) -> Option<String> {
        self.open.get()
    }

    /// Reads the open game, if there is one.
    pub fn with_session<T>(self, read: impl FnOnce(&Session) -> T) -> Option<T> {
        self.session.read().as_ref().map(read)
    }

    pub fn send(self, intent: Intent) {
        let effects = self.session.write().as_mut().map(|session| session.update(intent));
        for effect in effects.unwrap_or_default() {
            match effect {
                Effect::Save => self.save(),
            }
        }
    }

    pub fn new_game(self, setup: &Setup) -> Result<(), String> {
        let seed = Seed(platform::entropy().ok_or(problems::NO_RANDOMNESS)?);
        self.adopt(setup.start(seed, names::colour).map_err(|error| problems::setup(&error))?)
    }

    pub fn import(self, bytes: &[u8]) -> Result<(), String> {
        self.adopt(
            record::decode(bytes).and_then(|text| record::read(&text)).map_err(|error| problems::record(&error))?,
        )
    }

    pub fn resume(self, id: &str) {
        address::push(&format!("{GAME_FRAGMENT}{id}"));
        self.follow_address();
    }

    pub fn go_home(self) {
        address::push("");
        self.follow_address();
    }

    fn adopt(self, game: Game) -> Result<(), String> {
        let id = format!("{:016x}", platform::entropy().ok_or(problems::NO_RANDOMNESS)? as u64);
        address::push(&format!("{GAME_FRAGMENT}{id}"));
        self.show(Some((id, game)));
        self.save();
        Ok(())
    }

    fn follow_address(self) {
        let fragment = address::fragment();
        let id = fragment.strip_prefix(GAME_FRAGMENT);
        self.show(id.and_then(|id| Some((id.to_owned(), library::load(id)?.game().ok()?))));
    }

    fn show(self, game: Option<(String, Game)>) {
        let (id, game) = game.unzip();
        self.dialog.set(None);
        self.open.set(id);
        self.session.set(game.map(Session::open));
    }

    fn save(self) {
        if let (Some(id), Some(session)) = (&*self.open.read_untracked(), &*self.session.read_untracked()) {
            _ = library::store(id, session.game(), platform::now());
        }
    }
}
