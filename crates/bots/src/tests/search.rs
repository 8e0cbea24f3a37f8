//! The search finds what trying every pair of legal moves finds.

use brass_rules::{Action, Card, Hand, Id, Move, Phase, Variant, View, record};

use super::{game, view_of};
use crate::Level;
use crate::judge::{Judge, Outcome};
use crate::search::{Breadth, best_move, best_turns, best_turns_while};
use crate::terms::{Terms, Tuning};

fn best_by_brute_force(view: &View, judge: &mut impl Judge) -> f32 {
    if view.table().is_turn_complete() {
        return judge.worth(&Outcome::of(view));
    }
    let mut afterwards: Vec<View> = view.moves().iter().map(|mv| view.after(mv).unwrap()).collect();
    // The search tries only one of a scout's many sets of discards.
    afterwards.retain(|after| !after.hand().cards().iter().any(|&card| card.is_wild() && view.hand().count(card) == 0));
    afterwards.iter().map(|after| best_by_brute_force(after, judge)).fold(f32::MIN, f32::max)
}

#[test]
fn the_exact_search_misses_no_pair_of_actions() {
    let mut checked = 0;
    for view in game(Level::Easy, 4, Variant::Standard).iter().map(view_of).step_by(3) {
        if view.table().phase() == (Phase::Acting { left: 2 }) && view.moves().len() < 1000 {
            // Which cards are kept is a separate, inexact choice, so this judge ignores them.
            let mut terms = Terms::new(*Tuning::shipped().weights(view.table().player_count()));
            let mut judge = |outcome: &Outcome| terms.worth(&Outcome { hand: Hand::default(), ..*outcome });
            let found = best_turns(&view, &mut judge, Breadth::EXACT, 1)[0].worth;
            assert!(found >= best_by_brute_force(&view, &mut judge), "{view:?}");
            checked += 1;
        }
    }
    assert!(checked >= 6, "only {checked} turns were checked");
}

#[test]
fn candidate_turns_are_legal_distinct_and_best_first() {
    for view in game(Level::Medium, 3, Variant::Standard).iter().map(view_of).step_by(7) {
        let mut terms = Terms::new(*Tuning::shipped().weights(view.table().player_count()));
        let lines = best_turns(&view, &mut terms, Breadth { firsts: 8, extensions: 3 }, 5);
        let ends: Vec<View> = lines.iter().map(|line| line.end(&view).unwrap()).collect();
        assert!(lines.len() > 1 && lines.is_sorted_by(|a, b| a.worth >= b.worth));
        for (at, (line, end)) in lines.iter().zip(&ends).enumerate() {
            assert_eq!(terms.worth(&Outcome::of(end)), line.worth);
            assert!(ends[..at].iter().all(|other| other.table() != end.table()));
        }
    }
}

#[test]
fn one_action_sells_as_many_tiles_as_the_rules_allow() {
    let game = record::read(include_str!("../../../../tests/cases/staged-8-big-sale-2p.brass")).unwrap();
    let sales = |mv: &Move| if let Move::Act(Action::Sell(sales), _) = mv { sales.len() } else { 0 };
    let (made, biggest) = game.history().moves().map(sales).enumerate().max_by_key(|&(_, sales)| sales).unwrap();
    let view = game.rewound(made).view().unwrap();
    let mut sold = |outcome: &Outcome| outcome.table.board().scoring_tiles(view.seat()).len() as f32;
    let found = best_move(&view, &mut sold, Breadth { firsts: 1, ..Breadth::EXACT }).unwrap();
    assert!(biggest >= 4 && sales(&found) >= biggest, "{found} against {biggest} sales");
}

#[test]
fn a_scout_gives_up_the_three_cards_that_are_missed_least() {
    let view = view_of(&game(Level::Medium, 2, Variant::Standard)[0]);
    let cards = view.hand().cards();
    let rank = |card: &Card| if card.is_wild() { 1000.0 } else { card.index() as f32 };
    let mut judge = |outcome: &Outcome| outcome.hand.cards().iter().map(rank).sum::<f32>();
    let scout = Move::Scout([cards[0], cards[1], cards[2]].into());
    assert_eq!(best_turns(&view, &mut judge, Breadth::EXACT, 1)[0].moves, [scout]);
}

#[test]
fn a_search_that_is_out_of_time_still_gives_a_whole_turn() {
    let view = view_of(&game(Level::Medium, 2, Variant::Standard)[50]);
    let [hurried, full] = [false, true].map(|has_time| {
        let mut weighed = 0;
        let mut judge = |_: &Outcome| {
            weighed += 1;
            0.0
        };
        let lines = best_turns_while(&view, &mut judge, Breadth::EXACT, 1, &mut || has_time);
        assert!(lines[0].end(&view).unwrap().table().is_turn_complete());
        weighed
    });
    assert!(5 * hurried < full, "{hurried} outcomes against {full}");
}
