//! The log: what happened, in plain sentences.

use brass_rules::{Action, Entry, Event, Move, Resource, Seat, Source, Table};

use super::names::{self, ordinal, pounds, tile, town, works};
use super::{Message, list};
use crate::play::Cast;

/// A move: who did what, then its price, its consequences and its card.
pub fn moved(cast: &Cast, entry: &Entry, mv: &Move) -> Message {
    let name = cast.name(entry.seat);
    let each = |word: fn(&Event) -> Option<String>| list(entry.events.iter().filter_map(word), "and");
    let head = match mv {
        Move::Act(Action::Build(_), _) => format!("{name} built {}", each(built)),
        Move::Act(Action::Link(_), _) => format!("{name} linked {}", each(linked)),
        Move::Act(Action::Develop(..), _) => format!("{name} developed {}", each(developed)),
        Move::Act(Action::Sell(_), _) => format!("{name} sold {}", each(sold)),
        Move::Act(Action::Loan, _) => format!("{name} took a loan"),
        Move::Act(Action::Pass, _) => format!("{name} passed"),
        Move::Scout(_) => format!("{name} scouted"),
        Move::Liquidate(_) => format!("{name} gave up {}", each(liquidated)),
    };
    let mut details: Vec<String> = Some(price(cast, entry)).filter(|price| !price.is_empty()).into_iter().collect();
    details.extend(entry.events.iter().filter_map(|event| consequence(cast, event)));
    match mv.cards() {
        [] => {}
        [card] => details.push(format!("Card: {}.", names::card(*card))),
        cards => details.push(format!("Cards: {}.", names::cards(cards))),
    }
    Message::new(head, details.join(" "))
}

fn built(event: &Event) -> Option<String> {
    let Event::Built { space, kind, .. } = *event else { return None };
    Some(format!("{} in {}", tile(kind), town(space.town())))
}

fn linked(event: &Event) -> Option<String> {
    if let Event::Linked(route) = *event { Some(names::route(route)) } else { None }
}

fn developed(event: &Event) -> Option<String> {
    if let Event::Developed { kind, .. } = *event { Some(tile(kind)) } else { None }
}

fn sold(event: &Event) -> Option<String> {
    let Event::Sold { space, kind, stall } = *event else { return None };
    Some(format!("{} from {} to {}", names::ware(kind.industry()), town(space.town()), town(stall.town())))
}

fn liquidated(event: &Event) -> Option<String> {
    let Event::Liquidated { space, kind, proceeds } = *event else { return None };
    Some(format!("{} in {} for {}", tile(kind), town(space.town()), pounds(proceeds)))
}

/// "£16 + coal (Ben’s, Dudley) + iron (market £2)."
fn price(cast: &Cast, entry: &Entry) -> String {
    let paid = entry.events.iter().filter_map(|event| if let Event::Paid(money) = event { Some(*money) } else { None });
    let cubes = entry.events.iter().filter_map(|event| {
        let Event::Consumed { resource, source, owner, price } = *event else { return None };
        let from = match (source, owner.filter(|&owner| owner != entry.seat)) {
            (Source::Tile(space), Some(rival)) => format!("{}’s, {}", cast.name(rival), town(space.town())),
            (Source::Tile(space), None) => format!("own, {}", town(space.town())),
            (Source::Market, _) => format!("market {}", pounds(price)),
            (Source::Merchant, _) => "the merchant’s".to_owned(),
        };
        Some(format!("1 {} ({from})", names::resource(resource)))
    });
    let parts: Vec<String> = paid.reduce(|a, b| a + b).map(pounds).into_iter().chain(cubes).collect();
    if parts.is_empty() { String::new() } else { parts.join(" + ") + "." }
}

fn consequence(cast: &Cast, event: &Event) -> Option<String> {
    Some(match *event {
        Event::Built { replaced: Some(old), .. } => {
            format!("It replaced {}’s {}.", cast.name(old.owner), tile(old.kind))
        }
        Event::Supplied { resource, cubes, takings } => supplied(resource, cubes, takings),
        Event::Developed { kind, free: true } => format!("Developed {}.", tile(kind)),
        Event::Rewarded { stall, bonus } => format!("{} gave {}.", town(stall.town()), names::bonus(bonus)),
        Event::Flipped { tile, to, .. } if tile.kind.industry().produces().is_none() => {
            format!("Income {}.", pounds(to.level()))
        }
        Event::Flipped { space, tile, to, .. } => format!(
            "{}’s {} in {} flipped: income {}.",
            cast.name(tile.owner),
            works(tile.kind.industry()),
            town(space.town()),
            pounds(to.level())
        ),
        Event::Borrowed { money, to, .. } => format!("+{}, income down to {}.", pounds(money), pounds(to.level())),
        _ => return None,
    })
}

fn supplied(resource: Resource, cubes: u8, takings: i16) -> String {
    format!("Sold {cubes} {} to the market for {}.", names::resource(resource), pounds(takings))
}

/// What ending a turn set off. A plain draw is not worth a line.
pub fn between_turns(cast: &Cast, entry: &Entry) -> Vec<(Option<Seat>, Message)> {
    let each =
        |word: &dyn Fn(&Event) -> Option<String>| entry.events.iter().filter_map(word).collect::<Vec<_>>().join(", ");
    let lines = entry.events.iter().filter_map(|event| match *event {
        Event::RoundEnded { era, round } => {
            let income = each(&|event| match *event {
                Event::Collected { seat, money } => Some(format!("{} {}", cast.name(seat), pounds(money))),
                _ => None,
            });
            let body = if income.is_empty() {
                "The last round pays no income.".to_owned()
            } else {
                format!("Income, in the new order: {income}.")
            };
            Some((None, Message::new(format!("{}, round {round} ended", names::era(era)), body)))
        }
        Event::Defaulted { seat, debt, lost } => Some((
            Some(seat),
            Message::new(
                format!("{} could not pay {}", cast.name(seat), pounds(debt)),
                format!("With no tile to give up, that cost {lost} VP."),
            ),
        )),
        Event::EraEnded(era) => {
            let scores = each(&|event| match *event {
                Event::Scored { seat, vp } => Some(format!("{} {}", cast.name(seat), names::signed(vp))),
                _ => None,
            });
            Some((None, Message::new(format!("The {} was scored", names::era(era)), format!("{scores}."))))
        }
        _ => None,
    });
    lines.collect()
}

/// The line under the recap, for the player about to move.
pub fn your_round(table: &Table, seat: Seat, income: i16) -> String {
    let place = ordinal(table.order().iter().position(|&other| other == seat).unwrap_or(0) + 1);
    if income < 0 {
        format!("Your income was {}, and you go {place}.", pounds(income))
    } else {
        format!("You collected {}, and go {place}.", pounds(income))
    }
}
