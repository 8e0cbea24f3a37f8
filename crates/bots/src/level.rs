//! How well a bot plays.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

/// How well a bot plays. Levels are ordered by strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Picks uniformly at each step of a draft. It is for measuring the engine.
    Random,
    /// For someone's first game.
    Easy,
    /// Weighs one action at a time, and overlooks many.
    Medium,
    /// Searches its whole turn, with an evaluation tuned by self-play.
    Hard,
    /// Judges with a network learned by self-play, and looks ahead over imagined deals.
    Expert,
    /// Looks further than the expert, with a network that has met every style.
    Master,
    /// Between easy and medium.
    Casual,
    /// A step above medium.
    Steady,
    /// A step below hard.
    Keen,
    /// Between hard and expert.
    Strong,
}

impl Level {
    /// The levels that are worth playing against, from the weakest.
    pub const OPPONENTS: &[Self] = &[
        Self::Easy,
        Self::Casual,
        Self::Medium,
        Self::Steady,
        Self::Keen,
        Self::Hard,
        Self::Strong,
        Self::Expert,
        Self::Master,
    ];

    /// Its spelling in a command or a record.
    pub fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Casual => "casual",
            Self::Medium => "medium",
            Self::Steady => "steady",
            Self::Keen => "keen",
            Self::Hard => "hard",
            Self::Strong => "strong",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Random).chain(Self::OPPONENTS.iter().copied())
    }
}

impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        let rung = |level| Self::OPPONENTS.iter().position(|it| it == level);
        rung(self).cmp(&rung(other))
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// A word that names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are {}", Level::all().map(Level::id).collect::<Vec<_>>().join(", "))]
pub struct UnknownLevel;

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(word: &str) -> Result<Self, UnknownLevel> {
        Self::all().find(|level| level.id().eq_ignore_ascii_case(word.trim())).ok_or(UnknownLevel)
    }
}
