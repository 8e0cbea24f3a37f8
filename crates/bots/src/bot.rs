//! A computer player: which search and which evaluation each level uses.

use brass_rules::{Knowledge, Move, Position, Seed, View};
use fastrand::Rng;

use crate::expert::{Aim, Effort, Lookahead};
use crate::oversight::inattentive_turn;
use crate::search::{Breadth, best_turns_while, without_idle_actions};
use crate::terms::{Terms, Tuning};
use crate::{Level, Opponent, random};

/// A computer player. The same opponent, seed and position always give the same moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    opponent: Opponent,
    seed: Seed,
}

impl Bot {
    /// A bot of this level, whose chance choices follow from the seed.
    pub fn new(level: Level, seed: Seed) -> Self {
        Self::of(level.into(), seed)
    }

    /// The same, for a level that may have a style.
    pub fn of(opponent: Opponent, seed: Seed) -> Self {
        Self { opponent, seed }
    }

    /// The moves that complete the turn of the player to move, or none if nobody has a move to make.
    /// They depend only on what that player can know.
    pub fn turn(&self, position: &Position) -> Vec<Move> {
        self.turn_while(position, || true)
    }

    /// The same, but it settles for the best turn so far once `has_time` says no.
    pub fn turn_while(&self, position: &Position, mut has_time: impl FnMut() -> bool) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut position = *position;
        // Only a debtor's turn takes more than one plan.
        while let Some(seat) = position.table().to_move().filter(|_| !position.table().is_turn_complete()) {
            let plan = self.plan(&position.knowledge(seat), &mut has_time);
            assert!(!plan.is_empty(), "a player can always pass, or give up a tile");
            for mv in plan {
                position = position.act(&mv, &mut |_, _| {}).expect("a search only finishes legal drafts");
                moves.push(mv);
            }
        }
        moves
    }

    fn plan(&self, knowledge: &Knowledge, has_time: &mut dyn FnMut() -> bool) -> Vec<Move> {
        let view = knowledge.view();
        let mut rng = chance(self.seed, view);
        let weights = *Tuning::shipped().weights(view.table().player_count());
        let overlooking = |attention, foresight, mut rng| {
            inattentive_turn(view, &mut Terms::new(weights.with_foresight(foresight)), attention, &mut rng)
        };
        let moves = match (self.opponent.level(), self.opponent.style()) {
            (Level::Random, _) => return random::any_move(view, &mut rng).into_iter().collect(),
            // These two are frozen, move for move.
            (Level::Hard, _) => {
                let best = best_turns_while(view, &mut Terms::new(weights), Breadth::EXACT, 1, has_time).pop();
                return best.map(|line| line.moves).unwrap_or_default();
            }
            (Level::Expert, None) => return Lookahead::expert(rng).best_turn(knowledge, has_time),

            (Level::Expert | Level::Master, style) => {
                let effort = Effort::of(self.opponent, view.table().player_count());
                let mut bot = Lookahead { effort, ..Lookahead::master(rng) }.pursuing(style, view);
                return bot.plain_best_turn(knowledge, has_time);
            }
            (Level::Easy, _) => overlooking(0.15, 0.0, rng),
            (Level::Casual, _) => overlooking(0.27, 0.12, rng),
            (Level::Medium, _) => overlooking(0.44, 0.26, rng),
            (Level::Steady, _) => overlooking(0.5, 0.65, rng),
            (Level::Keen, _) => overlooking(0.78, 1.0, rng),
            (Level::Strong, _) => inattentive_turn(view, &mut Aim::expert(), 0.97, &mut rng),
        };
        // These never look at a rival's reply.
        without_idle_actions(view, moves, |_, _| true)
    }
}

/// A stream of chance for one moment of a game.
pub fn chance(seed: Seed, view: &View) -> Rng {
    let table = view.table();
    let moment = [table.era() as u8, table.round(), table.yet_to_move().len() as u8, table.actions_left(), 0, 0, 0, 0];
    let mixed = [(seed.0 >> 64) as u64, seed.0 as u64, u64::from_le_bytes(moment)];
    mixed.into_iter().fold(Rng::with_seed(0), |mut rng, word| Rng::with_seed(rng.u64(..) ^ word))
}
