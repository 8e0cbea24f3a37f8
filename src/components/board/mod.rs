//! The map.

mod bold;
mod frame;
mod marks;
mod motion;
mod parts;
mod pieces;
mod targets;

pub use frame::{Map, MapScene};
pub use pieces::PieceLayers;

/// Every layer's, in board units.
const VIEW_BOX: &str = "0 0 1000 920";
const _: () =
    assert!(brass_client::scene::board::layout::WIDTH == 1000 && brass_client::scene::board::layout::HEIGHT == 920);
