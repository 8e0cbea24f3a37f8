//! What a record says about a game besides its deal and moves.

use std::fmt;

use crate::Seed;

/// A player's name: one line of any text, trimmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// Why some text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    /// There is nothing but spaces.
    #[error("a player needs a name")]
    Empty,
    /// It is longer than [`Name::LIMIT`].
    #[error("a name has at most {} characters", Name::LIMIT)]
    TooLong,
    /// It has a line break, or another control character than a tab.
    #[error("a name cannot hold a line break or a control character")]
    Control,
}

impl Name {
    /// The most characters (Unicode scalar values) in a name.
    pub const LIMIT: usize = 100;

    /// The name, without the spaces around it.
    pub fn new(text: &str) -> Result<Self, BadName> {
        let text = text.trim();
        if text.is_empty() {
            Err(BadName::Empty)
        } else if text.chars().count() > Self::LIMIT {
            Err(BadName::TooLong)
        } else if !is_one_line(text) {
            Err(BadName::Control)
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Spaces of any kind, and the invisible marks that editors and chat apps put in.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}')
}

fn is_one_line(text: &str) -> bool {
    text.chars().all(|c| c == '\t' || !c.is_control())
}

/// A header line that the rules do not read, such as the players' colours. Readers keep these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    key: String,
    value: String,
}

impl Tag {
    const RESERVED: [&str; 6] = ["player", "variant", "seed", "merchants", "canal-deck", "rail-deck"];

    /// A tag, if a record can hold it: the key is a word that the format does not use itself, and
    /// the value is one line. The key is put in lower case and the value is trimmed.
    pub fn new(key: &str, value: &str) -> Option<Self> {
        let (key, value) = (key.to_ascii_lowercase(), value.trim());
        let fits = Self::is_key(&key) && !Self::is_reserved(&key) && is_one_line(value);
        fits.then(|| Self { key, value: value.to_owned() })
    }

    pub(crate) fn is_reserved(key: &str) -> bool {
        Self::RESERVED.contains(&key)
    }

    /// A record's reader trims a key, so one with a blank at either end would come back as another.
    pub(crate) fn is_key(word: &str) -> bool {
        !word.is_empty()
            && word.trim_matches(is_blank) == word
            && word.chars().all(|c| {
                c.is_ascii_alphanumeric() || "-_.".contains(c) || !(c.is_ascii() || c.is_whitespace() || c.is_control())
            })
    }

    /// The word before the colon.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The rest of the line.
    pub fn value(&self) -> &str {
        &self.value
    }
}

/// The players' names, the seed and any further header lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    /// The names, by seat.
    pub players: Vec<Name>,
    /// The seed, if the deal or a part of it came from one.
    pub seed: Option<Seed>,
    /// The further lines, in order.
    pub tags: Vec<Tag>,
}

impl Header {
    /// The first word or words of the first tag with this key, up to any `#` comment.
    pub fn tag(&self, key: &str) -> Option<&str> {
        let tag = self.tags.iter().find(|tag| tag.key == key)?;
        tag.value.split('#').next().map(str::trim)
    }

    /// Sets a tag, in place of any others with its key.
    pub fn set_tag(&mut self, tag: Tag) {
        self.tags.retain(|other| other.key != tag.key);
        self.tags.push(tag);
    }
}
