//! The settings.

use brass_client::scene::dialogs::SettingRow;
use brass_client::t;
use leptos::prelude::*;

use super::frame::Frame;
use crate::components::Sender;
use crate::components::controls::{Setting, Toggle};

#[component]
pub fn SettingsList(rows: Vec<SettingRow>, send: Sender) -> impl IntoView {
    view! {
        <Frame title=t!("settings") send>
            {rows.into_iter().map(|row| view! { <SettingLine row send /> }).collect_view()}
        </Frame>
    }
}

#[component]
pub fn SettingLine(row: SettingRow, send: Sender) -> impl IntoView {
    let SettingRow { name, options, about } = row;
    view! {
        <Setting name=name.clone()>
            <Toggle label=name options send />
        </Setting>
        {about.map(|words| view! { <p class="hint">{words}</p> })}
    }
}
