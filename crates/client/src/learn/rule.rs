//! The way from a refusal to its entry in the reference.

use brass_rules::{Refusal, Resource};

macro_rules! rules {
    ($($mark:ident)*) => {
        /// An entry of the reference that a refusal can lead to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Rule { $($mark),* }

        const MARKS: &[&str] = &[$(stringify!($mark)),*];
    };
}
rules!(T1 T3 T4 B1 B2 B3 B4 B5 L1 L2 L4 L5 C1 C4 C5 D1 V2 V4 A1 A2 R3 W1);

impl Rule {
    pub fn mark(self) -> &'static str {
        MARKS[self as usize]
    }

    pub fn behind(refusal: Refusal) -> Self {
        use Refusal::*;
        match refusal {
            OutOfPlace | TurnComplete | NotYourTurn => Self::T1,
            NotInHand(_) | Incomplete => Self::T3,
            TooDear { .. } => Self::T4,
            GameOver => Self::W1,
            ShortfallFirst | NoShortfall => Self::R3,
            TooFewCards | HoldsWild => Self::A2,
            IncomeTooLow => Self::A1,
            TooManyDevelopments | Undevelopable(_) => Self::D1,

            StackEmpty(_) | TileOutOfEra(..) => Self::B1,
            NoCard(..) | WrongCard(..) | NotInNetwork(_) | OffBoardOverbuild => Self::B2,
            WrongIndustry(..) | DedicatedSpaceFirst(..) => Self::B3,
            OverbuildOtherIndustry(..) | OverbuildRival(_) | OverbuildNotHigher { .. } | OverbuildWhileStocked(_) => {
                Self::B4
            }
            OneTileInTown(_) => Self::B5,

            RouteOutOfEra(..) | RouteTaken(_) | RouteOutOfNetwork(_) => Self::L1,
            TooManyLinks => Self::L2,
            NoBeerForRails | NoBeerAtRail(_) => Self::L4,
            NoLinksLeft => Self::L5,

            NotYourTile(_) | NothingToSell | NotForSale(_) | AlreadySold(_) | NoDemand(_) | DoesNotBuy(..) => Self::V2,
            NoBuyerConnected(..) | BuyerNotConnected(..) => Self::V2,
            NoBonus => Self::V4,

            NoCoal(_) | NoCoalForRail(_) | NearerMine { .. } => Self::C1,
            NoBeer { .. } => Self::C5,
            WrongCount { resource, .. }
            | NothingThere(resource, _)
            | NotConnected(resource, _)
            | TilesBeforeMarket(resource, _) => match resource {
                Resource::Coal => Self::C1,
                Resource::Iron => Self::C4,
                Resource::Beer => Self::C5,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    /// The compiler sees to it that every refusal has a `Rule`.
    #[test]
    fn every_refusal_leads_to_an_entry_that_exists() {
        for mark in super::MARKS {
            assert!(crate::learn::reference::entries().any(|entry| entry.id == *mark), "{mark}");
        }
    }
}
