//! The open game as a link: to send, to copy or to scan.

use brass_client::command::{Command, Link};
use brass_client::scene::{self, dialogs::share::Share};
use brass_client::t;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::frame::Frame;
use crate::components::Sender;
use crate::components::controls::{Button, Toggle};

/// The blank modules that a scanner needs around a code.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn ShareDialog(share: Share, has_share_sheet: bool, status: Memo<String>, send: Sender) -> impl IntoView {
    let link = match share.invitation {
        Err(problem) => view! { <p class="problem">{problem}</p> }.into_any(),
        Ok(invitation) => {
            view! { <LinkToSend url=invitation.url link=share.link has_share_sheet status send /> }.into_any()
        }
    };
    view! {
        <Frame title=t!("share") send>
            {(!share.kinds.is_empty()).then(|| view! { <Toggle label=t!("share-kind") options=share.kinds send /> })}
            {share.notes.into_iter().map(|note| view! { <p class="hint">{note}</p> }).collect_view()}
            {link}
        </Frame>
    }
}

#[component]
pub fn LinkToSend(url: String, link: Link, has_share_sheet: bool, status: Memo<String>, send: Sender) -> impl IntoView {
    let by_sheet = move || view! { <Button button=scene::Button::new(t!("share-send"), Command::Send(link)) send class="primary" /> };
    view! {
        <Qr url=url.clone() />
        <input readonly aria-label=t!("share-link") prop:value=url />
        <p class="hint" role="status">
            {move || Some(status.get()).filter(|it| !it.is_empty())}
        </p>
        <div class="row">
            <Button
                button=scene::Button::new(t!("copy"), Command::Copy(link))
                send
                class=if has_share_sheet { "plain" } else { "primary" }
            />
            {has_share_sheet.then(by_sheet)}
        </div>
    }
}

/// Nothing, if the link is too long for a QR code.
#[component]
fn Qr(url: String) -> impl IntoView {
    QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok().map(|code| {
        let size = code.size();
        let dark =
            (0..size * size).map(|module| (module % size, module / size)).filter(|&(x, y)| code.get_module(x, y));
        let outline: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        view! {
            <span class="qr" role="img" aria-label=t!("share-qr")>
                <svg viewBox=format!("{0} {0} {1} {1}", -QUIET_ZONE, size + 2 * QUIET_ZONE) aria-hidden="true">
                    <path d=outline />
                </svg>
            </span>
        }
    })
}
