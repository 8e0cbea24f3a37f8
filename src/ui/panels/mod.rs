//! The panels around the map.

pub mod bar;
pub mod log;
pub mod own;
pub mod public;
