//! Importing and exporting a record.

use brass_rules::record;
use leptos::prelude::*;

use crate::ui::node::{Node, children, node, nothing, views};
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::frame;
use crate::app::App;
use crate::platform::files;
use crate::text::{labels, problems};
use crate::ui::widgets::{Button, div, icon, p, problem};

pub fn import() -> Node {
    let app = App::get();
    let (pasted, trouble) = (StoredValue::new(String::new()), RwSignal::new(String::new()));
    let import = move |bytes: &[u8]| {
        if let Err(error) = app.import(bytes) {
            _ = trouble.try_set(error);
        }
    };
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again, once mended, would raise no event.
        input.set_value("");
        spawn_local(async move {
            match files::read(file, record::SIZE_LIMIT + 1).await {
                Some(bytes) => import(&bytes),
                None => _ = trouble.try_set(problems::UNREADABLE_FILE.into()),
            }
        });
    };
    let file = view! {
        <label class="plain file">
            {views(children![icon("import"), labels::CHOOSE_FILE])} <input class="spoken" type="file" on:change=chosen />
        </label>
    };
    let text = view! {
        <textarea
            aria-label=labels::PASTE_HERE
            rows="7"
            spellcheck="false"
            autocapitalize="off"
            on:input=move |event| pasted.set_value(event_target_value(&event))
        ></textarea>
    };
    let open = Button::new("primary", move || import(pasted.get_value().as_bytes())).with(children![labels::OPEN]);
    frame(
        "narrow",
        labels::IMPORT,
        nothing(),
        children![
            p("hint", children![labels::IMPORT_HINT]),
            node(text),
            problem(trouble),
            div("row", children![node(file), open]),
        ],
    )
}

pub fn export() -> Node {
    let app = App::get();
    let outcome = RwSignal::new(String::new());
    // The text is not shown: it holds every hand.
    let record = move || {
        untrack(|| {
            app.with_session(|session| {
                let names: Vec<&str> = session.game().header().players.iter().map(|name| name.as_str()).collect();
                (labels::file_name(&names), record::write(session.game()))
            })
        })
        .unwrap_or_default()
    };
    let save = move || {
        let (name, text) = record();
        files::save(&name, &text);
    };
    let copy = move || {
        let copying = files::copy(&record().1);
        spawn_local(async move {
            _ = outcome.try_set(if copying.await { labels::COPIED } else { problems::NOT_COPIED }.into())
        });
    };
    frame(
        "narrow",
        labels::EXPORT,
        nothing(),
        children![
            p("hint", children![labels::EXPORT_HINT]),
            node(view! { <p class="hint" role="status">{outcome}</p> }),
            div(
                "row",
                children![
                    Button::new("plain", copy).with(children![labels::COPY]),
                    Button::new("primary", save).with(children![labels::SAVE_FILE]),
                ]
            ),
        ],
    )
}
