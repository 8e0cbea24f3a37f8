//! Merchant tiles and bonuses.

use super::data::MERCHANT_TILES;
use super::{Industry, Money, PlayerCount, Vp};
use crate::set::{Set, named_ids};

named_ids! {
    /// A merchant tile, named by what it buys.
    MerchantTile {
        Any = "any",
        Cotton = "cotton",
        Goods = "goods",
        Pottery = "pottery",
        Blank = "blank",
    }
}

impl MerchantTile {
    /// The industries that it buys.
    pub fn buys(self) -> Set<Industry> {
        match self {
            Self::Any => Industry::SOLD,
            Self::Cotton => Set::of(Industry::Cotton),
            Self::Goods => Set::of(Industry::Goods),
            Self::Pottery => Set::of(Industry::Pottery),
            Self::Blank => Set::EMPTY,
        }
    }

    /// The tiles in a game, unshuffled (S1).
    pub fn in_play(players: PlayerCount) -> &'static [Self] {
        &MERCHANT_TILES[..2 * players.get() + 1]
    }
}

/// What consuming a merchant's barrel gives (V4).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    /// Victory points.
    Vp(Vp),
    /// Money.
    Money(Money),
    /// Spaces up the income track.
    Income(u8),
    /// One tile developed, without iron.
    Develop,
}
