//! What stands on the map or on a mat: said in the bar after a tap, and read out by screen readers.

use brass_rules::{Card, Market, Resource, Route, Seat, Set, Space, Stall, Table, Tile, TileKind};

use super::names::{self, pounds, town};
use super::{List, Message};
use crate::game::Cast;
use crate::{message, t};

pub fn space(table: &Table, cast: &Cast, space: Space) -> Message {
    let (town, number) = (town(space.town()), space.number());
    let Some(tile) = table.board().tile(space) else {
        let accepts = List::Or.of(space.accepts().iter().map(|industry| t!("a-works", industry = industry.id())));
        return message!("space-empty", town = town, number = number, accepts = accepts);
    };
    let leaving = table.tiles_about_to_leave().contains(space).then(|| t!("tile-leaving"));
    Message::new(
        t!("space-built", town = town, number = number, name = cast.name(tile.owner), tile = names::tile(tile.kind)),
        List::Sentences.of(tile_state(tile).into_iter().chain(leaving)),
    )
}

fn tile_state(tile: Tile) -> Vec<String> {
    let spec = tile.kind.spec();
    match spec.industry.produces() {
        _ if tile.flipped => vec![t!("tile-flipped", vp = spec.vp, icons = spec.link_icons)],
        Some(_) => vec![t!("tile-stock", count = tile.stock, industry = spec.industry.id()), yields(tile.kind)],
        None => vec![t!("tile-unsold", beer = spec.beer_to_sell), yields(tile.kind)],
    }
}

pub fn yields(kind: TileKind) -> String {
    let spec = kind.spec();
    t!("tile-yields", vp = spec.vp, icons = spec.link_icons, spaces = spec.income)
}

pub fn route(table: &Table, cast: &Cast, route: Route) -> Message {
    let (board, name, era) = (table.board(), names::route(route), table.era().id());
    let head = match board.link(route) {
        Some(owner) => t!("route-built", route = name, name = cast.name(owner), era = era),
        None if route.eras().contains(table.era()) => t!("route-open", route = name, era = era),
        None => return message!("route-closed", route = name, era = era),
    };
    let (now, later) = (board.link_value(route), board.link_potential(route));
    let worth =
        if later > now { t!("route-worth-later", now = now, later = later) } else { t!("route-worth", now = now) };
    Message::new(head, worth)
}

pub fn stall(table: &Table, stall: Stall) -> Message {
    let (town, number, vp) = (town(stall.town()), stall.number(), stall.town().printed_link_icons());
    match table.merchants().at(stall) {
        None => message!("stall-closed", town = town, number = number, vp = vp),
        Some(tile) if tile.buys().is_empty() => message!("stall-blank", town = town, number = number, vp = vp),
        Some(tile) => {
            let barrel = match stall.town().bonus().filter(|_| table.barrels().contains(stall)) {
                Some(bonus) => t!("stall-barrel", bonus = names::bonus(bonus)),
                None => t!("stall-no-barrel"),
            };
            Message::new(t!("stall-buys", town = town, number = number, wares = names::demand(tile)), barrel)
        }
    }
}

pub fn market(resource: Resource, market: Market) -> String {
    t!("market", industry = resource.producer().id(), count = market.cubes(), price = pounds(market.cost(1)))
}

/// A tile on a mat, with its price.
pub fn mat_tile(kind: TileKind) -> String {
    let spec = kind.spec();
    let cubes = [(spec.coal, Resource::Coal), (spec.iron, Resource::Iron)].into_iter().filter(|&(count, _)| count > 0);
    let cubes = cubes.map(|(count, resource)| t!("cubes", count = count, industry = resource.producer().id()));
    t!("mat-tile", tile = names::tile(kind), price = List::And.of([pounds(spec.money)].into_iter().chain(cubes)))
}

/// What keeps a tile from being built in both eras, or from being developed.
pub fn limits(kind: TileKind) -> impl Iterator<Item = String> {
    let era = kind.spec().eras.sole().map(|era| t!("mat-era-only", era = era.id()));
    era.into_iter().chain((!kind.spec().can_develop).then(|| t!("mat-undevelopable")))
}

pub fn means(table: &Table, seat: Seat) -> String {
    let player = table.player(seat);
    let (income, space) = (pounds(player.income.level()), player.income.space());
    List::Facts.of([
        pounds(player.money),
        t!("mat-links-left", count = table.board().links_left(seat)),
        t!("mat-cards", count = player.hand_size),
        match player.income.after_loan() {
            Some(lower) => t!("mat-income", income = income, space = space, lower = pounds(lower.level())),
            None => t!("mat-income-lowest", income = income, space = space),
        },
    ])
}

pub fn discards(cards: &[Card]) -> String {
    let kinds: Set<Card> = cards.iter().copied().collect();
    let grouped = kinds.iter().map(|kind| match cards.iter().filter(|&&card| card == kind).count() {
        1 => names::card(kind),
        copies => t!("mat-card-copies", card = names::card(kind), count = copies),
    });
    if cards.is_empty() { t!("mat-no-discards") } else { t!("mat-discards", cards = List::And.of(grouped)) }
}

pub fn income(table: &Table, cast: &Cast, seat: Seat) -> String {
    let (income, name) = (table.player(seat).income, cast.name(seat));
    let (now, next) = (pounds(income.level()), pounds(income.level() + 1));
    List::Sentences.of([
        match income.to_next_level() {
            Some(spaces) => t!("income-rising", name = name, income = now, spaces = spaces, next = next),
            None => t!("income-top", name = name, income = now),
        },
        match income.after_loan() {
            Some(lower) => t!("income-loan", lower = pounds(lower.level()), spaces = income.space() - lower.space()),
            None => t!("income-no-loan"),
        },
    ])
}
