//! One device's copy of a room.

use std::collections::BTreeSet;

use data_encoding::HEXLOWER;
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::invitation::{Access, Invitation};
use crate::keys::{self, Cipher, Device, Hash, RoomId, Secret, Signer};
use crate::log::{Log, Unchecked};
use crate::nostr::Event;
use crate::{Fault, MOST_RELAYS, RelayUrl, VERSION};

#[derive(Clone)]
pub struct Replica {
    invitation: Invitation,
    id: RoomId,
    cipher: Cipher,
    role: Role,
    log: Log,
    /// The log as it is sent and stored.
    message: Vec<u8>,
    /// This device has added an entry that no relay is known to hold.
    unsent: bool,
    has_met_later_format: bool,
    chance: ChaCha20Rng,
}

#[derive(Clone)]
enum Role {
    Player(Box<Player>),
    /// With the last event that held the whole log, which it can give back to a relay that has lost it.
    Watcher(Option<Box<Event>>),
}

#[derive(Clone)]
struct Player {
    room: Signer,
    device: Signer,
    /// The `d` tag under which this device's events replace each other.
    slot: String,
    hidden: Cipher,
}

impl Replica {
    /// A new room, from three random numbers: the room's secret, this device's, and one for nonces.
    pub fn found(mut relays: Vec<RelayUrl>, [secret, device, chance]: [u128; 3]) -> Self {
        relays.truncate(MOST_RELAYS);
        let mut log = Log::default();
        log.append(&Signer::new(&device.to_le_bytes(), "device"), Vec::new())
            .expect("one empty entry is within limits");
        let (access, root) = (Access::Player(secret.to_le_bytes()), log.root().unwrap_or_default());
        let mut replica =
            Self { log, unsent: true, ..Self::join(Invitation { access, root, relays }, [device, chance]) };
        replica.reseal();
        replica
    }

    /// An empty copy, from this device's secret, which it keeps, and a random number that is new each time.
    pub fn join(invitation: Invitation, [device, chance]: [u128; 2]) -> Self {
        let device: Secret = device.to_le_bytes();
        let (id, role) = match (&invitation.access, invitation.access.signer()) {
            (Access::Player(secret), Some(room)) => {
                let (slot, hidden) =
                    (HEXLOWER.encode(&keys::derive::<8>(&device, "slot")), Cipher::new(secret, "hidden"));
                let player = Player { room, device: Signer::new(&device, "device"), slot, hidden };
                (RoomId(player.room.public()), Role::Player(Box::new(player)))
            }
            _ => (invitation.room(), Role::Watcher(None)),
        };
        Self {
            id,
            cipher: Cipher::new(&invitation.access.viewing_secret(), "log"),
            invitation,
            role,
            log: Log::default(),
            message: Vec::new(),
            unsent: false,
            has_met_later_format: false,
            chance: ChaCha20Rng::from_seed(keys::derive(&chance.to_le_bytes(), "nonces")),
        }
    }

