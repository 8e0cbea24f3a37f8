//! Buttons.

use brass_client::command::Command;
use brass_client::scene::{self, Control, Look};
use brass_client::text::Message;
use leptos::prelude::*;

use super::Sender;
use super::icons::{Icon, TwoLines};
use crate::browser::screen;

/// The button of a control.
#[component]
pub fn Tap(
    control: Control,
    send: Sender,
    #[prop(into, optional)] class: String,
    #[prop(optional)] label: Option<String>,
    /// What it stands for, for scripts to find it by.
    #[prop(optional_no_strip)]
    about: Option<String>,
    /// It is one of a row, and says so when it is not the one that is down.
    #[prop(optional)]
    option: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let Control { command, look } = control;
    let name = command.name();
    view! {
        <button
            type="button"
            class=if look == Look::Lit { class + " lit" } else { class }
            aria-label=label
            aria-pressed=if look == Look::Chosen { Some("true") } else { option.then_some("false") }
            aria-disabled=(look == Look::Unavailable).then_some("true")
            data-tap=name
            data-about=about
            on:click=move |_| send.run(command.clone())
        >
            {children.map(|children| children())}
        </button>
    }
}

/// A button with words, and perhaps an icon.
#[component]
pub fn Button(button: scene::Button, send: Sender, #[prop(default = "plain")] class: &'static str) -> impl IntoView {
    view! {
        <Tap control=button.control send class>
            {button.icon.map(|id| view! { <Icon id /> })}
            {button.words}
        </Tap>
    }
}

/// A button that is only an icon.
#[component]
pub fn Tool(
    icon: scene::Icon,
    label: String,
    #[prop(into)] command: Command,
    send: Sender,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <Tap control=Control::plain(command) send class=format!("tool {class}") label>
            <Icon id=icon />
        </Tap>
    }
}

/// The same, from a scene: its words are its name.
#[component]
pub fn IconButton(button: scene::Button, send: Sender) -> impl IntoView {
    view! {
        <Tap control=button.control send class="tool cancel" label=button.words>
            {button.icon.map(|id| view! { <Icon id /> })}
        </Tap>
    }
}

/// A line of a list that leads somewhere.
#[component]
pub fn Entry(text: Message, control: Control, send: Sender) -> impl IntoView {
    view! {
        <Tap control send class="entry">
            <TwoLines text />
            <Icon id="later" />
        </Tap>
    }
}

/// A row of buttons of which one is down.
#[component]
pub fn Toggle(label: String, options: Vec<scene::Button>, send: Sender) -> impl IntoView {
    let option = |button: scene::Button| {
        view! {
            <Tap control=button.control send option=true>
                {button.words}
            </Tap>
        }
    };
    view! {
        <span class="toggle" role="group" aria-label=label>
            {options.into_iter().map(option).collect_view()}
        </span>
    }
}

/// A control with its name beside it.
#[component]
pub fn Setting(name: String, children: Children) -> impl IntoView {
    view! {
        <div class="row setting">
            <span class="name">{name}</span>
            {children()}
        </div>
    }
}

/// A part that scrolls, which the keyboard must be able to reach.
#[component]
pub fn Scroller(class: &'static str, label: String, children: Children) -> impl IntoView {
    view! {
        <div class=class tabindex="0" role="group" aria-label=label>
            {children()}
            <MoreBelow />
        </div>
    }
}

/// The last child of a part that scrolls. It sticks just past the part's foot while there is more, and then shows a sign.
#[component]
pub fn MoreBelow() -> impl IntoView {
    let (sign, has_more) = (NodeRef::<leptos::html::Div>::new(), RwSignal::new(false));
    Effect::new(move || sign.get().iter().for_each(|sign| screen::watch_clipping(sign, move |it| has_more.set(it))));
    let page_on = move |_| sign.get_untracked().iter().for_each(|sign| screen::page_parent_on(sign));
    view! { <div class="more-below" class:due=has_more node_ref=sign aria-hidden="true" on:click=page_on></div> }
}
