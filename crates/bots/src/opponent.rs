//! A level, and the style that it plays in.

use std::fmt;
use std::str::FromStr;

use crate::{Level, Style, UnknownLevel};

/// A level, with a style or with its own plan. It is spelled `hard`, or `expert:cotton`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opponent {
    level: Level,
    style: Option<Style>,
}

impl Opponent {
    /// A level with its own plan.
    pub const fn plain(level: Level) -> Self {
        Self { level, style: None }
    }

    /// A level with a style. Only expert and master can have one.
    pub const fn styled(level: Level, style: Style) -> Option<Self> {
        if matches!(level, Level::Expert | Level::Master) { Some(Self { level, style: Some(style) }) } else { None }
    }

    /// How well it plays.
    pub fn level(self) -> Level {
        self.level
    }

    /// Its style, unless it has its own plan.
    pub fn style(self) -> Option<Style> {
        self.style
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        Self::plain(level)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.style {
            Some(style) => write!(f, "{}:{style}", self.level),
            None => self.level.fmt(f),
        }
    }
}

/// A word that names no opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnknownOpponent {
    /// It begins with no level.
    #[error(transparent)]
    Level(#[from] UnknownLevel),
    /// No style follows its colon.
    #[error("the styles are {}", Style::ALL.iter().map(|style| style.id()).collect::<Vec<_>>().join(", "))]
    Style,
    /// Its level can have no style.
    #[error("only expert and master can have a style")]
    Pairing,
}

impl FromStr for Opponent {
    type Err = UnknownOpponent;

    fn from_str(word: &str) -> Result<Self, UnknownOpponent> {
        let Some((level, style)) = word.split_once(':') else { return Ok(Self::plain(word.parse()?)) };
        let style = Style::ALL.iter().find(|it| it.id().eq_ignore_ascii_case(style.trim()));
        Self::styled(level.parse()?, *style.ok_or(UnknownOpponent::Style)?).ok_or(UnknownOpponent::Pairing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_opponent_is_read_as_it_is_typed() {
        let read = |word: &str| word.parse::<Opponent>().map_or_else(|error| error.to_string(), |it| it.to_string());
        assert_eq!(read("hard"), "hard");
        assert_eq!(read(" Expert : Cotton"), "expert:cotton");
        assert_eq!(read("master:beer"), "the styles are cotton, pottery, goods");
        assert_eq!(read("easy:goods"), "only expert and master can have a style");
        assert!(read("best:goods").starts_with("the levels are random, easy, casual"));
    }
}
