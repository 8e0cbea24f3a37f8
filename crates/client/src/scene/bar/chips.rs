//! The bar's chips: the answers to a question, or the parts of a move that can still be changed.

use brass_rules::{ActionKind, Event, Id, Industry, Pick, Question, Refusal, Stall, Table, TileKind};

use super::parts::Chip;
use crate::game::Cast;
use crate::scene::control::Control;
use crate::scene::face::{industry_icon, resource_icon};
use crate::t;
use crate::text::{Message, names, preview, refusals};
use crate::turn::{Composer, Step, Target};

/// The answers to the open question that are not on the map, or are easier to compare here.
pub fn answers(composer: &Composer, cast: &Cast, question: Question) -> Vec<Chip> {
    let plan = composer.plan();
    let stack = |industry| stack(composer, industry);
    match question {
        Question::Action if composer.is_idle() => Vec::new(),
        Question::Action | Question::Site => {
            Industry::all().filter(|&industry| is_worth_offering(composer, industry)).filter_map(stack).collect()
        }
        Question::Development => Industry::all().filter_map(stack).collect(),
        Question::Bonus => {
            // Another barrel is the way to decline the bonus, so the beer stays in reach.
            let sale = plan.parts().last().unwrap_or(0);
            let beer = (sale..plan.steps.len()).filter(|&step| matches!(plan.steps[step].pick, Pick::Source(_)));
            Industry::all().filter_map(stack).chain(beer.filter_map(|step| step_chip(composer, cast, step))).collect()
        }
        Question::Buyer(_) => {
            plan.draft.options().stalls.iter().map(|it| buyer(composer, it, plan.draft.table())).collect()
        }
        _ => Vec::new(),
    }
}

/// Everything that could answer a step that is being changed.
pub fn alternatives(composer: &Composer, cast: &Cast, step: usize) -> Vec<Chip> {
    let Step { question, options, before, .. } = &composer.plan().steps[step];
    let chip = |pick| match (pick, question) {
        (Pick::Source(source), Some(Question::Source(need))) => {
            let text = preview::source(before, cast, source, need.buyer);
            Some(Chip::new(resource_icon(need.resource), text, Control::of(composer, Target::Source(source), true)))
        }
        (Pick::Stall(stall), _) => Some(buyer(composer, stall, before)),
        (Pick::Industry(industry), _) => {
            let text = developed(before.player(composer.view().seat()).mat.next(industry)?, true);
            Some(Chip::new(industry_icon(industry), text, Control::of(composer, Target::Stack(industry), true)))
        }
        _ => None,
    };
    options.iter().filter_map(chip).collect()
}

/// The whole move: its price, its sources, its card, and the way to add to it.
pub fn summary(composer: &Composer, cast: &Cast) -> Vec<Chip> {
    let plan = composer.plan();
    let mut chips =
        Vec::from_iter(preview::printed_price(&plan.events).map(|it| Chip { text: it.into(), ..Chip::default() }));
    let step = |step| step_chip(composer, cast, step);
    if composer.action() == Some(ActionKind::Sell) {
        for sale in plan.parts() {
            if Some(sale) == composer.unfolded() {
                chips.extend((sale..sale + plan.part(sale).len()).filter_map(step));
            } else {
                chips.extend(folded_sale(composer, cast, sale));
            }
        }
    } else {
        chips.extend((0..plan.steps.len()).filter_map(step));
    }
    chips.extend(more(composer));
    if let cards @ [_, ..] = plan.draft.cards() {
        let text = Message::new(t!("discarded", count = cards.len()), names::cards(cards));
        chips.push(Chip { hint: Some("chevron"), ..Chip::new("cards", text, Control::plain(Target::Discard)) });
    }
    chips
}

/// An industry that the chosen space or card could never take is left out, not shown as unavailable.
fn is_worth_offering(composer: &Composer, industry: Industry) -> bool {
    let card_allows = composer.plan().draft.cards().iter().all(|card| card.can_build(industry));
    card_allows && composer.plan().space().is_none_or(|space| space.accepts().contains(&industry))
}

fn stack(composer: &Composer, industry: Industry) -> Option<Chip> {
    let building = matches!(composer.action(), None | Some(ActionKind::Build));
    let kind = composer.plan().draft.table().player(composer.view().seat()).mat.next(industry)?;
    let refusal = composer.tap(Target::Stack(industry)).err();
    let text = Message::new(names::tile_short(kind), refusal.map(refusals::in_brief).unwrap_or_default());
    let chip = Chip::new(industry_icon(industry), text, Control::of(composer, Target::Stack(industry), true));
    Some(Chip { cost: Some(kind).filter(|_| building && refusal.is_none()), ..chip })
}

fn buyer(composer: &Composer, stall: Stall, table: &Table) -> Chip {
    Chip::new("act-sell", preview::buyer(table, stall), Control::of(composer, Target::Stall(stall), true))
}

fn developed(kind: TileKind, free: bool) -> Message {
    Message::new(names::tile_short(kind), if free { t!("developed-free") } else { t!("developed-paid") })
}

fn step_chip(composer: &Composer, cast: &Cast, index: usize) -> Option<Chip> {
    let step = &composer.plan().steps[index];
    let change = step.has_alternatives().then_some((Target::Step(index), "chevron"));
    let drop = Some((Target::Drop(index), "close"));
    let (icon, text, tap) = match (step.question, step.pick, step.events.first()) {
        (Some(Question::Source(need)), _, Some(&Event::Consumed { resource, source, price, .. })) => {
            (resource_icon(resource), preview::cube(&step.before, cast, resource, source, need.buyer, price), change)
        }
        (_, Pick::Stall(stall), _) if change.is_some() => ("act-sell", preview::buyer(&step.before, stall), change),
        (_, _, Some(&Event::Developed { kind, free })) => {
            (industry_icon(kind.industry()), developed(kind, free), if free { change } else { drop })
        }
        (_, Pick::Space(_), _) if composer.plan().parts().count() > 1 => {
            let Chip { icon, text, .. } = folded_sale(composer, cast, index)?;
            (icon?, text.head.into(), drop)
        }
        _ => return None,
    };
    let (control, hint) = tap.map(|(target, hint)| (Control::plain(target), hint)).unzip();
    Some(Chip { icon: Some(icon), text, control, hint, pick: Some(step.pick), ..Chip::default() })
}

fn folded_sale(composer: &Composer, cast: &Cast, first: usize) -> Option<Chip> {
    let events: Vec<Event> = composer.plan().part(first).iter().flat_map(|step| step.events.iter().copied()).collect();
    let Event::Sold { kind, .. } = *events.first()? else { return None };
    let text = preview::folded_sale(cast, composer.view().seat(), &events)?;
    let chip = Chip::new(industry_icon(kind.industry()), text, Control::plain(Target::Unfold(first)));
    Some(Chip { hint: Some("chevron"), ..chip })
}

/// The way to a second rail, a second development or a further sale, or why there is none.
fn more(composer: &Composer) -> Option<Chip> {
    let refusal = composer.tap(Target::More).err();
    let head = match (refusal, composer.action()) {
        (
            Some(Refusal::OutOfPlace | Refusal::TooManyLinks | Refusal::TooManyDevelopments | Refusal::NothingToSell),
            _,
        ) => {
            return None;
        }
        (_, Some(ActionKind::Link)) => t!("more-rail"),
        (_, Some(ActionKind::Develop)) => t!("more-development"),
        _ => t!("more-sale"),
    };
    let text = Message::new(head, refusal.map(refusals::in_brief).unwrap_or_default());
    Some(Chip::new("plus", text, Control::available_if(refusal.is_none(), Target::More)))
}
