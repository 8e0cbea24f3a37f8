//! The plans that a bot can be asked to follow.

use std::fmt;

use brass_rules::{Industry, Seat, Table, TileKind};

/// A plan built on the high tiles of one stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Cotton mills of level III and above.
    Cotton,
    /// Potteries of level III and above.
    Pottery,
    /// Manufacturers of level V and above.
    Goods,
}

impl Style {
    /// Every style.
    pub const ALL: &[Self] = &[Self::Cotton, Self::Pottery, Self::Goods];

    /// Its spelling in a command or a record.
    pub fn id(self) -> &'static str {
        ["cotton", "pottery", "goods"][self as usize]
    }

    /// Its stack.
    pub fn industry(self) -> Industry {
        [Industry::Cotton, Industry::Pottery, Industry::Goods][self as usize]
    }

    /// Whether this is one of the tiles that the plan is for.
    pub fn prizes(self, kind: TileKind) -> bool {
        kind.industry() == self.industry() && kind.spec().level >= [3, 3, 5][self as usize]
    }

    /// How far a player has got with it.
    pub(crate) fn progress(self, table: &Table, seat: Seat) -> Progress {
        let board = table.board();
        let spaces = board.tiles_of(seat) & board.of_industry(self.industry());
        let high = spaces.iter().filter_map(|space| board.tile(space)).filter(|tile| self.prizes(tile.kind));
        match high.map(|tile| tile.flipped).max() {
            Some(true) => Progress::Sold,
            Some(false) => Progress::Built,
            None => {
                let stack = table.player(seat).mat.stack(self.industry());
                Progress::Beneath(stack.take_while(|&kind| !self.prizes(kind)).count())
            }
        }
    }

    /// Whether a player has built and sold one of its high tiles.
    pub fn is_achieved(self, table: &Table, seat: Seat) -> bool {
        self.progress(table, seat) == Progress::Sold
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// Where a player's first high tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// On the mat, under so many others.
    Beneath(usize),
    Built,
    Sold,
}
