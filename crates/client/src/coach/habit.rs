//! The kinds of flaw that cost a player most in a game.

use std::cmp::Reverse;

use brass_rules::Seat;
use brass_worker::protocol::Tenths;

use super::{Findings, Flaw};

const MOST_HABITS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    IdleActions,
    Unflipped,
    Beer,
    Races,
    Markets,
    Links,
    Gifts,
    Money,
    Developing,
    Order,
    Cards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HabitCost {
    pub habit: Habit,
    pub turns: usize,
    /// What those turns lost in all.
    pub loss: Tenths,
    /// The number of the costliest among all turns.
    pub worst: usize,
}

impl Habit {
    pub fn id(self) -> &'static str {
        ["idle", "unflipped", "beer", "races", "markets", "links", "gifts", "money", "developing", "order", "cards"]
            [self as usize]
    }

    fn of(flaw: Flaw) -> Option<Self> {
        Some(match flaw {
            Flaw::Passed | Flaw::SpareLoan(_) | Flaw::IdleDevelopment(_) => Self::IdleActions,
            Flaw::NeverFlipped(..) | Flaw::NotSold { .. } => Self::Unflipped,
            Flaw::BeerLeft { .. } => Self::Beer,
            Flaw::LinkLost { .. } | Flaw::SpaceLost { .. } => Self::Races,
            Flaw::MarketMissed { .. } | Flaw::DearCubes(_) => Self::Markets,
            Flaw::NoTwoRails | Flaw::WeakLink(..) => Self::Links,
            Flaw::FedRival { .. } => Self::Gifts,
            Flaw::NoLoan(_) | Flaw::LateLoan(_) => Self::Money,
            Flaw::PassingTile(_) | Flaw::NoDevelopment { .. } => Self::Developing,
            Flaw::Order { .. } => Self::Order,
            Flaw::Card(_) => Self::Cards,
            Flaw::FewerPoints(_) => return None,
        })
    }
}

impl Findings {
    /// The costliest first. A turn counts only for its first flaw, so no loss is counted twice.
    pub fn habits(&self, seat: Seat) -> Vec<HabitCost> {
        let mut habits: Vec<HabitCost> = Vec::new();
        for (number, graded) in self.costly(seat).into_iter().filter_map(|(at, it)| Some((at, it.graded.as_ref()?))) {
            let Some(habit) = graded.flaws.first().copied().and_then(Habit::of) else { continue };
            let loss = graded.verdict.mark.loss;
            match habits.iter_mut().find(|known| known.habit == habit) {
                Some(known) => (known.turns, known.loss) = (known.turns + 1, known.loss.saturating_add(loss)),
                None => habits.push(HabitCost { habit, turns: 1, loss, worst: number }),
            }
        }
        habits.sort_by_key(|cost| Reverse(cost.loss));
        habits.truncate(MOST_HABITS);
        habits
    }
}
