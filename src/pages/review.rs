//! The review: a chart, a list of turns and the map, each of which moves the others.

use brass_client::scene::review::{Course, Summary, TurnNotes, TurnRow};
use brass_client::t;
use leptos::html::Div;
use leptos::prelude::*;

use super::scenes;
use crate::components::board::Map;
use crate::components::controls::{MoreBelow, Scroller};
use crate::components::review::{CourseChart, Notes, SummingUp, Turns};
use crate::state::{Commands, Game};

#[component]
pub fn ReviewPage() -> impl IntoView {
    let (game, send) = (Game::get(), Commands::get().send);
    let (course, notes, summary) = (game.scene(Course::of), game.maybe(TurnNotes::of), game.maybe(Summary::of));
    let (at, pages) = (Memo::new(move |_| course.read().at), NodeRef::<Div>::new());
    Effect::new(move || at.with(|_| pages.get().iter().for_each(|pages| pages.set_scroll_top(0))));
    let said = move |_| {
        view! {
            <Scroller class="review" label=t!("review")>
                {move || notes.get().map(|notes| view! { <Notes notes send /> })}
                {move || summary.get().map(|summary| view! { <SummingUp summary send /> })}
            </Scroller>
        }
    };
    view! {
        <main class="reviewing">
            <Map scene=scenes::map(game) send />
            <CourseChart course send />
            <div class="pages-of-review" node_ref=pages>
                // Each turn has an element of its own, so that none inherits how far another was scrolled.
                <For each=move || [at.get()] key=|&at| at children=said />
                <Turns rows=game.scene(TurnRow::all) at send />
                <MoreBelow />
            </div>
        </main>
    }
}
