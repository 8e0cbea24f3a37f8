//! The income track, and the cards of this deck.

use brass_client::game::Colour;
use brass_client::scene::board::layout::Shire;
use brass_client::scene::dialogs::tables::{CardCount, Cards, Incomes};
use brass_client::t;
use brass_client::text::names;
use brass_rules::{CardFace, Money};
use leptos::prelude::*;

use super::frame::Frame;
use crate::components::Sender;
use crate::components::controls::Scroller;
use crate::components::icons::{Emblem, Spoken};

#[component]
pub fn IncomeTrack(incomes: Incomes, send: Sender) -> impl IntoView {
    let notch = |players: Vec<Colour>| {
        view! { <span class="notch">{players.into_iter().map(|colour| view! { <Emblem colour /> }).collect_view()}</span> }
    };
    let level = move |(level, spaces): (Money, Vec<Vec<Colour>>)| {
        let label = t!("income-level", income = names::pounds(level), spaces = spaces.len());
        view! {
            <span class="level" role="img" aria-label=label>
                <span class="notches">{spaces.into_iter().map(notch).collect_view()}</span>
                <b>{names::pounds(level)}</b>
            </span>
        }
    };
    view! {
        <Frame class="wide" title=t!("income-track") send>
            <Scroller class="reference" label=t!("income-track")>
                {incomes
                    .players
                    .into_iter()
                    .map(|(colour, line)| {
                        view! {
                            <p class="row">
                                <Emblem colour />
                                {line}
                            </p>
                        }
                    })
                    .collect_view()}
                <div class="track">{incomes.track.into_iter().map(level).collect_view()}</div>
                <p class="hint">{t!("income-about")}</p>
            </Scroller>
        </Frame>
    }
}

#[component]
pub fn CardCounts(cards: Cards, send: Sender) -> impl IntoView {
    let half = |counts: &[CardCount]| {
        let heads = [t!("cards-card"), t!("cards-copies"), t!("cards-unseen"), t!("cards-discarders")];
        view! {
            <div>
                <div class="count-row heads">{heads.map(|words| view! { <span>{words}</span> })}</div>
                {counts.iter().cloned().map(|count| view! { <CountRow count /> }).collect_view()}
            </div>
        }
    };
    let halves = cards.counts.chunks(cards.counts.len().div_ceil(2)).map(half).collect_view();
    view! {
        <Frame class="wide" title=t!("cards") send>
            <Scroller class="reference" label=t!("cards")>
                <p class="hint">{cards.about}</p>
                <div class="counts">{halves}</div>
            </Scroller>
        </Frame>
    }
}

#[component]
fn CountRow(count: CardCount) -> impl IntoView {
    let shire = if let CardFace::Location(town) = count.card.face() { Shire::of(town) } else { None };
    let discarders = count.discarded_by.into_iter().map(|(colour, name)| {
        view! {
            <span role="img" aria-label=t!("cards-discarded-by", name = name)>
                <Emblem colour />
            </span>
        }
    });
    view! {
        <div class=format!(
            "count-row {}{}",
            shire.map_or("", Shire::id),
            if count.unseen == 0 { " quiet" } else { "" },
        )>
            <span class="name">{names::card(count.card)}</span>
            <span>
                <Spoken words=t!("cards-copies") />
                {count.copies}
            </span>
            <span>
                <Spoken words=t!("cards-unseen") />
                <b>{count.unseen}</b>
            </span>
            <span class="seats">{discarders.collect_view()}</span>
        </div>
    }
}
