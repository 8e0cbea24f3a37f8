//! The invisible top layer of the map, which takes taps and keys and speaks to screen readers.

use brass_client::scene::board::layout::{self, Rect};
use brass_client::scene::board::{Mark, Marks, Pieces};
use brass_client::t;
use brass_client::turn::Target;
use brass_rules::{Id, Route};
use leptos::ev::{FocusEvent, KeyboardEvent};
use leptos::prelude::*;

use super::VIEW_BOX;

/// `tap` gets a click, and `press` a key. `reach` is told when the keyboard's focus comes to a target.
#[component]
pub fn TargetLayer(
    marks: Memo<Marks>,
    pieces: Memo<Pieces>,
    tap: Callback<Target>,
    press: Callback<Target>,
    reach: Callback<Target>,
) -> impl IntoView {
    // A selector wakes only the targets that are marked, or that were.
    let marked = |is_wanted: fn(Mark) -> bool| {
        let places = move || marks.read().all().filter(|&(_, mark)| is_wanted(mark)).map(|(place, _)| place).collect();
        Selector::new_with_fn(places, |key: &Vec<Target>, places: &Vec<Target>| places.contains(&key[0]))
    };
    let (offered, chosen) =
        (marked(|mark| matches!(mark, Mark::Lit | Mark::Other)), marked(|mark| mark == Mark::Chosen));
    let spot = |target: Target| {
        let (offered, chosen) = (offered.clone(), chosen.clone());
        let piece = Memo::new(move |_| pieces.read().at(target));
        let label = move || piece.with(|_| pieces.read_untracked().describe(target).map(|words| words.spoken()));
        // A press must not move what is being pressed.
        let focus = move |event: FocusEvent| {
            if event_target::<web_sys::Element>(&event).matches(":focus-visible") == Ok(true) {
                reach.run(target);
            }
        };
        let key = move |event: KeyboardEvent| {
            if matches!(event.key().as_str(), "Enter" | " ") && !event.repeat() {
                event.prevent_default();
                press.run(target);
            }
        };
        let (Rect { x, y, w, h }, radius) = layout::touch_area(target);
        view! {
            <rect
                class="target"
                class:offered=move || offered.selected(&vec![target])
                x=x
                y=y
                width=w
                height=h
                rx=radius
                role="button"
                tabindex="-1"
                aria-label=label
                aria-pressed=move || chosen.selected(&vec![target]).then_some("true")
                data-tap=target.to_string()
                on:focus=focus
                on:click=move |_| tap.run(target)
                on:keydown=key
            />
        }
    };
    // A route's whole length takes a tap, but gives way to every link spot and space.
    let length = |route| view! { <path class="length" d=layout::route_path(route) on:click=move |_| tap.run(Target::Route(route)) /> };
    view! {
        <svg class="layer targets" viewBox=VIEW_BOX role="group" aria-label=t!("map")>
            <g aria-hidden="true">{Route::all().map(length).collect_view()}</g>
            {Target::on_map().map(spot).collect_view()}
        </svg>
    }
}
