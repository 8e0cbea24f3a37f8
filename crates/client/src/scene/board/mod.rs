//! The map. Its pieces change only with the table, and its marks with the draft.

pub mod aim;
pub mod camera;
pub mod gesture;
pub mod layout;
mod marks;
pub mod motion;
mod pieces;

pub use marks::{Haul, Mark, Marks, Note, RouteMark, SpaceMark};
pub use pieces::{Piece, Pieces};
