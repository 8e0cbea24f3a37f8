//! Draws the cues of the move just made. `motion.css` runs them.

use brass_client::scene::board::layout::{self, Point};
use brass_client::scene::board::motion::{Cues, Motion};
use leptos::prelude::*;

use super::VIEW_BOX;
use super::parts::SpaceFace;
use crate::components::shapes::{At, Plate, Symbol};
use crate::components::tile::{SQUARE, Tile};

#[component]
pub fn MotionLayer(cues: Memo<Cues>) -> impl IntoView {
    view! {
        <svg class="layer motion" viewBox=VIEW_BOX aria-hidden="true">
            {move || cues.get().into_iter().map(|(start, motion)| view! { <Cue start motion /> }).collect_view()}
        </svg>
    }
}

#[component]
fn Cue(start: u32, motion: Motion) -> impl IntoView {
    let corner = |space| layout::space(space).corner();
    match motion {
        Motion::Hold { space, face, until } => view! {
            <At point=corner(space)>
                <Timed class="hold" start lasts=until - start>
                    <SpaceFace space tile=face />
                </Timed>
            </At>
        }
        .into_any(),
        Motion::Arrive { space, face } => view! {
            <At point=corner(space)>
                <Timed
                    class="arrive"
                    start
                    from=Point::new(f64::from(layout::WIDTH) - corner(space).x, 60.0 - corner(space).y)
                >
                    <Tile face />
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
                    <Tile face=from />
                </Timed>
                <Timed class="flip-in" start>
                    <Tile face=to />
                </Timed>
            </At>
        }
        .into_any(),
    }
}

/// `lasts` counts only for a hold, and `from` is where a moving piece starts, measured from where it ends.
#[component]
fn Timed(
    class: &'static str,
    start: u32,
    #[prop(optional)] lasts: u32,
    #[prop(default = Point::new(0, 0))] from: Point,
    children: Children,
) -> impl IntoView {
    view! {
        <g
            class=format!("cue {class}")
            style=("--start", format!("{start}ms"))
            style=("--lasts", format!("{lasts}ms"))
            style=("--from", format!("{}px {}px", from.x, from.y))
        >
            {children()}
        </g>
    }
}
