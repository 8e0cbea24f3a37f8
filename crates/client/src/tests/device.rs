//! A stand-in for a browser tab.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use brass_rules::{Game, Move, record};

use crate::app::{App, Effect, Event, Host};
use crate::command::{Command, Dialog, Link};
use crate::library::Library;
use crate::mode::{OpenGame, PlayIntent};
use crate::route::{HistoryEntry, Route};
use crate::scene::dialogs::share::Invitation;
use crate::scene::home::Home;
use crate::scene::log;
use crate::scene::progress::{Tally, tallies};
use crate::testing::{self, Memory};
use crate::turn::TurnIntent;

#[derive(Default)]
pub struct FakeHost {
    pub ticks: AtomicU32,
    /// Hosts that differ in it have no random number in common.
    pub salt: u128,
    pub millis: Arc<AtomicU64>,
    pub for_crash: Mutex<(String, String)>,
}

impl Host for FakeHost {
    fn now(&self) -> u32 {
        1_800_000_000 + self.ticks.fetch_add(2, Ordering::Relaxed)
    }

    fn millis(&self) -> u64 {
        self.millis.load(Ordering::Relaxed)
    }

    fn utc_offset(&self) -> i32 {
        0
    }

    fn entropy(&self) -> Option<u128> {
        Some(u128::from(self.now()) * 0x9e37_79b9_7f4a_7c15 + (self.salt << 100))
    }

    fn site(&self) -> String {
        "https://example.org/".to_owned()
    }

    fn has_share_sheet(&self) -> bool {
        true
    }

    fn keep_for_crash(&self, save: &str, unsaved: &str) {
        *self.for_crash.lock().unwrap() = (save.to_owned(), unsaved.to_owned());
    }
}

pub struct Tab {
    pub app: App,
    pub host: Arc<FakeHost>,
    pub storage: Arc<Memory>,
    /// The browser's history, up to the present entry.
    pub history: Vec<HistoryEntry>,
    /// The effects that are not about the history or backups, oldest first.
    pub effects: Vec<Effect>,
    pub backups: BTreeMap<String, String>,
}

impl Tab {
    pub fn open(storage: &Arc<Memory>, fragment: &str) -> Self {
        Self::on(FakeHost::default(), storage, fragment)
    }

    pub fn on(host: FakeHost, storage: &Arc<Memory>, fragment: &str) -> Self {
        let (host, entry) = (Arc::new(host), HistoryEntry { route: Route::parse(fragment), depth: 0 });
        let (app, effects) = App::start(host.clone(), storage.clone(), entry.clone());
        let mut tab = Self {
            app,
            host,
            storage: storage.clone(),
            history: vec![entry],
            effects: Vec::new(),
            backups: BTreeMap::new(),
        };
        tab.perform(effects);
        tab
    }

    /// On a device of its own, with a game imported and the hand of the player to move showing.
    pub fn playing(game: &Game) -> Self {
        let mut tab = Self::open(&Memory::new(), "");
        tab.import(&record::write(game));
        tab.run(TurnIntent::Reveal);
        tab
    }

    /// Another tab at the same address, or this one reloaded.
    pub fn again(&self) -> Self {
        Self::open(&self.storage, &self.route().to_string())
    }

    pub fn run(&mut self, command: impl Into<Command>) {
        let effects = self.app.run(command.into());
        self.perform(effects);
    }

    pub fn hear(&mut self, event: Event) {
        let effects = self.app.hear(event);
        self.perform(effects);
    }

    pub fn import(&mut self, text: &str) {
        self.run(Command::Import(text.into()));
    }

    /// Imports a file, however many steps that takes, and gives what is said of it.
    pub fn import_file(&mut self, bytes: &[u8]) -> String {
        self.run(Command::Import(bytes.to_vec()));
        while self.effects.pop_if(|effect| *effect == Effect::Yield).is_some() {
            self.hear(Event::Resumed);
        }
        self.news().unwrap_or_else(|| self.app.status().to_owned())
    }

