//! A room: a signed, encrypted log that devices share through Nostr relays. `docs/rooms.md` describes the format.
//!
//! It knows nothing of the game, and does no I/O. A [`Network`] is told what its sockets hear and what time it is, and
//! answers with what to send.
//!
//! ```
//! use brass_room::{Invitation, Replica};
//!
//! let mut host = Replica::found(vec!["wss://relay.example".parse()?], [1, 2, 3]);
//! host.append(b"hello".to_vec())?;
//!
//! // With no relay in reach, the link carries the log itself.
//! let text = format!("Join us! https://example.org/#{}", host.carrying_code());
//! let (invitation, carried) = Invitation::find(&text).ok_or("no invitation")??;
//! let mut guest = Replica::join(invitation, [4, 5]);
//! guest.take_carried(&carried)?;
//! assert_eq!(guest.entries().last(), host.entries().last());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod invitation;
mod keys;
mod log;
mod network;
mod nostr;
mod relay;
mod replica;
mod url;

pub use invitation::{Invitation, MOST_RELAYS};
pub use keys::{Device, RoomId};
pub use log::{LOG_LIMIT, MOST_DEVICES};
pub use network::{Action, Contact, Heard, Millis, Network, SocketId};
pub use replica::Replica;
pub use url::RelayUrl;

/// The version of the invitation and of the message.
pub const VERSION: u8 = 1;

/// Why something was refused. Whatever is refused changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("its end is missing")]
    CutShort,
    #[error("it was altered, or is not of this room")]
    Garbled,
    #[error("it is not signed by whoever it says that it is from")]
    Forged,
    #[error("it is over the limit")]
    TooLarge,
    #[error("it is in a later format than this release reads")]
    Later,
    #[error("a relay's address begins with wss://, or with ws:// on this machine")]
    BadRelay,
    #[error("only a player can write to a room, and only once it has been heard from")]
    ReadOnly,
}
