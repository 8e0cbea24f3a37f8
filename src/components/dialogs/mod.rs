//! Dialogs.

mod choices;
mod frame;
mod mat;
mod overview;
mod reference;
mod share;
mod tables;
mod transfer;

pub use choices::{About, Confirm, Lessons, Menu, News, SettingsList, Which};
pub use frame::{Frame, Modal};
pub use mat::MatDialog;
pub use overview::OverviewDialog;
pub use reference::Reference;
pub use share::ShareDialog;
pub use tables::{CardCounts, IncomeTrack};
pub use transfer::{Export, Import};
