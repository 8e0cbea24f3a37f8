//! Games as links. The format is frozen: `docs/links.md` describes it, and golden tests pin it.
//!
//! ```
//! use brass_rules::{record, share};
//!
//! let game = record::read("brass 1\nplayer: Ada\nplayer: Ben\nseed: 1845")?;
//! let message = format!("Your move! (https://example.org/#{}).", share::game_code(&game)?);
//! assert_eq!(share::open(&message)?.game(), Some(&game));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod envelope;
mod moves;
mod payload;

use self::envelope::Kind;
pub use crate::link_fault::{Fault, SIZE_LIMIT, VERSION};
use crate::record::{self, Cause};
use crate::{Game, Header, History, Move, Refusal, Tag};

/// A game, or as much of one as an onlooker may know.
#[derive(Clone, Debug, PartialEq)]
pub enum Shared {
    /// The whole game, hidden cards included.
    Game(Box<Game>),
    /// What a watch link holds.
    Watched(Header, Box<History>),
}

impl From<Game> for Shared {
    fn from(game: Game) -> Self {
        Self::Game(Box::new(game))
    }
}

impl Shared {
    /// The whole game, unless it is only being watched.
    pub fn game(&self) -> Option<&Game> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    /// The same, to play on in.
    pub fn game_mut(&mut self) -> Option<&mut Game> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    /// The names and tags.
    pub fn header(&self) -> &Header {
        match self {
            Self::Game(game) => game.header(),
            Self::Watched(header, _) => header,
        }
    }

    /// All that is public.
    pub fn history(&self) -> &History {
        match self {
            Self::Game(game) => game.history(),
            Self::Watched(_, history) => history,
        }
    }

    /// Sets one of the header's tags.
    pub fn set_tag(&mut self, tag: Tag) {
        match self {
            Self::Game(game) => game.set_tag(tag),
            Self::Watched(header, _) => header.set_tag(tag),
        }
    }

    /// Removes the header's tags with this key.
    pub fn remove_tag(&mut self, key: &str) {
        match self {
            Self::Game(game) => game.remove_tag(key),
            Self::Watched(header, _) => header.tags.retain(|tag| tag.key() != key),
        }
    }

    /// Makes a move. An onlooker takes its cards on trust. A refused move changes nothing.
    pub fn act(&mut self, mv: &Move) -> Result<(), Refusal> {
        match self {
            Self::Game(game) => game.act(mv),
            Self::Watched(_, history) => history.act(mv),
        }
    }

    /// Ends the turn, if it is complete.
    pub fn end_turn(&mut self) {
        match self {
            Self::Game(game) => game.end_turn(),
            Self::Watched(_, history) => history.end_turn(),
        }
    }

    /// As it stood after its first `moves` moves, with every complete turn ended.
    pub fn rewound(&self, moves: usize) -> Self {
        match self {
            Self::Game(game) => game.rewound(moves).into(),
            Self::Watched(header, history) => Self::Watched(header.clone(), Box::new(history.rewound(moves))),
        }
    }

    /// Whether it is the same game in the same kind of link, with more moves made.
    fn continues(&self, earlier: &Self) -> bool {
        let made = earlier.history().moves().count();
        self.history().moves().count() > made && self.rewound(made) == *earlier
    }
}

/// What follows the `#` in a game link. It holds the whole deal, as a record does.
pub fn game_code(game: &Game) -> Result<String, Fault> {
    envelope::seal(Kind::Game, payload::of_game(game))
}

/// What follows the `#` in a watch link. It holds no seed, no deck, and no tag but `colours` and `bots`.
pub fn watch_code(header: &Header, history: &History) -> Result<String, Fault> {
    envelope::seal(Kind::Watch, payload::of_watch(header, history))
}

/// Some moves in as few bytes as a link would spend on them.
pub fn pack_moves(moves: &[Move]) -> Vec<u8> {
    let mut bits = bits::Writer::default();
    bits.count(moves.len());
    moves.iter().for_each(|mv| moves::write(&mut bits, mv));
    bits.into_bytes()
}

/// The reverse. Whether the moves are legal is for a game to say.
pub fn unpack_moves(bytes: &[u8]) -> Option<Vec<Move>> {
    let mut bits = bits::Reader::new(bytes);
    bits.count().and_then(|count| bits.several(count, moves::read))
}

/// Reads text that is a record, or that has a link somewhere in it.
///
/// Of several links it takes the first, unless another carries the same game further: a mail has the
/// newest at its top, but a chat has it at the bottom.
pub fn open(text: &str) -> Result<Shared, record::Error> {
    let (first, others) = open_all(text)?;
    Ok(others.into_iter().fold(first, |furthest, link| if link.continues(&furthest) { link } else { furthest }))
}

/// The record or the first link in a text, and any further sound links. A quoted record comes after the links.
pub fn open_all(text: &str) -> Result<(Shared, Vec<Shared>), record::Error> {
    let as_record = match record::read(text) {
        Err(error) if error.cause == Cause::TooLarge => return Err(error),
        read if record::is_quoted(text) => read.map(Shared::from),
        Ok(game) => return Ok((game.into(), Vec::new())),
        // A faulty record is reported as one, even if a comment in it holds a link.
        Err(error) if record::has_header(text) => return Err(error),
        Err(error) => Err(error),
    };
    let mut links = envelope::find(text).into_iter().map(|(line, found)| {
        found
            .and_then(|(kind, bytes)| payload::read(kind, &bytes))
            .map_err(|fault| record::Error { line, cause: Cause::Link(fault) })
    });
    match links.next() {
        Some(first) => Ok((first?, links.flatten().chain(as_record).collect())),
        None => Ok((as_record?, Vec::new())),
    }
}
