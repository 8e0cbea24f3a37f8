//! The search of a player's own turn.

mod action;
mod idle;
mod shortlist;
mod turn;

pub use action::best_move;
pub(crate) use action::quick_move;
pub use idle::without_idle_actions;
#[cfg(any(test, feature = "lab"))]
pub use turn::best_turns;
pub use turn::{Line, best_turns_while};

/// How widely a turn is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breadth {
    /// How many first actions are tried with every second one.
    pub firsts: usize,
    /// How many rails, developments or sales are tried with one more.
    pub extensions: usize,
}

impl Breadth {
    /// Every pair of actions. Only a run of sales can have more steps than this to extend.
    pub const EXACT: Self = Self { firsts: usize::MAX, extensions: 48 };
    /// One action at a time.
    #[cfg(feature = "lab")]
    pub const GREEDY: Self = Self { firsts: 1, extensions: 3 };
    const QUICK: Self = Self { firsts: 1, extensions: 2 };
}
