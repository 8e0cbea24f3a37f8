//! A finished game's result, as a picture to share.

use super::board::Pieces;
use super::scoring::Sheet;
use crate::game::Colour;
use crate::mode::OpenGame;
use crate::t;
use crate::text::names;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub file_name: &'static str,
    pub eyebrow: String,
    pub headline: String,
    /// Each player's name and total, the best first.
    pub standings: Vec<(Colour, String, String)>,
    pub footer: [String; 2],
    pub pieces: Box<Pieces>,
}

impl Picture {
    pub fn of(game: &OpenGame) -> Option<Self> {
        let Sheet { eyebrow, headline, rows, .. } = Sheet::of(game)?;
        Some(Self {
            file_name: "brass-result.png",
            eyebrow,
            headline,
            standings: rows.into_iter().map(|row| (row.colour, row.name, names::number(row.total))).collect(),
            footer: [t!("game-title"), t!("unofficial")],
            pieces: Box::new(Pieces::of(game)),
        })
    }
}
