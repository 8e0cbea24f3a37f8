//! The open game as plain Rust: intents go in, effects come out. Nothing here knows the browser.

mod cast;
mod composer;
mod defaults;
mod intent;
mod plan;
mod session;
mod setup;
pub mod tags;
pub mod take_back;
#[cfg(test)]
pub mod tests;

pub use cast::{Cast, Colour};
pub use composer::{Composer, Focus};
pub use intent::{Effect, Intent, Lens, Sound, Target};
pub use plan::Step;
pub use session::{Notice, Session, Stage};
pub use setup::{Setup, SetupError};
