//! An analysis board's tree.

use brass_client::scene::analysis::Variation;
use leptos::html::Ol;
use leptos::prelude::*;

use crate::browser::screen;
use crate::components::Sender;
use crate::components::controls::Tap;
use crate::components::icons::{Emblem, TwoLines};
use crate::components::lists::Rows;

/// Deeper lines are not set further in, or they would have no room.
const MOST_DEPTH: usize = 5;

#[component]
pub fn Variations(rows: Memo<Vec<Variation>>, send: Sender) -> impl IntoView {
    let list = NodeRef::<Ol>::new();
    Effect::new(move || {
        rows.with(|_| {
            list.get().into_iter().for_each(|list| request_animation_frame(move || screen::scroll_to_current(&list)))
        })
    });
    let row = move |Variation { colour, words, depth, is_alternative, is_current, control }| {
        view! {
            <li
                aria-current=is_current.then_some("step")
                class:branch=depth != 0
                class:alternative=is_alternative
                style:margin-left=format!("{}em", depth.min(MOST_DEPTH))
            >
                <Tap control send class="entry">
                    {colour.map(|colour| view! { <Emblem colour /> })}
                    <TwoLines text=words />
                </Tap>
            </li>
        }
        .into_any()
    };
    view! {
        <ol class="story variations" node_ref=list>
            <Rows items=rows children=row />
        </ol>
    }
}
