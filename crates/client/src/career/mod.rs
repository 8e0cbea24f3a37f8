//! A player's results, puzzles and mistakes, which outlast their games. `docs/saves.md` describes how they are stored.

mod outcome;
pub mod rating;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::outcome::Outcome;
use crate::puzzle::Day;

const MOST_MISTAKES: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    /// By the game's id.
    pub games: BTreeMap<String, Outcome>,
    /// The shipped ones by their numbers, and the daily ones by their dates.
    pub puzzles: BTreeMap<String, Attempt>,
    /// By their codes as puzzles.
    pub mistakes: BTreeMap<String, Mistake>,
    /// The wrong tries and hints at puzzles that were left before their end, by their names.
    pub begun: BTreeMap<String, Attempt>,
}

/// How a puzzle went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    pub solved: bool,
    /// The wrong tries before that, or before the answer was shown.
    pub wrong: u8,
    pub hinted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mistake {
    /// When it was found or last tried, in seconds since 1970.
    pub seen: u32,
    /// It has been solved at the first try, and comes back no more.
    pub learned: bool,
}

impl Attempt {
    pub fn is_clean(self) -> bool {
        self == Self { solved: true, ..Self::default() }
    }
}

impl Career {
    /// The oldest first.
    pub fn games_in_order(&self) -> Vec<(&str, &Outcome)> {
        let mut games: Vec<_> = self.games.iter().map(|(id, outcome)| (id.as_str(), outcome)).collect();
        games.sort_by_key(|(_, outcome)| outcome.finished);
        games
    }

    /// A day's first result stands.
    pub fn daily_deal(&self, date: &str) -> Option<&Outcome> {
        self.games.values().filter(|game| game.daily.as_deref() == Some(date)).min_by_key(|game| game.finished)
    }

    /// A game that is finished again after a take-back replaces its first result.
    pub fn note_game(&mut self, id: &str, outcome: Outcome) {
        let known = self.games.entry(id.to_owned()).or_insert_with(|| outcome.clone());
        if known.is_same_result(&outcome) {
            known.loss = known.loss.or(outcome.loss);
        } else if known.finished <= outcome.finished {
            *known = outcome;
        }
    }

    /// A day's first attempt stands. Any other puzzle can be solved after its answer was seen, as if with a hint.
    pub fn note_puzzle(&mut self, name: &str, attempt: Attempt) {
        let known = self.puzzles.entry(name.to_owned()).or_insert(attempt);
        if !known.solved && attempt.solved && Day::parse(name).is_none() {
            *known = Attempt { hinted: true, ..attempt };
        }
    }

    pub fn note_mistake(&mut self, code: &str, mistake: Mistake) {
        let known = self.mistakes.entry(code.to_owned()).or_insert(mistake);
        *known = Mistake { seen: known.seen.max(mistake.seen), learned: known.learned || mistake.learned };
        let least_wanted =
            self.mistakes.iter().min_by_key(|(_, it)| (!it.learned, it.seen)).map(|(code, _)| code.clone());
        least_wanted.filter(|_| self.mistakes.len() > MOST_MISTAKES).iter().for_each(|it| _ = self.mistakes.remove(it));
    }

    /// The codes of those that are still to be learned, from the one that has waited longest.
    pub fn mistakes_due(&self) -> Vec<&str> {
        let mut due: Vec<_> = self.mistakes.iter().filter(|(_, mistake)| !mistake.learned).collect();
        due.sort_by_key(|(_, mistake)| mistake.seen);
        due.into_iter().map(|(code, _)| code.as_str()).collect()
    }

    /// For how many days in a row the daily puzzle has been solved. Today's may still be to come.
    pub fn streak(&self, today: Day) -> usize {
        let last = if self.puzzles.contains_key(&today.to_string()) { Some(today) } else { today.before() };
        let days = std::iter::successors(last, |day| day.before());
        days.take_while(|day| self.puzzles.get(&day.to_string()).is_some_and(|it| it.solved)).count()
    }

    /// Adds what another device knows.
    pub fn merge(&mut self, other: Self) {
        other.games.into_iter().for_each(|(id, outcome)| self.note_game(&id, outcome));
        other.puzzles.into_iter().for_each(|(name, attempt)| self.note_puzzle(&name, attempt));
        other.mistakes.into_iter().for_each(|(code, mistake)| self.note_mistake(&code, mistake));
        self.begun.extend(other.begun);
    }
}
