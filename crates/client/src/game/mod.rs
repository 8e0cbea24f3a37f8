//! What the page reads from a game's header, and writes there: who plays, in which colours, and how.

pub mod agreement;
mod cast;
mod character;
pub mod ladder;
mod player;
pub mod proposal;
mod recorded;
mod relation;
pub mod request;
pub mod tags;
pub mod take_back;

pub use cast::{Cast, Colour, shortened};
pub use character::Character;
pub use player::Player;
pub use recorded::Recorded;
pub use relation::{Relation, identity};

/// FNV-1a, 64 bits. It is frozen: ids, marks and stored checks are made with it.
pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
