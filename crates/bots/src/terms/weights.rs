//! The terms of the hand-written evaluation, and the table of their weights.

use std::fmt;
use std::sync::LazyLock;

use brass_rules::{Era, Id, PlayerCount, TileKind};

macro_rules! terms {
    ($(#[doc = $doc:literal] $term:ident: $name:literal, $step:literal;)+) => {
        #[derive(Clone, Copy)]
        pub(super) enum Term { $(#[doc = $doc] $term,)+ }

        /// Each term's name, and a change in its weight that shows in play.
        const TERMS: &[(&str, f32)] = &[$(($name, $step)),+];
    };
}

terms! {
    /// A point for the average rival.
    Rivals: "rivals", 0.12;
    /// The chance that a mine empties in this era.
    CoalFlips: "coal-flips", 0.12;
    /// What each cube takes off that.
    CoalPerCube: "coal-per-cube", 0.03;
    /// The chance that a works empties.
    IronFlips: "iron-flips", 0.1;
    /// The chance that a brewery empties.
    BreweryFlips: "brewery-flips", 0.08;
    /// The actions left below which those chances fall.
    StockFade: "stock-fade", 1.2;
    /// What rivals still consume, counted in actions.
    StockGrace: "stock-grace", 0.35;
    /// The chance of selling a tile that is far from any buyer.
    WareFar: "ware-far", 0.08;
    /// The same, one link from a buyer.
    WareOneLinkAway: "ware-one-link-away", 0.07;
    /// The same, connected but short of beer.
    WareNoBeer: "ware-no-beer", 0.07;
    /// The same, ready to sell.
    WareReady: "ware-ready", 0.06;
    /// The same, with a merchant's barrel.
    WareBonus: "ware-bonus", 0.06;
    /// The spare actions below which those chances fall.
    WareFade: "ware-fade", 1.0;
    /// The chance that a mine, works or brewery scores in the rail era.
    LaterStock: "later-stock", 0.08;
    /// The chance that an unsold tile scores in the rail era.
    LaterWare: "later-ware", 0.07;
    /// The action that selling will take.
    SaleAction: "sale-action", 0.7;
    /// The square of the number of unsold tiles.
    WareCrowding: "ware-crowding", 0.1;
    /// An icon that a mine, works or brewery beside a link will show.
    LinkStock: "link-stock", 0.12;
    /// An icon that an unsold tile beside a link will show.
    LinkWares: "link-wares", 0.12;
    /// An empty space beside a link, at the start of the era.
    LinkVacancy: "link-vacancy", 0.15;
    /// A link as such.
    Link: "link", 0.35;
    /// A pound that can still be spent.
    Money: "money", 0.02;
    /// More for each of the first 10.
    MoneyTo10: "money-to-10", 0.04;
    /// More for each of the first 20.
    MoneyTo20: "money-to-20", 0.03;
    /// More for each of the first 40.
    MoneyTo40: "money-to-40", 0.025;
    /// More for each of the first 50, by the end of the era.
    MoneyLate: "money-late", 0.03;
    /// The pounds that an action can use.
    Spending: "spending", 1.5;
    /// A pound short on payday.
    Debt: "debt", 0.2;
    /// Being able to borrow, with many actions to come.
    Credit: "credit", 1.0;
    /// A pound that cash and a loan leave short of three paydays and one good action.
    Squeeze: "squeeze", 0.12;
    /// A level of income, for each payday.
    Income: "income", 0.012;
    /// Less for each level above 12.
    IncomeHigh: "income-high", 0.012;
    /// Less for each level below -4.
    IncomeLow: "income-low", 0.025;
    /// A space of income on an unflipped tile, for each payday.
    IncomeToCome: "income-to-come", 0.01;
    /// Having beer.
    FirstBarrel: "first-barrel", 0.45;
    /// Each barrel, up to four.
    Barrel: "barrel", 0.25;
    /// A place to build cotton.
    CottonSite: "cotton-site", 0.3;
    /// A place to build goods.
    GoodsSite: "goods-site", 0.3;
    /// A place to build pottery.
    PotterySite: "pottery-site", 0.35;
    /// A place to build a mine.
    CoalSite: "coal-site", 0.35;
    /// A place to build a works.
    IronSite: "iron-site", 0.35;
    /// A place to build a brewery.
    BrewerySite: "brewery-site", 0.35;
    /// A card for a works, up to three.
    IronCard: "iron-card", 0.15;
    /// A card for a brewery, up to three.
    BreweryCard: "brewery-card", 0.15;
    /// A kind of card that can build.
    UsefulCard: "useful-card", 0.1;
    /// An empty slot in the iron market, with a place for a works.
    IronGap: "iron-gap", 0.08;
    /// An empty slot in the coal market, with a place for a mine that sells.
    CoalGap: "coal-gap", 0.06;
    /// A half icon beside the two best open routes.
    BestRoute: "best-route", 0.025;
    /// Coal from a mine for the next rail.
    RoutesHaveCoal: "routes-have-coal", 0.4;
    /// An empty space in the network.
    NetworkVacancy: "network-vacancy", 0.06;
    /// A network that reaches a merchant.
    MarketAccess: "market-access", 0.4;
    /// A place later in the next round.
    Place: "place", 0.25;
    /// A pound spent this round.
    Spent: "spent", 0.025;
    /// The actions left below which a cleared tile is worth less.
    MatFade: "mat-fade", 2.5;
}

/// After the named terms comes one for each kind of tile: what clearing it from the mat is worth.
const ROWS: usize = TERMS.len() + TileKind::COUNT;

/// The weights for one number of players, by era.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights(pub [[f32; ROWS]; Era::COUNT]);

impl Weights {
    /// For each weight, a change that shows in play.
    #[cfg(feature = "lab")]
    pub fn steps() -> Self {
        const CLEARING_STEP: f32 = 0.6;
        Self([std::array::from_fn(|row| TERMS.get(row).map_or(CLEARING_STEP, |term| term.1)); Era::COUNT])
    }

    pub(super) fn get(&self, era: Era, term: Term) -> f32 {
        self.0[era.index()][term as usize]
    }

    pub(super) fn clearing(&self, era: Era, kind: TileKind) -> f32 {
        self.0[era.index()][TERMS.len() + kind.index()]
    }

    /// With only a share of the thought for the mat, the markets, the rivals and what may come beside a link.
    pub fn with_foresight(mut self, share: f32) -> Self {
        use Term::*;
        let far =
            [Rivals, LinkVacancy, Link, BestRoute, IronGap, CoalGap, Place, Spent, MoneyLate, FirstBarrel, Barrel];
        for weights in &mut self.0 {
            for row in far.map(|term| term as usize).into_iter().chain(TERMS.len()..ROWS) {
                weights[row] *= share;
            }
        }
        self
    }
}

/// The weights for two, three and four players. As text it has a line for each term.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuning(pub [Weights; 3]);

impl Tuning {
    /// The weights that ship.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Tuning> =
            LazyLock::new(|| Tuning::parse(include_str!("tuned.txt")).expect("tuned.txt has a line for each term"));
        &SHIPPED
    }

    /// The weights for this many players.
    pub fn weights(&self, players: PlayerCount) -> &Weights {
        &self.0[players.get() - 2]
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let mut tuning = Self([Weights([[0.0; ROWS]; Era::COUNT]); 3]);
        let mut words = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
        for (row, name) in names().enumerate() {
            words.next().filter(|&word| word == name)?;
            for era in tuning.0.iter_mut().flat_map(|weights| &mut weights.0) {
                era[row] = words.next()?.parse().ok()?;
            }
        }
        words.next().is_none().then_some(tuning)
    }
}

impl fmt::Display for Tuning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Written by `brass-lab tune`. The columns are the canal and rail eras at 2, 3 and 4 players.")?;
        for (row, name) in names().enumerate() {
            write!(f, "{name:20}")?;
            self.0.iter().flat_map(|weights| &weights.0).try_for_each(|era| write!(f, " {:8.4}", era[row]))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

fn names() -> impl Iterator<Item = String> {
    let cleared = TileKind::all().map(|kind| format!("cleared-{}-{}", kind.industry(), kind.spec().level));
    TERMS.iter().map(|term| term.0.to_owned()).chain(cleared)
}
