//! The rooms that this device follows, and what their logs add up to.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use brass_room::{Device, Fault, Network, Replica, RoomId};
use brass_rules::{Game, Seat, Set};

use super::kept::{Ties, short_id};
use super::{Deed, Room, Sitting};
use crate::storage::Storage;

pub struct Member {
    pub room: Room,
    /// A watcher has none.
    pub device: Option<Device>,
    pub ties: Ties,
    /// How many entries `room` was worked out from.
    pub entries: usize,
    /// The codes of the link that it was joined by, and of the link to watch it.
    pub code: String,
    pub watch_code: String,
    pub(super) secret: u128,
    /// The entries, ties and unsent work that storage is known to have.
    pub(super) stored: Option<(usize, Ties, bool)>,
}

impl Member {
    pub fn seats(&self) -> Set<Seat> {
        self.room.sitting().zip(self.device).map_or(Set::EMPTY, |(sitting, device)| sitting.seats.of(device))
    }

    pub fn is_awaited(&self) -> bool {
        self.is_tied() && self.room.sitting().zip(self.device).is_some_and(|(sitting, device)| sitting.awaits(device))
    }

    pub fn is_tied(&self) -> bool {
        !self.ties.left && !self.ties.dismissed
    }

    /// A game that was ended by agreement may be taken up again, so it is not.
    pub(super) fn is_played_out(&self) -> bool {
        self.room.sitting().is_some_and(|sitting| sitting.game.history().table().to_move().is_none())
    }
}

pub struct Rooms {
    pub network: Network,
    pub(super) storage: Arc<dyn Storage>,
    pub(super) members: BTreeMap<RoomId, Member>,
    /// Each stored room as it was last read or written here.
    pub(super) texts: BTreeMap<String, String>,
    changed: BTreeSet<RoomId>,
}

impl Rooms {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        let (members, texts, changed) = Default::default();
        Self { network: Network::default(), storage, members, texts, changed }
    }

    pub fn get(&self, id: RoomId) -> Option<&Member> {
        self.members.get(&id)
    }

    pub fn all(&self) -> impl Iterator<Item = (RoomId, &Member)> {
        self.members.iter().map(|(&id, member)| (id, member))
    }

    pub fn sitting(&self, id: RoomId) -> Option<&Sitting> {
        self.get(id)?.room.sitting()
    }

    pub fn by_short_id(&self, short: &str) -> Option<RoomId> {
        self.members.keys().copied().find(|&id| short_id(id) == short)
    }

    /// The room that a stored game is being played in.
    pub fn of_game(&self, key: &str) -> Option<RoomId> {
        self.all().find(|(_, member)| !member.ties.left && member.ties.game.as_deref() == Some(key)).map(|(id, _)| id)
    }

    pub fn tie(&mut self, id: RoomId, change: impl FnOnce(&mut Ties)) {
        if let Some(member) = self.members.get_mut(&id) {
            let before = member.ties.clone();
            change(&mut member.ties);
            self.changed.extend((member.ties != before).then_some(id));
        }
    }

    /// Its game has been opened, and may have been changed or brought back by a link or a file.
    pub fn reopen(&mut self, id: RoomId) {
        self.tie(id, |ties| ties.dismissed = false);
        self.changed.insert(id);
    }

    /// `secret` is the device's own in that room.
    pub fn add(&mut self, replica: Replica, secret: u128) -> RoomId {
        let (id, device, invitation) = (replica.id(), replica.device(), replica.invitation());
        let (code, watch_code, ties) = (invitation.code(), invitation.to_watch().code(), Ties::default());
        let member = Member { room: Room::Unheard, device, ties, entries: 0, code, watch_code, secret, stored: None };
        self.members.insert(id, member);
        self.network.insert(replica);
        self.refold(id);
        id
    }

    pub fn act(&mut self, id: RoomId, deed: &Deed) -> Result<(), Fault> {
        self.network.room_mut(id).ok_or(Fault::ReadOnly)?.append(deed.write())?;
        self.refold(id);
        Ok(())
    }

    /// Sends the turns that this device's copy of the game has beyond the room's, as far as they are its to play.
    pub fn send_turns(&mut self, id: RoomId, own: &Game) -> Result<(), Fault> {
        let next = |member: &Member| member.room.sitting()?.next_turn(member.device?, own);
        let mut last = None;
        while let Some(turn) = self.get(id).and_then(next).filter(|turn| last.as_ref() != Some(turn)) {
            self.act(id, &turn)?;
            last = Some(turn);
        }
        Ok(())
    }

    /// A room that has changed since it was last given.
    pub fn take_changed(&mut self) -> Option<RoomId> {
        self.members.keys().copied().collect::<Vec<_>>().into_iter().for_each(|id| self.refold(id));
        self.changed.pop_first()
    }

    /// Works out again what a room's log adds up to, if it has grown.
    pub fn refold(&mut self, id: RoomId) {
        let Some((member, replica)) = self.members.get_mut(&id).zip(self.network.room(id)) else { return };
        let entries = replica.entries().count();
        if entries != member.entries {
            let room = Room::of(replica);
            // Whoever saw the seats being taken, and took none, is there to show the board.
            let is_passed_over = |sitting: &Sitting| member.device.is_some_and(|it| sitting.seats.of(it).is_empty());
            let has_started = member.room.lobby().is_some() && member.ties.game.is_none();
            member.ties.table |= has_started && room.sitting().is_some_and(is_passed_over);
            (member.room, member.entries) = (room, entries);
            self.changed.insert(id);
        }
    }
}
