//! The table: public things on one side of the map, and the player's own on the other.

use brass_client::scene::analysis::{AnalysisPanel, variations};
use brass_client::scene::bar::Bar;
use brass_client::scene::coach::Coach;
use brass_client::scene::log::Recap;
use brass_client::scene::panels::{self, Own, Status};
use brass_client::scene::replay::Transport;
use brass_client::scene::screen::{HiddenHand, Layout, is_watched};
use brass_client::t;
use leptos::prelude::*;

use super::scenes;
use crate::components::board::Map;
use crate::components::panels::bar::PromptBar;
use crate::components::panels::coach::{AnalysisNote, CoachPanel, Tip};
use crate::components::panels::log::{LogPanel, RecapPanel};
use crate::components::panels::own::{Actions, CardBacks, Hand, NextTiles};
use crate::components::panels::public::{Markets, Players, StatusLine};
use crate::components::panels::replay::Replay;
use crate::components::panels::variations::Variations;
use crate::state::{Commands, Game};

#[component]
pub fn TablePage() -> impl IntoView {
    let (game, send) = (Game::get(), Commands::get().send);
    let (bar, status, own) = (game.scene(Bar::of), game.scene(Status::of), game.maybe(Own::of));
    let layout = game.scene(move |game| Layout::of(game, &bar.read()));
    let (hidden, transport, tip) = (game.maybe(HiddenHand::of), game.maybe(Transport::of), game.tip());
    let recap = game.scene(move |game| if hidden.read().is_some() { Recap::of(game) } else { Recap::default() });
    let (markets, coach) = (game.scene(panels::markets), game.maybe(Coach::of));
    let analysis = game.maybe(AnalysisPanel::of);
    let is_analysis = analysis.read_untracked().is_some();
    let in_use = RwSignal::new(false);
    let log = scenes::log(game, in_use.into());
    let log_panel = move || view! { <LogPanel log in_use send /> };
    let tree = move || {
        view! {
            <section class="log" aria-label=t!("variations")>
                <h2 class="title">{t!("variations")}</h2>
                <Variations rows=game.scene(variations) send />
            </section>
        }
    };
    let (watched, has_hand) = (game.scene(is_watched), move || own.read().is_some());
    let class = move || match layout.get() {
        Layout::Turn => "game",
        Layout::Holding => "game holding",
        Layout::Choosing => "game choosing",
        Layout::Discarding => "game discarding",
        Layout::Looking => "game looking",
        Layout::Confirming { can_cancel: true } => "game confirming hand-away",
        Layout::Confirming { can_cancel: false } => "game confirming",
        Layout::HandOver => "game handover",
        Layout::Waiting => "game waiting",
        Layout::Watched => "game watched",
        Layout::Replaying => "game replaying",
    };
    view! {
        <main class=class data-scratch=is_analysis data-lesson=coach.read_untracked().is_some()>
            <div class="side public">
                {move || view! { <StatusLine status=status.get() markets send /> }}
                <Players players=game.scene(panels::players) send /> <Markets markets />
                {move || (!watched.get() && !is_analysis).then(log_panel)} {is_analysis.then(tree)} <p class="colophon">
                    <b>{t!("game-title")}</b>
                    <small>{t!("unofficial")}</small>
                </p>
            </div>
            <Map scene=scenes::map(game) send />
            <div class="dock">
                <CoachPanel coach send />
                {move || tip.get().map(|words| view! { <Tip words send /> })}
                {move || analysis.get().map(|panel| view! { <AnalysisNote panel send /> })}
                <PromptBar bar send />
                <div class="side private" class:with-replay=move || transport.read().is_some()>
                    {move || watched.get().then(log_panel)}
                    <RecapPanel recap cast=log.cast send />
                    {move || hidden.get().map(|hand| view! { <CardBacks hand /> })}
                    <Show when=has_hand>
                        <NextTiles own send />
                        <Hand own send />
                        <Show when=move || layout.get() != Layout::Replaying>
                            <Actions own send />
                        </Show>
                    </Show>
                    <Show when=move || transport.read().is_some()>
                        <Replay transport=Signal::derive(move || transport.get().unwrap_or_default()) send />
                    </Show>
                </div>
            </div>
        </main>
    }
}
