//! What the map offers: link icons, coal, beer and buyers.

use std::iter::Sum;
use std::ops::Add;

use brass_rules::{Area, Id, Industry, Location, Resource, Route, Seat, Set, Space, Table, Tile, Vp};

/// What stands beside a link, or beside several.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(8))]
pub(crate) struct Icons {
    /// Link icons that show now.
    pub(crate) shown: u16,
    /// Those on mines, works and breweries that are not yet empty.
    pub(crate) on_stock: u16,
    /// Those on tiles that are not yet sold.
    pub(crate) on_wares: u16,
    /// Empty spaces.
    pub(crate) vacancies: u16,
}

impl Icons {
    /// What a link beside them may come to score, in half icons.
    pub(crate) fn promise(self) -> u16 {
        2 * (self.shown + self.on_stock + self.on_wares) + self.vacancies
    }
}

impl Add for Icons {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            shown: self.shown + other.shown,
            on_stock: self.on_stock + other.on_stock,
            on_wares: self.on_wares + other.on_wares,
            vacancies: self.vacancies + other.vacancies,
        }
    }
}

impl Sum for Icons {
    fn sum<I: Iterator<Item = Self>>(icons: I) -> Self {
        icons.fold(Self::default(), Add::add)
    }
}

/// How near a tile is to being sold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outlet {
    Far,
    OneLinkAway,
    NoBeer,
    Ready,
    ReadyWithBonus,
}

/// Where one industry finds buyers.
#[derive(Clone, Copy, Default)]
struct Buyers {
    within_one_link: Set<Space>,
    connected: Set<Space>,
    with_barrel: Set<Space>,
}

/// A summary of one table.
pub(crate) struct Survey<'a> {
    table: &'a Table,
    icons: [Icons; Location::COUNT],
    buyers: [Buyers; 3],
    /// The points on each player's flipped tiles, counted for every scoring that they will see.
    tile_vp: [Vp; Seat::COUNT],
    barrels: [u8; Seat::COUNT],
    /// Everywhere that is connected to a mine with coal.
    pub(crate) mined: Area,
    pub(crate) market_access: Area,
    /// The routes that a link could still take in this era.
    pub(crate) free_routes: Set<Route>,
}

impl<'a> Survey<'a> {
    pub(crate) fn new(table: &'a Table) -> Self {
        static EMPTY_MAP: std::sync::LazyLock<[Icons; Location::COUNT]> = std::sync::LazyLock::new(|| {
            let mut icons = [Icons::default(); Location::COUNT];
            for town in Location::all() {
                icons[town.index()].shown = town.printed_link_icons().into();
                icons[town.index()].vacancies = town.spaces().len() as u16;
            }
            icons
        });
        let board = table.board();
        let free_routes = Route::open_in(table.era()) - board.linked();
        let mut survey = Self {
            table,
            icons: *EMPTY_MAP,
            buyers: Default::default(),
            tile_vp: [0; Seat::COUNT],
            barrels: [0; Seat::COUNT],
            mined: board.connected(Area::around(board.stocked(Resource::Coal))),
            market_access: board.market_access(),
            free_routes,
        };
        for seat in table.seats() {
            board.tiles(seat).for_each(|(space, tile)| survey.count(space, tile));
        }
        for industry in Industry::SOLD {
            let stalls = table.merchants().buying(industry);
            let connected = board.connected(Area::around_stalls(stalls));
            survey.buyers[industry.index()] = Buyers {
                within_one_link: board.connected(Area::along(connected.routes() & free_routes)).spaces(),
                connected: connected.spaces(),
                with_barrel: board.connected(Area::around_stalls(stalls & table.barrels())).spaces(),
            };
        }
        survey
    }

    fn count(&mut self, space: Space, tile: Tile) {
        let spec = tile.kind.spec();
        let (icons, sold) = (u16::from(spec.link_icons), Industry::SOLD.contains(spec.industry));
        let town = &mut self.icons[space.town().index()];
        town.vacancies -= 1;
        town.shown += icons * u16::from(tile.flipped);
        town.on_stock += icons * u16::from(!tile.flipped & !sold);
        town.on_wares += icons * u16::from(!tile.flipped & sold);
        self.tile_vp[tile.owner.index()] += spec.vp * self.table.scorings_left(tile.kind) * Vp::from(tile.flipped);
        self.barrels[tile.owner.index()] += tile.stock * u8::from(spec.industry == Industry::Brewery);
    }

    pub(crate) fn beside(&self, route: Route) -> Icons {
        route.touches().iter().map(|town| self.icons[town.index()]).sum()
    }

    pub(crate) fn beside_links_of(&self, seat: Seat) -> Icons {
        self.table.board().links_of(seat).iter().map(|route| self.beside(route)).sum()
    }

    /// What a player would end on if no tile flipped again. `links` is what stands beside theirs.
    pub(crate) fn assured_vp(&self, seat: Seat, links: Icons) -> Vp {
        let for_cash = self.table.introductory_vp_for_means(seat);
        self.table.player(seat).vp + self.tile_vp[seat.index()] + links.shown as Vp + for_cash
    }

    /// The barrels on a player's breweries.
    pub(crate) fn barrels_of(&self, seat: Seat) -> u8 {
        self.barrels[seat.index()]
    }

    /// The spaces from which an industry reaches a buyer.
    pub(crate) fn selling(&self, industry: Industry) -> Set<Space> {
        self.buyers.get(industry.index()).map_or(Set::EMPTY, |buyers| buyers.connected)
    }

    /// For an unsold tile. Each rival's brewery counts as one barrel.
    pub(crate) fn outlet(&self, space: Space, tile: Tile) -> Outlet {
        let spec = tile.kind.spec();
        let buyers = &self.buyers[spec.industry.index()];
        if !buyers.connected.contains(space) {
            return if buyers.within_one_link.contains(space) { Outlet::OneLinkAway } else { Outlet::Far };
        }
        let borrowed = self.table.rivals_beer_at(tile.owner, space.town()).len() as u8;
        let bonus = buyers.with_barrel.contains(space);
        match self.barrels_of(tile.owner) + borrowed + u8::from(bonus) >= spec.beer_to_sell {
            false => Outlet::NoBeer,
            true if bonus && spec.beer_to_sell > 0 => Outlet::ReadyWithBonus,
            true => Outlet::Ready,
        }
    }
}
