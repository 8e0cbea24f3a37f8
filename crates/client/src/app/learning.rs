//! Lessons and how far each has come, and a first game's tips. A lesson is never stored as a game.

use std::sync::Arc;

use super::App;
use crate::command::Dialog;
use crate::learn::script::Script;
use crate::mode::{OpenGame, tips};
use crate::route::Route;
use crate::settings::Progress;

/// There is at most one for each move, and a device sees each once.
#[derive(Default)]
pub struct Tip {
    /// The length of the history when one was last looked for.
    at: Option<usize>,
    shown: Option<&'static str>,
}

impl App {
    /// The tip on show, as HTML.
    pub fn tip(&self) -> Option<String> {
        self.open.as_ref().filter(|open| open.scratch.is_none())?.tip.shown.map(tips::words)
    }

    pub(super) fn open_lesson(&mut self, id: &str) {
        match Script::of(id) {
            Some(script) => self.begin_lesson(script),
            None => self.show(Dialog::Lessons),
        }
    }

    pub(super) fn next_lesson(&mut self) {
        if let Some(script) = self.game().and_then(|game| game.as_lesson()?.script().following()) {
            self.set_address(Route::Lesson(script.heading.id.to_owned()), false);
            self.begin_lesson(script);
        }
    }

    fn begin_lesson(&mut self, script: Script) {
        let step = if let Progress::Step(step) = self.settings.progress(script.heading.id) { step } else { 0 };
        self.put_on_screen(Some(OpenGame::lesson(Arc::new(script), step)), None);
    }

    pub(super) fn leave_lesson(&mut self) {
        self.go(Route::Home);
        self.show(Dialog::Lessons);
    }

    pub(super) fn note_lesson(&mut self) {
        let Some(lesson) = self.game().and_then(OpenGame::as_lesson) else { return };
        let id = lesson.script().heading.id;
        let now = if lesson.is_finished() { Progress::Done } else { Progress::Step(lesson.index()) };
        match (self.settings.progress(id), now) {
            // Going through a lesson again does not undo having finished it.
            (Progress::Done, _) => {}
            (before, now) if before == now => {}
            _ => self.change_settings(|settings| _ = settings.lessons.insert(id.to_owned(), now)),
        }
    }

    pub(super) fn offer_tip(&mut self) {
        let Some(open) = &mut self.open else { return };
        let at = Some(open.game.history().entries().len());
        if open.tip.at == at {
            return;
        }
        let Some(tips) = tips::tips(open.game.turn()) else { return open.tip = Tip::default() };
        let mut due = tips.into_iter().filter(|&(_, applies)| applies).map(|(id, _)| id);
        let shown = due.find(|&id| !self.settings.tips_seen.contains(id));
        open.tip = Tip { at, shown };
        if let Some(id) = shown {
            self.change_settings(|settings| _ = settings.tips_seen.insert(id.to_owned()));
        }
    }

    pub(super) fn dismiss_tip(&mut self) {
        if let Some(open) = &mut self.open {
            open.tip.shown = None;
        }
    }
}
