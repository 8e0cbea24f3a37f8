//! Puzzles: those that ship, a player's own mistakes, and the one for each day. `docs/puzzles.md` has their format.

mod day;
mod shelf;

use std::fmt;

use brass_bots::whole_turns;
use brass_rules::{Game, Header, Move, share};

pub use self::day::Day;
pub use self::shelf::{Difficulty, Pile, Shelf, Shelved, Theme};
use crate::game::{Cast, Colour, tags};

/// What follows `#puzzle=` in its link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleName {
    Shipped(u32),
    Daily(Day),
    /// It carries the puzzle itself, as a game's code.
    Own(String),
}

impl PuzzleName {
    pub fn parse(text: &str) -> Self {
        let named = text.parse().ok().map(Self::Shipped).or(Day::parse(text).map(Self::Daily));
        named.unwrap_or_else(|| Self::Own(text.to_owned()))
    }
}

impl fmt::Display for PuzzleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shipped(number) => number.fmt(f),
            Self::Daily(day) => day.fmt(f),
            Self::Own(code) => code.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The game up to the turn that is to be found, with people in every seat.
    pub start: Game,
    pub answer: Vec<Move>,
}

impl Puzzle {
    /// The turn after so many moves of a game. Of its tags, only the colours are kept.
    pub fn at(game: &Game, moves: usize, answer: Vec<Move>) -> Option<Self> {
        let colours = Colour::tag(Cast::of(game.header()).members().iter().map(|&(_, colour)| colour));
        let mut start = Game::new(Header { tags: Vec::from_iter(colours), ..game.header().clone() }, game.deal())?;
        game.history().moves().take(moves).try_for_each(|mv| start.play(mv)).ok()?;
        Some(Self { start, answer })
    }

    /// A puzzle's code is that of its game, with the answer as the last turn. A game that is being played has an
    /// id, and is refused, since it would show a hand.
    pub fn read(code: &str) -> Option<Self> {
        let shared = share::open(&format!("link#{code}")).ok().filter(|it| tags::id_of(it.header()).is_none())?;
        let (game, (_, turn)) = shared.game().zip(whole_turns(shared.history()).pop())?;
        Self::at(game, turn.start, game.history().moves().skip(turn.start).take(turn.len()).cloned().collect())
    }

    pub fn code(&self) -> Option<String> {
        let mut game = self.start.clone();
        self.answer.iter().try_for_each(|mv| game.play(mv)).ok()?;
        share::game_code(&game).ok()
    }
}
