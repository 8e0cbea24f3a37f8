//! New games: from the form, as a rematch, or branching off the game on screen.

use brass_rules::{Game, Seed};

use super::App;
use crate::command::Dialog;
use crate::game::tags;
use crate::library::Notes;
use crate::message;
use crate::mode::{OpenGame, PlayIntent};
use crate::route::Route;
use crate::setup::Setup;

impl App {
    pub(super) fn start_from_form(&mut self, setup: &Setup) {
        if self.start_game(setup) {
            self.change_settings(|settings| {
                (settings.table, settings.by_link) = (setup.seated().to_vec(), setup.by_link)
            });
        }
    }

    pub(super) fn rematch(&mut self) {
        if let Some(id) = self.room_on_screen().filter(|_| self.game().is_some_and(|game| game.room().is_some())) {
            self.rematch_in_room(id);
        } else if let Some(setup) = self.game().map(|game| Setup::rematch(game.header(), game.table().variant())) {
            self.start_game(&setup);
        }
    }

    /// Says whether it did.
    pub(super) fn start_game(&mut self, setup: &Setup) -> bool {
        match self.host.entropy().map(|seed| setup.start(Seed(seed))) {
            Some(Ok(game)) => return self.add_and_open(game),
            Some(Err(error)) => self.show(Dialog::News(error.words().into())),
            None => self.show(Dialog::News(message!("setup-no-randomness"))),
        }
        false
    }

    pub(super) fn try_from(&mut self, moves: usize) {
        self.open_scratch(|game, seed| game.analysis(moves, seed));
    }

    pub(super) fn try_ahead(&mut self) {
        self.open_scratch(OpenGame::analysis_ahead);
    }

    fn open_scratch(&mut self, make: impl FnOnce(&OpenGame, Seed) -> Option<OpenGame>) {
        let scratch = self.game().zip(self.host.entropy()).and_then(|(game, seed)| make(game, Seed(seed)));
        match (scratch, &mut self.open) {
            (Some(scratch), Some(open)) => {
                open.scratch = Some(scratch);
                self.refresh_screen();
            }
            _ => self.show(Dialog::News(message!("cannot-branch"))),
        }
    }

    /// Tells the real game's log that the analysis board has given help.
    pub(super) fn log_help(&mut self) {
        let scratch = self.open.as_mut().and_then(|open| open.scratch.take());
        // If another tab has moved the game on, the help may not be due any more, and the board is given up.
        if !self.catch_up() {
            self.play(PlayIntent::LogHint);
            self.open.iter_mut().zip(scratch).for_each(|(open, scratch)| open.scratch = Some(scratch));
        }
    }

    pub(super) fn leave_scratch(&mut self) {
        if self.open.as_mut().and_then(|open| open.scratch.take()).is_some() {
            self.refresh_screen();
            self.catch_up();
        }
    }

    pub(super) fn play_on_from(&mut self, moves: usize) {
        let branch = self.game().zip(self.host.entropy()).and_then(|(game, seed)| {
            let made_up = game.turn().has_secrets() || game.as_analysis().is_some_and(|scratch| scratch.made_up);
            Some((game.branch(moves, Seed(seed))?, made_up))
        });
        let Some((game, made_up)) = branch else { return self.show(Dialog::News(message!("cannot-branch"))) };
        if self.add_and_open(game) {
            self.show(Dialog::News(if made_up { message!("branched-made-up") } else { message!("branched") }));
        }
    }

    pub(super) fn add_and_open(&mut self, mut game: Game) -> bool {
        let Some(id) = self.host.entropy().and_then(|number| tags::id(number as u64)) else {
            self.show(Dialog::News(message!("setup-no-randomness")));
            return false;
        };
        game.set_tag(id);
        let (key, _) = self.library.receive(game, Notes::new(self.host.now(), true));
        self.ask_to_persist();
        // Back must not lead to an address that would only open this game again.
        self.set_address(Route::game(&key), matches!(self.entry.route, Route::DailyDeal(_)));
        self.follow_route();
        true
    }
}
