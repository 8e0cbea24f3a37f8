//! Keeps a last turn free of actions that gain nothing.

use brass_rules::{Action, Move, View};

use super::Line;

/// The same turn, with a pass for each loan or development of the last round that changes nobody's points.
pub fn without_idle_actions(view: &View, mut moves: Vec<Move>) -> Vec<Move> {
    let points = |moves: &[Move]| {
        let end = Line { moves: moves.to_vec(), worth: 0.0 }.end(view)?;
        Some(end.table().seats().iter().map(|seat| end.table().projected_vp(seat)).collect::<Vec<_>>())
    };
    for at in (0..moves.len()).rev().filter(|_| view.table().is_final_round()) {
        if let Move::Act(Action::Loan | Action::Develop(..), card) = moves[at] {
            let mut plainer = moves.clone();
            plainer[at] = Move::Act(Action::Pass, card);
            if points(&plainer) == points(&moves) {
                moves = plainer;
            }
        }
    }
    moves
}
