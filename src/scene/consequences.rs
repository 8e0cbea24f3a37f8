//! What a move would bring about, and what deserves a word of warning.

use brass_rules::{ActionKind, Event, Industry, Move, Seat, View};

use super::Icon;
use crate::play::{Cast, Composer};
use crate::text::preview;

#[derive(Clone, Debug, PartialEq)]
pub struct Consequence {
    pub icon: Icon,
    pub text: String,
    pub warning: bool,
}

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
            Event::Built { replaced: Some(old), .. } => {
                note("overbuild", preview::removes(cast, me, old.owner, old.kind))
            }
            Event::Supplied { cubes, takings, .. } => note("money", preview::takings(cubes, takings)),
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
        note("vp", preview::points(points));
    }
    if composer.action().is_some() && !before.is_final_round() {
        note("order", preview::next_places(after.next_places()));
    }
    if let Some(short) = after.coming_shortfall(me).filter(|_| composer.action().is_some()) {
        note("warning", preview::shortfall_warning(short));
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
    Some(preview::wild_warning(others.first()?, others.len() == 1 && mv.kind() == Some(ActionKind::Build)))
}
