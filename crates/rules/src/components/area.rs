//! Sets of locations.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign};

use super::data::{ROUTES, SPACES, STALLS};
use super::{Location, Route, Space, Stall};
use crate::{Id, Set};

/// A set of locations.
///
/// It is held as the spaces and stalls within them, so asking what stands there is a single `AND`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Area(u64);

const LOCATIONS: [Area; Location::COUNT] = {
    let mut areas = [Area::NOWHERE; Location::COUNT];
    let mut bit = 0;
    while bit < SPACES.len() + STALLS.len() {
        let town = if bit < SPACES.len() { SPACES[bit].0 } else { STALLS[bit - SPACES.len()] };
        areas[town as usize].0 |= 1 << bit;
        bit += 1;
    }
    areas
};

const TOUCHED: [Area; Route::COUNT] = {
    let mut areas = [Area::NOWHERE; Route::COUNT];
    let mut route = 0;
    while route < ROUTES.len() {
        let mut end = 0;
        while end < ROUTES[route].0.len() {
            areas[route].0 |= LOCATIONS[ROUTES[route].0[end] as usize].0;
            end += 1;
        }
        route += 1;
    }
    areas
};

impl Area {
    /// No location.
    pub const NOWHERE: Self = Self(0);
    pub(crate) const MERCHANT_TOWNS: Self = Self(Set::<Stall>::ALL.bits() << Space::COUNT);
    pub(crate) const EVERYWHERE: Self = Self(Set::<Space>::ALL.bits() | Self::MERCHANT_TOWNS.0);
    pub(crate) const FARMS: Self =
        Self(LOCATIONS[Location::FarmNorth as usize].0 | LOCATIONS[Location::FarmSouth as usize].0);

    /// One location.
    pub fn of(location: Location) -> Self {
        LOCATIONS[location.index()]
    }

    /// The locations that a route touches.
    pub fn touched_by(route: Route) -> Self {
        TOUCHED[route.index()]
    }

    /// The towns that hold any of these spaces.
    pub(crate) fn around(spaces: Set<Space>) -> Self {
        spaces.iter().fold(Self::NOWHERE, |area, space| area | Self::of(space.town()))
    }

    /// Whether this location is in it.
    pub fn contains(self, location: Location) -> bool {
        self.overlaps(Self::of(location))
    }

    /// Whether it has no location.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn sort_key(self) -> u64 {
        self.0
    }

    /// The building spaces in it.
    pub fn spaces(self) -> Set<Space> {
        Set::from_bits(self.0)
    }

    /// The merchant spaces in it.
    pub fn stalls(self) -> Set<Stall> {
        Set::from_bits(self.0 >> Space::COUNT)
    }

    /// The routes that touch it.
    pub(crate) fn routes(self) -> Set<Route> {
        let touching = TOUCHED.iter().enumerate().map(|(route, &ends)| u64::from(self.overlaps(ends)) << route);
        Set::from_bits(touching.fold(0, BitOr::bitor))
    }
}

impl BitAnd for Area {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Area {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Area {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl fmt::Debug for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(Location::all().filter(|&location| self.contains(location))).finish()
    }
}
