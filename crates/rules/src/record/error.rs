//! Why a record was refused.

use std::fmt;

use super::{SIZE_LIMIT, VERSION};
use crate::link_fault::Fault;
use crate::{BadName, BadSeed, Miscount, Move, Refusal};

/// A refused record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Error {
    /// The line, counting every line of the text from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a line. Text quoted from the record is cut short and has no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
#[non_exhaustive]
pub enum Cause {
    #[error("the record is over the limit of {} KiB", SIZE_LIMIT / 1024)]
    TooLarge,
    #[error("this is not UTF-8 or UTF-16 text; save the record as UTF-8")]
    NotText,
    #[error("this is not a game record: it has no `brass {VERSION}` line")]
    NotARecord,
    #[error("this record is in format {0}, which is later than this release reads (format {VERSION})")]
    LaterVersion(String),
    #[error("a game has 2 to 4 `player:` lines, not {0}")]
    PlayerCount(usize),
    #[error(transparent)]
    Name(#[from] BadName),
    #[error(transparent)]
    Seed(#[from] BadSeed),
    #[error("`{0}` is given twice")]
    Repeated(String),
    #[error("the header has neither `{0}:` nor a `seed:` to deal it from")]
    NoDeal(&'static str),
    #[error("the merchants must be these tiles, one on each space in use: {0}")]
    Merchants(String),
    #[error("this is not a whole deck: {0}")]
    Deck(#[from] Miscount),
    #[error("a header line must come before the first move")]
    HeaderAfterMoves,
    #[error("expected {0}, but found `{1}`")]
    Unexpected(Expected, String),
    #[error("expected {0}, but it is missing")]
    Missing(Expected),
    #[error(transparent)]
    Illegal(#[from] Refusal),
    #[error("this could be more than one move; write out which{}:{}", if *.more { " (these are the first few)" } else { "" }, listed(.moves))]
    Ambiguous { moves: Vec<Move>, more: bool },
    #[error("too much is left out to work this move out; write out its `to=` and `beer=`")]
    TooVague,
    #[error(transparent)]
    Link(Fault),
}

impl Cause {
    pub(super) fn unexpected(expected: Expected, found: &str) -> Self {
        if found.is_empty() { Self::Missing(expected) } else { Self::Unexpected(expected, excerpt(found)) }
    }
}

/// Enough of the user's text to find it by, safe to print on a terminal.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}

fn listed(moves: &[Move]) -> String {
    moves.iter().flat_map(|mv| ["\n  ".to_owned(), mv.to_string()]).collect()
}

/// The kind of word that belongs at some place in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Display` describes the variants")]
#[non_exhaustive]
pub enum Expected {
    HeaderLine,
    Move,
    Industry,
    Space,
    Route,
    Stall,
    Source,
    Card,
    CardOption,
    ThreeCards,
    Option,
    Variant,
    MerchantTown,
    MerchantTile,
    Text,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::HeaderLine => "a header line, such as `player: Ada`",
            Self::Move => "a move (build, link, develop, sell, loan, scout, pass or liquidate)",
            Self::Industry => "an industry (cotton, goods, pottery, coal, iron or brewery)",
            Self::Space => "a space, such as dudley.1",
            Self::Route => "a route, such as birmingham/dudley",
            Self::Stall => "a merchant space, such as oxford.1",
            Self::Source => "a source (a space, market or merchant)",
            Self::Card => "a card",
            Self::CardOption => "card= and one card",
            Self::ThreeCards => "cards= and three cards",
            Self::Option => "an option that this move takes",
            Self::Variant => "standard or introductory",
            Self::MerchantTown => "a merchant town and its tiles, such as oxford=any,blank",
            Self::MerchantTile => "a merchant tile (any, cotton, goods, pottery or blank)",
            Self::Text => "text without control characters",
        })
    }
}
