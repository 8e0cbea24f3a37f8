//! An era's scoring, and the pages of the result.

mod chart;
mod ledger;
mod review;
mod standings;

pub use ledger::Ledger;
pub use review::{PointsPage, Review};
