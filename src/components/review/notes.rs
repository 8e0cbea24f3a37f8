//! What a review says: of one turn, and in summing up.

use brass_client::scene::review::{PlayerSummary, Side, Summary, TurnNotes};
use brass_client::t;
use leptos::prelude::*;

use super::turns::{GradeSign, TurnButton};
use crate::components::Sender;
use crate::components::controls::{Button, Entry, Tap};
use crate::components::icons::{Emblem, TwoLines};

#[component]
pub fn Notes(notes: TurnNotes, send: Sender) -> impl IntoView {
    let reply = move |(colour, words, control)| {
        view! {
            <Tap control send class="entry">
                <Emblem colour />
                {words}
            </Tap>
        }
    };
    let side = move |Side { words, control, remarks, replies }| {
        view! {
            <div class="side-of-turn">
                <Tap control send class="entry choice" option=true>
                    <TwoLines text=words />
                </Tap>
                <ul>{remarks.into_iter().map(|remark| view! { <li>{remark}</li> }).collect_view()}</ul>
            </div>
            <div class="replies">
                {(!replies.is_empty()).then(|| view! { <h3 class="title">{t!("review-replies")}</h3> })}
                {replies.into_iter().map(reply).collect_view()}
            </div>
        }
    };
    view! {
        <h2 class="verdict">
            <Emblem colour=notes.colour />
            <TwoLines text=brass_client::text::Message::new(notes.verdict, notes.heading) />
            {notes.mark.map(|mark| view! { <GradeSign mark /> })}
        </h2>
        {notes.sides.into_iter().map(side).collect_view()}
        <div class="row after">{notes.buttons.into_iter().map(|button| view! { <Button button send /> }).collect_view()}</div>
        {notes.facts.into_iter().map(|fact| view! { <p class="hint after">{fact}</p> }).collect_view()}
    }
}

#[component]
pub fn SummingUp(summary: Summary, send: Sender) -> impl IntoView {
    view! {
        {summary.0.into_iter().map(|player| view! { <Player player send /> }).collect_view()}
        <p class="hint">{t!("review-estimates")}</p>
    }
}

#[component]
fn Player(player: PlayerSummary, send: Sender) -> impl IntoView {
    let grades = player.grades.into_iter().map(|(grade, count)| {
        view! {
            <li>
                <b class=format!("grade {}", grade.id())>{count}</b>
                {t!("grade", grade = grade.id())}
            </li>
        }
    });
    view! {
        <section class="summing-up">
            <h2 class="verdict">
                <Emblem colour=player.colour />
                <TwoLines text=player.words />
            </h2>
            <ul class="grades">{grades.collect_view()}</ul>
            {player.practise.map(|button| view! { <Button button send class="primary" /> })}
            {(!player.costliest.is_empty()).then(|| view! { <h3 class="title">{t!("review-costliest")}</h3> })}
            {player.costliest.into_iter().map(|row| view! { <TurnButton row send /> }).collect_view()}
            {(!player.habits.is_empty()).then(|| view! { <h3 class="title">{t!("review-habits")}</h3> })}
            {player.habits.into_iter().map(|(text, control)| view! { <Entry text control send /> }).collect_view()}
        </section>
    }
}
