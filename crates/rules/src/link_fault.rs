//! What can be wrong with a link. Both `record` and `share` report it.

use crate::Refusal;

/// The version of the format that this crate reads and writes.
pub const VERSION: u32 = 1;

/// The most characters in a link's code.
pub const SIZE_LIMIT: usize = 8192;

/// Why a link cannot be read, or made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
#[non_exhaustive]
pub enum Fault {
    #[error("the link is cut short: its end is missing")]
    CutShort,
    #[error("the link was altered on its way, or a part of it is missing")]
    Altered,
    #[error("the link is over the limit of {SIZE_LIMIT} characters")]
    TooLarge,
    #[error("this link is in format {0}, which is later than this release reads (format {VERSION})")]
    LaterVersion(u32),
    #[error("move {number} in the link is not legal: {refusal}")]
    Illegal { number: usize, refusal: Refusal },
    #[error("the link was put in lower case on its way, and its capitals are lost")]
    LowerCased,
}
