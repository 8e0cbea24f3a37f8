//! The header lines that the page adds to a record. `docs/sharing.md` lists them.

use std::collections::BTreeSet;

use brass_rules::{Game, Header, Id, Seat, Tag};

use super::proposal;

const ID: &str = "id";
const PLAY: &str = "play";
const PROJECTION: &str = "projection";
const COPY: &str = "copy";
const TIPS: &str = "tips";
const HINTS: &str = "hints";
const HINTED: &str = "hinted";
const OPENED: &str = "opened";
const BRANCH: &str = "branch";
const OPEN_TURN: &str = "open-turn";
const LEFT_ROOM: &str = "left-room";
const DAILY: &str = "daily";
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

/// The room that the game has been taken out of.
pub fn room_left(header: &Header) -> Option<&str> {
    header.tag(LEFT_ROOM)
}

pub fn left_room(room: &str) -> Option<Tag> {
    Tag::new(LEFT_ROOM, room)
}

/// Wherever a copy of it goes from a room, each person has a device of their own.
pub fn enter_room(game: &mut Game) {
    game.remove_tag(LEFT_ROOM);
    by_link().into_iter().for_each(|tag| game.set_tag(tag));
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

/// The date whose deal it is.
pub fn daily_date(header: &Header) -> Option<&str> {
    header.tag(DAILY)
}

pub fn daily(date: &str) -> Option<Tag> {
    Tag::new(DAILY, date)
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
    header.tags.iter().filter(|tag| is_setting(tag)).cloned()
}

pub fn is_setting(tag: &Tag) -> bool {
    [PROJECTION, HINTS].contains(&tag.key())
}

/// Unless the table has chosen, hints are for a person who plays alone.
pub fn hints_by_default(people: usize) -> bool {
    people == 1
}

/// Each seat that was taken on a device that had another, with how many moves had been made.
pub fn opened_hands(header: &Header) -> BTreeSet<(usize, Seat)> {
    let read = |word: &str| {
        let (moves, seat) = word.split_once(':')?;
        Some((moves.parse().ok()?, Seat::all().take(header.players.len()).nth(seat.parse().ok()?)?))
    };
    header.tag(OPENED).unwrap_or_default().split(' ').filter_map(read).collect()
}

pub fn opened(hands: impl Iterator<Item = (usize, Seat)>) -> Option<Tag> {
    let words: String = hands.map(|(moves, seat)| format!(" {moves}:{}", seat.index())).collect();
    Tag::new(OPENED, &words).filter(|_| !words.is_empty())
}

/// How many of its moves are another game's, if it was played on from one.
pub fn branched_at(header: &Header) -> Option<usize> {
    header.tag(BRANCH)?.parse().ok()
}

pub fn branch(moves: usize) -> Option<Tag> {
    Tag::new(BRANCH, &moves.to_string())
}

/// The game as it is exported. A record ends every complete turn, so one that still awaits End turn says so.
pub fn for_export(game: &Game) -> Game {
    let mut game = game.clone();
    let open = Tag::new(OPEN_TURN, &game.history().moves().count().to_string());
    open.filter(|_| game.table().is_turn_complete()).into_iter().for_each(|tag| game.set_tag(tag));
    game
}

/// The reverse. If moves have been added since, the turn was ended.
pub fn after_import(game: &mut Game) {
    if game.header().tag(OPEN_TURN).and_then(|moves| moves.parse().ok()) == Some(game.history().moves().count()) {
        game.reopen_turn();
    }
    game.remove_tag(OPEN_TURN);
}

/// Adds what another copy knows of how the game is played.
pub fn merge(game: &mut Game, other: &Header) {
    let (own, theirs) = (opened_hands(game.header()), opened_hands(other));
    let by_link = by_link().filter(|_| is_by_link(other) && !is_by_link(game.header()));
    let opened = opened(own.union(&theirs).copied()).filter(|_| !theirs.is_subset(&own));
    let left = room_left(other).filter(|_| room_left(game.header()).is_none()).and_then(left_room);
    by_link.into_iter().chain(opened).chain(left).for_each(|tag| game.set_tag(tag));
    proposal::merge(game, other);
}
