//! The dialogs that are a few words and buttons.

use brass_client::command::Command;
use brass_client::scene::dialogs::Question;
use brass_client::scene::{self, Control};
use brass_client::t;
use brass_client::text::Message;
use leptos::prelude::*;

use super::frame::Frame;
use crate::components::Sender;
use crate::components::controls::{Button, Tap};
use crate::components::icons::TwoLines;

#[component]
pub fn Menu(items: Vec<scene::Button>, send: Sender) -> impl IntoView {
    view! {
        <Frame title=t!("menu") send>
            <div class="column">{items.into_iter().map(|button| view! { <Button button send /> }).collect_view()}</div>
            <p class="credits">{t!("credits")}</p>
        </Frame>
    }
}

#[component]
pub fn News(news: Message, send: Sender) -> impl IntoView {
    view! {
        <Frame title=news.head send>
            <p class="news">{news.body}</p>
            <Button button=scene::Button::new(t!("ok"), Command::CloseDialog) send class="primary" />
        </Frame>
    }
}

#[component]
pub fn Confirm(question: Question, send: Sender) -> impl IntoView {
    view! {
        <Frame title=question.words.head send>
            <p class="news">{question.words.body}</p>
            <div class="row">
                <Button button=scene::Button::new(t!("cancel"), Command::CloseDialog) send />
                <Button button=question.yes send class="primary" />
            </div>
        </Frame>
    }
}

/// The places that a tap fell between.
#[component]
pub fn Which(places: Vec<(Message, Control)>, send: Sender) -> impl IntoView {
    let place = move |(text, control)| {
        view! {
            <Tap control send class="chip which">
                <TwoLines text />
            </Tap>
        }
    };
    view! {
        <Frame title=t!("map-which") send>
            {places.into_iter().map(place).collect_view()}
        </Frame>
    }
}
