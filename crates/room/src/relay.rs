//! One relay: its socket, what it is known to hold of each room, and what is to be sent to it.

use std::collections::{BTreeMap, BTreeSet};

use crate::keys::{Hash, RoomId};
use crate::nostr::{self, Event, FromRelay};
use crate::{Action, Contact, Heard, Millis, RelayUrl, Replica, SocketId};

pub type Rooms = BTreeMap<RoomId, Replica>;

/// How long an answer may take. It doubles after each failure, so that a slow relay gets its turn.
const PATIENCE: Millis = 8_000;
/// A socket that lasted so long was sound.
const STEADY: Millis = 30_000;
/// Another device's entry is passed on only if that device has not reached this relay itself by then.
const GRACE: Millis = 15_000;

#[derive(Default)]
pub struct Relay {
    socket: Option<Socket>,
    /// How many sockets in a row have failed.
    failures: u32,
    retry_at: Millis,
}

struct Socket {
    id: SocketId,
    since: Millis,
    awaiting: Option<(Awaited, Millis)>,
    /// Counts the subscriptions, and names the present one.
    subscription: u32,
    /// The rooms in that subscription.
    feeds: BTreeMap<RoomId, Feed>,
}

/// One thing at a time: some relays do not say which event they are refusing.
enum Awaited {
    Opening,
    StoredEvents,
    Answer { event: String, room: RoomId, entries: Vec<Hash>, created_at: u64 },
}

#[derive(Default)]
struct Feed {
    /// Whether the relay has sent all that it had stored.
    is_known: bool,
    held: BTreeSet<Hash>,
    /// That of this device's event there, which the next must be later than.
    created_at: u64,
    /// When it is to be given others' entries that it lacks.
    pass_on_at: Option<Millis>,
    refusals: u32,
    retry_at: Millis,
}

/// What a step of a relay can use, and ask for.
pub struct Step<'a> {
    pub rooms: &'a mut Rooms,
    pub now: Millis,
    /// The true time, in seconds since 1970.
    pub clock: u64,
    pub sockets: &'a mut SocketId,
    pub actions: &'a mut Vec<Action>,
}

fn doubled(first: Millis, times: u32, most_times: u32) -> Millis {
    first << times.min(most_times)
}

impl Relay {
    pub fn socket(&self) -> Option<SocketId> {
        self.socket.as_ref().map(|socket| socket.id)
    }

    pub fn contact(&self, room: &Replica) -> Contact {
        match self.socket.as_ref().and_then(|socket| socket.feeds.get(&room.id())).filter(|feed| feed.is_known) {
            Some(_) if !room.has_unsent() => Contact::InTouch,
            Some(feed) if feed.refusals == 0 => Contact::Sending,
            None if self.failures == 0 => Contact::Connecting,
            _ => Contact::Cut,
        }
    }

    /// Does whatever is due, and says when something next will be.
    pub fn poll(&mut self, url: &RelayUrl, step: &mut Step) -> Option<Millis> {
        if self.socket.as_ref().and_then(|socket| socket.awaiting.as_ref()).is_some_and(|(_, by)| *by <= step.now) {
            self.fail(step);
        }
        let deadline = step.now + doubled(PATIENCE, self.failures, 3);
        if self.socket.is_none() && self.retry_at <= step.now {
            *step.sockets = step.sockets.wrapping_add(1);
            let (id, awaiting) = (*step.sockets, Some((Awaited::Opening, deadline)));
            self.socket = Some(Socket { id, since: step.now, awaiting, subscription: 0, feeds: BTreeMap::new() });
            step.actions.push(Action::Open(id, url.to_string()));
        }
        let Some(socket) = &mut self.socket else { return Some(self.retry_at) };
        if socket.awaiting.is_none() {
            socket.awaiting = socket.subscribe(url, step).or_else(|| socket.post(step)).map(|it| (it, deadline));
        }
        match &socket.awaiting {
            Some((_, deadline)) => Some(*deadline),
            None => socket.feeds.values().filter_map(|feed| Some(feed.pass_on_at?.max(feed.retry_at))).min(),
        }
    }

    pub fn hear(&mut self, heard: Heard, step: &mut Step) {
        let Some(socket) = &mut self.socket else { return };
        let subscription = socket.subscription.to_string();
        match heard {
            Heard::Opened => _ = socket.awaiting.take_if(|(awaited, _)| matches!(awaited, Awaited::Opening)),
            Heard::Closed => self.fail(step),
            Heard::Frame(frame) => match FromRelay::read(&frame) {
                Some(FromRelay::Event(event)) => _ = socket.take_event(&event, step),
                Some(FromRelay::CaughtUp(id)) if id == subscription => socket.catch_up(step.now),
                Some(FromRelay::Closed(id)) if id == subscription => self.fail(step),
                Some(FromRelay::Answer(id, answer)) => socket.take_answer(&id, answer, step),
                Some(FromRelay::CaughtUp(_) | FromRelay::Closed(_)) | None => {}
            },
        }
    }

    /// Closes the socket. The next poll opens another.
    pub fn hang_up(&mut self, actions: &mut Vec<Action>) {
        if self.socket.as_ref().is_some_and(Socket::has_caught_up) {
            self.failures = 0;
        }
        actions.extend(self.socket.take().map(|socket| Action::Close(socket.id)));
        self.retry_at = 0;
    }

