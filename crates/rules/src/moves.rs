//! Whole moves. Two moves are equal when a record spells them the same.

use std::ops::Deref;

use tinyvec::ArrayVec;

use crate::set::named_ids;
use crate::{Card, Industry, Route, Source, Space, Stall};

/// One line of a record. `Display` gives that line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// An action, and the card that it uses up.
    Act(Action, Card),
    /// Scouting, and the cards that it uses up.
    Scout(ThreeCards),
    /// A debtor giving up a tile.
    Liquidate(Space),
}

impl Move {
    /// The cards that it uses up.
    pub fn cards(&self) -> &[Card] {
        match self {
            Self::Act(_, card) => std::slice::from_ref(card),
            Self::Scout(cards) => &cards.0,
            Self::Liquidate(_) => &[],
        }
    }

    /// Which of the seven actions it is, if any.
    pub fn kind(&self) -> Option<ActionKind> {
        Some(match self {
            Self::Act(Action::Build(_), _) => ActionKind::Build,
            Self::Act(Action::Link(_), _) => ActionKind::Link,
            Self::Act(Action::Develop(..), _) => ActionKind::Develop,
            Self::Act(Action::Sell(_), _) => ActionKind::Sell,
            Self::Act(Action::Loan, _) => ActionKind::Loan,
            Self::Act(Action::Pass, _) => ActionKind::Pass,
            Self::Scout(_) => ActionKind::Scout,
            Self::Liquidate(_) => return None,
        })
    }
}

/// Three cards, in no particular order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThreeCards([Card; 3]);

impl From<[Card; 3]> for ThreeCards {
    fn from([a, b, c]: [Card; 3]) -> Self {
        let (low, high) = (a.min(b), a.max(b));
        Self([low.min(c), c.clamp(low, high), high.max(c)])
    }
}

named_ids! {
    /// The seven actions (T2).
    ActionKind {
        Build = "build",
        Link = "link",
        Develop = "develop",
        Sell = "sell",
        Loan = "loan",
        Scout = "scout",
        Pass = "pass",
    }
}

/// An action that takes one card, with every choice made.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// Build a tile.
    Build(Build),
    /// Place a link, or two rails.
    Link(Link),
    /// Develop one tile, or two in this order.
    Develop(Development, Option<Development>),
    /// Make one or more sales, in this order.
    Sell(Vec<Sale>),
    /// Take a loan.
    Loan,
    /// Do nothing.
    Pass,
}

/// A build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Build {
    /// The stack whose next tile is built.
    pub industry: Industry,
    /// Where.
    pub space: Space,
    /// Its coal.
    pub coal: Sources,
    /// Its iron.
    pub iron: Sources,
}

/// A link action (L2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Link {
    /// One canal.
    Canal(Route),
    /// One rail.
    Rail(Rail),
    /// Two rails in this order, and their beer.
    TwoRails(Rail, Rail, Source),
}

/// One rail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rail {
    /// Where.
    pub route: Route,
    /// Its coal.
    pub coal: Source,
}

/// One tile developed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Development {
    /// The stack whose next tile is discarded.
    pub industry: Industry,
    /// Its iron.
    pub iron: Source,
}

/// One tile sold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sale {
    /// The tile.
    pub space: Space,
    /// The merchant tile that buys it.
    pub to: Stall,
    /// Its beer.
    pub beer: Sources,
    /// The stack that Gloucester's barrel develops.
    pub bonus: Option<Industry>,
}

/// The sources of up to two cubes or barrels, in no particular order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sources(ArrayVec<[Source; 2]>);

impl Sources {
    /// These sources, unless there are more than any tile needs.
    pub fn new(sources: &[Source]) -> Option<Self> {
        let mut list = Self::default();
        (sources.len() <= list.0.capacity()).then(|| {
            sources.iter().for_each(|&source| list.add(source));
            list
        })
    }

    pub(crate) fn add(&mut self, source: Source) {
        self.0.insert(self.0.partition_point(|&other| other < source), source);
    }
}

impl Deref for Sources {
    type Target = [Source];
    fn deref(&self) -> &[Source] {
        &self.0
    }
}
