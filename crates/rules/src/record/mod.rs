//! The game record: a deal and its moves as plain text. `docs/record.md` describes the format.
//!
//! Writing is strict, and reading is kind.

mod error;
mod header;
mod lines;
mod notation;
mod prose;
mod resolve;
mod write;

pub use error::{Cause, Error, Expected};
pub use lines::{decode, decode_any_size};
pub(crate) use lines::{has_header, is_quoted};
pub use write::write;

use crate::{Game, Move, Refusal, View};

/// The version of the format that this crate reads and writes.
pub const VERSION: u32 = 1;

/// The most bytes in a record.
pub const SIZE_LIMIT: usize = 256 * 1024;

/// Reads a record and replays it, ending every complete turn.
pub fn read(text: &str) -> Result<Game, Error> {
    let mut lines = lines::after_version(text)?;
    let mut game = header::read(&mut lines)?;
    let (adjoin_header, lines) = (lines.adjoin_header(), Vec::from_iter(lines));
    for line in &lines[..prose::record_length(&lines, adjoin_header, &game.header().players)] {
        let at_line = |cause| Error { line: line.number, cause };
        if line.as_header().is_some() {
            return Err(at_line(Cause::HeaderAfterMoves));
        }
        let view = game.view().ok_or(at_line(Refusal::GameOver.into()))?;
        let mv = read_move(line.text, &view).map_err(at_line)?;
        game.play(&mv).map_err(|refusal| at_line(refusal.into()))?;
    }
    Ok(game)
}

/// Reads one move line against the view of the player to move, filling in what it leaves out.
pub fn read_move(line: &str, view: &View) -> Result<Move, Cause> {
    resolve::resolve(&notation::parse(line)?, view)
}
