//! What a move would cost and do, said before it is confirmed.

use std::ops::RangeInclusive;

use brass_rules::{ActionKind, Era, Event, Income, Industry, Money, Resource, Seat, Source, Stall, Table};

use super::names::{self, ordinal, pounds, tile, town};
use super::{List, Message};
use crate::game::Cast;
use crate::{message, t};

pub fn title(action: Option<ActionKind>, events: &[Event], era: Era) -> String {
    let sales = events.iter().filter(|event| matches!(event, Event::Sold { .. })).count();
    let about_a_tile = events.iter().find_map(|event| {
        Some(match *event {
            Event::Built { space, kind, replaced: None } => {
                t!("move-build", tile = tile(kind), town = town(space.town()))
            }
            Event::Built { space, kind, replaced: Some(old) } => {
                t!("move-overbuild", tile = tile(kind), old = names::level(old.kind), town = town(space.town()))
            }
            Event::Sold { .. } if sales > 1 => t!("move-sell-several", count = sales),
            Event::Sold { space, kind, stall } => {
                t!("move-sell", town = town(space.town()), industry = kind.industry().id(), buyer = town(stall.town()))
            }
            Event::Liquidated { space, kind, .. } => t!("move-forfeit", tile = tile(kind), town = town(space.town())),
            _ => return None,
        })
    });
    about_a_tile.unwrap_or_else(|| match action {
        Some(ActionKind::Link) => t!("move-link", era = era.id(), routes = List::Then.of(routes(events))),
        Some(ActionKind::Develop) => t!("move-develop", tiles = List::And.of(developed(events))),
        Some(ActionKind::Loan) => t!("move-loan"),
        Some(ActionKind::Scout) => t!("move-scout"),
        _ => t!("move-pass"),
    })
}

pub(super) fn routes(events: &[Event]) -> impl Iterator<Item = String> {
    events.iter().filter_map(|event| if let Event::Linked(route) = *event { Some(names::route(route)) } else { None })
}

pub(super) fn developed(events: &[Event]) -> impl Iterator<Item = String> {
    events.iter().filter_map(|event| if let Event::Developed { kind, .. } = *event { Some(tile(kind)) } else { None })
}

/// The printed prices that a move pays, if it pays any.
pub fn printed_price(events: &[Event]) -> Option<String> {
    let paid = events.iter().filter_map(|event| if let Event::Paid(money) = *event { Some(money) } else { None });
    paid.reduce(|a, b| a + b).map(pounds)
}

/// The brass button. `gain` is what the move brings in, and `money` what the player is left with.
pub fn confirm(action: Option<ActionKind>, price: Money, gain: Money, money: Money) -> Message {
    let head = match action {
        Some(ActionKind::Build) => t!("confirm-build", price = pounds(price)),
        Some(ActionKind::Link) => t!("confirm-link", price = pounds(price)),
        Some(ActionKind::Develop) => t!("confirm-develop", price = pounds(price)),
        Some(ActionKind::Loan) => t!("confirm-loan", money = pounds(gain)),
        Some(other) => names::action(other),
        None => t!("confirm-forfeit", money = pounds(gain)),
    };
    if price == 0 && gain == 0 { head.into() } else { Message::new(head, t!("confirm-leaves", money = pounds(money))) }
}

/// One of several sources to choose from.
pub fn source(table: &Table, cast: &Cast, source: Source, buyer: Option<Stall>) -> Message {
    match (source, buyer) {
        (Source::Tile(space), _) => {
            let (town, Some(tile)) = (town(space.town()), table.board().tile(space)) else { return Message::default() };
            if Some(tile.owner) == table.to_move() {
                message!("source-own", town = town, stock = tile.stock)
            } else {
                message!("source-rival", town = town, stock = tile.stock, name = cast.name(tile.owner))
            }
        }
        (Source::Merchant, Some(stall)) => Message::new(t!("source-merchant", town = town(stall.town())), bonus(stall)),
        _ => t!("source-market").into(),
    }
}

/// The source that a move uses, as a term of its price.
pub fn cube(
    table: &Table,
    cast: &Cast,
    resource: Resource,
    from: Source,
    buyer: Option<Stall>,
    price: Money,
) -> Message {
    let industry = resource.producer().id();
    match (from, buyer) {
        (Source::Tile(space), _) => {
            match table.board().tile(space).filter(|tile| Some(tile.owner) != table.to_move()) {
                Some(tile) => {
                    message!("cube-rival", industry = industry, town = town(space.town()), name = cast.name(tile.owner))
                }
                None => message!("cube-own", industry = industry, town = town(space.town())),
            }
        }
        (Source::Merchant, Some(stall)) => {
            message!("cube-merchant", industry = industry, town = town(stall.town()), bonus = bonus(stall))
        }
        _ => message!("cube-market", industry = industry, price = pounds(price)),
    }
}

fn bonus(stall: Stall) -> String {
    stall.town().bonus().map(names::bonus).unwrap_or_default()
}

pub fn buyer(table: &Table, stall: Stall) -> Message {
    let wares = |tile: brass_rules::MerchantTile| {
        if tile.buys().len() > 1 { t!("buyer-of-anything") } else { names::demand(tile) }
    };
    let (town, wares) = (town(stall.town()), table.merchants().at(stall).map(wares).unwrap_or_default());
    if table.barrels().contains(stall) {
        message!("buyer-with-barrel", town = town, wares = wares)
    } else {
        message!("buyer-without-barrel", town = town, wares = wares)
    }
}

/// One sale of several, from its events.
pub fn folded_sale(cast: &Cast, me: Seat, events: &[Event]) -> Option<Message> {
    let Event::Sold { space, kind, stall } = *events.first()? else { return None };
    let parts = events.iter().filter_map(|event| match *event {
        Event::Consumed { owner: None, .. } => Some(t!("sale-merchant-beer")),
        Event::Consumed { owner: Some(owner), .. } if owner == me => Some(t!("sale-own-beer")),
        Event::Consumed { owner: Some(owner), .. } => Some(t!("sale-rival-beer", name = cast.name(owner))),
        Event::Developed { kind, .. } => Some(t!("sale-develops", tile = names::tile_short(kind))),
        _ => None,
    });
    let head = t!("sale", town = town(space.town()), level = names::level(kind), buyer = town(stall.town()));
    Some(Message::new(head, List::Commas.of(parts)))
}

pub fn flips(cast: &Cast, me: Seat, flipped: &[(Seat, Industry)]) -> String {
    let firsts = flipped.iter().enumerate().filter(|&(at, tile)| !flipped[..at].contains(tile));
    let each = firsts.map(|(_, tile @ &(owner, industry))| {
        let count = flipped.iter().filter(|&other| other == tile).count();
        if owner == me {
            t!("flips-own", count = count, industry = industry.id())
        } else {
            t!("flips-rival", count = count, industry = industry.id(), name = cast.name(owner))
        }
    });
    t!("flips", tiles = List::And.of(each))
}

pub fn income(from: Income, to: Income) -> String {
    if from.level() == to.level() {
        t!("income-stays", income = pounds(to.level()), spaces = to.space() - from.space())
    } else {
        t!("income-changes", from = pounds(from.level()), to = pounds(to.level()))
    }
}

pub fn next_places(places: RangeInclusive<usize>) -> String {
    let (best, worst) = (ordinal(*places.start()), ordinal(*places.end()));
    match places.count() {
        1 => t!("next-place", place = best),
        count => t!("next-places", count = count, best = best, worst = worst),
    }
}
