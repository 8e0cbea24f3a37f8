//! The bar's chips: the answers to a question, or the parts of a move that can still be changed.

use brass_rules::{ActionKind, Event, Id, Industry, Pick, Question, Refusal, Source, Stall, TileKind};

use super::{Control, Icon, Look, industry_icon, resource_icon};
use crate::play::{Cast, Colour, Composer, Intent, Step, Target};
use crate::text::{Message, names, preview, refusals};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chip {
    pub icon: Option<Icon>,
    /// The player whose emblem stands in place of an icon.
    pub colour: Option<Colour>,
    pub text: Message,
    /// The tile whose price stands in place of the second line.
    pub cost: Option<TileKind>,
    /// Without one, the rules leave no choice, and it is plain text.
    pub control: Option<Control>,
    /// A small icon that tells what a tap does.
    pub hint: Option<Icon>,
    /// The pick that it stands for.
    pub pick: Option<Pick>,
}

impl Chip {
    pub fn button(icon: Icon, words: &str, intent: Intent) -> Self {
        Self { icon: Some(icon), text: words.into(), control: Some(Control::plain(intent)), ..Self::default() }
    }
}

/// The answers to the open question that are not on the map, or are easier to compare here.
pub fn answers(composer: &Composer, cast: &Cast, question: Question) -> Vec<Chip> {
    let plan = composer.plan();
    match question {
        Question::Action if composer.is_idle() => Vec::new(),
        Question::Action | Question::Site => Industry::all()
            .filter(|&industry| is_worth_offering(composer, industry))
            .filter_map(|industry| stack(composer, industry))
            .collect(),
        Question::Development => Industry::all().filter_map(|industry| stack(composer, industry)).collect(),
        Question::Bonus => {
            // Another barrel is the way to decline the bonus, so the beer stays in reach.
            let sale = plan.parts().last().unwrap_or(0);
            let beer = (sale..plan.steps.len()).filter(|&step| matches!(plan.steps[step].pick, Pick::Source(_)));
            let stacks = Industry::all().filter_map(|industry| stack(composer, industry));
            stacks.chain(beer.filter_map(|step| step_chip(composer, cast, step))).collect()
        }
        Question::Buyer(_) => {
            plan.draft.options().stalls.iter().map(|stall| buyer(composer, stall, plan.draft.table())).collect()
        }
        _ => Vec::new(),
    }
}

/// Everything that could answer a step that is being changed.
pub fn alternatives(composer: &Composer, cast: &Cast, step: usize) -> Vec<Chip> {
    let Step { question, options, before, .. } = &composer.plan().steps[step];
    let chip = |pick| match (pick, question) {
        (Pick::Source(source), Some(Question::Source(need))) => {
            let mut text = preview::source(before, cast, source, need.buyer, 0);
            if let Some(tile) = tile_of(source).and_then(|space| before.board().tile(space)) {
                text.body = preview::stock_left(&text.body, tile.stock);
            }
            let control = Some(Control::of(composer, Target::Source(source), true));
            Some(Chip { icon: Some(resource_icon(need.resource)), text, control, ..Chip::default() })
        }
        (Pick::Stall(stall), _) => Some(buyer(composer, stall, before)),
        (Pick::Industry(industry), _) => {
            let text = preview::developed(before.player(composer.view().seat()).mat.next(industry)?, true);
            let control = Some(Control::of(composer, Target::Stack(industry), true));
            Some(Chip { icon: Some(industry_icon(industry)), text, control, ..Chip::default() })
        }
        _ => None,
    };
    options.iter().filter_map(chip).collect()
}

/// The whole move: its price, its sources, its card, and the way to add to it.
pub fn summary(composer: &Composer, cast: &Cast) -> Vec<Chip> {
    let plan = composer.plan();
    let paid = plan.events.iter().filter_map(|event| if let Event::Paid(money) = event { Some(*money) } else { None });
    let figure = paid.reduce(|a, b| a + b).map(|money| Message { head: names::pounds(money), body: String::new() });
    let mut chips: Vec<Chip> = figure.map(|text| Chip { text, ..Chip::default() }).into_iter().collect();

    if composer.action() == Some(ActionKind::Sell) {
        for sale in plan.parts() {
            if Some(sale) == composer.unfolded() {
                chips.extend((sale..sale + plan.part(sale).len()).filter_map(|step| step_chip(composer, cast, step)));
            } else {
                chips.extend(folded_sale(composer, cast, sale));
            }
        }
    } else {
        chips.extend((0..plan.steps.len()).filter_map(|step| step_chip(composer, cast, step)));
    }
    chips.extend(more(composer));
    if !plan.draft.cards().is_empty() {
        let (text, control) =
            (preview::discard(plan.draft.cards()), Some(Control::plain(Intent::Tap(Target::Discard))));
        chips.push(Chip { icon: Some("cards"), text, control, hint: Some("chevron"), ..Chip::default() });
    }
    chips
}

