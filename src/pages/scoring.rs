//! An era's scoring, and the result.

use brass_client::scene::coach::{Coach, scratch_note};
use brass_client::scene::points::Points;
use brass_client::scene::review::ReviewPage;
use brass_client::scene::scoring::Sheet;
use leptos::prelude::*;

use super::scenes;
use crate::components::board::Map;
use crate::components::panels::coach::{CoachPanel, ScratchNote};
use crate::components::scoring::{Ledger, PointsPage, Review};
use crate::state::{Commands, Game};

#[component]
pub fn ScoringPage() -> impl IntoView {
    let (game, send) = (Game::get(), Commands::get().send);
    let (points, review) = (game.maybe(|game| Some(Points::of(game))), game.maybe(|game| Some(ReviewPage::of(game))));
    let scratch = game.maybe(scratch_note);
    view! {
        <main class="scoring">
            <CoachPanel coach=game.maybe(Coach::of) send />
            {move || scratch.get().map(|words| view! { <ScratchNote words send /> })}
            <Map scene=scenes::map(game) send />
            <Ledger
                sheet=game.maybe(Sheet::of)
                points=move || move || points.get().map(|points| view! { <PointsPage points /> })
                review=move || move || review.get().map(|page| view! { <Review page send /> })
                send
            />
        </main>
    }
}
