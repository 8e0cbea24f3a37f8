//! The header lines that the page adds to a record. `docs/sharing.md` lists them.

use brass_rules::{Header, Tag};

const ID: &str = "id";
const PLAY: &str = "play";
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
