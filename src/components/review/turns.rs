//! The review's list of turns, and the signs of their grades.

use brass_client::mode::ViewIntent;
use brass_client::scene::Control;
use brass_client::scene::review::TurnRow;
use brass_client::t;
use brass_client::text::coaching;
use brass_worker::protocol::Mark;
use leptos::html::Ol;
use leptos::prelude::*;

use crate::browser::screen;
use crate::components::Sender;
use crate::components::controls::Tap;
use crate::components::icons::{Emblem, TwoLines};
use crate::components::lists::Rows;

#[component]
pub fn Turns(rows: Memo<Vec<TurnRow>>, at: Memo<usize>, send: Sender) -> impl IntoView {
    let list = NodeRef::<Ol>::new();
    Effect::new(move || {
        at.with(|_| {
            list.get().into_iter().for_each(|list| request_animation_frame(move || screen::scroll_to_current(&list)))
        })
    });
    let row = move |row: TurnRow| {
        let number = row.number;
        view! {
            <li aria-current=move || (at.get() == number).then_some("step")>
                <TurnButton row send />
            </li>
        }
        .into_any()
    };
    view! {
        <section class="turns" aria-label=t!("review-turns")>
            <h2 class="title">{t!("review-turns")}</h2>
            <ol class="story" node_ref=list>
                <Rows items=rows children=row />
            </ol>
        </section>
    }
}

#[component]
pub(super) fn TurnButton(row: TurnRow, send: Sender) -> impl IntoView {
    let loss =
        row.mark.filter(|mark| mark.grade.is_costly()).map(|mark| t!("grade-loss", vp = coaching::rounded(mark.loss)));
    view! {
        <Tap control=Control::plain(ViewIntent::Inspect(row.number)) send class="entry">
            <Emblem colour=row.colour />
            <TwoLines text=row.words />
            <b class="loss" aria-hidden="true">
                {loss}
            </b>
            {row.mark.map(|mark| view! { <GradeSign mark /> })}
        </Tap>
    }
}

#[component]
pub fn GradeSign(mark: Mark) -> impl IntoView {
    view! {
        <span class=format!("grade {}", mark.grade.id()) role="img" aria-label=coaching::mark(mark)>
            {t!("grade-sign", grade = mark.grade.id())}
        </span>
    }
}
