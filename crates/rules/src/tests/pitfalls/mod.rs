//! Faults that other implementations of this game have shipped, one test each.
//!
//! A is the acting player and B an opponent. Whatever a test does not stage is absent from the map.

mod building;
mod endings;
mod saves;
mod selling;
mod supply;
mod turns;
