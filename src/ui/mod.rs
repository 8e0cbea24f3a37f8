//! Components. They draw a scene and send intents, and decide nothing.

mod board;
mod dialogs;
mod panels;
mod screens;
mod widgets;

use leptos::prelude::*;

use crate::app::App;
use crate::play::Stage;

pub fn page() -> impl IntoView {
    let app = App::start();
    let scoring = app.derive(|session| matches!(session.stage(), Stage::Scoring { .. }));
    let showing = Memo::new(move |_| (app.open_game(), scoring.get()));
    let screen = move || {
        let (_, scoring) = showing.get();
        untrack(|| match scoring {
            None => screens::home(),
            Some(true) => screens::scoring(),
            Some(false) => screens::game(),
        })
    };
    (screen, dialogs::host())
}
