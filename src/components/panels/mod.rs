//! The panels around the map.

pub mod bar;
pub mod coach;
pub mod log;
pub mod own;
pub mod public;
pub mod replay;
pub mod variations;
