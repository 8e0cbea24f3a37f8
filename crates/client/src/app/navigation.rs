//! The address, and the browser's Back: it closes a dialog, a look at the past or an analysis board before it leaves.

use super::{App, Effect};
use crate::command::Entrance;
use crate::mode::{OpenGame, Page, ViewIntent};
use crate::route::{HistoryEntry, Route};
use crate::turn::TurnIntent;

/// Something that lies over the screen.
enum Layer {
    Scratch,
    PastScoring,
    Review,
    Overlay,
    Dialog,
}

impl App {
    pub(super) fn go(&mut self, route: Route) {
        self.set_address(route, false);
        self.follow_route();
    }

    pub(super) fn go_in_place(&mut self, route: Route) {
        self.set_address(route, true);
        self.follow_route();
    }

    /// As a new entry of the history, unless it is to `replace` this one.
    pub(super) fn set_address(&mut self, route: Route, replace: bool) {
        let replace = replace || self.entry.depth > 0;
        self.entry = HistoryEntry { route, depth: 0 };
        let effect = if replace { Effect::ReplaceHistory } else { Effect::PushHistory };
        self.effects.push(effect(self.entry.clone()));
    }

    pub(super) fn follow_route(&mut self) {
        self.put_on_screen(None, None);
        match self.entry.route.clone() {
            Route::Home => {}
            Route::Game { key, moment } => {
                self.open_stored(&key);
                self.seek(moment);
            }
            Route::Lesson(id) => self.open_lesson(&id),
            Route::Puzzle(name) => self.open_puzzle(&name),
            Route::DailyDeal(date) => self.open_daily_deal(&date),
            Route::Room(short) => self.visit(&short),
            Route::Invitation(code) => self.enter(Entrance::Join(format!("#{code}")), false),
            Route::Link { code, moment } => self.open_link(&code, moment),
        }
    }

    pub(super) fn seek(&mut self, moment: Option<usize>) {
        moment.into_iter().for_each(|moves| self.play(ViewIntent::Seek(moves)));
    }

    /// Gives each layer an entry for Back to leave. Only a tap may: Chromium's Back skips entries made without one.
    pub(super) fn add_history_entries(&mut self) {
        while self.entry.depth < self.layers().len() {
            self.entry.depth += 1;
            self.effects.push(Effect::PushHistory(self.entry.clone()));
        }
    }

    pub(super) fn navigated(&mut self, entry: HistoryEntry) {
        let left = std::mem::replace(&mut self.entry, entry);
        if left.route != self.entry.route || left.depth == self.entry.depth {
            return self.follow_route();
        }
        if left.depth < self.entry.depth {
            return;
        }
        match self.layers().pop() {
            Some(Layer::Dialog) => self.dialog = None,
            Some(Layer::Overlay) => self.play(ViewIntent::CloseOverlay),
            Some(Layer::PastScoring) => self.play(TurnIntent::LeaveScoring),
            Some(Layer::Review) => self.play(ViewIntent::TurnTo(Page::Scores)),
            Some(Layer::Scratch) => self.leave_scratch(),
            // They were closed by their own buttons, so this Back is meant for the screen.
            None => self.effects.push(Effect::GoBack(self.entry.depth + 1)),
        }
    }

    /// From the bottom up.
    fn layers(&self) -> Vec<Layer> {
        let over = |game: &OpenGame| {
            [
                game.has_past_scoring_open().then_some(Layer::PastScoring),
                (game.review().is_some() && game.viewer().page == Page::Review).then_some(Layer::Review),
                game.viewer().overlay().map(|_| Layer::Overlay),
            ]
        };
        let mut layers = Vec::new();
        if let Some(open) = &self.open {
            layers.extend(over(&open.game));
            layers.extend(
                open.scratch.iter().flat_map(|scratch| [Some(Layer::Scratch)].into_iter().chain(over(scratch))),
            );
        }
        layers.into_iter().flatten().chain(self.dialog.as_ref().map(|_| Layer::Dialog)).collect()
    }
}
