//! The rooms that this device follows, kept in step with their logs and with storage.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use brass_room::{Device, Fault, Invitation, Network, Replica, RoomId};
use brass_rules::{Game, Seat, Set};

use super::kept::{self, KEY_PREFIX, Kept, Ties, short_id};
use super::{Deed, Room, Sitting};
use crate::library::Backup;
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
    secret: u128,
    /// The entries, ties and unsent work that storage is known to have.
    stored: Option<(usize, Ties, bool)>,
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

    fn is_over(&self) -> bool {
        self.room.sitting().is_some_and(Sitting::is_over)
    }
}

pub struct Rooms {
    pub network: Network,
    storage: Arc<dyn Storage>,
    members: BTreeMap<RoomId, Member>,
    /// Each stored room as it was last read or written here.
    texts: BTreeMap<String, String>,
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

    /// Takes in what other tabs and earlier visits have stored: the live rooms, and any that is `wanted`, which is
    /// told its short id and its ties. `chance` gives a random number.
    pub fn load(&mut self, wanted: &dyn Fn(&str, &Ties) -> bool, chance: &dyn Fn() -> Option<u128>) {
        for key in self.storage.keys() {
            let Some((short, text)) = key.strip_prefix(KEY_PREFIX).zip(self.storage.get(&key)) else { continue };
            let is_followed = self.by_short_id(short).is_some();
            if is_followed && self.texts.get(&key) == Some(&text) {
                continue;
            }
            let is_due = |it: &Kept| kept::is_live(&it.ties, it.over, it.unsent) || wanted(short, &it.ties);
            if let Some(kept) = Kept::read(&text).filter(|kept| is_followed || is_due(kept)) {
                self.take_in(kept, chance);
                self.texts.insert(key, text);
            }
        }
        // The site's data may have been cleared.
        for (&id, member) in &mut self.members {
            member.stored.take_if(|_| self.storage.get(&storage_key(id)).is_none());
        }
    }

    /// Stores what has changed, and gives its durable copies. Then it stops following rooms that need it no more.
    pub fn store(&mut self, on_screen: Option<RoomId>) -> Vec<Backup> {
        let (mut backups, mut idle) = (Vec::new(), Vec::new());
        for (&id, member) in &mut self.members {
            let Some(replica) = self.network.room(id) else { continue };
            let (entries, unsent, over) = (member.entries, replica.has_unsent(), member.is_over());
            let is_live = member.device.is_some() && kept::is_live(&member.ties, over, unsent);
            let state = Some((entries, member.ties.clone(), unsent));
            if member.device.is_some() && member.stored != state {
                let (code, device, ties) =
                    (replica.carrying_code(), format!("{:032x}", member.secret), member.ties.clone());
                let text = Kept { version: kept::VERSION, code, device, entries, unsent, over, ties }.write();
                // Where storage is full the durable copy stands in, and the warning is the saved games' to give.
                if self.storage.set(&storage_key(id), &text).is_ok() {
                    self.texts.insert(storage_key(id), text.clone());
                }
                backups.push((storage_key(id), is_live.then_some(text)));
                member.stored = state;
            }
            idle.extend((!is_live && on_screen != Some(id)).then_some(id));
        }
        for id in idle {
            self.members.remove(&id);
            self.network.remove(id);
        }
        backups
    }

    /// Takes a durable copy, if it is a room's, and puts back what a killed browser had not yet written.
    pub fn mend(&mut self, key: &str, text: &str, chance: &dyn Fn() -> Option<u128>) -> bool {
        let stored = self.storage.get(key).as_deref().and_then(Kept::read);
        let is_newer =
            |copy: &Kept| stored.as_ref().is_none_or(|it| it.entries < copy.entries || it.device != copy.device);
        if let Some(copy) = Kept::read(text).filter(|copy| key.starts_with(KEY_PREFIX) && is_newer(copy)) {
            self.take_in(copy, chance)
                .and_then(|id| self.members.get_mut(&id))
                .into_iter()
                .for_each(|it| it.stored = None);
        }
        key.starts_with(KEY_PREFIX)
    }

    /// Removes the rooms that were deleted, unless their games can still be brought back.
    pub fn prune(&self, is_recoverable: impl Fn(&str) -> bool) {
        let is_gone =
            |kept: Kept| kept.ties.dismissed && !kept.unsent && !kept.ties.game.is_some_and(|it| is_recoverable(&it));
        let keys = self.storage.keys().into_iter().filter(|key| key.starts_with(KEY_PREFIX));
        let gone = keys.filter(|key| self.storage.get(key).as_deref().and_then(Kept::read).is_some_and(is_gone));
        gone.for_each(|key| self.storage.remove(&key));
    }

    fn take_in(&mut self, kept: Kept, chance: &dyn Fn() -> Option<u128>) -> Option<RoomId> {
        let (invitation, carried) = Invitation::find(&kept.code)?.ok()?;
        let (id, secret) = (invitation.room(), u128::from_str_radix(&kept.device, 16).ok()?);
        if self.get(id).is_none_or(|member| member.secret != secret) {
            self.add(Replica::join(invitation, [secret, chance()?]), secret);
        }
        let replica = self.network.room_mut(id)?;
        replica.take_stored(&carried, kept.unsent).ok()?;
        // Two tabs hear from relays at different times, and must not keep correcting each other.
        self.members.get_mut(&id)?.stored = Some((kept.entries, kept.ties.clone(), replica.has_unsent()));
        self.tie(id, |ties| *ties = kept.ties);
        self.refold(id);
        Some(id)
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

fn storage_key(id: RoomId) -> String {
    format!("{KEY_PREFIX}{}", short_id(id))
}
