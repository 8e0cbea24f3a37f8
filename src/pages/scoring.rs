//! An era's scoring, and the result.

use brass_client::scene::analysis::AnalysisPanel;
use brass_client::scene::coach::Coach;
use brass_client::scene::points::Points;
use brass_client::scene::scoring::Sheet;
use leptos::prelude::*;

use super::scenes;
use crate::components::board::Map;
use crate::components::panels::coach::{AnalysisNote, CoachPanel};
use crate::components::scoring::{Ledger, PointsPage};
use crate::state::{Commands, Game};

#[component]
pub fn ScoringPage() -> impl IntoView {
    let (game, send) = (Game::get(), Commands::get().send);
    let points = game.maybe(|game| Some(Points::of(game)));
    let analysis = game.maybe(AnalysisPanel::of);
    view! {
        <main class="scoring">
            <CoachPanel coach=game.maybe(Coach::of) send />
            {move || analysis.get().map(|panel| view! { <AnalysisNote panel send /> })}
            <Map scene=scenes::map(game) send />
            <Ledger
                sheet=game.maybe(Sheet::of)
                points=move || move || points.get().map(|points| view! { <PointsPage points /> })
                send
            />
        </main>
    }
}
