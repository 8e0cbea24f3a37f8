//! What the page reads from a game's header, and writes there: who plays, in which colours, and how.

mod cast;
mod player;
pub mod tags;
pub mod take_back;

pub use cast::{Cast, Colour, shortened};
pub use player::Player;
