//! Components. They draw a scene and send intents, and decide nothing.

mod banners;
mod board;
mod dialogs;
mod node;
mod panels;
mod screens;
mod widgets;

use leptos::prelude::*;

use crate::app::App;
use crate::play::Stage;
use crate::ui::node::{Derived, children, views};

pub fn page() -> impl IntoView {
    let app = App::start();
    let showing = Derived::new(move || {
        Some((
            app.openings(),
            app.with_session(|session| matches!(session.stage(), Stage::Scoring { .. }) && session.lens().is_none()),
        ))
    });
    let screen = showing.draw(|&(_, scoring)| {
        untrack(|| match scoring {
            None => screens::home(),
            Some(true) => screens::scoring(),
            Some(false) => screens::game(),
        })
    });
    views(children![banners::banners(), screen, dialogs::host()])
}
