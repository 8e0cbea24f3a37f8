//! Tiles and icons.

use brass_rules::{Era, Industry, Resource, Tile, TileKind};

use crate::game::{Cast, Colour};

/// A tile, as much of it as is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileFace {
    pub colour: Colour,
    pub kind: TileKind,
    pub stock: u8,
    pub flipped: bool,
}

impl TileFace {
    pub fn of(tile: Tile, cast: &Cast) -> Self {
        Self { colour: cast.colour(tile.owner), kind: tile.kind, stock: tile.stock, flipped: tile.flipped }
    }

    /// The tile as it would arrive on the map in this era, or in its own if it has only one.
    pub fn unbuilt(kind: TileKind, colour: Colour, era: Era) -> Self {
        Self { colour, kind, stock: kind.starting_stock(kind.spec().eras.sole().unwrap_or(era)), flipped: false }
    }
}

/// The id of a symbol in `art/icons.svg`.
pub type Icon = &'static str;

pub fn industry_icon(industry: Industry) -> Icon {
    industry.id()
}

pub fn resource_icon(resource: Resource) -> Icon {
    match resource {
        Resource::Coal => "cube-coal",
        Resource::Iron => "cube-iron",
        Resource::Beer => "barrel",
    }
}

pub fn era_icon(era: Era) -> Icon {
    match era {
        Era::Canal => "boat",
        Era::Rail => "locomotive",
    }
}
