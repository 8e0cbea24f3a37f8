//! What a move would cost and do, said before it is confirmed.

use std::ops::RangeInclusive;

use brass_rules::{
    ActionKind, Card, Era, Event, Income, Industry, Money, Resource, Seat, Source, Stall, Table, TileKind, Vp,
};

use super::names::{self, ordinal, pounds, tile, town, works};
use super::{Message, count, list};
use crate::play::Cast;

pub fn title(action: Option<ActionKind>, events: &[Event], era: Era) -> String {
    let routes = events
        .iter()
        .filter_map(|event| if let Event::Linked(route) = event { Some(names::route(*route)) } else { None });
    let sales = events.iter().filter(|event| matches!(event, Event::Sold { .. })).count();
    let developed = events
        .iter()
        .filter_map(|event| if let Event::Developed { kind, .. } = event { Some(tile(*kind)) } else { None });
    let about_a_tile = events.iter().find_map(|event| match *event {
        Event::Built { space, kind, replaced: None } => Some(format!("{} in {}", tile(kind), town(space.town()))),
        Event::Built { space, kind, replaced: Some(old) } => {
            Some(format!("{} over {} in {}", tile(kind), names::level(old.kind), town(space.town())))
        }
        Event::Sold { .. } if sales > 1 => Some(format!("Sell {sales} tiles")),
        Event::Sold { space, kind, stall } => {
            Some(format!("Sell {}’s {} to {}", town(space.town()), names::ware(kind.industry()), town(stall.town())))
        }
        Event::Liquidated { space, kind, .. } => Some(format!("Give up {} in {}", tile(kind), town(space.town()))),
        _ => None,
    });
    about_a_tile.unwrap_or_else(|| match (action, era) {
        (Some(ActionKind::Link), Era::Canal) => format!("Canal: {}", list(routes, "then")),
        (Some(ActionKind::Link), Era::Rail) => format!("Rail: {}", list(routes, "then")),
        (Some(ActionKind::Develop), _) => format!("Develop {}", list(developed, "and")),
        (Some(ActionKind::Loan), _) => "Take a loan".to_owned(),
        (Some(ActionKind::Scout), _) => "Scout for both wild cards".to_owned(),
        _ => "Pass this action".to_owned(),
    })
}

/// The brass button. `gain` is what the move brings in, and `money` what the player is left with.
pub fn confirm(action: Option<ActionKind>, price: Money, gain: Money, money: Money) -> Message {
    let head = match action {
        Some(ActionKind::Build) => format!("Build for {}", pounds(price)),
        Some(ActionKind::Link) => format!("Link for {}", pounds(price)),
        Some(ActionKind::Develop) => format!("Develop for {}", pounds(price)),
        Some(ActionKind::Loan) => format!("Borrow {}", pounds(gain)),
        Some(other) => names::action(other).to_owned(),
        None => format!("Give up for {}", pounds(gain)),
    };
    Message::new(head, if price == 0 && gain == 0 { String::new() } else { format!("leaves {}", pounds(money)) })
}

pub fn price_so_far(price: Money) -> String {
    format!("costs {}", pounds(price))
}

/// Whose tile a source is and where, or the market's price, or a merchant's bonus.
pub fn source(table: &Table, cast: &Cast, source: Source, buyer: Option<Stall>, price: Money) -> Message {
    match source {
        Source::Tile(space) => {
            let owner = table.board().tile(space).map(|tile| tile.owner);
            let whose = match owner {
                Some(owner) if Some(owner) != table.to_move() => format!("{}’s", cast.name(owner)),
                _ => "Yours".to_owned(),
            };
            Message::new(town(space.town()), whose)
        }
        Source::Market => Message::new("Market", pounds(price)),
        Source::Merchant => {
            let place = buyer.map(Stall::town);
            Message::new(
                format!("{}’s barrel", place.map_or("", town)),
                place.and_then(|town| town.bonus()).map(names::bonus).unwrap_or_default(),
            )
        }
    }
}

/// The same, as a term of the price.
pub fn cube(resource: Resource, source: Source, from: &Message) -> Message {
    let body = match source {
        Source::Tile(_) => format!("{}, {}", from.body, from.head),
        Source::Market => format!("market {}", from.body),
        Source::Merchant => format!("{}: {}", from.head, from.body),
    };
    Message::new(format!("1 {}", names::resource(resource)), body)
}