    /// It will be asked for all that it holds of a room once more.
    pub fn forget(&mut self, room: RoomId) {
        self.socket.iter_mut().for_each(|socket| _ = socket.feeds.remove(&room));
    }

    /// Whatever was refused for its time is tried again at once.
    pub fn forgive_refusals(&mut self) {
        self.socket.iter_mut().flat_map(|socket| socket.feeds.values_mut()).for_each(|feed| feed.retry_at = 0);
    }

    fn fail(&mut self, step: &mut Step) {
        let was_sound = |socket: &Socket| socket.has_caught_up() && socket.since + STEADY < step.now;
        let failures = if self.socket.as_ref().is_some_and(was_sound) { 0 } else { self.failures.saturating_add(1) };
        self.hang_up(step.actions);
        self.failures = failures;
        self.retry_at = step.now + doubled(500, self.failures, 7);
    }
}

impl Socket {
    fn has_caught_up(&self) -> bool {
        self.feeds.values().any(|feed| feed.is_known)
    }

    /// One subscription serves all the rooms that name this relay.
    fn subscribe(&mut self, url: &RelayUrl, step: &mut Step) -> Option<Awaited> {
        let wanted = || step.rooms.values().filter(|room| room.invitation().relays().contains(url)).map(Replica::id);
        if wanted().eq(self.feeds.keys().copied()) {
            return None;
        }
        self.feeds = wanted().map(|id| (id, self.feeds.remove(&id).unwrap_or_default())).collect();
        let old = (self.subscription > 0).then(|| nostr::unsubscribe(&self.subscription.to_string()));
        self.subscription += 1;
        let new = nostr::subscribe(&self.subscription.to_string(), self.feeds.keys());
        step.actions.extend(old.into_iter().chain([new]).map(|frame| Action::Send(self.id, frame)));
        Some(Awaited::StoredEvents)
    }

    fn post(&mut self, step: &mut Step) -> Option<Awaited> {
        for (id, feed) in &mut self.feeds {
            let room = step.rooms.get(id)?;
            if room.ids().iter().all(|entry| feed.held.contains(entry)) {
                feed.pass_on_at = None;
                continue;
            }
            // Devices wait for different times, so that one passes it on and the rest see that it has.
            let wait = GRACE + room.device().map_or(GRACE, |device| GRACE * Millis::from(device.0[0]) / 256);
            let due =
                if room.has_own_among(&feed.held) { feed.pass_on_at.unwrap_or(step.now + wait) } else { step.now };
            feed.pass_on_at = Some(due);
            if due.max(feed.retry_at) > step.now {
                continue;
            }
            feed.pass_on_at = None;
            if let Some(event) = room.event(step.clock.max(feed.created_at.saturating_add(1))) {
                step.actions.push(Action::Send(self.id, event.frame()));
                let Event { id: event, created_at, .. } = event;
                return Some(Awaited::Answer { event, room: *id, entries: room.ids().to_vec(), created_at });
            }
        }
        None
    }

    fn take_event(&mut self, event: &Event, step: &mut Step) -> Option<()> {
        // A relay may echo an event that it then does not keep.
        if matches!(&self.awaiting, Some((Awaited::Answer { event: sent, .. }, _)) if *sent == event.id) {
            return None;
        }
        let id = event.room()?;
        let (feed, room) = self.feeds.get_mut(&id).zip(step.rooms.get_mut(&id))?;
        feed.held.extend(room.take_event(event).ok()?);
        room.note_held(&feed.held);
        if room.is_own(event) {
            feed.created_at = feed.created_at.max(event.created_at);
        }
        Some(())
    }

    fn catch_up(&mut self, now: Millis) {
        if self.awaiting.take_if(|(awaited, _)| matches!(awaited, Awaited::StoredEvents)).is_some() {
            for feed in self.feeds.values_mut().filter(|feed| !feed.is_known) {
                // What it lacks by now, it has lost or never had.
                (feed.is_known, feed.pass_on_at) = (true, Some(now));
            }
        }
    }

    fn take_answer(&mut self, id: &str, answer: Result<(), String>, step: &mut Step) {
        let is_meant = |event: &str| event == id || id.is_empty() && answer.is_err();
        let awaited = self.awaiting.take_if(|(it, _)| matches!(it, Awaited::Answer { event, .. } if is_meant(event)));
        let Some((Awaited::Answer { room, entries, created_at, .. }, _)) = awaited else { return };
        let Some((feed, room)) = self.feeds.get_mut(&room).zip(step.rooms.get_mut(&room)) else { return };
        match answer {
            Ok(()) => {
                feed.held.extend(entries);
                (feed.created_at, feed.refusals) = (created_at, 0);
                room.note_held(&feed.held);
            }
            Err(reason) => {
                (feed.pass_on_at, feed.retry_at) = (Some(step.now), step.now + doubled(2_000, feed.refusals, 7));
                feed.refusals = feed.refusals.saturating_add(1);
                // That is what a relay says of a time far from its own.
                step.actions.extend(reason.starts_with("invalid").then_some(Action::AskTime));
            }
        }
    }
}
