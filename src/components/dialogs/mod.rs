//! Dialogs.

mod about;
mod choices;
mod frame;
mod lessons;
mod mat;
mod overview;
mod progress;
mod puzzles;
mod reference;
mod seats;
mod settings;
mod share;
mod tables;
mod transfer;

pub use about::About;
pub use choices::{Confirm, Menu, News, Which};
pub use frame::{Frame, Modal};
pub use lessons::Lessons;
pub use mat::MatDialog;
pub use overview::OverviewDialog;
pub use progress::Progress;
pub use puzzles::{Post, Puzzles};
pub use reference::Reference;
pub use seats::{Notes, Seats};
pub use settings::{SettingLine, SettingsList};
pub use share::{LinkToSend, ShareDialog};
pub use tables::{CardCounts, IncomeTrack};
pub use transfer::{Export, Import};
