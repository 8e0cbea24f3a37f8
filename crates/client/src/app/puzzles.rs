//! Finding a puzzle or a day's deal, noting how it went, and telling others.

use super::{App, Effect};
use crate::career::{Attempt, Mistake, Outcome};
use crate::command::Dialog;
use crate::game::tags;
use crate::message;
use crate::mode::{OpenGame, Origin};
use crate::puzzle::{Day, Pile, Puzzle, PuzzleName, Shelf};
use crate::route::Route;
use crate::scene::daily;
use crate::setup::Setup;

#[derive(Default)]
pub struct Puzzles {
    pub shelf: Shelf,
    pile: Pile,
    /// The next of the pile is to be opened when the shelf has come.
    is_next_wanted: bool,
}

impl App {
    pub fn shelf(&self) -> &Shelf {
        &self.puzzles.shelf
    }

    pub fn today(&self) -> Day {
        Day::at(self.host.now(), self.host.utc_offset())
    }

    pub(super) fn fetch_puzzles(&mut self) {
        if matches!(self.puzzles.shelf, Shelf::Unasked | Shelf::Unreadable) {
            self.puzzles.shelf = Shelf::Awaited;
            self.effects.push(Effect::FetchPuzzles);
        }
    }

    pub(super) fn hear_puzzles(&mut self, text: Option<&str>) {
        self.puzzles.shelf = Shelf::read(text);
        let is_next_wanted = std::mem::take(&mut self.puzzles.is_next_wanted);
        let awaited = if let Route::Puzzle(name) = &self.entry.route { Some(name.clone()) } else { None };
        match awaited {
            None => {}
            Some(_) if self.shelf().all().is_empty() => self.show(Dialog::News(message!("puzzles-unreadable"))),
            Some(_) if is_next_wanted => self.next_puzzle(None),
            Some(name) if self.open.is_none() => self.open_puzzle(&name),
            Some(_) => {}
        }
    }

    pub(super) fn open_puzzle(&mut self, name: &str) {
        let name = PuzzleName::parse(name);
        let shelved = |number| self.shelf().all().iter().find(|it| it.number == number);
        let shelved = match &name {
            PuzzleName::Own(_) => None,
            _ if self.shelf().all().is_empty() => return self.fetch_puzzles(),
            &PuzzleName::Shipped(number) => shelved(number),
            PuzzleName::Daily(day) => shelved(day.puzzle()),
        };
        let code = shelved.map_or_else(|| name.to_string(), |it| it.code.clone());
        let attempt = self.library.career().begun.remove(&name.to_string()).unwrap_or_default();
        let origin = Origin::Puzzle(name, shelved.map(|it| (it.theme, it.difficulty)));
        match Puzzle::read(&code) {
            Some(puzzle) => self.put_on_screen(Some(OpenGame::drill(puzzle, origin, attempt)), None),
            None => self.show(Dialog::News(message!("puzzle-missing"))),
        }
    }

    /// Of a pile, those never tried come first, and then those not solved.
    pub(super) fn next_puzzle(&mut self, pile: Option<Pile>) {
        self.puzzles.pile = pile.unwrap_or(self.puzzles.pile);
        let career = self.library.career();
        let names: Vec<String> = match self.puzzles.pile {
            Pile::Own => career.mistakes_due().into_iter().map(str::to_owned).collect(),
            Pile::Shipped(..) if self.shelf().all().is_empty() => {
                self.puzzles.is_next_wanted = true;
                return self.fetch_puzzles();
            }
            Pile::Shipped(theme, difficulty) => {
                self.shelf().of(theme, difficulty).map(|it| it.number.to_string()).collect()
            }
        };
        let mut routes: Vec<_> =
            names.into_iter().map(|it| (career.puzzles.get(&it).map(|it| it.solved), Route::Puzzle(it))).collect();
        let onwards = routes.iter().position(|(_, route)| *route == self.entry.route).map_or(0, |at| at + 1);
        routes.rotate_left(onwards);
        match routes.into_iter().filter(|(_, route)| *route != self.entry.route).min_by_key(|&(solved, _)| solved) {
            Some((_, route)) => {
                self.set_address(route, matches!(self.entry.route, Route::Puzzle(_)));
                self.follow_route();
            }
            None => self.leave_puzzle(),
        }
    }

    pub(super) fn leave_puzzle(&mut self) {
        self.go(Route::Home);
        self.show(Dialog::Puzzles(if let Pile::Shipped(_, difficulty) = self.puzzles.pile {
            difficulty
        } else {
            None
        }));
    }

    /// Notes how the puzzle on screen has gone so far, so that a reload forgets no try.
    pub(super) fn note_puzzle(&mut self) {
        let Some(drill) = self.game().and_then(OpenGame::as_drill) else { return };
        let (Origin::Puzzle(name, _), attempt) = (drill.origin.clone(), drill.attempt) else { return };
        if !drill.is_over() {
            let begun = (attempt != Attempt::default()).then(|| (name.to_string(), attempt));
            return self.library.change_career(|career| career.begun.extend(begun));
        }
        self.library.change_career(|career| _ = career.begun.remove(&name.to_string()));
        let mistake = Mistake { seen: self.host.now(), learned: attempt.is_clean() };
        self.library.change_career(|career| match &name {
            // A friend's mistake does not become one's own.
            PuzzleName::Own(code) if !career.mistakes.contains_key(code) => {}
            PuzzleName::Own(code) => career.note_mistake(code, mistake),
            PuzzleName::Shipped(_) => career.note_puzzle(&name.to_string(), attempt),
            PuzzleName::Daily(day) => {
                [day.to_string(), day.puzzle().to_string()].iter().for_each(|name| career.note_puzzle(name, attempt));
            }
        });
    }

    /// A day has one game on a device, so its link leads back to that.
    pub(super) fn open_daily_deal(&mut self, date: &str) {
        let Some(day) = Day::parse(date) else { return self.show(Dialog::News(message!("daily-bad-date"))) };
        let begun = self.library.list().into_iter().find(|listing| {
            let is_it = |(header, _): &_| tags::daily_date(header) == Some(&day.to_string()) && !tags::is_copy(header);
            listing.notes.played_here && listing.state.as_ref().is_ok_and(is_it)
        });
        match (begun, Setup::daily(&self.settings.name).start(day.seed())) {
            (Some(listing), _) => self.go_in_place(Route::game(&listing.key)),
            (None, Ok(mut game)) => {
                tags::daily(&day.to_string()).into_iter().for_each(|tag| game.set_tag(tag));
                self.add_and_open(game);
            }
            (None, Err(error)) => self.show(Dialog::News(error.words().into())),
        }
    }

    pub(super) fn post(&mut self) {
        let (career, site) = (self.library.career(), self.host.site());
        let post = self.game().and_then(|game| match game.as_drill() {
            Some(drill) => daily::puzzle_post(drill, &career, &site),
            None => {
                daily::deal_post(&Outcome::of(game.turn().game()?, game.cast().people().sole()?, 0), &career, &site)
            }
        });
        post.into_iter().for_each(|text| self.show(Dialog::Post(text)));
    }
}
