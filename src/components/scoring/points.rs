//! The result's second page: where the points came from.

use brass_client::scene::points::{Points, Source};
use brass_client::t;
use leptos::prelude::*;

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
