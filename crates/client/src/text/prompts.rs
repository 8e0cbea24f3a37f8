//! What the bar asks.

use brass_rules::{Card, CardFace, Era, History, Link, Need, Phase, Resource, Seat, Set, Space, Table};

use super::names::{self, ordinal, pounds, town};
use super::{List, Message};
use crate::game::Cast;
use crate::{message, t};

pub fn hand_over(table: &Table, name: &str) -> Message {
    match table.phase() {
        Phase::Shortfall => message!("hand-over-shortfall", name = name),
        _ => message!("hand-over", name = name),
    }
}

pub fn idle(table: &Table, name: &str) -> Message {
    let actions = table.actions_per_turn();
    let idle = message!("idle", name = name, action = actions + 1 - table.actions_left(), actions = actions);
    if table.tiles_about_to_leave().is_empty() { idle } else { Message::new(idle.head, t!("idle-tiles-leaving")) }
}

pub fn turn_complete(table: &Table, cast: &Cast, seat: Seat) -> Message {
    let (name, money) = (cast.name(seat), table.player(seat).money);
    match table.phase() {
        Phase::Settled if money < 0 => message!("shortfall-unpaid", name = name, money = pounds(-money)),
        Phase::Settled => message!("shortfall-settled", name = name, money = pounds(money)),
        _ if table.is_final_round() => message!("turn-last", name = name),
        _ => Message::new(t!("turn-complete", name = name), next_round(table, cast, seat)),
    }
}

/// What End turn leads to.
pub fn after_turn(table: &Table, cast: &Cast, seat: Seat) -> String {
    let mut future = History::new(*table);
    future.end_turn();
    match future.table().to_move().filter(|_| future.scorings().next().is_none()) {
        None => t!("then-scoring"),
        Some(next) if next == seat => t!("then-again"),
        Some(next) => t!("then-plays", name = cast.name(next)),
    }
}

fn next_round(table: &Table, cast: &Cast, seat: Seat) -> String {
    let (places, rivals) = (table.next_places(), table.yet_to_move());
    let (best, worst) = (ordinal(*places.start()), ordinal(*places.end()));
    if best == worst {
        return t!("turn-next-place", place = best);
    }
    t!(
        "turn-next-places",
        best = best,
        worst = worst,
        count = rivals.len(),
        rivals = List::And.of(rivals.iter().map(|&rival| cast.name(rival))),
        spent = pounds(table.player(seat).spent),
    )
}

pub fn card_in_hand(card: Card, can_build: bool) -> Message {
    match card.face() {
        _ if !can_build => message!("ask-card-builds-nothing", card = names::card(card)),
        CardFace::Location(location) => message!("ask-build-in", town = town(location)),
        _ => message!("ask-build-with", card = names::card(card)),
    }
}

pub fn site(space: Option<Space>, overbuilds: bool) -> Message {
    match space {
        Some(space) => message!("ask-industry", town = town(space.town())),
        None if overbuilds => message!("ask-site-or-overbuild"),
        None => message!("ask-site"),
    }
}

pub fn route(era: Era) -> Message {
    match era {
        Era::Canal => message!("ask-canal", price = pounds(Link::CANAL_PRICE)),
        Era::Rail => message!("ask-rail", price = pounds(Link::RAIL_PRICE)),
    }
}

pub fn source(need: Need) -> Message {
    match need.resource {
        Resource::Coal => message!("ask-coal"),
        Resource::Iron => message!("ask-iron"),
        Resource::Beer => message!("ask-beer"),
    }
}

/// The question about going back to the turn that `then` is the start of.
pub fn take_back(then: &Table, cast: &Cast, undone: usize) -> Message {
    message!("take-back", name = mover(then, cast), round = then.round(), era = then.era().id(), count = undone)
}

pub fn vote(then: &Table, cast: &Cast, agreed: Set<Seat>) -> Message {
    let names = names::seats(cast, agreed);
    message!("vote", name = mover(then, cast), round = then.round(), era = then.era().id(), names = names)
}

pub fn mover<'a>(table: &Table, cast: &'a Cast) -> &'a str {
    table.to_move().map_or("", |seat| cast.name(seat))
}
