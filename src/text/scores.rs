//! An era's scoring, and the result.

use brass_rules::{Era, IntroductoryScore, Route, Seat, Space, Table, Vp};

use super::names::{self, pounds, signed, town};
use super::{count, list};
use crate::play::Cast;

pub const SHEET: &str = "Scores";
pub const PLAYER: &str = "Player";
pub const CANAL: &str = "Canal Era";
pub const BONUS: &str = "Bonus";
pub const LINKS: &str = "Links";
pub const TILES: &str = "Tiles";
pub const EXTRA: &str = "Extra";
pub const TOTAL: &str = "Total";
pub const CHART: &str = "Lead over the average, by round";
pub const HINT: &str = "Tap a link or a tile to see what it scored.";
pub const PREVIOUS: &str = "Previous link or tile";
pub const NEXT: &str = "Next link or tile";
pub const TO_RAIL_ERA: &str = "On to the Rail Era";
pub const BACK_TO_GAME: &str = "Back to the game";
pub const REMATCH: &str = "Rematch";
pub const ERA_CHANGE: &str =
    "Next, the canals and all level I tiles leave the map, the merchants get their beer back, and new hands are dealt.";

pub fn eyebrow(era: Era, is_final: bool) -> String {
    if is_final { format!("{} scoring · final", names::era(era)) } else { format!("{} scoring", names::era(era)) }
}

/// `ranked` is every seat, best first, in the table after the scoring.
pub fn headline(after: &Table, cast: &Cast, ranked: &[Seat]) -> String {
    let vp = |seat: Seat| after.player(seat).vp;
    let (first, second) = (ranked[0], ranked[1]);
    let (name, margin) = (cast.name(first), vp(first) - vp(second));
    let named = |seats: &mut dyn Iterator<Item = Seat>| list(seats.map(|seat| cast.name(seat)), "and");
    match after.winners().len() {
        0 if margin > 0 => format!("{name} leads by {margin}"),
        0 => format!("{} are level", named(&mut ranked.iter().copied().filter(|&seat| vp(seat) == vp(first)))),
        1 if margin > 0 => format!("{name} wins by {margin}"),
        1 if after.player(first).income.level() > after.player(second).income.level() => {
            format!("{name} wins the tie on income")
        }
        1 => format!("{name} wins the tie on money"),
        _ => format!("{} share the win", named(&mut after.winners().iter())),
    }
}

pub fn standing(table: &Table, seat: Seat) -> String {
    let player = table.player(seat);
    format!("{}, income {}", pounds(player.money), pounds(player.income.level()))
}

/// Points won or lost during the era itself.
pub fn bonuses(merchants: Vp, debts: Vp) -> Option<String> {
    match (merchants, debts) {
        (0, 0) => None,
        (_, 0) => Some(format!("Merchants {}", signed(merchants))),
        (0, _) => Some(format!("Unpaid debts {}", signed(debts))),
        _ => Some(format!("Merchants {}, unpaid debts {}", signed(merchants), signed(debts))),
    }
}

pub fn introductory(score: IntroductoryScore) -> String {
    format!(
        "Money {}, income {}, level II+ tiles again {}",
        signed(score.money),
        signed(score.income),
        signed(score.tiles_again)
    )
}

pub fn link(table: &Table, cast: &Cast, route: Route) -> Option<String> {
    let owner = cast.name(table.board().link(route)?);
    let icons = route
        .touches()
        .iter()
        .map(|&place| format!("{} in {}", count(table.link_icons_at(place).into(), "icon", "icons"), town(place)));
    Some(format!(
        "{owner}’s {} scores {}: {}.",
        names::link(table.era()),
        table.board().link_value(route),
        list(icons, "and")
    ))
}

pub fn tile(table: &Table, cast: &Cast, space: Space) -> Option<String> {
    let tile = table.board().tile(space)?;
    let what = format!("{}’s {} in {}", cast.name(tile.owner), names::tile(tile.kind), town(space.town()));
    let vp = tile.kind.spec().vp;
    Some(match (tile.flipped, table.is_last_era(), tile.kind.outlasts_canals()) {
        (false, ..) => format!("{what} never flipped, and scores nothing."),
        (true, true, _) => format!("{what} scores {vp}."),
        (true, false, true) => format!("{what} scores {vp}, and stays for the Rail Era."),
        (true, false, false) => format!("{what} scores {vp}, and leaves the map."),
    })
}

/// A player's projected points, and what they are made of.
pub fn projection(table: &Table, seat: Seat) -> String {
    let (score, banked) = (table.era_score(seat), table.player(seat).vp);
    let sum = format!("{banked} scored + {} for links + {} for tiles", score.links, score.tiles);
    let total = table.projected_vp(seat);
    match score.introductory {
        Some(more) => format!("{total} VP if the game ended now: {sum}. {}.", introductory(more)),
        None if table.is_last_era() => format!("{total} VP if the game ended now: {sum}."),
        None => format!(
            "{total} VP if the era ended now: {sum}. Of that, {} will score again in the Rail Era.",
            table.board().lasting_vp(seat)
        ),
    }
}