    pub fn id(&self) -> RoomId {
        self.id
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// A watcher has none.
    pub fn device(&self) -> Option<Device> {
        self.player().map(|player| Device(player.device.public()))
    }

    /// Every entry with the device that wrote it, in the order that all devices agree on. The first is the host's.
    pub fn entries(&self) -> impl Iterator<Item = (Device, &[u8])> {
        self.log.iter().map(|(_, device, body)| (device, body))
    }

    pub fn has_unsent(&self) -> bool {
        self.unsent
    }

    /// Whether a player has written to it in a format that only a later release reads.
    pub fn has_met_later_format(&self) -> bool {
        self.has_met_later_format
    }

    pub fn append(&mut self, body: Vec<u8>) -> Result<(), Fault> {
        match &self.role {
            Role::Player(player) if self.log.root().is_some() => self.log.append(&player.device, body)?,
            _ => return Err(Fault::ReadOnly),
        }
        self.unsent = true;
        self.reseal();
        Ok(())
    }

    /// Encrypts a part of an entry so that watchers cannot read it.
    pub fn hide(&mut self, plain: &[u8]) -> Result<Vec<u8>, Fault> {
        let Role::Player(player) = &self.role else { return Err(Fault::ReadOnly) };
        Ok(player.hidden.seal(plain, &mut self.chance))
    }

    pub fn reveal(&self, hidden: &[u8]) -> Option<Vec<u8>> {
        self.player()?.hidden.open(hidden).ok()
    }

    /// The invitation with the whole log in it, which needs no relay.
    pub fn carrying_code(&self) -> String {
        self.invitation.code_carrying(&self.message)
    }

    /// Takes in what an invitation has carried.
    pub fn take_carried(&mut self, message: &[u8]) -> Result<(), Fault> {
        self.take_with(message, Log::merge)
    }

    /// The same for one that this device stored, whose signatures it checked then.
    pub fn take_stored(&mut self, message: &[u8], unsent: bool) -> Result<(), Fault> {
        let known = self.log.ids().len();
        self.take_with(message, Log::merge_own)?;
        self.unsent |= unsent && self.log.ids().len() > known;
        Ok(())
    }

    /// Takes in a relay's event, and gives the ids of the entries that it holds.
    pub(crate) fn take_event(&mut self, event: &Event) -> Result<Vec<Hash>, Fault> {
        let opened = self.open(&event.message()?);
        self.has_met_later_format |= matches!(opened, Err(Fault::Later)) && event.verify(self.id).is_ok();
        let log = opened?;
        let ids = log.ids().to_vec();
        // Most events bring nothing new, and checking a signature is the slow part.
        if log.adds_to(&self.log) {
            event.verify(self.id)?;
            self.log.merge(log)?;
            self.reseal();
            if let Role::Watcher(whole) = &mut self.role {
                *whole = (ids.len() == self.log.ids().len()).then(|| Box::new(event.clone()));
            }
        }
        Ok(ids)
    }

    /// The event that gives a relay the whole log.
    pub(crate) fn event(&self, created_at: u64) -> Option<Event> {
        match &self.role {
            Role::Player(player) => Some(Event::new(&player.room, &player.slot, created_at, &self.message)),
            Role::Watcher(whole) => whole.as_deref().cloned(),
        }
    }

    pub(crate) fn is_own(&self, event: &Event) -> bool {
        self.player().is_some_and(|player| event.slot() == Some(&player.slot))
    }

    pub(crate) fn ids(&self) -> &[Hash] {
        self.log.ids()
    }

    /// Whether some entries include all of this device's own.
    pub(crate) fn has_own_among(&self, held: &BTreeSet<Hash>) -> bool {
        let own = self.device();
        self.log.iter().all(|(id, device, _)| Some(device) != own || held.contains(id))
    }

    pub(crate) fn note_held(&mut self, held: &BTreeSet<Hash>) {
        self.unsent = self.unsent && !self.has_own_among(held);
    }

    fn player(&self) -> Option<&Player> {
        if let Role::Player(player) = &self.role { Some(player) } else { None }
    }

    fn take_with(&mut self, message: &[u8], merge: fn(&mut Log, Unchecked) -> Result<(), Fault>) -> Result<(), Fault> {
        if !message.is_empty() {
            let log = self.open(message)?;
            if log.adds_to(&self.log) {
                merge(&mut self.log, log)?;
                self.reseal();
            }
        }
        Ok(())
    }

    fn open(&self, message: &[u8]) -> Result<Unchecked, Fault> {
        match message.split_first() {
            Some((&VERSION, sealed)) => Log::read(&self.cipher.open(sealed)?, self.invitation.root),
            Some((&version, _)) if version > VERSION => Err(Fault::Later),
            _ => Err(Fault::Garbled),
        }
    }

    fn reseal(&mut self) {
        self.message = [&[VERSION][..], &self.cipher.seal(&self.log.write(), &mut self.chance)].concat();
    }
}

#[cfg(feature = "fuzzing")]
impl Replica {
    pub fn plain_log(&self) -> Vec<u8> {
        self.log.write()
    }

    /// Any bytes as a message of this room, as a player could send them.
    pub fn message_of(&mut self, plain: &[u8]) -> Vec<u8> {
        [&[VERSION][..], &self.cipher.seal(plain, &mut self.chance)].concat()
    }
}
