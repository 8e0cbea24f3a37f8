//! What every dialog has around it. The browser's own element traps focus, returns it, and closes on Escape.

use brass_client::command::Command;
use brass_client::t;
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::components::Sender;
use crate::components::controls::Tool;

const TITLE_ID: &str = "dialog-title";

#[component]
pub fn Modal(is_open: Memo<bool>, send: Sender, children: Children) -> impl IntoView {
    let element = NodeRef::<leptos::html::Dialog>::new();
    Effect::new(move || match (element.get(), is_open.get()) {
        (Some(element), true) => _ = element.show_modal(),
        (Some(element), false) => element.close(),
        (None, _) => {}
    });
    // The contents fill the element, so a click on the element itself is on its backdrop.
    let outside = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            send.run(Command::CloseDialog);
        }
    };
    // This event comes late: by then another dialog may have opened.
    let closed = move |_| {
        if is_open.get_untracked() && element.get_untracked().is_some_and(|element| !element.open()) {
            send.run(Command::CloseDialog);
        }
    };
    view! {
        <dialog node_ref=element aria-labelledby=TITLE_ID on:close=closed on:click=outside>
            {children()}
        </dialog>
    }
}

/// A title and a close button, with `beside` between them, over the body.
#[component]
pub fn Frame(
    #[prop(default = "narrow")] class: &'static str,
    title: String,
    #[prop(optional)] beside: Option<AnyView>,
    send: Sender,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("dialog {class}")>
            <div class="top">
                <h2 id=TITLE_ID>{title}</h2>
                {beside}
                <Tool class="close" icon="close" label=t!("close") command=Command::CloseDialog send />
            </div>
            {children()}
        </div>
    }
}
