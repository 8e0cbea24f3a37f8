//! What the dialogs hold.

mod choices;
pub mod mat;
pub mod overview;
pub mod puzzles;
pub mod seats;
pub mod share;
pub mod tables;

pub use choices::{LessonRow, Question, SettingRow, lessons, menu, notify_row, settings, which};
