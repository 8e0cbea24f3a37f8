//! Rooms: what their logs mean, and which of them this device is in. `brass-room` carries the logs.

mod deed;
mod keeping;
mod kept;
mod lobby;
mod member;
mod relays;
mod seats;
mod sitting;

use brass_room::Replica;

pub use self::deed::{Deed, Start};
pub use self::kept::{Ties, short_id};
pub use self::lobby::{Lobby, Place};
pub use self::member::{Member, Rooms};
pub use self::relays::Relays;
pub use self::seats::{Claim, Seats};
pub use self::sitting::Sitting;

/// What a log adds up to. Every device with the same entries has the same.
#[derive(Clone, Debug, PartialEq)]
pub enum Room {
    /// Nothing has come from it yet.
    Unheard,
    Lobby(Box<Lobby>),
    Sitting(Box<Sitting>),
}

impl Room {
    pub fn of(replica: &Replica) -> Self {
        let Some((host, _)) = replica.entries().next() else { return Self::Unheard };
        let mut room = Self::Lobby(Box::new(Lobby::new(host)));
        for (device, deed) in replica.entries().filter_map(|(device, body)| Some((device, Deed::read(body)?))) {
            match (&mut room, deed) {
                (Self::Lobby(_), Deed::Start(start)) if device == host => {
                    if let Some(sitting) = start.game(replica).and_then(|game| Sitting::new(game, &start.holders, host))
                    {
                        room = Self::Sitting(Box::new(sitting));
                    }
                }
                (Self::Lobby(lobby), deed) => _ = lobby.take(device, deed),
                (Self::Sitting(sitting), deed) => _ = sitting.take(device, deed),
                (Self::Unheard, _) => {}
            }
        }
        room
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        if let Self::Lobby(lobby) = self { Some(lobby) } else { None }
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        if let Self::Sitting(sitting) = self { Some(sitting) } else { None }
    }
}
