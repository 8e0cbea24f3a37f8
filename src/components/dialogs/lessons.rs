//! The list of lessons.

use brass_client::command::Command;
use brass_client::route::Route;
use brass_client::scene::dialogs::LessonRow;
use brass_client::scene::{self, Control, Look};
use brass_client::settings::Progress;
use brass_client::t;
use leptos::prelude::*;

use super::frame::Frame;
use crate::components::Sender;
use crate::components::controls::{Button, Tap};
use crate::components::icons::{Icon, Spoken};

#[component]
pub fn Lessons(rows: Vec<LessonRow>, send: Sender) -> impl IntoView {
    let row = move |LessonRow { heading, progress, is_due }| {
        let progress = match progress {
            Progress::Step(0) => ().into_any(),
            Progress::Step(_) => view! { <small>{t!("lessons-resume")}</small> }.into_any(),
            Progress::Done => view! {
                <span>
                    <Icon id="check" />
                    <Spoken words=t!("lessons-done") />
                </span>
            }
            .into_any(),
        };
        let control = Control::new(
            Command::Go(Route::Lesson(heading.id.to_owned())),
            if is_due { Look::Lit } else { Look::Plain },
        );
        view! {
            <li>
                <Tap control send class="plain" about=Some(heading.id.to_owned())>
                    <span class="name">{heading.title()}</span>
                    {progress}
                </Tap>
            </li>
        }
    };
    let (further, first): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.heading.further);
    view! {
        <Frame class="wide" title=t!("lessons") send>
            <div class="reference lessons">
                <p class="hint">{t!("lessons-about")}</p>
                <ol>{first.into_iter().map(row).collect_view()}</ol>
                <Button button=scene::Button::with_icon("bot", t!("first-game"), Command::StartFirstGame) send />
                <p class="hint">{t!("first-game-about")}</p>
                <h3>{t!("lessons-further")}</h3>
                <ol>{further.into_iter().map(row).collect_view()}</ol>
            </div>
        </Frame>
    }
}