    /// The file that a command saves.
    pub fn saved(&mut self, command: Command) -> String {
        self.run(command);
        let Some(Effect::SaveFile { text, .. }) = self.effects.pop() else { panic!("no file was saved") };
        text
    }

    /// With a game by link imported, and one seat claimed.
    pub fn seated(game: &Game, seat: usize) -> Self {
        let mut tab = Self::playing(&testing::tagged(game.clone(), &[("play", "link")]));
        tab.run(PlayIntent::Seat(testing::seat(seat)));
        tab.run(PlayIntent::Claim);
        tab
    }

    /// The message that carries the open game's link.
    pub fn link(&self) -> String {
        Invitation::of(self.game(), Link::GAME, &self.app.addresses()).unwrap().text()
    }

    pub fn home(&self) -> Home {
        Home::of(self.app.library(), 0)
    }

    pub fn results(&self) -> Vec<Tally> {
        tallies(&self.app.library().list())
    }

    pub fn pass(&mut self) {
        testing::pass().into_iter().for_each(|intent| self.run(intent));
    }

    pub fn pass_turn(&mut self) {
        while self.game().turn().composer().is_some() {
            self.pass();
        }
        self.run(TurnIntent::EndTurn);
    }

    /// Makes a whole turn in a puzzle, and has it judged.
    pub fn try_turn(&mut self, moves: &[Move]) {
        self.app.game_mut().turn_mut().make(moves);
        self.run(TurnIntent::EndTurn);
        self.let_bots_play();
    }

    pub fn back(&mut self, entries: usize) {
        self.history.truncate(self.history.len() - entries);
        self.hear(Event::Navigated(self.history.last().unwrap().clone()));
    }

    /// Answers for the worker and the clock, until nothing is waited for.
    pub fn let_bots_play(&mut self) {
        while let Some(at) = self.effects.iter().position(|it| matches!(it, Effect::Ask(_) | Effect::Wait(..))) {
            match self.effects.remove(at) {
                Effect::Ask(ask) => {
                    let mut hear = |reply| self.hear(Event::Answered(ask.id, Ok(reply)));
                    let last = brass_worker::answer(&ask.request, || 0.0, &mut hear);
                    hear(last);
                }
                Effect::Wait(id, _) => self.hear(Event::Woke(id)),
                _ => unreachable!(),
            }
        }
    }

    pub fn route(&self) -> &Route {
        &self.history.last().unwrap().route
    }

    pub fn game(&self) -> &OpenGame {
        self.app.game().unwrap()
    }

    /// The headings of the whole log.
    pub fn log(&self) -> String {
        let lines = log::log(self.game(), true).into_iter().flat_map(|item| item.lines(self.game().cast()));
        lines.map(|line| line.head.concat() + "\n").collect()
    }

    pub fn news(&self) -> Option<String> {
        if let Some(Dialog::News(news)) = self.app.dialog() { Some(news.spoken()) } else { None }
    }

    /// How many moves each stored game has, in rising order.
    pub fn stored(&self) -> Vec<usize> {
        let library = Library::new(self.storage.clone());
        let moves = |key: &str| library.get(key).unwrap().unwrap().game().unwrap().history().moves().count();
        let mut lengths: Vec<usize> = library.list().iter().map(|listing| moves(&listing.key)).collect();
        lengths.sort_unstable();
        lengths
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::PushHistory(entry) => self.history.push(entry),
                Effect::ReplaceHistory(entry) => *self.history.last_mut().unwrap() = entry,
                Effect::GoBack(entries) => self.back(entries),
                Effect::Backup((key, Some(text))) => _ = self.backups.insert(key, text),
                Effect::Backup((key, None)) => _ = self.backups.remove(&key),
                other => self.effects.push(other),
            }
        }
    }
}
