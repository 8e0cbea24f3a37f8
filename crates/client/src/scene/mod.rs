//! What is drawn, lit and tappable, as plain data worked out from the page's state.

pub mod analysis;
pub mod bar;
pub mod board;
pub mod chart;
pub mod coach;
mod control;
pub mod daily;
pub mod dialogs;
mod face;
pub mod home;
pub mod log;
pub mod offline;
pub mod panels;
pub mod picture;
pub mod points;
pub mod progress;
pub mod replay;
pub mod review;
pub mod room;
pub mod scoring;
pub mod screen;
pub mod trend;

pub use control::{Button, Control, Look};
pub use face::{Icon, TileFace, era_icon, industry_icon, resource_icon};
