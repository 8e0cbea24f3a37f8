//! Why a move, or a part of one, is not allowed.

use crate::{Card, Era, Industry, Location, Money, Resource, Route, Source, Space, Stall, TileKind};

/// The rule that stands in the way.
///
/// The variants are in rising order of how near the attempt came to being legal. Where several
/// attempts fail, the greatest refusal is the most telling.
///
/// `Display` words a refusal in the record's ids, for the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum Refusal {
    #[error("that does not belong at this point of the move")]
    OutOfPlace,
    #[error("the game is over")]
    GameOver,
    #[error("the turn has no move left, and must be ended")]
    TurnComplete,
    #[error("it is another player's turn")]
    NotYourTurn,
    #[error("the shortfall must be covered first, by giving up a tile (R3)")]
    ShortfallFirst,
    #[error("a tile is given up only to cover a shortfall (R3)")]
    NoShortfall,
    #[error("the hand has no {0} card to use (T3)")]
    NotInHand(Card),
    #[error("scouting takes three cards (A2)")]
    TooFewCards,
    #[error("a player who holds a wild card cannot scout (A2)")]
    HoldsWild,
    #[error("a loan would take income below level -10 (A1)")]
    IncomeTooLow,
    #[error("one action places one canal, or at most two rails (L2)")]
    TooManyLinks,
    #[error("one action develops at most two tiles (D2)")]
    TooManyDevelopments,

    #[error("{0} does not accept {1} (B3)")]
    WrongIndustry(Space, Industry),
    #[error("no card in hand builds {0} in {1} (B2)")]
    NoCard(Industry, Location),
    #[error("the {0} card does not build {1} in {2} (B2)")]
    WrongCard(Card, Industry, Location),
    #[error("{0} is not in the player's network (B2)")]
    NotInNetwork(Location),
    #[error("with nothing on the map, an industry card builds only on an empty space (B2)")]
    OffBoardOverbuild,
    #[error("no {0} tile is left on the mat")]
    StackEmpty(Industry),
    #[error("{0} is next on the mat, and cannot be built in the {1} era (B1)")]
    TileOutOfEra(TileKind, Era),
    #[error("{0} cannot be developed (D1)")]
    Undevelopable(TileKind),
    #[error("{0} holds {1}, which only the same industry can overbuild (B4)")]
    OverbuildOtherIndustry(Space, TileKind),
    #[error("{0} holds another player's tile; only their coal and iron can be overbuilt (B4)")]
    OverbuildRival(Space),
    #[error("{new} is no higher than the {old} that it would overbuild (B4)")]
    OverbuildNotHigher { old: TileKind, new: TileKind },
    #[error("another player's {0} can be overbuilt only when no {0} is on the map or in the market (B4)")]
    OverbuildWhileStocked(Resource),
    #[error("in the canal era a player has at most one tile in {0} (B5)")]
    OneTileInTown(Location),
    #[error("{0} has an empty space for {1} alone, which must be used first (B3)")]
    DedicatedSpaceFirst(Location, Industry),

    #[error("{0} takes no link in the {1} era (L1)")]
    RouteOutOfEra(Route, Era),
    #[error("{0} already has a link (L1)")]
    RouteTaken(Route),
    #[error("{0} does not touch the player's network (L1)")]
    RouteOutOfNetwork(Route),
    #[error("all 14 of the player's links are on the map (L5)")]
    NoLinksLeft,

    #[error("the player has no tile on {0}")]
    NotYourTile(Space),
    #[error("the player has no unflipped cotton, goods or pottery to sell (V1)")]
    NothingToSell,
    #[error("{0} is not sold; only cotton, goods and pottery are (V2)")]
    NotForSale(Industry),
    #[error("the tile on {0} is already flipped (V2)")]
    AlreadySold(Space),
    #[error("no merchant in this game buys {0} (V2)")]
    NoDemand(Industry),
    #[error("{0} does not buy {1} (V2)")]
    DoesNotBuy(Stall, Industry),
    #[error("{0} is not connected to a merchant that buys {1} (V2)")]
    NoBuyerConnected(Location, Industry),
    #[error("{0} is not connected to {1} (V2)")]
    BuyerNotConnected(Location, Location),

    #[error("not enough coal reaches {0}: it needs a link to a mine or a merchant (C1, C3)")]
    NoCoal(Location),
    #[error("no coal reaches {0}: it needs a link to a mine or a merchant (C2, C3)")]
    NoCoalForRail(Route),
    #[error("selling {space} takes {needed} beer, and there is not that much in reach (V2, C5)")]
    NoBeer { space: Space, needed: u8 },
    #[error("two rails take a beer from a brewery, and there is none (L4)")]
    NoBeerForRails,
    #[error("two rails take a beer, and no brewery with one is the player's or connected to {0} (L4)")]
    NoBeerAtRail(Route),
    #[error("that costs £{price}, and the player has £{cash} (T4)")]
    TooDear { price: Money, cash: Money },

    #[error("this takes {needed} {resource}, not {named}")]
    WrongCount { resource: Resource, needed: usize, named: usize },
    #[error("there is no {0} to be had from {1}")]
    NothingThere(Resource, Source),
    #[error("the {0} on {1} is not connected to where it is needed (C1, C5)")]
    NotConnected(Resource, Space),
    #[error("the mine on {nearer} is nearer than the one on {named} (C1)")]
    NearerMine { named: Space, nearer: Space },
    #[error("{0} is bought only when no tile can supply it, and {1} can (C3, C4)")]
    TilesBeforeMarket(Resource, Space),
    #[error("this sale earns no development (V4)")]
    NoBonus,
    #[error("the move is not complete")]
    Incomplete,
}

impl Refusal {
    /// The nearer of two misses. Of two prices, that is the lower.
    pub(crate) fn nearer(self, other: Self) -> Self {
        if let (Self::TooDear { .. }, Self::TooDear { .. }) = (self, other) { self.min(other) } else { self.max(other) }
    }
}
