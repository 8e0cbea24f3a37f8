//! The sheet beside the map when an era is scored.

use brass_client::command::{Command, Dialog};
use brass_client::mode::{Page, ViewIntent};
use brass_client::scene::{self, scoring::Sheet};
use brass_client::t;
use leptos::prelude::*;

use super::chart::LineChart;
use super::standings::Standings;
use crate::components::Sender;
use crate::components::controls::{Button, Scroller, Toggle, Tool};
use crate::components::icons::Emblem;

/// `points` is the result's second page.
#[component]
pub fn Ledger(sheet: Memo<Option<Sheet>>, #[prop(into)] points: ViewFn, send: Sender) -> impl IntoView {
    let drawn = move |draw: fn(Sheet, Sender) -> AnyView| move || sheet.get().map(|sheet| draw(sheet, send));
    let page = Memo::new(move |_| sheet.read().as_ref().map(|sheet| sheet.page as usize));
    let body = move |page: usize| {
        let body = match page {
            page if page == Page::Points as usize => points.run(),
            // A review that can be had takes the whole screen.
            page if page == Page::Review as usize => {
                view! { <p class="hint">{t!("review-needs-hands")}</p> }.into_any()
            }
            _ => drawn(scores).into_any(),
        };
        view! {
            <Scroller class="sheet" label=t!("scores")>
                {body}
            </Scroller>
        }
    };
    view! {
        <section class="ledger" aria-label=move || sheet.read().as_ref().map(|it| t!("scoring-of", era = it.era.id()))>
            {drawn(heading)}
            // Each page has an element of its own, so that none inherits how far another was scrolled.
            <For each=move || page.get() key=|&page| page children=body />
            {drawn(closing)}
        </section>
    }
}

fn heading(sheet: Sheet, send: Sender) -> AnyView {
    let pages = (!sheet.tabs.is_empty()).then(|| {
        view! {
            <div class="row pages">
                <Toggle label=t!("result-pages") options=sheet.tabs send />
                <Button button=scene::Button::new(t!("replay"), ViewIntent::Seek(0)) send />
                <Tool class="cancel" icon="picture" label=t!("share-picture") command=Command::SharePicture send />
            </div>
        }
    });
    view! {
        <div class="heading">
            <div>
                <p class="eyebrow">{sheet.eyebrow}</p>
                <h1>
                    {sheet.rows.first().map(|row| view! { <Emblem colour=row.colour /> })} <span>{sheet.headline}</span>
                </h1>
            </div>
            <Tool class="menu-tool" icon="menu" label=t!("menu") command=Dialog::Menu send />
        </div>
        {pages}
    }
    .into_any()
}

fn scores(sheet: Sheet, send: Sender) -> AnyView {
    let (chart, outlook) = (sheet.chart.clone(), sheet.outlook.clone());
    view! {
        <Standings sheet send />
        <LineChart chart />
        {outlook.map(|words| view! { <p class="hint">{words}</p> })}
    }
    .into_any()
}

fn closing(sheet: Sheet, send: Sender) -> AnyView {
    let step = |forwards, icon, label| {
        sheet.neighbour(forwards).map(|item| view! { <Tool icon label command=ViewIntent::Explain(item) send /> })
    };
    let explanation = (sheet.page == Page::Scores).then(|| {
        view! {
            <div class="explanation">
                <p role="status">{sheet.explanation.clone()}</p>
                {step(false, "earlier", t!("item-previous"))}
                {step(true, "later", t!("item-next"))}
            </div>
        }
    });
    let buttons = (sheet.primary.is_some() || !sheet.buttons.is_empty()).then(|| {
        view! {
            <div class="row">
                {sheet.buttons.into_iter().map(|button| view! { <Button button send /> }).collect_view()}
                {sheet.primary.map(|button| view! { <Button button send class="primary" /> })}
            </div>
        }
    });
    view! { <div class="closing">{explanation} {buttons}</div> }.into_any()
}
