//! The menu of an open game.

use leptos::prelude::*;

use super::frame;
use crate::app::{App, Dialog};
use crate::play::Intent;
use crate::text::labels;
use crate::ui::node::{Node, children, each, nothing};
use crate::ui::widgets::{Button, div, icon, p};

pub fn menu() -> Node {
    let app = App::get();
    let item = |id, words: &str, dialog| {
        Button::new("plain", move || app.dialog.set(Some(dialog))).with(children![icon(id), words])
    };
    let eras: Vec<_> =
        app.with_session(|session| session.history().scorings().map(|table| table.era()).collect()).unwrap_or_default();
    let scoring = |(index, era)| {
        let show = move || {
            app.dialog.set(None);
            app.send(Intent::ShowScoring(index));
        };
        Button::new("plain", show).with(children![icon("vp-open"), labels::scoring_of(era)])
    };
    frame(
        "narrow",
        labels::MENU,
        nothing(),
        children![
            div(
                "column",
                children![
                    item("log", labels::LOG, Dialog::Log),
                    item("mat", labels::MATS, Dialog::Mat(Default::default())),
                    each(eras.into_iter().enumerate(), scoring),
                    item("export", labels::EXPORT, Dialog::Export),
                    item("import", labels::IMPORT, Dialog::Import),
                    Button::new("plain", move || app.go_home()).with(children![icon("act-loan"), labels::HOME]),
                ]
            ),
            p("credits", children![labels::CREDITS]),
        ],
    )
}
