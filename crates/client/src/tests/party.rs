//! Devices around one relay, with a clock in common.

#[path = "../../../room/tests/support/relay.rs"]
mod relay;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use brass_room::{Action, Heard};
use brass_rules::{Game, record};

use self::relay::FakeRelay;
use super::device::{FakeHost, Tab};
use crate::app::{Effect, Event};
use crate::command::{Command, Dialog, Entrance, Link, RoomCommand};
use crate::mode::PlayIntent;
use crate::scene::bar::Bar;
use crate::scene::dialogs::share::Invitation;
use crate::testing::{Memory, seat};
use crate::turn::TurnIntent;

pub const LIST: &str = r#"["wss://relay.example"]"#;
pub const SECOND: u64 = 1000;

#[derive(Default)]
pub struct Party {
    pub tabs: Vec<Tab>,
    pub relay: FakeRelay,
    /// The devices that no relay can be reached from, and those that do nothing at all.
    pub offline: BTreeSet<usize>,
    pub asleep: BTreeSet<usize>,
    /// The device that each bot's turn was thought out on.
    pub thinkers: Vec<usize>,
    clock: Arc<AtomicU64>,
    opened: u128,
}

impl Party {
    pub fn of(devices: usize) -> Self {
        let mut party = Self { clock: Arc::new(1_800_000_000_000.into()), ..Self::default() };
        (0..devices).for_each(|_| _ = party.add(&Memory::new(), ""));
        party
    }

    /// With a game moved into a room. Each device has the seat of its number, or is a table if that is no person's.
    pub fn playing(game: &Game, devices: usize) -> Self {
        let mut party = Self::of(devices);
        party.tabs[0].import(&record::write(game));
        party.run(0, RoomCommand::AgreeAndEnter(Entrance::MoveIn));
        party.run(0, Command::CloseDialog);
        for device in 0..devices {
            if device > 0 {
                party.accept(device, &party.link(0, Link::ROOM));
            }
            let people = party.tabs[device].game().cast().people();
            if people.iter().any(|own| device < 4 && own == seat(device)) {
                party.claim(device, device);
            } else {
                party.run(device, PlayIntent::BeTable);
            }
        }
        party
    }

    pub fn add(&mut self, storage: &Arc<Memory>, fragment: &str) -> usize {
        let tab = self.open(storage, fragment);
        self.tabs.push(tab);
        self.tabs.len() - 1
    }

    pub fn reload(&mut self, device: usize) {
        let (storage, fragment) = (self.tabs[device].storage.clone(), self.tabs[device].route().to_string());
        self.tabs[device] = self.open(&storage, &fragment);
        self.settle();
    }

    pub fn run(&mut self, device: usize, command: impl Into<Command>) {
        self.tabs[device].run(command);
        self.settle();
    }

    /// Pastes a message, and agrees to whatever room it is to.
    pub fn accept(&mut self, device: usize, text: &str) {
        self.tabs[device].import(text);
        if let Some(Dialog::ConfirmRoom(entrance, _)) = self.tabs[device].app.dialog().cloned() {
            self.tabs[device].run(RoomCommand::AgreeAndEnter(entrance));
        }
        self.settle();
    }

    pub fn claim(&mut self, device: usize, number: usize) {
        self.run(device, PlayIntent::Seat(seat(number)));
        self.run(device, PlayIntent::Claim);
    }

    pub fn link(&self, device: usize, link: Link) -> String {
        let app = &self.tabs[device].app;
        let lobby = || Invitation::to_lobby(link, &app.addresses()).unwrap();
        app.game().map_or_else(lobby, |game| Invitation::of(game, link, &app.addresses()).unwrap()).text()
    }

    pub fn says(&self, device: usize) -> String {
        Bar::of(self.tabs[device].game()).message.spoken()
    }

    pub fn moves(&self) -> Vec<usize> {
        self.tabs.iter().map(|tab| tab.game().turn().moves()).collect()
    }

    pub fn record(&self, device: usize) -> String {
        record::write(self.tabs[device].game().turn().game().unwrap())
    }

    /// The first device with a turn to play passes it, and is given.
    pub fn pass_turn(&mut self) -> Option<usize> {
        for device in 0..self.tabs.len() {
            if self.tabs[device].game().shows_scoring() && !self.asleep.contains(&device) {
                self.run(device, TurnIntent::LeaveScoring);
            }
        }
        let can_play = |device: &usize| self.tabs[*device].game().turn().is_playing() && !self.asleep.contains(device);
        let device = (0..self.tabs.len()).find(can_play)?;
        self.tabs[device].pass_turn();
        self.settle();
        Some(device)
    }

    pub fn set_offline(&mut self, device: usize, is_offline: bool) {
        _ = if is_offline { self.offline.insert(device) } else { self.offline.remove(&device) };
        self.tabs[device].hear(Event::Reconnect);
        self.settle();
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.clock.fetch_add(SECOND, Ordering::Relaxed);
            (0..self.tabs.len()).for_each(|device| self.tell(device, Event::Tick));
            self.settle();
        }
    }

    /// Answers for the relay, the worker and the pauses between moves, until nothing is waited for.
    pub fn settle(&mut self) {
        while self.step(|_| true) {}
    }

    /// Performs one effect that is `due`, and says whether there was one.
    pub fn step(&mut self, due: impl Fn(&Effect) -> bool) -> bool {
        let is_due =
            |effect: &Effect| matches!(effect, Effect::Network(_) | Effect::Ask(_) | Effect::Wait(..)) && due(effect);
        let awake = self.tabs.iter().enumerate().filter(|(device, _)| !self.asleep.contains(device));
        let next = awake.filter_map(|(device, tab)| Some((device, tab.effects.iter().position(is_due)?)));
        // Frames are quicker than thought.
        let Some((device, at)) =
            next.min_by_key(|&(device, at)| !matches!(self.tabs[device].effects[at], Effect::Network(_)))
        else {
            return false;
        };
        match self.tabs[device].effects.remove(at) {
            Effect::Network(Action::Open(socket, _)) => {
                let heard = if self.offline.contains(&device) { Heard::Closed } else { Heard::Opened };
                self.tell(device, Event::Socket(socket, heard));
            }
            Effect::Network(Action::Send(socket, frame)) if !self.offline.contains(&device) => {
                let now = self.clock.load(Ordering::Relaxed) / SECOND;
                for ((to, socket), frame) in self.relay.take((device, socket), &frame, now) {
                    if !self.offline.contains(&to) {
                        self.tell(to, Event::Socket(socket, Heard::Frame(frame)));
                    }
                }
            }
            Effect::Ask(ask) => {
                self.thinkers.push(device);
                self.tell(device, Event::Answered(ask.id, Ok(brass_worker::answer(&ask.request, || 0.0, drop))));
            }
            Effect::Wait(id, _) => self.tell(device, Event::Woke(id)),
            _ => {}
        }
        true
    }

    fn tell(&mut self, device: usize, event: Event) {
        if !self.asleep.contains(&device) {
            self.tabs[device].hear(event);
        }
    }

    fn open(&mut self, storage: &Arc<Memory>, fragment: &str) -> Tab {
        self.opened += 1;
        let host = FakeHost { salt: self.opened, millis: self.clock.clone(), ..FakeHost::default() };
        let mut tab = Tab::on(host, storage, fragment);
        tab.hear(Event::Relays(Some(LIST.to_owned())));
        tab
    }
}
