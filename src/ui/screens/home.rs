//! The home screen.

use leptos::prelude::*;

use super::new_game;
use crate::app::{App, Dialog};
use crate::library::{self, Summary};
use crate::scene::board::BoardScene;
use crate::text::{Message, labels};
use crate::ui::board;
use crate::ui::widgets::{Button, children, div, each, emblem, h1, icon, p, span, two_lines};

pub fn home() -> AnyView {
    let app = App::get();
    let import = Button::new("plain", move || app.dialog.set(Some(Dialog::Import)))
        .with(children![icon("import"), labels::IMPORT]);
    let front = children![
        div(
            "masthead",
            children![
                view! { <img src="icon.svg" alt="" width="76" height="76" /> }.into_any(),
                h1("", children![span("", children![labels::BRAND]), " ", labels::EDITION]),
                p("", children![labels::UNOFFICIAL]),
            ]
        ),
        library::latest().map(|(id, summary)| resume(id, &summary)),
        new_game::form(),
        div("row", children![import]),
        p("credits", children![labels::CREDITS]),
    ];
    let backdrop = div("board", children![board::layers(Memo::new(|_| BoardScene::showpiece()))]);
    view! { <main class="home">{children![div("backdrop", children![backdrop]), div("front", front)]}</main> }
        .into_any()
}

fn resume(id: String, summary: &Summary) -> AnyView {
    let app = App::get();
    let state = match summary.leaders()[..] {
        [name] if !summary.over => labels::in_progress(summary.era(), summary.round, name),
        ref winners => labels::finished(winners),
    };
    Button::new("resume", move || app.resume(&id)).with(children![
        two_lines(&Message { head: labels::CONTINUE.into(), body: state }),
        span("seats", children![each(&summary.players, |&(_, colour)| emblem(colour))]),
        icon("chevron"),
    ])
}
