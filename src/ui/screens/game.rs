//! The table: public things on one side of the map, and the player's own on the other.

use leptos::prelude::*;

use crate::app::App;
use crate::scene::bar::{Bar, Tone};
use crate::scene::panels::Own;
use crate::text::labels;
use crate::ui::board;
use crate::ui::panels::{bar, log, own, public};
use crate::ui::widgets::{bold, children, div, fine, live, p, several, watch};

pub fn game() -> AnyView {
    let app = App::get();
    let bar = app.derive(Bar::of);
    let own = Memo::new(move |_| app.with_session(Own::of).flatten());
    let class = move || match bar.read().as_ref().map(|bar| bar.tone) {
        Some(Tone::HandOver) => "game handover",
        Some(Tone::Confirming) => "game confirming",
        _ => "game",
    };
    let hidden = app.derive(|session| {
        let seat = session.table().to_move().filter(|_| session.shown_hand().is_none())?;
        Some((
            session.cast().name(seat).to_owned(),
            session.cast().colour(seat),
            session.table().player(seat).hand_size,
        ))
    });
    let private = live(move || match hidden.get().flatten() {
        Some((name, colour, cards)) => several(children![log::recap(), own::card_backs(&name, colour, cards)]),
        None => watch(own, |own| several(children![own::next_tiles(own), own::hand(own), own::actions(own)])),
    });
    let colophon = p("colophon", children![bold(labels::TITLE), fine(labels::UNOFFICIAL)]);
    let parts = children![
        div("side public", children![public::status(), public::players(), public::markets(), log::log(), colophon]),
        div("table", children![board::map(true), bar::bar(bar, own)]),
        div("side private", children![private]),
    ];
    view! { <main class=class>{parts}</main> }.into_any()
}
