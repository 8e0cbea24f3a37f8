//! A device's rooms, kept in step with their relays over one socket for each.

use std::collections::BTreeMap;

use crate::relay::{Relay, Rooms, Step};
use crate::{RelayUrl, Replica, RoomId};

/// Milliseconds since 1970, by the device's clock.
pub type Millis = u64;
pub type SocketId = u32;

/// The longest that it goes without a look at the clock. Nothing is sent for that.
const TICK: Millis = 30_000;
/// A hidden tab's timers may be a minute late. Any later, and the device has slept.
const SLEEP: Millis = TICK + 90_000;
/// A clock that is out by fewer seconds is not why a relay refused.
const SMALL_SKEW: u64 = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Open(SocketId, String),
    Send(SocketId, String),
    Close(SocketId),
    /// Finds out the true time, for [`Network::set_time`].
    AskTime,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Opened,
    Frame(String),
    Closed,
}

/// How a room stands with its best relay. Later variants are better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contact {
    /// No relay can be reached, or none will take this device's entries. They are tried again.
    Cut,
    Connecting,
    Sending,
    /// A relay has given all that it holds, and one has accepted all that this device wrote.
    InTouch,
}

#[derive(Default)]
pub struct Network {
    rooms: Rooms,
    relays: BTreeMap<RelayUrl, Relay>,
    sockets: SocketId,
    /// How many seconds the true time is ahead of the device's.
    skew: i64,
    polled: Millis,
    actions: Vec<Action>,
}

impl Network {
    /// It takes the place of any other copy of that room.
    pub fn insert(&mut self, room: Replica) {
        self.relays.values_mut().for_each(|relay| relay.forget(room.id()));
        self.rooms.insert(room.id(), room);
    }

    pub fn remove(&mut self, id: RoomId) -> Option<Replica> {
        self.rooms.remove(&id)
    }

    pub fn room(&self, id: RoomId) -> Option<&Replica> {
        self.rooms.get(&id)
    }

    pub fn room_mut(&mut self, id: RoomId) -> Option<&mut Replica> {
        self.rooms.get_mut(&id)
    }

    pub fn contact(&self, id: RoomId) -> Contact {
        let Some(room) = self.rooms.get(&id) else { return Contact::Cut };
        let through = |url| self.relays.get(url).map_or(Contact::Connecting, |relay| relay.contact(room));
        room.invitation().relays().iter().map(through).max().unwrap_or(Contact::Cut)
    }

    pub fn hear(&mut self, socket: SocketId, heard: Heard, now: Millis) {
        let (relays, mut step) = self.step(now);
        if let Some(relay) = relays.values_mut().find(|relay| relay.socket() == Some(socket)) {
            relay.hear(heard, &mut step);
        }
    }

    /// Starts every socket afresh. After a sleep or a change of network, a dead one may still read as open.
    pub fn reconnect(&mut self) {
        self.relays.values_mut().for_each(|relay| relay.hang_up(&mut self.actions));
    }

    /// Takes the true time, in seconds since 1970.
    pub fn set_time(&mut self, seconds: u64, now: Millis) {
        let skew = seconds as i64 - (now / 1000) as i64;
        if skew.abs_diff(self.skew) > SMALL_SKEW {
            self.skew = skew;
            self.relays.values_mut().for_each(Relay::forgive_refusals);
        }
    }

    /// What to do now, and when to ask again at the latest. Ask after every change too.
    pub fn poll(&mut self, now: Millis) -> (Vec<Action>, Option<Millis>) {
        if now.abs_diff(self.polled) > SLEEP || now + TICK < self.polled {
            self.reconnect();
        }
        self.polled = now;
        let wanted: Vec<&RelayUrl> = self.rooms.values().flat_map(|room| room.invitation().relays()).collect();
        for (_, mut relay) in self.relays.extract_if(.., |url, _| !wanted.contains(&url)) {
            relay.hang_up(&mut self.actions);
        }
        wanted.into_iter().for_each(|url| _ = self.relays.entry(url.clone()).or_default());
        let (relays, mut step) = self.step(now);
        let due = relays.iter_mut().map(|(url, relay)| relay.poll(url, &mut step).unwrap_or(Millis::MAX)).min();
        (std::mem::take(&mut self.actions), due.map(|due| due.min(now + TICK)))
    }

    fn step(&mut self, now: Millis) -> (&mut BTreeMap<RelayUrl, Relay>, Step<'_>) {
        let Self { rooms, relays, sockets, actions, skew, .. } = self;
        (relays, Step { rooms, now, clock: (now / 1000).saturating_add_signed(*skew), sockets, actions })
    }
}
