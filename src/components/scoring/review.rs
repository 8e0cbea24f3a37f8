//! The further pages of the result: where the points came from, and the review.

use brass_client::mode::AdviceIntent;
use brass_client::scene::points::{Points, Source};
use brass_client::scene::review::{ReviewPage, Verdict};
use brass_client::scene::{self, Control};
use brass_client::t;
use leptos::prelude::*;

use super::chart::LineChart;
use crate::components::Sender;
use crate::components::controls::{Button, Tap};
use crate::components::icons::{Emblem, Icon, TwoLines};

#[component]
pub fn PointsPage(points: Points) -> impl IntoView {
    let player = |(name, colour)| {
        view! {
            <th scope="col">
                <Emblem colour />
                <span class="name">{name}</span>
            </th>
        }
    };
    let row = |Source { icon, name, cells }| {
        view! {
            <tr>
                <th scope="row">{icon.map(|id| view! { <Icon id /> })} {name}</th>
                {cells
                    .into_iter()
                    .map(|text| {
                        view! {
                            <td>
                                <TwoLines text />
                            </td>
                        }
                    })
                    .collect_view()}
            </tr>
        }
    };
    view! {
        <table class="sources">
            <thead>
                <tr>
                    <th scope="col">{t!("points-source")}</th>
                    {points.players.into_iter().map(player).collect_view()}
                </tr>
            </thead>
            <tbody>{points.sources.into_iter().map(row).collect_view()}</tbody>
        </table>
        <p class="hint">{points.about}</p>
    }
}

#[component]
pub fn Review(page: ReviewPage, send: Sender) -> impl IntoView {
    let button = |class, words, wanted| view! { <Button button=scene::Button::new(words, AdviceIntent::Review(wanted)) send class /> };
    let body = match page {
        ReviewPage::Impossible => view! { <p class="hint">{t!("review-needs-hands")}</p> }.into_any(),
        ReviewPage::Offered(trouble) => {
            let (class, words) = trouble.map_or_else(|| ("hint", t!("review-about")), |trouble| ("problem", trouble));
            view! {
                <p class=class>{words}</p>
                {button("primary", t!("review-start"), true)}
            }
            .into_any()
        }
        ReviewPage::Running(done) => view! {
            <label class="progress">
                {t!("review-progress", percent = done)} <progress max="100" value=done></progress>
            </label>
            {button("plain", t!("cancel"), false)}
        }
        .into_any(),
        ReviewPage::Done(chart, verdicts) => view! {
            <LineChart chart />
            <div>
                <h2 class="title">{t!("review-costliest")}</h2>
                {verdicts.into_iter().map(|verdict| view! { <CostlyTurns verdict send /> }).collect_view()}
            </div>
            <p class="hint">{t!("review-estimates")}</p>
        }
        .into_any(),
    };
    view! { <div class="review">{body}</div> }
}

#[component]
fn CostlyTurns(verdict: Verdict, send: Sender) -> impl IntoView {
    let none = verdict.turns.is_empty().then(|| view! { <p class="hint">{t!("review-no-mistake")}</p> });
    let turns = verdict.turns.into_iter().map(|(text, cost, command)| {
        view! {
            <Tap control=Control::plain(command) send class="costly">
                <TwoLines text />
                <b>{cost}</b>
                <Icon id="later" />
            </Tap>
        }
    });
    view! {
        <div class="verdict">
            <h3>
                <Emblem colour=verdict.colour />
                {verdict.name}
            </h3>
            {turns.collect_view()}
            {none}
        </div>
    }
}
