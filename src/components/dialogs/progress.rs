//! The progress page.

use brass_client::command::Command;
use brass_client::scene::progress::{ProgressPage, Series, Tally};
use brass_client::{scene, t};
use leptos::prelude::*;

use super::frame::Frame;
use crate::components::Sender;
use crate::components::controls::{Button, Entry, Scroller, Toggle};
use crate::components::icons::TwoLines;
use crate::components::trend::TrendChart;

#[component]
pub fn Progress(page: ProgressPage, send: Sender) -> impl IntoView {
    let game = move |(text, control)| match control {
        Some(control) => view! { <Entry text control send /> }.into_any(),
        None => view! { <p class="entry"><TwoLines text /></p> }.into_any(),
    };
    let is_charted = page.rating.chart.is_some() || page.scores.chart.is_some();
    view! {
        <Frame class="wide" title=t!("progress") send>
            <Scroller class="reference flowing" label=t!("progress")>
                <div class="career">
                    <div class="half">
                        <Figure series=page.rating />
                        <p class="hint">{page.anchors}</p>
                        {is_charted.then(|| view! { <p class="hint">{t!("progress-helped")}</p> })}
                        <Results results=page.tallies />
                        <p>{page.puzzles}</p>
                    </div>
                    <div class="half">
                        <Toggle label=t!("setup-players") options=page.counts send />
                        <Figure series=page.scores />
                        <Figure series=page.losses />
                        {(!page.best.is_empty()).then(|| view! { <h3 class="title">{t!("progress-best")}</h3> })}
                        <div>{page.best.into_iter().map(game).collect_view()}</div>
                    </div>
                    <div class="row">
                        <p class="hint">{t!("progress-about")}</p>
                        <Button button=scene::Button::with_icon("export", t!("games-export-all"), Command::ExportAll) send />
                    </div>
                </div>
            </Scroller>
        </Frame>
    }
}

#[component]
fn Figure(series: Series) -> impl IntoView {
    let chart = |(trend, [high, low]): (_, [String; 2])| {
        view! {
            <div class="charted">
                <small>{high}</small>
                <TrendChart trend />
                <small>{low}</small>
            </div>
        }
    };
    view! {
        <h3 class="headline">
            <TwoLines text=series.words />
        </h3>
        {series.chart.map(chart)}
    }
}

#[component]
fn Results(results: Vec<Tally>) -> impl IntoView {
    let line = |Tally { who, wins, games }| {
        view! {
            <li class="row">
                <span>{who}</span>
                <b>{t!("results-won", wins = wins, games = games)}</b>
            </li>
        }
    };
    (!results.is_empty()).then(|| {
        view! {
            <section class="results" aria-label=t!("results")>
                <h3 class="title">{t!("results")}</h3>
                <ol>{results.into_iter().map(line).collect_view()}</ol>
            </section>
        }
    })
}
