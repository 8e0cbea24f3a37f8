//! Who plays each seat, and a player's private notes.

use brass_client::command::Command;
use brass_client::library::MEMO_LIMIT;
use brass_client::scene::dialogs::seats::SeatsDialog;
use brass_client::{scene, t};
use brass_rules::Seat;
use leptos::prelude::*;

use super::frame::Frame;
use crate::components::Sender;
use crate::components::controls::{Button, Setting, Toggle};
use crate::components::icons::{Emblem, TwoLines};

#[component]
pub fn Seats(seats: SeatsDialog, send: Sender) -> impl IntoView {
    let button = move |button: scene::Button| view! { <Button button send /> };
    let row = move |(colour, text, offer): (_, _, Option<scene::Button>)| {
        view! {
            <li class="row">
                <Emblem colour />
                <TwoLines text />
                {offer.map(button)}
            </li>
        }
    };
    view! {
        <Frame title=t!("seats") send>
            <p class="hint">{t!("seats-about")}</p>
            <Setting name=t!("seats-stand-in")>
                <Toggle label=t!("seats-stand-in") options=seats.levels send />
            </Setting>
            <ol class="places">{seats.rows.into_iter().map(row).collect_view()}</ol>
            {seats.end.map(button)}
        </Frame>
    }
}

/// They are stored as they are typed.
#[component]
pub fn Notes(seat: Seat, title: String, notes: String, send: Sender) -> impl IntoView {
    view! {
        <Frame title=title.clone() send>
            <textarea
                class="notes"
                aria-label=title
                rows="8"
                dir="auto"
                maxlength=MEMO_LIMIT
                prop:value=notes
                on:input=move |event| send.run(Command::Note(seat, event_target_value(&event)))
            ></textarea>
            <p class="hint">{t!("notes-about")}</p>
        </Frame>
    }
}
