//! The invisible top layer of the map, which takes taps and keys and speaks to screen readers.

use brass_rules::Id;
use leptos::ev::FocusEvent;
use leptos::prelude::*;

use super::camera::Camera;
use super::layers::{Scene, view_box};
use super::shapes::{at, circle, path, rect};
use crate::app::App;
use crate::play::{Intent, Target};
use crate::scene::board::{BoardScene, Mark, centre, map_targets};
use crate::scene::layout;
use crate::text::labels;
use crate::ui::node::{Node, children, each, node, nothing, views};

/// `dragged` tells whether a click only ends a drag of the map.
pub fn targets(scene: Scene, camera: RwSignal<Camera>, dragged: impl Fn() -> bool + Copy + Send + 'static) -> Node {
    let app = App::get();
    let tap = move |target| {
        move |_| {
            if !dragged() {
                app.send(Intent::Tap(target));
            }
        }
    };
    // A route's whole length takes a tap, but gives way to every link spot and space.
    let length = |target| match target {
        Target::Route(route) => {
            node(view! { <g aria-hidden="true" on:click=tap(target)>{path("length", layout::route_path(route))}</g> })
        }
        _ => nothing(),
    };
    let spot = |target| {
        let state = scene.part(move |scene| (scene.mark_on(target), label(scene, target)));
        let mark = move || state.with(|(mark, _)| *mark).flatten();
        let offered = move || matches!(mark(), Some(Mark::Lit | Mark::Other));
        // The keyboard's focus brings the map along. A press must not move what is being pressed.
        let follow = move |event: FocusEvent| {
            let by_keyboard = event_target::<web_sys::Element>(&event).matches(":focus-visible") == Ok(true);
            if let Some(point) = centre(target).filter(|&point| by_keyboard && !camera.get_untracked().sees(point)) {
                camera.write().look_at(point);
            }
        };
        node(view! {
            <g
                class=move || if offered() { "target offered" } else { "target" }
                role="button"
                tabindex="-1"
                on:focus=follow
                aria-label=move || state.get().map(|(_, label)| label)
                aria-pressed=move || (mark() == Some(Mark::Chosen)).then_some("true")
                data-tap=target.to_string()
                on:click=tap(target)
                on:keydown=move |event| {
                    if matches!(event.key().as_str(), "Enter" | " ") && !event.repeat() {
                        event.prevent_default();
                        app.send(Intent::Tap(target));
                    }
                }
            >
                {outline(target)}
            </g>
        })
    };
    node(view! {
        <svg class="layer targets" viewBox=view_box() role="group" aria-label=labels::MAP>
            {views(children![each(map_targets(), length), each(map_targets(), spot)])}
        </svg>
    })
}

fn label(scene: &BoardScene, target: Target) -> String {
    match target {
        Target::Space(space) => scene.spaces[space.index()].label.clone(),
        Target::Route(route) => scene.routes[route.index()].label.clone(),
        Target::Stall(stall) => scene.stalls[stall.index()].label.clone(),
        _ => String::new(),
    }
}

fn outline(target: Target) -> Node {
    match target {
        Target::Space(space) => rect("", layout::space(space), 4),
        Target::Route(route) => at(layout::link_spot(route), "", children![circle("", layout::LINK_HIT / 2)]),
        // A stall is narrower than a finger, so it takes taps a little beyond its edges.
        Target::Stall(stall) => {
            let layout::Rect { x, y, w, h } = layout::stall(stall);
            let left = if stall.number() == 1 { x + w + 1 - layout::SPACE } else { x - 1 };
            rect("", layout::Rect { x: left.min(x), y: y - 2, w: layout::SPACE, h: h + 4 }, 4)
        }
        _ => nothing(),
    }
}
