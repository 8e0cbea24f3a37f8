//! The frame in which the map pans and zooms.

use brass_client::scene::board::aim::aim;
use brass_client::scene::board::camera::{Camera, Detail};
use brass_client::scene::board::gesture::{Gesture, Touch};
use brass_client::scene::board::layout::{self, Point};
use brass_client::scene::board::motion::Cues;
use brass_client::scene::board::{Marks, Pieces};
use brass_client::t;
use brass_client::turn::Target;
use leptos::ev::{MouseEvent, PointerEvent, TouchEvent, WheelEvent};
use leptos::html::Div;
use leptos::prelude::*;

use super::marks::MarkLayers;
use super::motion::MotionLayer;
use super::pieces::PieceLayers;
use super::targets::TargetLayer;
use crate::browser::screen;
use crate::components::Sender;
use crate::components::icons::Icon;

#[derive(Clone, Copy)]
pub struct MapScene {
    pub pieces: Memo<Pieces>,
    pub marks: Memo<Marks>,
    pub cues: Memo<Cues>,
}

#[component]
pub fn Map(scene: MapScene, send: Sender) -> impl IntoView {
    let MapScene { pieces, marks, cues } = scene;
    let (camera, gesture) = (RwSignal::new(Camera::default()), StoredValue::new(Gesture::default()));
    let (frame, board) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    Effect::new(move || {
        frame
            .get()
            .iter()
            .for_each(|frame| screen::watch_size(frame, move |width, height| camera.write().resize(width, height)));
    });

    let within =
        move |event: &MouseEvent| frame.get_untracked().map_or(Point::new(0, 0), |it| screen::point_within(&it, event));
    let down = move |event: PointerEvent| {
        let touch = Touch { at: within(&event), is_finger: event.pointer_type() == "touch" };
        gesture.write_value().press(event.pointer_id(), touch, event.is_primary());
    };
    let up = move |event: PointerEvent| gesture.write_value().release(event.pointer_id());
    let drag = move |event: PointerEvent| {
        if let Some(moved) = gesture.write_value().follow(event.pointer_id(), within(&event), camera.get_untracked()) {
            camera.set(moved);
            // The drag goes on beyond the map. A tap must keep its own target, so not before.
            _ = board.get_untracked().map(|board| board.set_pointer_capture(event.pointer_id()));
        }
    };
    // Left alone, a quick swipe ends in a fling, and the browser takes the next tap only to stop it.
    let swipe = move |event: TouchEvent| {
        if gesture.read_value().is_swipe() {
            event.prevent_default();
        }
    };
    let wheel = move |event: WheelEvent| {
        event.prevent_default();
        let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 20.0 };
        camera.write().scroll(within(&event), pixels);
    };
    let press = Callback::new(move |target: Target| send.run(target.into()));
    // A click tells its target first, and the board then weighs that against where the pointer came down.
    let hit = StoredValue::new(None::<Target>);
    let tap = Callback::new(move |target| hit.set_value(Some(target)));
    let click = move |event: MouseEvent| {
        let (hit, start) = (hit.write_value().take(), gesture.write_value().take_start());
        let command = match start.filter(|_| event.detail() > 0) {
            Some(_) if gesture.read_value().moved_map() => None,
            Some(touch) => aim(touch, hit, &camera.read_untracked(), &marks.read_untracked()),
            None => hit.map(Into::into),
        };
        command.into_iter().for_each(|command| send.run(command));
    };
    let reach = Callback::new(move |target| camera.write().show_any(layout::centre(target).as_slice()));

    let scale = Memo::new(move |_| camera.read().scale());
    let size = move |units: i16| format!("{:.1}px", scale.get() * f64::from(units));
    let shift =
        move || camera.with(|it| format!("translate({}px, {}px)", it.origin().x.round(), it.origin().y.round()));
    let is_zoomed = Memo::new(move |_| camera.read().is_zoomed());
    let detail = Memo::new(move |_| camera.read().detail());
    let layers = move |detail| {
        view! {
            <PieceLayers pieces detail />
            <MarkLayers marks pieces detail />
            <MotionLayer cues detail />
        }
    };
    view! {
        <div class="map" class:zoomed=is_zoomed class:bold=move || detail.get() == Some(Detail::Bold)>
            <div class="viewport" node_ref=frame>
                <div
                    class="board"
                    node_ref=board
                    style:width=move || size(layout::WIDTH)
                    style:height=move || size(layout::HEIGHT)
                    style:transform=shift
                    on:pointerdown=down
                    on:pointermove=drag
                    on:pointerup=up
                    on:pointercancel=up
                    on:pointerleave=up
                    on:touchmove=swipe
                    on:wheel=wheel
                    on:click=click
                >
                    <For each=move || detail.get() key=|&detail| detail children=layers />
                    <TargetLayer marks pieces tap press reach />
                </div>
            </div>
            <Show when=move || is_zoomed.get()>
                <div class="map-tools">
                    <MoreLit camera marks />
                    <button type="button" class="chip zoom" on:click=move |_| camera.write().show_whole()>
                        <Icon id="fit" />
                        <b>{t!("map-whole")}</b>
                    </button>
                </div>
            </Show>
        </div>
    }
}

/// A lit choice is never silently off screen: this leads to the nearest.
#[component]
fn MoreLit(camera: RwSignal<Camera>, marks: Memo<Marks>) -> impl IntoView {
    let lit = Memo::new(move |_| marks.read().points_of_interest());
    let unseen = Memo::new(move |_| camera.read().unseen(&lit.read()));
    move || {
        unseen.get().map(|unseen| {
            view! {
                <button
                    type="button"
                    class=format!("chip elsewhere {}", unseen.way)
                    on:click=move |_| camera.write().look_at(unseen.nearest)
                >
                    <Icon id="overbuild" />
                    <b>{t!("map-more-lit", count = unseen.count)}</b>
                </button>
            }
        })
    }
}
