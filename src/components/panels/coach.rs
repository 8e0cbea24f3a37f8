//! The panel that holds a lesson's step, a first game's tip, or what an analysis board says.

use brass_client::command::Command;
use brass_client::scene::{self, analysis::AnalysisPanel, coach::Coach};
use brass_client::t;
use leptos::prelude::*;

use crate::browser::screen;
use crate::components::Sender;
use crate::components::controls::{Button, IconButton, MoreBelow, Tap, Tool};
use crate::components::icons::Icon;

#[component]
pub fn CoachPanel(coach: Memo<Option<Coach>>, send: Sender) -> impl IntoView {
    let pointed_at =
        Memo::new(move |_| coach.read().as_ref().map(|it| it.pointed_at.clone()).filter(|it| !it.is_empty()));
    Effect::new(move || pointed_at.get().iter().for_each(|selector| screen::ring(selector)));
    let panel = move |coach: Coach| {
        view! {
            <section class="coach" aria-label=t!("coach")>
                <h2>{coach.title} " " <small>{coach.progress}</small></h2>
                <Words>
                    <p inner_html=coach.words></p>
                    <p class="problem" inner_html=coach.objection></p>
                </Words>
                <div class="row">
                    // This one comes and goes, so it is first: no other button takes its place under a finger.
                    {coach.onward.map(|button| view! { <Button button send class="primary" /> })}
                    <Tap control=coach.back send class="tool" label=t!("coach-previous")>
                        <Icon id="earlier" />
                    </Tap> <Tool icon="close" label=t!("coach-leave") command=Command::LeaveLesson send />
                </div>
            </section>
        }
    };
    move || coach.get().map(panel)
}

#[component]
pub fn Tip(words: String, send: Sender) -> impl IntoView {
    view! {
        <section class="coach tip" aria-label=t!("coach-tip")>
            <h2>{t!("coach-tip")}</h2>
            <Words>
                <p inner_html=words></p>
            </Words>
            <div class="row">
                <Button button=scene::Button::new(t!("coach-got-it"), Command::DismissTip) send />
            </div>
        </section>
    }
}

/// It says that these moves do not count, beside the map so as not to shrink it.
#[component]
pub fn AnalysisNote(panel: AnalysisPanel, send: Sender) -> impl IntoView {
    view! {
        <section class="coach scratch" aria-label=t!("scratch-title")>
            <h2>{panel.title}</h2>
            <Words>{panel.lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}</Words>
            <div class="row">{panel.tools.into_iter().map(|button| view! { <IconButton button send /> }).collect_view()}</div>
        </section>
    }
}

/// It scrolls on a short screen, so the keyboard must be able to reach it.
#[component]
fn Words(children: Children) -> impl IntoView {
    view! {
        <div class="words" role="status" tabindex="0">
            {children()}
            <MoreBelow />
        </div>
    }
}
