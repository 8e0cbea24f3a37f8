//! Computer opponents for Brass: Birmingham. This is an unofficial, fan-made work.
//!
//! A bot decides from what its seat may know, and from a seed. There is no I/O or clock here.
//!
//! ```
//! use brass_bots::{Bot, Level};
//! use brass_rules::{Seed, record};
//!
//! let mut game = record::read("brass 1\nplayer: Ada\nplayer: Ben\nseed: 1845")?;
//! for mv in Bot::new(Level::Hard, Seed(7)).turn(game.position()) {
//!     game.play(&mv)?;
//! }
//! assert_eq!(game.table().yet_to_move(), []);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod advice;
mod bot;
mod expert;
mod grade;
mod judge;
mod level;
mod network;
mod opponent;
mod oversight;
mod playout;
mod random;
mod review;
mod search;
mod style;
mod survey;
mod terms;
#[cfg(test)]
mod tests;

pub use advice::{RankedTurn, expected_replies, expected_vp, rank_turns};
pub use bot::Bot;
pub use grade::{Grade, Judgement, grade_turn};
pub use level::{Level, UnknownLevel};
pub use opponent::{Opponent, UnknownOpponent};
pub use playout::{play_out, play_out_between};
pub use review::{GradedTurn, Mistake, Outlook, Review, review, whole_turns};
pub use style::Style;

/// The parts that crates/lab trains and measures. They may change in any release.
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab {
    pub use crate::bot::chance;
    pub use crate::expert::{Aim, Effort, Lookahead, Pursuit, Trial, expert_network, master_network};
    pub use crate::judge::{Judge, Outcome};
    pub use crate::network::{Edition, Estimate, Estimator, Head, Network, OUTPUTS, inputs, layout};
    pub use crate::oversight::inattentive_turn;
    pub use crate::search::{Breadth, Line, best_move, best_turns};
    pub use crate::terms::{Terms, Tuning, Weights};
}
