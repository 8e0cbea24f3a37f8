//! What the dialogs hold.

mod lessons;
pub mod mat;
mod menu;
pub mod overview;
pub mod puzzles;
mod questions;
pub mod seats;
mod settings;
pub mod share;
pub mod tables;

pub use lessons::{LessonRow, lessons};
pub use menu::menu;
pub use questions::{Question, which};
pub use settings::{SettingRow, notify_row, settings};
