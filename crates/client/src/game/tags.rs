//! The header lines that the page adds to a record. `docs/sharing.md` lists them.

use brass_rules::{Header, Tag};

const ID: &str = "id";
const PLAY: &str = "play";
const PROJECTION: &str = "projection";
const COPY: &str = "copy";
const TIPS: &str = "tips";
const HINTS: &str = "hints";
const HINTED: &str = "hinted";
const BY_LINK: &str = "link";

/// The game's id, if it has one that is fit to be part of a storage key and an address.
pub fn id_of(header: &Header) -> Option<&str> {
    header.tag(ID).filter(|id| (1..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

pub fn id(number: u64) -> Option<Tag> {
    Tag::new(ID, &format!("{number:016x}"))
}

/// Whether each person plays on a device of their own.
pub fn is_by_link(header: &Header) -> bool {
    header.tag(PLAY) == Some(BY_LINK)
}

pub fn by_link() -> Option<Tag> {
    Tag::new(PLAY, BY_LINK)
}

/// Whether projected points are shown. Some tables prefer to count for themselves.
pub fn shows_projection(header: &Header) -> bool {
    header.tag(PROJECTION) != Some("off")
}

pub fn projection(shown: bool) -> Option<Tag> {
    Tag::new(PROJECTION, if shown { "on" } else { "off" })
}

/// Whether it is a learner's first game.
pub fn gives_tips(header: &Header) -> bool {
    header.tag(TIPS) == Some("on")
}

pub fn tips() -> Option<Tag> {
    Tag::new(TIPS, "on")
}

/// Whether the game is what a take-back undid.
pub fn is_copy(header: &Header) -> bool {
    header.tag(COPY).is_some()
}

pub fn copy() -> Option<Tag> {
    Tag::new(COPY, "before a take-back")
}

/// Whether hints are allowed, if the game says.
pub fn allows_hints(header: &Header) -> Option<bool> {
    header.tag(HINTS).map(|value| value == "on")
}

pub fn hints(allowed: bool) -> Option<Tag> {
    Tag::new(HINTS, if allowed { "on" } else { "off" })
}

/// How many moves had been made each time that a hint was asked for.
pub fn hinted_at(header: &Header) -> Vec<usize> {
    header.tag(HINTED).unwrap_or_default().split(' ').flat_map(str::parse).collect()
}

pub fn hinted(moments: impl Iterator<Item = usize>) -> Option<Tag> {
    Tag::new(HINTED, &moments.map(|moves| format!(" {moves}")).collect::<String>())
}

/// What the table has chosen, which a game that branches off keeps.
pub fn settings(header: &Header) -> impl Iterator<Item = Tag> {
    header.tags.iter().filter(|tag| [PROJECTION, HINTS].contains(&tag.key())).cloned()
}

/// Unless the table has chosen, hints are for a person who plays alone.
pub fn hints_by_default(people: usize) -> bool {
    people == 1
}
