//! What happened during a move, or between moves.

use crate::{Bonus, Era, Income, Money, Resource, Route, Seat, Source, Space, Stall, Table, Tile, TileKind, Vp};

/// Receives each event, with the table as it stands just after it.
pub type Sink<'a> = &'a mut dyn FnMut(Event, &Table);

/// One public happening. Unless it names a seat, it is about the player who is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are described by their variants")]
pub enum Event {
    /// The printed price of a tile or a link was paid.
    Paid(Money),
    /// A cube or barrel was consumed, from a tile of `owner`'s, the market for `price`, or a merchant.
    Consumed { resource: Resource, source: Source, owner: Option<Seat>, price: Money },
    /// A tile was built, perhaps over another.
    Built { space: Space, kind: TileKind, replaced: Option<Tile> },
    /// A new tile sold cubes to its market (B8).
    Supplied { resource: Resource, cubes: u8, takings: Money },
    /// A link was placed.
    Linked(Route),
    /// A tile left the mat: for an iron, or `free` as Gloucester's bonus.
    Developed { kind: TileKind, free: bool },
    /// A tile found its buyer. Its beer, flip and bonus follow.
    Sold { space: Space, kind: TileKind, stall: Stall },
    /// A merchant's barrel gave its bonus.
    Rewarded { stall: Stall, bonus: Bonus },
    /// A tile flipped, and its owner's income rose.
    Flipped { space: Space, tile: Tile, from: Income, to: Income },
    /// A loan was taken.
    Borrowed { money: Money, from: Income, to: Income },
    /// A debtor gave up a tile.
    Liquidated { space: Space, kind: TileKind, proceeds: Money },
    /// A player drew cards.
    Drew { seat: Seat, cards: u8 },
    /// A round ended, and the table has the new turn order.
    RoundEnded { era: Era, round: u8 },
    /// A player collected income, or paid it if below zero.
    Collected { seat: Seat, money: Money },
    /// A debtor with no tile left lost points (R4).
    Defaulted { seat: Seat, debt: Money, lost: Vp },
    /// An era is about to be scored. The table still has its links and level 1 tiles.
    EraEnded(Era),
    /// A player scored at the end of an era.
    Scored { seat: Seat, vp: Vp },
}
