//! The home screen.

use leptos::prelude::*;

use super::new_game;
use crate::app::{App, Dialog};
use crate::library::{self, Progress};
use crate::play::Cast;
use crate::scene::board::BoardScene;
use crate::text::{Message, labels};
use crate::ui::board;
use crate::ui::node::{Derived, Node, children, each, node, views};
use crate::ui::widgets::{Button, div, emblem, h1, icon, p, span, two_lines};

pub fn home() -> Node {
    let app = App::get();
    let import = Button::new("plain", move || app.dialog.set(Some(Dialog::Import)))
        .with(children![icon("import"), labels::IMPORT]);
    let front = children![
        div(
            "masthead",
            children![
                node(view! { <img src="icon.svg" alt="" width="76" height="76" /> }),
                h1("", children![span("", children![labels::BRAND]), " ", labels::EDITION]),
                p("", children![labels::UNOFFICIAL]),
            ]
        ),
        library::latest().and_then(|(id, save)| Some(resume(id, save.progress, &save.cast()?))),
        new_game::form(),
        div("row", children![import]),
        p("credits", children![labels::CREDITS]),
    ];
    let backdrop = div("board", children![board::layers(Derived::new(BoardScene::showpiece))]);
    node(
        view! { <main class="home">{views(children![div("backdrop", children![backdrop]), div("front", front)])}</main> },
    )
}

fn resume(id: String, progress: Progress, cast: &Cast) -> Node {
    let app = App::get();
    let state = labels::progress(progress, cast);
    Button::new("resume", move || app.resume(&id)).with(children![
        two_lines(&Message { head: labels::CONTINUE.into(), body: state }),
        span("seats", children![each(cast.members(), |&(_, colour)| emblem(colour))]),
        icon("chevron"),
    ])
}
