//! What stands on the map: said in the bar after a tap, and read out by screen readers.

use brass_rules::{Id, Industry, Market, Resource, Route, Space, Stall, Table, Tile, TileKind};

use super::names::{self, pounds, town};
use super::{Message, count, list};
use crate::play::Cast;

pub fn space(table: &Table, cast: &Cast, space: Space) -> Message {
    let place = format!("{}, space {}", town(space.town()), space.number());
    match table.board().tile(space) {
        None => {
            let accepts = list(space.accepts().iter().map(|&industry| names::a_works(industry)), "or");
            Message::new(format!("{place}: empty"), format!("It takes {accepts}."))
        }
        Some(tile) => {
            let leaving = if table.tiles_about_to_leave().contains(space) {
                format!(" {}", super::looking::LEAVING)
            } else {
                String::new()
            };
            Message::new(
                format!("{place}: {}’s {}", cast.name(tile.owner), names::tile(tile.kind)),
                tile_state(tile) + &leaving,
            )
        }
    }
}

fn tile_state(tile: Tile) -> String {
    let spec = tile.kind.spec();
    let icons = count(spec.link_icons.into(), "link icon", "link icons");
    if tile.flipped {
        return format!("Flipped: {} VP and {icons}.", spec.vp);
    }
    let state = match spec.industry.produces() {
        Some(resource) => format!("{} {} left", tile.stock, names::resource(resource)),
        None if spec.beer_to_sell == 0 => "Unsold, takes no beer".to_owned(),
        None => format!("Unsold, takes {} beer", spec.beer_to_sell),
    };
    format!("{state}. {}", yields(tile.kind))
}

pub fn yields(kind: TileKind) -> String {
    let spec = kind.spec();
    let icons = count(spec.link_icons.into(), "link icon", "link icons");
    format!("Once flipped: {} VP, {icons}, {}.", spec.vp, count(spec.income.into(), "income space", "income spaces"))
}

pub fn route(table: &Table, cast: &Cast, route: Route) -> Message {
    let (board, name) = (table.board(), names::route(route));
    let link = names::link(table.era());
    let (now, later) = (board.link_value(route), board.link_potential(route));
    let worth = if later > now {
        format!("Worth {now} VP now, and {later} once its neighbours flip.")
    } else {
        format!("Worth {now} VP now.")
    };
    match board.link(route) {
        Some(owner) => Message::new(format!("{name}: {}’s {link}", cast.name(owner)), worth),
        None if route.eras().contains(table.era()) => Message::new(format!("{name}: open for a {link}"), worth),
        None => Message::new(format!("{name}: closed"), format!("It takes no {link}.")),
    }
}

pub fn stall(table: &Table, stall: Stall) -> Message {
    let place = format!("{}, merchant {}", town(stall.town()), stall.number());
    let reach =
        format!("The town still gives links {} VP, and leads to the coal market.", stall.town().printed_link_icons());
    match table.merchants().at(stall) {
        None => Message::new(format!("{place}: closed in this game"), reach),
        Some(tile) if tile.buys().is_empty() => Message::new(format!("{place}: buys nothing"), reach),
        Some(tile) => {
            let bonus = stall.town().bonus().map(names::bonus).unwrap_or_default();
            let barrel = if table.barrels().contains(stall) {
                format!("Selling with its barrel gives {bonus}.")
            } else {
                "Its barrel has gone, so bring your own beer.".to_owned()
            };
            Message::new(format!("{place}: buys {}", names::demand(tile)), barrel)
        }
    }
}

/// A tile on a mat, with its price.
pub fn mat_tile(kind: TileKind) -> String {
    let spec = kind.spec();
    let cubes = [(spec.coal, Resource::Coal), (spec.iron, Resource::Iron)].into_iter().filter(|&(cubes, _)| cubes > 0);
    let price =
        std::iter::once(pounds(spec.money)).chain(cubes.map(|(n, kind)| format!("{n} {}", names::resource(kind))));
    format!("{}, for {}", names::tile(kind), list(price, "and"))
}

pub fn empty_stack(industry: Industry) -> String {
    format!("{}: none left", names::industry(industry))
}

pub fn market(resource: Resource, market: Market) -> String {
    let name = ["Coal", "Iron", "Beer"][resource.index()];
    format!("{name} market: {}, the next for {}", count(market.cubes().into(), "cube", "cubes"), pounds(market.cost(1)))
}

/// Both lines as one label.
pub fn spoken(message: &Message) -> String {
    format!("{}. {}", message.head, message.body)
}
