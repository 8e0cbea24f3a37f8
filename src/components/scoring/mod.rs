//! An era's scoring, and the pages of the result.

mod chart;
mod ledger;
mod points;
mod standings;

pub use ledger::Ledger;
pub use points::PointsPage;
