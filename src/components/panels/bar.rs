//! The bar.

use brass_client::command::Dialog;
use brass_client::mode::{AdviceIntent, Intent, ViewIntent};
use brass_client::scene::Control;
use brass_client::scene::bar::{self, Bar, Consequence, Skip, Tone};
use brass_client::t;
use brass_client::turn::TurnIntent;
use leptos::prelude::*;

use crate::components::Sender;
use crate::components::controls::{IconButton, Scroller, Tap, Tool};
use crate::components::icons::{Cost, Emblem, Icon, Spoken, TwoLines, colour_class};
use crate::components::lists::Rows;
use crate::components::tile::TileIcon;

#[component]
pub fn PromptBar(bar: Memo<Bar>, send: Sender) -> impl IntoView {
    let picture = Memo::new(move |_| bar.with(|bar| (bar.skip, bar.picture, bar.colour)));
    let picture = move || match picture.get() {
        (Some(Skip::Aside), ..) => {
            view! { <Tool class="skip" icon="skip" label=t!("skip") command=TurnIntent::Skip send /> }.into_any()
        }
        (_, Some(face), _) => view! { <TileIcon face /> }.into_any(),
        (_, None, colour) => colour.map(|colour| view! { <Emblem colour /> }).into_any(),
    };
    view! {
        <section class=move || class(&bar.read()) aria-label=t!("prompt")>
            {picture}
            <Scroller class="telling" label=t!("prompt")>
                // One status element lasts the whole game: a new one would not be announced.
                <p class="say" role="status">
                    {move || message(&bar.read())}
                </p>
                <div class="chips">
                    <Rows
                        items=Signal::derive(move || bar.read().chips.clone())
                        children=move |chip| view! { <Chip chip send /> }.into_any()
                    />
                </div>
            </Scroller>
            <Buttons bar send />
        </section>
    }
}

fn class(bar: &Bar) -> String {
    let shape = if bar.chips.is_empty() && bar.consequences.is_empty() { "ask" } else { "rich" };
    let mood = match (bar.refused, bar.tone) {
        (true, _) => " refusal",
        (_, Tone::HandOver) => " pass",
        (_, Tone::Idle) if !bar.describing => " idle",
        _ => "",
    };
    let bot = if bar.tone == Tone::Bot { " bot" } else { "" };
    let primary = if bar.primary.is_some() { " with-primary" } else { "" };
    format!("bar {shape}{mood}{bot}{primary} {}", bar.colour.map_or("", colour_class))
}

fn message(bar: &Bar) -> impl IntoView + use<> {
    let consequence = |consequence: &Consequence| {
        view! {
            <span class=if consequence.warning { "effect warning" } else { "effect" }>
                <Icon id=consequence.icon />
                {format!("{} ", consequence.text)}
            </span>
        }
    };
    view! {
        {(!bar.spoken.is_empty()).then(|| view! { <Spoken words=bar.spoken.clone() /> })}
        <b>{format!("{} ", bar.message.head)}</b>
        {(!bar.message.body.is_empty()).then(|| view! { <span class="hint">{bar.message.body.clone()}</span> })}
        {bar.consequences.iter().map(consequence).collect_view()}
    }
}

#[component]
fn Chip(chip: bar::Chip, send: Sender) -> impl IntoView {
    let about = chip.about();
    let words = match chip.cost {
        Some(kind) => view! {
            <span class="lines">
                <b>{chip.text.head}</b>
                <Cost kind />
            </span>
        }
        .into_any(),
        None => view! { <TwoLines text=chip.text /> }.into_any(),
    };
    let face = view! {
        {chip.icon.map(|id| view! { <Icon id /> })}
        {chip.colour.map(|colour| view! { <Emblem colour /> })}
        {words}
        {chip.hint.map(|id| view! { <Icon id class="icon hint" /> })}
    };
    let class = if chip.icon.is_some() { "chip fixed" } else { "chip figure" };
    match chip.control {
        Some(control) => view! {
            <Tap control send class="chip" about>
                {face}
            </Tap>
        }
        .into_any(),
        None => view! {
            <span class=class data-about=about>
                {face}
            </span>
        }
        .into_any(),
    }
}

#[component]
fn Buttons(bar: Memo<Bar>, send: Sender) -> impl IntoView {
    let (rule, cancel) = (Memo::new(move |_| bar.read().rule), Memo::new(move |_| bar.read().cancel));
    let primary = Memo::new(move |_| bar.read().primary.clone());
    let then = Memo::new(move |_| bar.read().then.clone());
    let paused = Memo::new(move |_| bar.read().paused);
    let pause = move |paused: bool| {
        let (icon, label) = if paused { ("play", t!("bots-resume")) } else { ("pause", t!("bots-pause")) };
        view! { <Tool class="cancel" icon label command=TurnIntent::Pause(!paused) send /> }
    };
    let why = move |rule| view! { <Tool class="why" icon="rules" label=t!("read-the-rule") command=Dialog::Rules(Some(rule)) send /> };
    let way_out = move |intent: Intent| {
        let goes_back = matches!(intent, Intent::Turn(TurnIntent::Back) | Intent::View(ViewIntent::CloseOverlay));
        view! {
            <Tool
                class="cancel"
                icon="close"
                label=if goes_back { t!("back") } else { t!("cancel") }
                command=intent
                send
            />
        }
    };
    let brass = move |bar::Primary { control, icon, label }| {
        view! {
            <Tap control send class="primary">
                {icon.map(|id| view! { <Icon id /> })}
                <TwoLines text=label />
            </Tap>
        }
    };
    view! {
        <div class="buttons">
            {move || rule.get().map(why)} {move || cancel.get().map(way_out)} {move || paused.get().map(pause)}
            <Rows
                items=Signal::derive(move || bar.read().tools.clone())
                children=move |button| view! { <IconButton button send /> }.into_any()
            />
            <Show when=move || bar.read().skip == Some(Skip::WithButtons)>
                <Tap control=Control::plain(TurnIntent::Skip) send class="plain skip" label=t!("skip")>
                    <Icon id="skip" />
                    <span>{t!("skip")}</span>
                </Tap>
            </Show> <Show when=move || bar.read().hint>
                <Tool class="hint-tool" icon="hint" label=t!("hint") command=AdviceIntent::Hint(0) send />
            </Show> {move || primary.get().map(brass)}
            {move || then.get().map(|words| view! { <p class="then">{words}</p> })}
        </div>
    }
}
