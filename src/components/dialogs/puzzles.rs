//! The puzzles by theme, and a message about one to send.

use brass_client::command::Command;
use brass_client::scene::dialogs::puzzles::PuzzleList;
use brass_client::{scene, t};
use leptos::prelude::*;

use super::frame::Frame;
use crate::components::Sender;
use crate::components::controls::{Button, Entry, Toggle};

#[component]
pub fn Puzzles(list: PuzzleList, send: Sender) -> impl IntoView {
    view! {
        <Frame title=t!("puzzles") send>
            <p class="hint">{t!("puzzles-about")}</p>
            <Toggle label=t!("puzzles-difficulty") options=list.difficulties send />
            <p role="status">{list.note}</p>
            <div class="piles">
                {list.piles.into_iter().map(|(text, control)| view! { <Entry text control send /> }).collect_view()}
            </div>
        </Frame>
    }
}

#[component]
pub fn Post(text: String, has_share_sheet: bool, status: Memo<String>, send: Sender) -> impl IntoView {
    let by_sheet = has_share_sheet.then(|| scene::Button::new(t!("share-send"), Command::SendText(text.clone())));
    let copy = scene::Button::new(t!("copy"), Command::CopyText(text.clone()));
    view! {
        <Frame title=t!("share") send>
            <textarea class="notes" readonly rows="5" aria-label=t!("post-message") prop:value=text></textarea>
            <p class="hint" role="status">
                {move || Some(status.get()).filter(|it| !it.is_empty())}
            </p>
            <div class="row">
                <Button button=copy send class=if has_share_sheet { "plain" } else { "primary" } />
                {by_sheet.map(|button| view! { <Button button send class="primary" /> })}
            </div>
        </Frame>
    }
}
