//! The bar.

use brass_rules::Pick;
use leptos::prelude::*;

use super::own;
use crate::play::Intent;
use crate::scene::Control;
use crate::scene::bar::{Bar, Chip, Consequence, Primary, Tone};
use crate::scene::panels::Own;
use crate::text::labels;
use crate::ui::board::tile_icon;
use crate::ui::widgets::{
    Button, bold, children, colour_class, cost, div, each, emblem, icon, icon_as, live, nothing, span, two_lines, watch,
};

pub fn bar(bar: Memo<Option<Bar>>, own: Memo<Option<Own>>) -> AnyView {
    let class = move || bar.read().as_ref().map(class);
    let idle = Memo::new(move |_| {
        bar.read().as_ref().is_some_and(|bar| bar.tone == Tone::Idle && !bar.refused && !bar.describing)
    });
    // One status element lasts the whole game: a new one would not be announced.
    view! {
        <section class=class aria-label=labels::PROMPT>
            {watch(bar, |bar| bar.picture.map(tile_icon).or(bar.colour.map(emblem)).unwrap_or_else(nothing))}
            <p class="say" role="status">{watch(bar, message)}</p>
            {children![
                live(move || if idle.get() { watch(own, own::next_tiles) } else { nothing() }),
                watch(bar, |bar| div("chips", children![each(&bar.chips, chip)])),
                watch(bar, |bar| div("buttons", children![bar.cancel.map(cancel), bar.primary.as_ref().map(primary)])),
            ]}
        </section>
    }
    .into_any()
}

fn class(bar: &Bar) -> String {
    let shape = if bar.chips.is_empty() && bar.consequences.is_empty() { "ask" } else { "rich" };
    let mood = match (bar.refused, bar.tone) {
        (true, _) => "refusal",
        (_, Tone::HandOver) => "pass",
        _ => "",
    };
    format!("bar {shape} {mood} {}", bar.colour.map_or("", colour_class))
}

fn message(bar: &Bar) -> AnyView {
    let consequence = |consequence: &Consequence| {
        span(
            if consequence.warning { "effect warning" } else { "effect" },
            children![icon(consequence.icon), consequence.text.as_str(), " "],
        )
    };
    crate::ui::widgets::several(children![
        bold(format!("{} ", bar.message.head)),
        (!bar.message.body.is_empty()).then(|| span("hint", children![bar.message.body.as_str()])),
        each(&bar.consequences, consequence),
    ])
}

fn chip(chip: &Chip) -> AnyView {
    let words = match chip.cost {
        Some(kind) => span("lines", children![bold(&chip.text.head), cost(kind)]),
        None => two_lines(&chip.text),
    };
    let face = children![chip.icon.map(icon), words, chip.hint.map(|hint| icon_as(hint, "icon hint"))];
    let about = match chip.pick {
        Some(Pick::Source(source)) => format!("{} {source}", chip.icon.unwrap_or_default()),
        Some(Pick::Stall(stall)) => format!("to {stall}"),
        _ => String::new(),
    };
    match (chip.control, &chip.label) {
        (Some(control), Some(label)) => Button::control("chip", control).about(about).label(label).with(face),
        (Some(control), None) => Button::control("chip", control).about(about).with(face),
        (None, label) => {
            let (class, role) =
                (if chip.icon.is_some() { "chip fixed" } else { "chip figure" }, label.is_some().then_some("img"));
            view! { <span class=class role=role aria-label=label.clone() data-about=about>{face}</span> }.into_any()
        }
    }
}

fn cancel(intent: Intent) -> AnyView {
    let (id, label) = if intent == Intent::Back { ("undo", labels::BACK) } else { ("close", labels::CANCEL) };
    Button::control("tool cancel", Control::plain(intent)).label(label).with(children![icon(id)])
}

fn primary(primary: &Primary) -> AnyView {
    let cards = (primary.control.intent == Intent::Reveal).then(|| icon("cards"));
    Button::control("primary", primary.control).with(children![cards, two_lines(&primary.label)])
}