fn tile_of(source: Source) -> Option<brass_rules::Space> {
    if let Source::Tile(space) = source { Some(space) } else { None }
}

/// An industry that the chosen space or card could never take is left out, not shown as unavailable.
fn is_worth_offering(composer: &Composer, industry: Industry) -> bool {
    let plan = composer.plan();
    let space = plan.steps.iter().find_map(|step| if let Pick::Space(space) = step.pick { Some(space) } else { None });
    let card_allows = plan.draft.cards().iter().all(|card| card.can_build(industry));
    card_allows && space.is_none_or(|space| space.accepts().contains(&industry))
}

fn stack(composer: &Composer, industry: Industry) -> Option<Chip> {
    let building = matches!(composer.action(), None | Some(ActionKind::Build));
    let kind = composer.plan().draft.table().player(composer.view().seat()).mat.next(industry)?;
    let target = Target::Stack(industry);
    let refusal = composer.tap(target).err();
    Some(Chip {
        icon: Some(industry_icon(industry)),
        text: Message {
            head: names::tile_short(kind),
            body: refusal.map(refusals::in_brief).unwrap_or_default().into(),
        },
        cost: Some(kind).filter(|_| building && refusal.is_none()),
        control: Some(Control::of(composer, target, true)),
        ..Chip::default()
    })
}

fn buyer(composer: &Composer, stall: Stall, table: &brass_rules::Table) -> Chip {
    let control = Some(Control::of(composer, Target::Stall(stall), true));
    Chip { icon: Some("act-sell"), text: preview::buyer(table, stall), control, ..Chip::default() }
}

fn step_chip(composer: &Composer, cast: &Cast, index: usize) -> Option<Chip> {
    let step = &composer.plan().steps[index];
    let change = step.has_alternatives().then_some((Target::Step(index), "chevron"));
    let drop = Some((Target::Drop(index), "close"));
    let (icon, text, tap) = match (step.question, step.pick, step.events.first()) {
        (Some(Question::Source(need)), _, Some(&Event::Consumed { resource, source, price, .. })) => {
            let text = preview::source(&step.before, cast, source, need.buyer, price);
            (resource_icon(resource), preview::cube(resource, source, &text), change)
        }
        (_, Pick::Stall(stall), _) if change.is_some() => ("act-sell", preview::buyer(&step.before, stall), change),
        (_, _, Some(&Event::Developed { kind, free })) => {
            (industry_icon(kind.industry()), preview::developed(kind, free), if free { change } else { drop })
        }
        (_, Pick::Space(_), _) if composer.plan().parts().count() > 1 => {
            let Chip { icon, text, .. } = folded_sale(composer, cast, index)?;
            (icon?, text.head.as_str().into(), drop)
        }
        _ => return None,
    };
    let control = tap.map(|(target, _)| Control::plain(Intent::Tap(target)));
    Some(Chip {
        icon: Some(icon),
        text,
        cost: None,
        colour: None,
        control,
        hint: tap.map(|(_, hint)| hint),
        pick: Some(step.pick),
    })
}

fn folded_sale(composer: &Composer, cast: &Cast, first: usize) -> Option<Chip> {
    let events: Vec<Event> = composer.plan().part(first).iter().flat_map(|step| step.events.iter().copied()).collect();
    let Event::Sold { kind, .. } = *events.first()? else { return None };
    Some(Chip {
        icon: Some(industry_icon(kind.industry())),
        text: preview::folded_sale(cast, composer.view().seat(), &events),
        control: Some(Control::plain(Intent::Tap(Target::Unfold(first)))),
        hint: Some("chevron"),
        ..Chip::default()
    })
}

/// The way to a second rail, a second development or a further sale, or why there is none.
fn more(composer: &Composer) -> Option<Chip> {
    let refusal = composer.tap(Target::More).err();
    let beside_the_point = matches!(
        refusal,
        Some(Refusal::OutOfPlace | Refusal::TooManyLinks | Refusal::TooManyDevelopments | Refusal::NothingToSell)
    );
    (!beside_the_point).then(|| Chip {
        icon: Some("plus"),
        text: Message {
            head: preview::more(composer.action()).into(),
            body: refusal.map(refusals::in_brief).unwrap_or_default().into(),
        },
        control: Some(Control {
            intent: Intent::Tap(Target::More),
            look: if refusal.is_some() { Look::Unavailable } else { Look::Plain },
        }),
        ..Chip::default()
    })
}
