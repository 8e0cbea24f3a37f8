//! Coal, iron and beer, and the markets for the first two.

use super::{Industry, Money};
use crate::set::named_ids;

named_ids! {
    /// Something that actions consume.
    Resource {
        Coal = "coal",
        Iron = "iron",
        Beer = "beer",
    }
}

impl Resource {
    /// The industry whose tiles hold it.
    pub fn producer(self) -> Industry {
        match self {
            Self::Coal => Industry::Coal,
            Self::Iron => Industry::Iron,
            Self::Beer => Industry::Brewery,
        }
    }
}

/// A market: two slots at each price from £1 up, of which the dearest are the full ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Market {
    slots: u8,
    cubes: u8,
}

impl Market {
    pub(crate) const COAL_AT_SETUP: Self = Self { slots: 14, cubes: 13 };
    pub(crate) const IRON_AT_SETUP: Self = Self { slots: 10, cubes: 8 };

    /// How many cubes it can hold.
    pub fn slots(self) -> u8 {
        self.slots
    }

    /// How many cubes it holds.
    pub fn cubes(self) -> u8 {
        self.cubes
    }

    /// The price at a slot, counting from the cheapest. Past the last slot it is the price of
    /// buying from the empty market.
    pub fn price_at(self, slot: u8) -> Money {
        Money::from(slot.min(self.slots) / 2 + 1)
    }

    /// What this many cubes would cost, bought one after another (M1).
    pub fn cost(self, cubes: u8) -> Money {
        (0..cubes).map(|bought| self.price_at((self.slots - self.cubes).saturating_add(bought))).sum()
    }

    /// Removes a cube, if there is one, and gives the price either way (M1).
    pub(crate) fn buy(&mut self) -> Money {
        let price = self.cost(1);
        self.cubes = self.cubes.saturating_sub(1);
        price
    }

    /// Adds a cube and gives its takings, unless the market is full (M2).
    pub(crate) fn sell(&mut self) -> Option<Money> {
        (self.cubes < self.slots).then(|| {
            self.cubes += 1;
            self.cost(1)
        })
    }
}
