//! The page's address. Only the fragment is used, which no host ever sees.

use std::fmt;

use brass_room::Invitation;

const GAME: &str = "game=";
const LESSON: &str = "lesson=";
const PUZZLE: &str = "puzzle=";
const DAILY_DEAL: &str = "daily=";
const LOBBY: &str = "room=";
/// Every link's code begins so.
const LINK: &str = "brass";
/// After a link or a stored game's address, this and a number open the replay at that move.
const MOMENT: &str = "&move=";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    /// A stored game, by its key.
    Game {
        key: String,
        moment: Option<usize>,
    },
    Lesson(String),
    /// By its number, its date or its code.
    Puzzle(String),
    /// By its date.
    DailyDeal(String),
    /// A room that this device is in, by its short id.
    Room(String),
    /// The code that lets a device into a room, to play or to watch.
    Invitation(String),
    /// A game that travels in the address itself.
    Link {
        code: String,
        moment: Option<usize>,
    },
}

impl Route {
    pub fn game(key: &str) -> Self {
        Self::Game { key: key.to_owned(), moment: None }
    }

    /// The first address in some text that is no game's link or room's invitation.
    pub fn find(text: &str) -> Option<Self> {
        let fragments = text.split('#').skip(1).filter_map(|rest| rest.split_whitespace().next());
        let mut routes = fragments.map(|it| Self::parse(it.trim_end_matches(|c: char| !c.is_ascii_alphanumeric())));
        routes.find(|route| !matches!(route, Self::Home | Self::Invitation(_) | Self::Link { .. }))
    }

    pub fn parse(fragment: &str) -> Self {
        let (place, moment) = split_moment(fragment);
        match (place.strip_prefix(GAME), place.strip_prefix(LESSON)) {
            (Some(key), _) => Self::Game { key: key.to_owned(), moment },
            (_, Some(id)) => Self::Lesson(id.to_owned()),
            _ if place.starts_with(PUZZLE) => Self::Puzzle(bare(&place[PUZZLE.len()..])),
            _ if place.starts_with(DAILY_DEAL) => Self::DailyDeal(bare(&place[DAILY_DEAL.len()..])),
            _ if place.starts_with(LOBBY) => Self::Room(place[LOBBY.len()..].to_owned()),
            _ if Invitation::find(&format!("#{place}")).is_some() => Self::Invitation(place.to_owned()),
            // Such as "#top", which some apps add.
            _ if !place.to_ascii_lowercase().contains(LINK) => Self::Home,
            _ => Self::Link { code: place.to_owned(), moment },
        }
    }
}

/// The fragment, without its `#`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, place, moment) = match self {
            Self::Home => return Ok(()),
            Self::Game { key, moment } => (GAME, key, *moment),
            Self::Lesson(id) => (LESSON, id, None),
            Self::Puzzle(name) => (PUZZLE, name, None),
            Self::DailyDeal(date) => (DAILY_DEAL, date, None),
            Self::Room(id) => (LOBBY, id, None),
            Self::Invitation(code) => ("", code, None),
            Self::Link { code, moment } => ("", code, *moment),
        };
        write!(f, "{kind}{place}")?;
        moment.map_or(Ok(()), |moves| write!(f, "{MOMENT}{moves}"))
    }
}

/// A name without what a chat has added after it.
fn bare(name: &str) -> String {
    name.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '-').collect()
}

/// Text without the names of its puzzles.
pub fn without_puzzles(text: &str) -> String {
    let mark = format!("#{PUZZLE}");
    let mut pieces = text.split(&mark);
    pieces.next().into_iter().chain(pieces.map(|piece| &piece[bare(piece).len()..])).collect()
}

/// Text without the move that it points at, and that move.
pub fn split_moment(text: &str) -> (&str, Option<usize>) {
    let Some((link, rest)) = text.rsplit_once(MOMENT) else { return (text, None) };
    (link, rest.split(|c: char| !c.is_ascii_digit()).next().and_then(|digits| digits.parse().ok()))
}

/// An entry of the browser's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryEntry {
    pub route: Route,
    /// How many entries with the same address come before it. Each lets Back close one layer, such as a dialog.
    pub depth: usize,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_address_reads_and_is_written_the_same() {
        for (fragment, route) in [
            ("", Route::Home),
            ("game=abc-2", Route::game("abc-2")),
            ("game=abc&move=12", Route::Game { key: "abc".into(), moment: Some(12) }),
            ("lesson=links", Route::Lesson("links".into())),
            ("brass1gXY&move=0", Route::Link { code: "brass1gXY".into(), moment: Some(0) }),
        ] {
            assert_eq!((Route::parse(fragment), route.to_string()), (route, fragment.to_owned()));
        }
    }
}
