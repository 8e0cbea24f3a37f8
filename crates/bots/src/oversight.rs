//! How a weaker bot errs: it weighs soundly what it sees, but does not see everything.

use brass_rules::{ActionKind, Id, Industry, Move, Phase, View};
use fastrand::Rng;

use crate::expert::Aim;
use crate::judge::{Judge, Outcome};
use crate::search::{Breadth, best_move};

/// In VP: what an action must gain over passing for the bot to look no further, and to be made at all.
const WORTHWHILE: f32 = 1.0;
const LEAST_GAIN: f32 = 0.01;
/// It looks so many times, and then sees everything.
const LOOKS: u8 = 4;
/// This puts what is noticed at one look ahead of all that is noticed at the next.
const PER_LOOK: f32 = 100.0;
const BREADTH: Breadth = Breadth { firsts: 1, extensions: 3 };

/// The rest of a turn, one action at a time. At each look, each idea is noticed with a chance of `attention`.
pub fn inattentive_turn(view: &View, judge: &mut impl Judge, attention: f32, rng: &mut Rng) -> Vec<Move> {
    let (mut view, mut moves) = (*view, Vec::new());
    while let Some(mv) = best_noticed(&view, judge, attention, rng.u64(..)).map(|mv| unless_stuck(&view, mv)) {
        let after = view.after(&mv).ok().filter(|after| after.table().actions_left() > 0);
        moves.push(mv);
        let Some(after) = after else { break };
        view = after;
    }
    moves
}

/// A judge with no foresight finds no way out of debt or of a lack of coal, and would pass for the rest of the game. A
/// person would stop and think.
fn unless_stuck(view: &View, mv: Move) -> Move {
    let is_stuck = mv.kind() == Some(ActionKind::Pass) && !view.table().is_final_round();
    is_stuck.then(|| best_move(view, &mut Aim::expert(), BREADTH)).flatten().unwrap_or(mv)
}

/// If nothing that it notices is worth while, it looks again.
fn best_noticed(view: &View, judge: &mut impl Judge, attention: f32, salt: u64) -> Option<Move> {
    if view.table().phase() == Phase::Shortfall {
        return best_move(view, judge, BREADTH);
    }
    let before = Outcome::of(view);
    let passes = view.hand().kinds().iter().map(|card| Outcome {
        hand: before.hand.without(card),
        actions_left: before.actions_left.saturating_sub(1),
        ..before
    });
    let passes: Vec<(f32, u64)> = passes.map(|pass| (judge.worth(&pass), idea(view, &pass))).collect();
    let pass = passes.iter().map(|&(worth, _)| worth).fold(f32::MIN, f32::max);
    let mut inattentive = |outcome: &Outcome| {
        let (worth, idea) = (judge.worth(outcome), idea(view, outcome));
        if passes.iter().any(|&(_, of_pass)| of_pass == idea) {
            worth + LEAST_GAIN
        } else if worth > pass + WORTHWHILE {
            let mut chance = Rng::with_seed(salt ^ idea);
            let looks_left = (1..=LOOKS).rev().find(|_| chance.f32() < attention).unwrap_or(0);
            worth + PER_LOOK * f32::from(looks_left)
        } else {
            worth
        }
    };
    best_move(view, &mut inattentive, BREADTH)
}

/// A number for what a player has done to their own pieces, whatever card, cubes and beer it took.
fn idea(before: &View, Outcome { table, seat, hand, .. }: &Outcome) -> u64 {
    let (board, player) = (table.board(), table.player(*seat));
    let tiles = board.tiles(*seat).flat_map(|(space, tile)| {
        [space.index(), usize::from(tile.flipped && Industry::SOLD.contains(tile.kind.industry()))]
    });
    let links = board.links_of(*seat).iter().map(Id::index);
    let mat = Industry::all().map(|industry| usize::from(player.mat.height(industry)));
    let wilds = hand.cards().iter().filter(|card| card.is_wild()).count();
    let has_borrowed = player.income.space() < before.table().player(*seat).income.space();
    let facts = tiles.chain(links).chain(mat).chain([wilds == 2, has_borrowed].map(usize::from));
    facts.fold(0, |sum: u64, fact| sum.wrapping_mul(131).wrapping_add(fact as u64))
}
