//! The credits, the licences and the release.

use brass_client::t;
use leptos::prelude::*;

use super::frame::Frame;
use crate::components::Sender;

#[component]
pub fn About(release: String, send: Sender) -> impl IntoView {
    view! {
        <Frame class="narrow about" title=t!("about") send>
            <p inner_html=t!("about-name")></p>
            <p class="hint">{t!("about-version", version = env!("CARGO_PKG_VERSION"), build = release)}</p>
            <p>{t!("credits")}</p>
            <p>{t!("about-privacy")}</p>
            <p>{t!("about-languages")}</p>
            <h3>{t!("about-licences")}</h3>
            <p>{t!("about-own-licence")}</p>
            <p>{t!("about-bundled")}</p>
            <a class="plain" href="licences.txt" target="_blank">
                {t!("about-all-licences")}
            </a>
        </Frame>
    }
}
