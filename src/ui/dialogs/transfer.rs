//! Importing and exporting.

use brass_rules::record;
use leptos::prelude::*;

use super::{frame, status};
use crate::app::App;
use crate::platform::shell;
use crate::text::{labels, sharing};
use crate::ui::node::{Node, children, node, nothing, views};
use crate::ui::widgets::{Button, div, icon, p, problem};

pub fn import() -> Node {
    let app = App::get();
    let pasted = StoredValue::new(String::new());
    let file = node(view! {
        <label class="plain file">
            {views(children![icon("import"), labels::CHOOSE_FILE])}
            <input class="spoken" type="file" on:change=|event| shell::read_chosen_file(&event_target(&event)) />
        </label>
    });
    let text = node(view! {
        <textarea
            aria-label=labels::PASTE_HERE
            rows="6"
            spellcheck="false"
            autocapitalize="off"
            on:input=move |event| pasted.set_value(event_target_value(&event))
        ></textarea>
    });
    let open = Button::new("primary", move || app.import(pasted.get_value().as_bytes())).with(children![labels::OPEN]);
    frame(
        "narrow",
        labels::IMPORT,
        nothing(),
        children![
            p("hint", children![labels::IMPORT_HINT]),
            text,
            problem(app.status),
            div("row", children![file, open]),
        ],
    )
}

/// The record is not shown, since it holds every hand.
pub fn export() -> Node {
    let app = App::get();
    let copy = move || _ = app.with_session(|session| session.game().map(|game| shell::copy(&record::write(game))));
    frame(
        "narrow",
        labels::EXPORT,
        nothing(),
        children![
            p("hint", children![labels::EXPORT_HINT]),
            status(),
            div(
                "row",
                children![
                    Button::new("plain", copy).with(children![sharing::COPY]),
                    Button::new("primary", move || app.export_open()).with(children![labels::SAVE_FILE]),
                ]
            ),
        ],
    )
}
