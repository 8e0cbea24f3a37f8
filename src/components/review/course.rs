//! The review's chart, which is also its slider.

use brass_client::mode::{Page, ViewIntent};
use brass_client::scene::review::{Course, Working};
use brass_client::t;
use leptos::prelude::*;

use crate::components::Sender;
use crate::components::controls::{Button, IconButton, Tool};
use crate::components::lists::Rows;
use crate::components::trend::TrendChart;

#[component]
pub fn CourseChart(course: Memo<Course>, send: Sender) -> impl IntoView {
    let trend = Memo::new(move |_| course.read().trend.clone());
    let seek = move |event| {
        event_target_value(&event).parse().into_iter().for_each(|turn| send.run(ViewIntent::Inspect(turn).into()))
    };
    let working = move |Working { percent, words, button }| {
        view! {
            <div class="working">
                <label>{words} <progress max="100" value=percent></progress></label>
                <Button button send />
            </div>
        }
    };
    view! {
        <div class="course">
            <Tool icon="close" label=t!("review-close") command=ViewIntent::TurnTo(Page::Scores) send />
            <h1>{t!("review")}</h1>
            <div class="plot">
                {move || view! { <TrendChart trend=trend.get() /> }}
                <input
                    type="range"
                    aria-label=t!("review-chart")
                    aria-valuetext=move || course.read().place.clone()
                    max=move || course.read().of
                    prop:value=move || course.read().at
                    on:input=seek
                />
            </div>
            <div class="steps">
                <Rows
                    items=Signal::derive(move || course.read().steps.clone())
                    children=move |button| view! { <IconButton button send /> }.into_any()
                />
            </div>
            {move || course.read().progress.clone().map(working)}
        </div>
    }
}
