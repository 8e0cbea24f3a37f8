//! What a player and their rivals could take from each other.

use brass_rules::{Area, Resource, Route, Seat, Set, Space, Table};

use super::Survey;

/// The openings and the beer that are shared.
pub(crate) struct Contest {
    /// The most promising route that is open to the player alone, in half icons.
    pub(crate) safe_route: u16,
    /// The most promising that is open to a rival.
    pub(crate) rivals_route: u16,
    /// How many routes are open to a rival.
    pub(crate) rivals_routes: usize,
    /// The player's barrels that are connected to a rival's network, and the rivals' that are connected to theirs.
    pub(crate) barrels_at_risk: [u8; 2],
}

impl Contest {
    pub(crate) fn new(table: &Table, seat: Seat, survey: &Survey) -> Self {
        let board = table.board();
        let (own, mut theirs) = (board.network(seat), Area::default());
        (table.seats() - Set::of(seat)).iter().for_each(|rival| theirs |= board.network(rival));
        let [own_routes, their_routes] = [own, theirs].map(|network| network.routes() & survey.free_routes);
        let best = |routes: Set<Route>| routes.iter().map(|route| survey.beside(route).promise()).max().unwrap_or(0);
        let barrels = |breweries: Set<Space>, network: Area| {
            let reached = breweries & board.connected(network).spaces();
            reached.iter().filter_map(|space| board.tile(space)).map(|tile| tile.stock).sum()
        };
        let (breweries, tiles) = (board.stocked(Resource::Beer), board.tiles_of(seat));
        Self {
            safe_route: best(own_routes - their_routes),
            rivals_route: best(their_routes),
            rivals_routes: their_routes.len(),
            barrels_at_risk: [barrels(breweries & tiles, theirs), barrels(breweries - tiles, own)],
        }
    }
}
