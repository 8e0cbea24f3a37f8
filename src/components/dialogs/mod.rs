//! Dialogs.

mod choices;
mod frame;
mod mat;
mod reference;
mod share;
mod tables;
mod transfer;

pub use choices::{About, Confirm, Lessons, Menu, News, SettingsList};
pub use frame::{Frame, Modal};
pub use mat::MatDialog;
pub use reference::Reference;
pub use share::ShareDialog;
pub use tables::{CardCounts, IncomeTrack};
pub use transfer::{Export, Import};
