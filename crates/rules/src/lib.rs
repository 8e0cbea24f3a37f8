//! The rules of Brass: Birmingham, and its game record. This is an unofficial, fan-made work.
//!
//! A game is a [`Deal`] and its [`Move`]s, and every position follows by replay. There is no I/O,
//! clock or floating point here. Marks such as B4 or Q7 cite `docs/rules.md`.
//!
//! ```
//! use brass_rules::{ActionKind, Pick, Question, record};
//!
//! let mut game = record::read("brass 1\nplayer: Ada\nplayer: Ben\nseed: 1845")?;
//! let view = game.view().expect("the game has only begun");
//!
//! // A draft offers only picks that lead to a legal move.
//! let draft = view.draft()?.pick(Pick::Action(ActionKind::Loan))?;
//! assert_eq!(draft.question(), Some(Question::Card));
//! let draft = draft.pick(Pick::Card(view.hand().cards()[0]))?;
//!
//! game.play(&draft.finish().expect("no question is open"))?;
//! assert_eq!(game.table().player(view.seat()).money, 47);
//! assert!(record::write(&game).contains("\nloan card="));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod action;
mod apply;
mod board;
mod components;
mod deal;
mod draft;
mod event;
mod game;
mod header;
mod history;
mod knowledge;
mod link_fault;
mod moves;
mod outlook;
mod pick;
mod position;
pub mod record;
mod redeal;
mod refusal;
mod round;
mod score;
mod set;
pub mod share;
mod supply;
mod table;
#[cfg(test)]
mod tests;
mod view;

pub use board::{Board, Tile};
pub use components::{
    Area, Bonus, Card, CardFace, Era, Hand, Income, Industry, Location, Market, Mat, MerchantTile, Money, PlayerCount,
    Resource, Route, Seat, Space, Stall, TileKind, TileSpec, Variant, Vp,
};
pub use deal::{BadSeed, Deal, Deck, Miscount, Seed};
pub use draft::Draft;
pub use event::{Event, Sink};
pub use game::Game;
pub use header::{BadName, Header, Name, Tag};
pub use history::{Entry, History};
pub use knowledge::Knowledge;
pub use moves::{Action, ActionKind, Build, Development, Link, Move, Rail, Sale, Sources, ThreeCards};
pub use pick::{Options, Pick, Question};
pub use position::Position;
pub use refusal::Refusal;
pub use score::{EraScore, IntroductoryScore};
pub use set::{Id, Set, SetIter};
pub use supply::{Need, Source};
pub use table::{Merchants, Phase, Player, Table};
pub use view::View;