pub fn stock_left(whose: &str, stock: u8) -> String {
    if stock == 1 { format!("{whose}, last one: flips") } else { format!("{whose}, {stock} left") }
}

pub fn buyer(table: &Table, stall: Stall) -> Message {
    let buys = table
        .merchants()
        .at(stall)
        .map(|tile| if tile.buys().len() > 1 { "anything".to_owned() } else { names::demand(tile) });
    let barrel = if table.barrels().contains(stall) { "with barrel" } else { "no barrel" };
    Message::new(format!("To {}", town(stall.town())), format!("{}, {barrel}", buys.unwrap_or_default()))
}

/// One sale of several, from its events.
pub fn folded_sale(cast: &Cast, me: Seat, events: &[Event]) -> Message {
    let mut head = String::new();
    let parts = events.iter().filter_map(|event| match *event {
        Event::Sold { space, kind, stall } => {
            head = format!("{} {}, to {}", town(space.town()), names::level(kind), town(stall.town()));
            None
        }
        Event::Consumed { owner: None, .. } => Some("its barrel".to_owned()),
        Event::Consumed { owner: Some(owner), .. } if owner == me => Some("your beer".to_owned()),
        Event::Consumed { owner: Some(owner), .. } => Some(format!("{}’s beer", cast.name(owner))),
        Event::Developed { kind, .. } => Some(format!("develops {}", names::tile_short(kind))),
        _ => None,
    });
    let body = parts.collect::<Vec<_>>().join(", ");
    Message::new(head, body)
}

pub fn developed(kind: TileKind, free: bool) -> Message {
    Message::new(names::tile_short(kind), if free { "free develop" } else { "leaves your mat" })
}

pub fn discard(cards: &[Card]) -> Message {
    Message::new(if cards.len() > 1 { "Cards" } else { "Card" }, names::cards(cards))
}

pub fn more(action: Option<ActionKind>) -> &'static str {
    match action {
        Some(ActionKind::Link) => "2nd rail",
        Some(ActionKind::Develop) => "2nd tile",
        _ => "Sell more",
    }
}

pub fn flips(cast: &Cast, me: Seat, flipped: &[(Seat, Industry)]) -> String {
    let each = flipped.iter().map(|&(owner, industry)| {
        if owner == me {
            format!("your {}", works(industry))
        } else {
            format!("{}’s {}", cast.name(owner), works(industry))
        }
    });
    format!("Flips {}", list(each, "and"))
}

pub fn removes(cast: &Cast, me: Seat, owner: Seat, kind: TileKind) -> String {
    if owner == me {
        format!("Removes your {}", tile(kind))
    } else {
        format!("Removes {}’s {}", cast.name(owner), tile(kind))
    }
}

pub fn takings(cubes: u8, takings: Money) -> String {
    format!("Sells {} for {}", count(cubes.into(), "cube", "cubes"), pounds(takings))
}

pub fn income(from: Income, to: Income) -> String {
    if from.level() == to.level() {
        format!(
            "Income stays {}, +{}",
            pounds(to.level()),
            count((to.space() - from.space()).into(), "space", "spaces")
        )
    } else {
        format!("Income {} to {}", pounds(from.level()), pounds(to.level()))
    }
}

pub fn points(change: Vp) -> String {
    format!("{} VP", names::signed(change))
}

pub fn next_places(places: RangeInclusive<usize>) -> String {
    let (best, worst) = (ordinal(*places.start()), ordinal(*places.end()));
    match places.count() {
        1 => format!("{best} next round"),
        2 => format!("{best} or {worst} next round"),
        _ => format!("{best} to {worst} next round"),
    }
}

pub fn shortfall_warning(short: Money) -> String {
    format!("You would be {} short when income is due", pounds(short))
}

pub fn wild_warning(instead: Card, only_one: bool) -> String {
    if only_one {
        format!("Spends a wild card where {} would do", names::card(instead))
    } else {
        "Spends a wild card where another would do".to_owned()
    }
}

pub const LAST_CUBE: &str = "last cube: flips";
pub const LAST_BARREL: &str = "last beer: flips";
