//! An era's scoring, and the result.

use brass_rules::{IntroductoryScore, Route, Seat, Space, Table, Vp};

use super::List;
use super::names::{self, signed, town};
use crate::game::Cast;
use crate::t;

/// `ranked` is every seat, best first, in the table after the scoring.
pub fn headline(after: &Table, cast: &Cast, ranked: &[Seat]) -> String {
    let (first, second) = (after.player(ranked[0]), after.player(ranked[1]));
    let (name, margin) = (cast.name(ranked[0]), first.vp - second.vp);
    let level = ranked.iter().filter(|&&seat| after.player(seat).vp == first.vp).map(|&seat| cast.name(seat));
    match after.winners().len() {
        0 if margin > 0 => t!("scoring-leads", name = name, margin = margin),
        0 => t!("scoring-level", names = List::And.of(level)),
        1 if margin > 0 => t!("scoring-wins", name = name, margin = margin),
        1 if first.income.level() > second.income.level() => t!("scoring-wins-on-income", name = name),
        1 => t!("scoring-wins-on-money", name = name),
        _ => t!("scoring-shared", names = names::seats(cast, after.winners())),
    }
}

/// Points won or lost during the era itself.
pub fn bonuses(merchants: Vp, debts: Vp) -> Option<String> {
    match (merchants, debts) {
        (0, 0) => None,
        (_, 0) => Some(t!("scores-merchants", merchants = signed(merchants))),
        (0, _) => Some(t!("scores-debts", debts = signed(debts))),
        _ => Some(t!("scores-merchants-and-debts", merchants = signed(merchants), debts = signed(debts))),
    }
}

pub fn introductory(score: IntroductoryScore) -> String {
    t!(
        "scores-introductory",
        money = signed(score.money),
        income = signed(score.income),
        tiles = signed(score.tiles_again)
    )
}

pub fn link(table: &Table, cast: &Cast, route: Route) -> Option<String> {
    let (name, vp) = (cast.name(table.board().link(route)?), table.board().link_value(route));
    let icons = route
        .touches()
        .iter()
        .map(|&place| t!("item-link-icons", count = table.link_icons_at(place), town = town(place)));
    Some(t!("item-link", name = name, era = table.era().id(), vp = vp, icons = List::And.of(icons)))
}

pub fn tile(table: &Table, cast: &Cast, space: Space) -> Option<String> {
    let built = table.board().tile(space)?;
    let (name, tile, town) = (cast.name(built.owner), names::tile(built.kind), town(space.town()));
    let vp = built.kind.spec().vp;
    Some(match (built.flipped, table.is_last_era(), built.kind.outlasts_canals()) {
        (false, ..) => t!("item-tile-unflipped", name = name, tile = tile, town = town),
        (true, true, _) => t!("item-tile", name = name, tile = tile, town = town, vp = vp),
        (true, false, true) => t!("item-tile-stays", name = name, tile = tile, town = town, vp = vp),
        (true, false, false) => t!("item-tile-leaves", name = name, tile = tile, town = town, vp = vp),
    })
}

/// A player's projected points, and what they are made of.
pub fn projection(table: &Table, seat: Seat) -> String {
    let (score, banked, total) = (table.era_score(seat), table.player(seat).vp, table.projected_vp(seat));
    let (links, tiles, lasting) = (score.links, score.tiles, table.board().lasting_vp(seat));
    if !table.is_last_era() {
        return t!("projection-era", total = total, banked = banked, links = links, tiles = tiles, lasting = lasting);
    }
    let sum = t!("projection-game", total = total, banked = banked, links = links, tiles = tiles);
    let more = score.introductory.map(|more| t!("as-sentence", line = introductory(more)));
    List::Sentences.of([sum].into_iter().chain(more))
}

/// Points for each action, to one decimal place.
pub fn rate(vp: Vp, actions: usize) -> String {
    let tenths = (20 * vp.max(0) as usize / actions.max(1)).div_ceil(2);
    t!("decimal", whole = tenths / 10, tenths = tenths % 10)
}
