//! The puzzles, by theme and difficulty.

use crate::career::Career;
use crate::command::{Command, Dialog};
use crate::puzzle::{Difficulty, Pile, Shelf, Theme};
use crate::scene::control::{Button, Control};
use crate::text::Message;
use crate::{message, t};

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleList {
    pub difficulties: Vec<Button>,
    /// Why there are no themes.
    pub note: Option<String>,
    pub piles: Vec<(Message, Control)>,
}

impl PuzzleList {
    pub fn of(shelf: &Shelf, career: &Career, difficulty: Option<Difficulty>) -> Self {
        let option = |other: Option<Difficulty>| {
            Button::option(
                t!("difficulty", difficulty = other.map_or("any", Difficulty::id)),
                other == difficulty,
                Dialog::Puzzles(other),
            )
        };
        let pile = |theme: Option<Theme>| {
            let count = shelf.of(theme, difficulty).count();
            let solved = shelf
                .of(theme, difficulty)
                .filter(|it| career.puzzles.get(&it.number.to_string()).is_some_and(|it| it.solved));
            let words = Message::new(
                t!("theme", theme = theme.map_or("any", Theme::id)),
                t!("puzzles-solved", solved = solved.count(), count = count),
            );
            (count > 0).then(|| (words, Control::plain(Command::NextPuzzle(Some(Pile::Shipped(theme, difficulty))))))
        };
        let due = career.mistakes_due().len();
        let own = if due > 0 {
            Control::plain(Command::NextPuzzle(Some(Pile::Own)))
        } else {
            Control::available_if(false, Dialog::Puzzles(difficulty))
        };
        Self {
            difficulties: [None].into_iter().chain(Difficulty::ALL.map(Some)).map(option).collect(),
            note: match shelf {
                Shelf::Unasked | Shelf::Awaited => Some(t!("puzzles-loading")),
                Shelf::Unreadable => Some(message!("puzzles-unreadable").spoken()),
                Shelf::Loaded(_) => None,
            },
            piles: [None]
                .into_iter()
                .chain(Theme::ALL.map(Some))
                .filter_map(pile)
                .chain([(message!("puzzles-own", count = due), own)])
                .collect(),
        }
    }
}
