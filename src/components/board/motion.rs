//! Draws the cues of the move just made. `motion.css` runs them.

use brass_client::scene::TileFace;
use brass_client::scene::board::camera::Detail;
use brass_client::scene::board::layout::{self, Point};
use brass_client::scene::board::motion::{Cues, Motion};
use brass_rules::{Era, Space};
use leptos::prelude::*;

use super::VIEW_BOX;
use super::parts::{LinkTile, MapTile, SpaceFace, Way};
use crate::browser::screen;
use crate::components::icons::colour_class;
use crate::components::shapes::{At, Plate, Symbol};
use crate::components::tile::SQUARE;

#[component]
pub fn MotionLayer(cues: Memo<Cues>, detail: Detail) -> impl IntoView {
    view! {
        <svg class="layer motion" viewBox=VIEW_BOX aria-hidden="true">
            {move || cues.get().into_iter().map(|(start, motion)| view! { <Cue start motion detail /> }).collect_view()}
        </svg>
    }
}

#[component]
fn Cue(start: u32, motion: Motion, detail: Detail) -> impl IntoView {
    let corner = |space| layout::space(space).corner();
    match motion {
        Motion::Hold { space, face, until } => view! {
            <At point=corner(space)>
                <Timed class="hold" start lasts=until - start>
                    <SpaceFace space tile=face detail />
                </Timed>
            </At>
        }
        .into_any(),
        Motion::Arrive { space, face } => view! { <Arrival start space face detail /> }.into_any(),
        // The link is there already, under a cover that is drawn back.
        Motion::Lay(route) => view! {
            <g class="between-towns">
                <path class="cue lay" d=layout::route_path(route) pathLength="1" />
            </g>
        }
        .into_any(),
        Motion::FadeLink(route, colour) => view! {
            <Timed class="fade" start>
                <g class="between-towns">
                    <Way outline=layout::route_path(route).to_owned() eras=route.eras() era=Era::Canal link=Some(colour) detail />
                </g>
                <At point=layout::link_spot(route)>
                    <LinkTile colour era=Era::Canal detail />
                </At>
            </Timed>
        }
        .into_any(),
        Motion::FadeTile(space, face) => view! {
            <At point=corner(space)>
                <Timed class="fade" start>
                    <MapTile face detail />
                </Timed>
            </At>
        }
        .into_any(),
        Motion::Carry { icon, from, to } => view! {
            <At point=to>
                <Timed class="carry" start from=Point::new(from.x - to.x, from.y - to.y)>
                    <Symbol id=icon x=-15 y=-15 size=30 />
                </Timed>
            </At>
        }
        .into_any(),
        Motion::Flip { space, from, to } => view! {
            <At point=corner(space)>
                <Timed class="under-flip" start>
                    <Plate class="name-plate" rect=SQUARE radius=3 />
                </Timed>
                <Timed class="flip-away" start>
                    <MapTile face=from detail />
                </Timed>
                <Timed class="flip-in" start>
                    <MapTile face=to detail />
                </Timed>
            </At>
        }
        .into_any(),
    }
}

/// A tile leaves its stack if that is in view, and otherwise its owner's place at the table.
#[component]
fn Arrival(start: u32, space: Space, face: TileFace, detail: Detail) -> impl IntoView {
    let (place, from) = (layout::space(space), RwSignal::new(Point::new(0, 0)));
    let (industry, owner) = (face.kind.industry(), colour_class(face.colour));
    let origins = [format!(r#".next-tiles [data-tap="stack:{industry}"] .{owner}"#), format!(".player.{owner}")];
    // Measuring lays the page out, so it waits until that is due anyway.
    request_animation_frame(move || {
        if let Some(origin) = screen::point_on_map(&origins) {
            from.try_set(Point::new(origin.x - place.centre().x, origin.y - place.centre().y));
        }
    });
    view! {
        <At point=place.corner()>
            <Timed class="arrive" start from>
                <MapTile face detail />
            </Timed>
        </At>
    }
}

/// `lasts` counts only for a hold, and `from` is where a moving piece starts, measured from where it ends.
#[component]
fn Timed(
    class: &'static str,
    start: u32,
    #[prop(optional)] lasts: u32,
    #[prop(into, default = Point::new(0, 0).into())] from: Signal<Point>,
    children: Children,
) -> impl IntoView {
    view! {
        <g
            class=format!("cue {class}")
            style=("--start", format!("{start}ms"))
            style=("--lasts", format!("{lasts}ms"))
            style=("--from", move || format!("{}px {}px", from.get().x, from.get().y))
        >
            {children()}
        </g>
    }
}
