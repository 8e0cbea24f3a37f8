//! The controls of a replay.

use brass_client::mode::ViewIntent;
use brass_client::scene::{Button, replay::Transport};
use brass_client::t;
use leptos::prelude::*;

use crate::components::Sender;
use crate::components::controls::Tap;
use crate::components::icons::Icon;
use crate::components::lists::Rows;

#[component]
pub fn Replay(transport: Signal<Transport>, send: Sender) -> impl IntoView {
    let seek = move |event| {
        event_target_value(&event).parse().into_iter().for_each(|moves| send.run(ViewIntent::Seek(moves).into()))
    };
    let button = move |(Button { icon, words, control }, label): (Button, String)| {
        view! {
            <Tap control send class="action" label>
                {icon.map(|id| view! { <Icon id /> })}
                {words}
            </Tap>
        }
        .into_any()
    };
    view! {
        <section class="replay" aria-label=t!("replay")>
            <h2 class="title">{move || transport.with(|it| t!("replay-position", move = it.at, moves = it.of))}</h2>
            <input
                type="range"
                aria-label=t!("replay-slider")
                max=move || transport.read().of
                prop:value=move || transport.read().at
                on:input=seek
            />
            <div class="strides">
                <Rows items=Signal::derive(move || transport.get().steps) children=button />
            </div>
            <div class="ways">
                <Rows items=Signal::derive(move || transport.get().ways) children=button />
            </div>
        </section>
    }
}
