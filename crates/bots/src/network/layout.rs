//! Which input stands for what. Changing anything here needs newly trained weights.

use brass_rules::{Card, Era, Id, Industry, Resource, Route, Space, Stall, TileKind};

use crate::Style;

/// A run of inputs of which one is on at a time.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    /// Its first input.
    pub start: usize,
    /// How many separate copies it has, such as one for each era.
    pub copies: usize,
    /// How many values each copy tells apart.
    pub values: usize,
    /// Whether the values are amounts, so that neighbours mean nearly the same.
    pub ordered: bool,
}

impl Group {
    /// The input for a value. An amount past the last counts as the last.
    pub(super) fn input(self, copy: usize, value: usize) -> u16 {
        debug_assert!(copy < self.copies && (self.ordered || value < self.values));
        (self.start + copy * self.values + value.min(self.values - 1)) as u16
    }
}

macro_rules! groups {
    ($($name:ident: $copies:expr, $values:expr, $ordered:expr;)+) => {
        groups!(@from 1; $($name: $copies, $values, $ordered;)+);
        /// Every group, in order.
        #[cfg(feature = "lab")]
        pub const GROUPS: &[Group] = &[$($name),+];
    };
    (@from $start:expr; $name:ident: $copies:expr, $values:expr, $ordered:expr; $($rest:tt)*) => {
        pub(super) const $name: Group = Group { start: $start, copies: $copies, values: $values, ordered: $ordered };
        groups!(@from $name.start + $name.copies * $name.values; $($rest)*);
    };
    (@from $start:expr;) => {
        /// How many inputs there are. Input 0 stands for nothing, and has no weights.
        pub const INPUTS: usize = $start;
    };
}

const AMOUNT: bool = true;
const KIND: bool = false;
const ERAS: usize = Era::COUNT;
/// The player, and their rivals taken together.
const SIDES: usize = 2;
const PLAYER_COUNTS: usize = 3;
const STYLES: usize = Style::ALL.len();
const INDUSTRIES: usize = Industry::COUNT;
/// The locations with spaces, which come first.
pub(super) const TOWNS: usize = 22;

// Name: copies, values, and whether they are amounts.
groups! {
    GAME: 1, PLAYER_COUNTS * 2, KIND;
    ACTIONS_IN_ERA: PLAYER_COUNTS * ERAS, 20, AMOUNT;
    MID_TURN: ERAS, 2, KIND;
    TURN_ORDER: PLAYER_COUNTS, 16, KIND;
    SPENT: 2, 36, AMOUNT;
    COAL_MARKET: ERAS, 15, AMOUNT;
    IRON_MARKET: ERAS, 11, AMOUNT;
    STOCK: ERAS * SIDES * Resource::COUNT, 9, AMOUNT;
    MERCHANT: Stall::COUNT, 4 * 2, KIND;
    VACANT: ERAS * 2, 6, AMOUNT;

    MEANS: 3, 88, AMOUNT;
    INCOME: ERAS, 60, AMOUNT;
    MAT: ERAS * INDUSTRIES, 12, AMOUNT;
    LINKS_LEFT: 1, 8, AMOUNT;
    CARD: ERAS * 3, Card::COUNT, KIND;
    SITE: ERAS * INDUSTRIES, 4 * 2, KIND;
    CARDS_FOR: ERAS * INDUSTRIES, 4, AMOUNT;
    BEST_ROUTE: ERAS * 2, 20, AMOUNT;
    OPEN_ROUTES: 3, 12, AMOUNT;
    UNSOLD_VP: 2, 40, AMOUNT;

    RIVAL_MONEY: PLAYER_COUNTS, 16, AMOUNT;
    RIVAL_INCOME: PLAYER_COUNTS, 16, AMOUNT;
    RIVAL_MAT: 2 * INDUSTRIES, 12, AMOUNT;

    BESIDE_LINKS: ERAS * SIDES * 3, 24, AMOUNT;
    TOWN: ERAS * TOWNS, 6, KIND;
    SPACE: SIDES * Space::COUNT, 6, KIND;
    UNFLIPPED: ERAS * SIDES * TileKind::COUNT, 5, KIND;
    LINK: ERAS * SIDES, Route::COUNT, KIND;

    SAFE_ROUTE: ERAS, 20, AMOUNT;
    RIVALS_ROUTE: ERAS, 20, AMOUNT;
    RIVALS_ROUTES: ERAS, 20, AMOUNT;
    BARRELS_AT_RISK: ERAS * SIDES, 6, AMOUNT;

    STYLE_PROGRESS: STYLES * ERAS, 7, AMOUNT;
    STYLE_CLOCK: STYLES, 40, AMOUNT;
    STYLE_SITE: STYLES * PLAYER_COUNTS, 4, KIND;
}

/// The first network was trained before there were any inputs from this one on.
pub(super) const FIRST_INPUTS: usize = SAFE_ROUTE.start;
