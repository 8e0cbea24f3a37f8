//! What a player sees at a glance. Both evaluations start from it.

mod contest;
mod map;
mod prospects;

pub(crate) use contest::Contest;
pub(crate) use map::{Icons, Outlet, Survey};
pub(crate) use prospects::{Prospects, Site};
