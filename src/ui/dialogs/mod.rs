//! Dialogs. The browser's own element traps focus, returns it, and closes on Escape.

mod mat;
mod menu;
mod transfer;

use leptos::ev::MouseEvent;
use leptos::html;
use leptos::prelude::*;

use super::panels::log;
use super::widgets::{children, div, live, nothing, several, tool};
use crate::app::{App, Dialog};
use crate::text::labels;

const TITLE_ID: &str = "dialog-title";

pub fn host() -> AnyView {
    let app = App::get();
    let element = NodeRef::<html::Dialog>::new();
    let open = Memo::new(move |_| app.dialog.read().is_some());
    Effect::new(move || match (element.get(), open.get()) {
        (Some(element), true) => _ = element.show_modal(),
        (Some(element), false) => element.close(),
        (None, _) => {}
    });
    // The contents fill the element, so a click on the element itself is on its backdrop.
    let outside = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            app.dialog.set(None);
        }
    };
    // This event comes late: by then another dialog may have opened.
    let closed = move |_| {
        if element.get_untracked().is_some_and(|element| !element.open()) {
            app.dialog.set(None);
        }
    };
    let contents = live(move || match app.dialog.get() {
        None => nothing(),
        Some(Dialog::Menu) => menu::menu(),
        Some(Dialog::Mat(seat)) => mat::mat(seat),
        Some(Dialog::Log) => frame("narrow", labels::LOG, nothing(), children![log::all_lines()]),
        Some(Dialog::Import) => transfer::import(),
        Some(Dialog::Export) => transfer::export(),
    });
    view! {
        <dialog node_ref=element aria-labelledby=TITLE_ID on:close=closed on:click=outside>
            {contents}
        </dialog>
    }
    .into_any()
}

/// A title and a close button, with `beside` between them, over the body.
fn frame(class: &str, title: &str, beside: AnyView, body: Vec<AnyView>) -> AnyView {
    let app = App::get();
    let title = view! { <h2 id=TITLE_ID>{title.to_owned()}</h2> }.into_any();
    let close = tool("close", "close", labels::CLOSE, move || app.dialog.set(None));
    div(&format!("dialog {class}"), children![div("top", children![title, beside, close]), several(body)])
}
