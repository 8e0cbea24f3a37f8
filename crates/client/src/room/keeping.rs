//! Keeps the rooms that are followed in step with storage, and so with other tabs and later visits.

use brass_room::{Invitation, Replica, RoomId};

use super::Rooms;
use super::kept::{self, KEY_PREFIX, Kept, Ties, short_id};
use crate::library::Backup;

impl Rooms {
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
            let (entries, unsent, over) = (member.entries, replica.has_unsent(), member.is_played_out());
            let is_live = member.device.is_some() && kept::is_live(&member.ties, over, unsent);
            let state = Some((entries, member.ties.clone(), unsent));
            if member.device.is_some() && member.stored != state {
                let (code, device, ties) =
                    (replica.carrying_code(), format!("{:032x}", member.secret), member.ties.clone());
                let text = Kept { version: kept::VERSION, code, device, entries, unsent, over, ties }.write();
                // Where storage is full the durable copy stands in, and the warning is the saved games' to give.
                let is_written = self.storage.set(&storage_key(id), &text).is_ok();
                if is_written {
                    self.texts.insert(storage_key(id), text.clone());
                }
                backups.push((storage_key(id), (is_live || !is_written).then_some(text)));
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
}

fn storage_key(id: RoomId) -> String {
    format!("{KEY_PREFIX}{}", short_id(id))
}
