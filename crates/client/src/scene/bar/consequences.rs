//! What a move would bring about, and what deserves a word of warning.

use brass_rules::{ActionKind, Event, Industry, Move, Seat, View};

use super::parts::Consequence;
use crate::game::Cast;
use crate::scene::face::Icon;
use crate::t;
use crate::text::names::{self, pounds};
use crate::text::preview;
use crate::turn::Composer;

pub fn of(composer: &Composer, cast: &Cast) -> Vec<Consequence> {
    let (plan, view) = (composer.plan(), composer.view());
    let (me, before, after) = (view.seat(), view.table(), plan.draft.table());
    let mut all = Vec::new();
    let mut note = |icon: Icon, text| all.push(Consequence { icon, text, warning: icon == "warning" });

    let mut flipped: Vec<(Seat, Industry)> = Vec::new();
    for event in &plan.events {
        match *event {
            // That a sold tile flips goes without saying.
            Event::Flipped { tile, .. } if tile.kind.industry().produces().is_some() => {
                flipped.push((tile.owner, tile.kind.industry()))
            }
            Event::Built { replaced: Some(old), .. } if old.owner == me => {
                note("overbuild", t!("removes-own", tile = names::tile(old.kind)));
            }
            Event::Built { replaced: Some(old), .. } => {
                note("overbuild", t!("removes-rival", name = cast.name(old.owner), tile = names::tile(old.kind)));
            }
            Event::Supplied { cubes, takings, .. } => {
                note("money", t!("sells-cubes", count = cubes, money = pounds(takings)))
            }
            _ => {}
        }
    }
    if !flipped.is_empty() {
        note("flip", preview::flips(cast, me, &flipped));
    }
    let (from, to) = (before.player(me).income, after.player(me).income);
    if from != to {
        note("income", preview::income(from, to));
    }
    let points = after.projected_vp(me) - before.projected_vp(me);
    if points != 0 {
        note("vp", t!("points-change", change = names::signed(points)));
    }
    if composer.action().is_some() && !before.is_final_round() {
        note("order", preview::next_places(after.next_places()));
    }
    if let Some(short) = after.coming_shortfall(me).filter(|_| composer.action().is_some()) {
        note("warning", t!("warn-shortfall", money = pounds(short)));
    }
    if let Some(warning) = plan.draft.finish().and_then(|mv| wasted_wild(view, &mv)) {
        note("warning", warning);
    }
    all
}

fn wasted_wild(view: &View, mv: &Move) -> Option<String> {
    let Move::Act(action, card) = mv else { return None };
    let would_do = |other| view.check(&Move::Act(action.clone(), other)).is_ok();
    let others = view.hand().kinds().filter(|other| card.is_wild() && !other.is_wild() && would_do(other));
    match others.sole().filter(|_| mv.kind() == Some(ActionKind::Build)) {
        Some(only) => Some(t!("warn-wild-for", card = names::card(only))),
        None => (!others.is_empty()).then(|| t!("warn-wild")),
    }
}
