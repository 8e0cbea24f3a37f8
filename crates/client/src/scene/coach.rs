//! What a lesson says at this step, and the way on from it.

use super::control::{Button, Control};
use crate::command::{Command, Dialog};
use crate::learn::script::Task;
use crate::mode::{LessonIntent, Objection, OpenGame};
use crate::t;
use crate::text::names;

#[derive(Clone, Debug, PartialEq)]
pub struct Coach {
    pub title: String,
    pub progress: String,
    /// This and the objection are HTML, from the site's own files.
    pub words: String,
    pub objection: String,
    /// A CSS selector for what the step points at. It is empty if there is nothing.
    pub pointed_at: String,
    pub back: Control,
    /// There is none while the learner has something to do.
    pub onward: Option<Button>,
}

impl Coach {
    pub fn of(game: &OpenGame) -> Option<Self> {
        let lesson = game.as_lesson()?;
        let (script, step, watching) = (lesson.script(), lesson.step(), lesson.is_rival_moving());
        let objection = match (lesson.objection, &step.task) {
            (None, _) => String::new(),
            (Some(Objection::CardNeeded(card)), _) => t!("coach-card-needed", card = names::card(card)),
            (_, Task::Move(_)) => script.correction(lesson.index()),
            (_, Task::Press(_)) => t!("coach-do-this-first"),
            (_, Task::Read) if lesson.is_finished() => t!("coach-lesson-over"),
            (_, Task::Read) => t!("coach-read-on"),
        };
        let onward = match script.next {
            _ if !lesson.is_finished() => Button::new(t!("coach-next"), LessonIntent::Next),
            Some(_) => Button::new(t!("coach-next-lesson"), Command::NextLesson),
            None if script.heading.further => Button::new(t!("coach-all-lessons"), Dialog::Lessons),
            None => Button::new(t!("first-game"), Command::StartFirstGame),
        };
        let selector = |&name: &&str| match name.starts_with('.') {
            true => name.to_owned(),
            false => format!(r#"[data-tap="{name}"], .card[data-about="{name}"]"#),
        };
        Some(Self {
            title: script.heading.title(),
            progress: t!("coach-step", step = lesson.index() + 1, steps = script.steps.len()),
            words: if watching { t!("coach-rival-moving") } else { script.words(lesson.index()) },
            objection,
            pointed_at: step.shown.iter().filter(|_| !watching).map(selector).collect::<Vec<_>>().join(", "),
            back: Control::available_if(lesson.index() > 0, LessonIntent::Previous),
            onward: (step.task == Task::Read && !watching).then_some(onward),
        })
    }
}
