//! A review in words: grades, flaws and habits.

use brass_rules::Id;
use brass_worker::protocol::{Mark, Tenths};

use super::names::{self, ordinal, pounds, route, tile, town};
use super::{List, Message};
use crate::coach::{Flaw, HabitCost};
use crate::game::Cast;
use crate::{message, t};

/// In whole VP.
pub fn rounded(figure: Tenths) -> u32 {
    (u32::from(figure) + 5) / 10
}

pub fn tenths(figure: Tenths) -> String {
    t!("decimal", whole = u32::from(figure / 10), tenths = u32::from(figure % 10))
}

pub fn mark(mark: Mark) -> String {
    t!("graded", grade = mark.grade.id(), vp = rounded(mark.loss))
}

/// Each player's expected final points.
pub fn outlook(cast: &Cast, outlook: &[Tenths]) -> String {
    let figure = |(seat, &vp)| t!("log-figure-of", name = cast.name(seat), figure = rounded(vp));
    t!("outlook", figures = List::Commas.of(brass_rules::Seat::all().zip(outlook).map(figure)))
}

pub fn flaw(flaw: Flaw, cast: &Cast) -> String {
    match flaw {
        Flaw::Card(card) => t!("flaw-card", card = names::card(card)),
        Flaw::Passed => t!("flaw-passed"),
        Flaw::SpareLoan(least) => t!("flaw-spare-loan", money = pounds(least)),
        Flaw::IdleDevelopment(industry) => t!("flaw-idle-development", industry = industry.id()),
        Flaw::NeverFlipped(space, kind) => t!("flaw-never-flipped", tile = tile(kind), town = town(space.town())),
        Flaw::BeerLeft { town: place, rival } => t!("flaw-beer-left", town = town(place), name = cast.name(rival)),
        Flaw::LinkLost { route: lost, rival, vp } => {
            t!("flaw-link-lost", route = route(lost), name = cast.name(rival), vp = vp)
        }
        Flaw::SpaceLost { space, rival } => t!("flaw-space-lost", town = town(space.town()), name = cast.name(rival)),
        Flaw::NotSold { space, kind, was_sold_later } => {
            let sold = if was_sold_later { "later" } else { "never" };
            t!("flaw-not-sold", tile = tile(kind), town = town(space.town()), sold = sold)
        }
        Flaw::MarketMissed { resource, cubes, takings } => {
            t!("flaw-market-missed", industry = resource.producer().id(), count = cubes, money = pounds(takings))
        }
        Flaw::NoTwoRails => t!("flaw-no-two-rails"),
        Flaw::FedRival { space, kind, rival } => {
            t!("flaw-fed-rival", name = cast.name(rival), tile = tile(kind), town = town(space.town()))
        }
        Flaw::WeakLink(laid, vp) => t!("flaw-weak-link", route = route(laid), vp = vp),
        Flaw::NoLoan(money) => t!("flaw-no-loan", money = pounds(money)),
        Flaw::LateLoan([income, other]) => t!("flaw-late-loan", money = pounds(income), other = pounds(other)),
        Flaw::PassingTile(kind) => t!("flaw-passing-tile", tile = tile(kind)),
        Flaw::NoDevelopment { kind, is_stuck, is_dry, reached } => List::Sentences.of([
            is_dry.then(|| t!("flaw-no-beer")),
            is_stuck.then(|| t!("flaw-stuck", tile = tile(kind))),
            Some(match reached {
                Some(next) => t!("flaw-no-development-to", tile = tile(kind), next = tile(next)),
                None => t!("flaw-no-development", tile = tile(kind)),
            }),
        ]
        .into_iter()
        .flatten()),
        Flaw::DearCubes([paid, other]) => t!("flaw-dear-cubes", money = pounds(paid), other = pounds(other)),
        Flaw::Order { spent, place } => {
            let ([money, less], [place, sooner]) = (spent.map(pounds), place.map(ordinal));
            t!("flaw-order", money = money, place = place, less = less, sooner = sooner)
        }
        Flaw::FewerPoints([vp, other]) => t!("flaw-fewer-points", vp = vp, other = other),
    }
}

/// Its name and its cost, and then what to do about it.
pub fn habit(cost: HabitCost) -> Message {
    message!("habit", habit = cost.habit.id(), count = cost.turns, vp = rounded(cost.loss))
}
