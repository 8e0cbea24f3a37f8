//! What the bar asks.

use brass_rules::{Card, CardFace, Era, Link, Money, Need, Phase, Resource, Space, Table};

use super::names::{self, ordinal, pounds, town};
use super::{Message, count, list};
use crate::play::Cast;

pub fn hand_over(table: &Table, name: &str) -> Message {
    let body = match table.phase() {
        Phase::Shortfall => "They cannot pay their income, and must give up a tile.",
        _ => "Hands are hidden. The board stays open to everyone.",
    };
    Message::new(format!("Pass the device to {name}"), body)
}

pub fn reveal(name: &str) -> String {
    format!("I’m {name}: show my hand")
}

pub fn idle(table: &Table, name: &str) -> Message {
    let of = table.actions_per_turn();
    let head = match of {
        1 => format!("{name}, your one action"),
        _ => format!("{name}, action {} of {of}", of + 1 - table.actions_left()),
    };
    Message::new(head, "Tap a card, an action or the map.")
}

pub fn turn_complete(table: &Table, cast: &Cast) -> Message {
    let name = table.to_move().map_or("", |seat| cast.name(seat));
    match table.phase() {
        Phase::Settled => {
            let money = table.to_move().map_or(0, |seat| table.player(seat).money);
            let body = if money < 0 {
                format!("With no tile left, the last {} is paid in VP.", pounds(-money))
            } else {
                format!("You keep {}. You can still undo.", pounds(money))
            };
            Message::new(format!("{name}, the shortfall is settled"), body)
        }
        _ if table.is_final_round() => Message::new(format!("{name}, that was your last turn"), "You can still undo."),
        _ => Message::new(format!("{name}, your turn is complete"), next_round(table, cast)),
    }
}

fn next_round(table: &Table, cast: &Cast) -> String {
    let places = table.next_places();
    let (best, worst) = (ordinal(*places.start()), ordinal(*places.end()));
    if best == worst {
        return format!("You go {best} next round. You can still undo.");
    }
    let spent = pounds(table.to_move().map_or(0, |seat| table.player(seat).spent));
    match table.yet_to_move() {
        [rival] => format!(
            "You go {best} or {worst} next round: {} goes after you by spending {spent} or more.",
            cast.name(*rival)
        ),
        rivals => {
            let rivals = list(rivals.iter().map(|&seat| cast.name(seat)), "and");
            format!("You go {best} to {worst} next round: {rivals} go after you by spending {spent} or more.")
        }
    }
}

pub fn card_in_hand(card: Card, can_build: bool) -> Message {
    let name = names::card(card);
    match (can_build, card.face()) {
        (false, _) => Message::new(format!("{name} builds nothing now"), "Choose another action to discard it for."),
        (true, CardFace::Location(_)) => {
            Message::new(format!("Build in {name}?"), "Tap a lit space, or another action to discard it for.")
        }
        (true, _) => {
            Message::new(format!("Build with {name}?"), "Tap a lit space, or another action to discard it for.")
        }
    }
}

pub fn site(space: Option<Space>, overbuilds: bool) -> Message {
    match space {
        Some(space) => Message::new(format!("What will you build in {}?", town(space.town())), "Choose the industry."),
        None if overbuilds => Message::new("Where will you build?", "Tap a lit space. An arrow overbuilds."),
        None => Message::new("Where will you build?", "Tap a lit space."),
    }
}

pub fn route(era: Era) -> Message {
    let worth = "Each shows its VP now, and once its neighbours flip.";
    match era {
        Era::Canal => Message::new("Where does the canal go?", format!("{}. {worth}", pounds(Link::CANAL_PRICE))),
        Era::Rail => {
            Message::new("Where does the rail go?", format!("{} and 1 coal. {worth}", pounds(Link::RAIL_PRICE)))
        }
    }
}

pub fn second_rail() -> Message {
    Message::new(
        "Where does the second rail go?",
        format!("Two rails cost {}, 2 coal and 1 beer.", pounds(Link::TWO_RAILS_PRICE)),
    )
}

pub fn development(second: bool) -> Message {
    Message::new(
        if second { "Which tile will you develop next?" } else { "Which tile will you develop?" },
        "It leaves your mat, for 1 iron.",
    )
}

pub fn ware(further: bool) -> Message {
    Message::new(if further { "What else will you sell?" } else { "What will you sell?" }, "Tap a lit tile.")
}

pub fn buyer(space: Space) -> Message {
    Message::new(format!("Who buys from {}?", town(space.town())), "Choose a merchant.")
}

pub fn source(need: Need) -> Message {
    match need.resource {
        Resource::Coal => Message::new("Which mine gives the coal?", "These are equally near."),
        Resource::Iron => Message::new("Which works gives the iron?", "Iron needs no link."),
        Resource::Beer => Message::new("Whose beer will you use?", "A brewery flips when its last barrel goes."),
    }
}

pub fn bonus() -> Message {
    Message::new("Gloucester develops a tile: which?", "It takes no iron.")
}

pub fn forfeit(name: &str, owed: Money) -> Message {
    Message::new(
        format!("{name}, you are {} short", pounds(owed)),
        "Give up a tile of yours for half its price. Tap one that is lit.",
    )
}

pub fn discard() -> Message {
    Message::new("Which card will you use?", "Tap it in your hand.")
}

pub fn cards_wanted(cards: usize) -> String {
    if cards == 1 { "Choose a card".to_owned() } else { format!("Choose {}", count(cards, "card", "cards")) }
}
