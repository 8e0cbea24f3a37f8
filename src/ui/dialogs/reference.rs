//! The income track, and the cards of this deck.

use super::frame;
use crate::play::{Colour, Session};
use crate::scene::layout::Shire;
use crate::scene::reference::{self, CardCount};
use crate::text::{looking, names};
use crate::ui::node::{Node, children, each, nothing};
use crate::ui::widgets::{bold, div, emblem, p, picture, scroller, span, spoken};

pub fn income(session: &Session) -> Node {
    let level = |(level, spaces): (i16, Vec<Vec<Colour>>)| {
        let label = looking::income_level(level, spaces.len());
        let marks = each(spaces, |players| span("notch", children![each(players, emblem)]));
        picture("level", label, children![span("notches", children![marks]), bold(names::pounds(level))])
    };
    let standing = |(colour, line): (Colour, String)| p("row", children![emblem(colour), line]);
    frame(
        "wide",
        looking::INCOME_TRACK,
        nothing(),
        children![scroller(
            "reference",
            looking::INCOME_TRACK,
            children![
                each(reference::incomes(session), standing),
                div("track", children![each(reference::income_track(session), level)]),
                p("hint", children![looking::ABOUT_INCOME]),
            ]
        )],
    )
}

pub fn cards(session: &Session) -> Node {
    let [_, in_deck, unseen, _] = looking::CARD_COLUMNS;
    let row = |count: CardCount| {
        let shire = if let brass_rules::CardFace::Location(town) = count.card.face() { Shire::of(town) } else { None };
        div(
            &format!("count-row {}{}", shire.map_or("", Shire::id), if count.unseen == 0 { " quiet" } else { "" }),
            children![
                span("name", children![names::card(count.card)]),
                span("", children![spoken(in_deck), count.copies.to_string()]),
                span("", children![spoken(unseen), bold(count.unseen.to_string())]),
                span(
                    "seats",
                    children![each(count.discarded_by, |(colour, name)| picture(
                        "",
                        looking::discarded_by(&name),
                        children![emblem(colour)]
                    ))]
                ),
            ],
        )
    };
    let heading = || div("count-row heads", children![each(looking::CARD_COLUMNS, |words| span("", children![words]))]);
    let mut first = reference::cards(session);
    let second = first.split_off(first.len().div_ceil(2));
    let holder = session.shown_hand().map(|(seat, _)| session.cast().name(seat));
    frame(
        "wide",
        looking::CARDS,
        nothing(),
        children![scroller(
            "reference",
            looking::CARDS,
            children![
                p("hint", children![looking::about_cards(session.table().deck(), holder)]),
                div("counts", children![each([first, second], |half| div("", children![heading(), each(half, row)]))]),
            ]
        )],
    )
}
