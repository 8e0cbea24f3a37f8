//! Dialogs.

mod choices;
mod frame;
mod mat;
mod overview;
mod progress;
mod puzzles;
mod reference;
mod seats;
mod share;
mod tables;
mod transfer;

pub use choices::{About, Confirm, Lessons, Menu, News, SettingLine, SettingsList, Which};
pub use frame::{Frame, Modal};
pub use mat::MatDialog;
pub use overview::OverviewDialog;
pub use progress::Progress;
pub use puzzles::{Post, Puzzles};
pub use reference::Reference;
pub use seats::{Notes, Seats};
pub use share::{LinkToSend, ShareDialog};
pub use tables::{CardCounts, IncomeTrack};
pub use transfer::{Export, Import};
