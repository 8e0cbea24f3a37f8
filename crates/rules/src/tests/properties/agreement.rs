//! Listing, accepting, drafting and reading a move all give the same answer.

use std::collections::BTreeSet;

use super::candidates::Candidates;
use super::games::{Dice, sample, view_of};
use crate::*;

const EVERY_PICK: Options = Options {
    actions: Set::ALL,
    cards: Set::ALL,
    industries: Set::ALL,
    spaces: Set::ALL,
    routes: Set::ALL,
    stalls: Set::ALL,
    sources: Set::ALL,
};

fn is_chain_of_sales(mv: &Move) -> bool {
    matches!(mv, Move::Act(Action::Sell(sales), _) if sales.len() > 1)
}

/// A move's picks, in groups within which any order will do.
fn picks_of(mv: &Move) -> Vec<Vec<Pick>> {
    let sources = |list: &[Source]| list.iter().copied().map(Pick::Source).collect();
    let rail = |rail: &Rail| [vec![Pick::Route(rail.route)], sources(&[rail.coal])];
    let mut groups = vec![mv.kind().map(Pick::Action).into_iter().collect()];
    match mv {
        Move::Act(Action::Build(build), _) => groups.extend([
            vec![Pick::Space(build.space), Pick::Industry(build.industry)],
            sources(&build.coal),
            sources(&build.iron),
        ]),
        Move::Act(Action::Link(Link::Canal(route)), _) => groups.push(vec![Pick::Route(*route)]),
        Move::Act(Action::Link(Link::Rail(only)), _) => groups.extend(rail(only)),
        Move::Act(Action::Link(Link::TwoRails(first, second, beer)), _) => {
            groups.extend(rail(first).into_iter().chain(rail(second)).chain([sources(&[*beer])]));
        }
        Move::Act(Action::Develop(first, second), _) => {
            for step in std::iter::once(first).chain(second) {
                groups.extend([vec![Pick::Industry(step.industry)], sources(&[step.iron])]);
            }
        }
        Move::Act(Action::Sell(sales), _) => {
            for sale in sales {
                let bonus = sale.bonus.map(Pick::Industry).into_iter().collect();
                groups.extend([vec![Pick::Space(sale.space)], vec![Pick::Stall(sale.to)], sources(&sale.beer), bonus]);
            }
        }
        Move::Liquidate(space) => groups.push(vec![Pick::Space(*space)]),
        Move::Act(Action::Loan | Action::Pass, _) | Move::Scout(_) => {}
    }
    groups.push(mv.cards().iter().copied().map(Pick::Card).collect());
    groups
}

fn can_be_drafted(view: &View, mv: &Move) -> bool {
    let draft = picks_of(mv).iter().try_fold(view.draft().unwrap(), |draft, group| {
        let take = |draft: Draft, &pick| draft.pick(pick);
        group.iter().try_fold(draft.clone(), take).or_else(|_| group.iter().rev().try_fold(draft, take))
    });
    draft.is_ok_and(|draft| draft.finish().as_ref() == Some(mv))
}

#[test]
fn every_listed_move_is_accepted() {
    for (position, played) in sample(7) {
        let listed = view_of(&position).moves();
        assert_eq!(listed.contains(played), !is_chain_of_sales(played), "{played} in {position:?}");
        for mv in listed {
            assert_eq!(position.act(&mv, &mut |_, _| {}).err(), None, "{mv} in {position:?}");
        }
    }
}

#[test]
fn a_candidate_is_accepted_exactly_when_it_is_listed_draftable_and_read_back() {
    let mut dice = Dice::new(1);
    let (mut legal, mut illegal) = (0, 0);
    for (position, played) in sample(7) {
        let view = view_of(&position);
        let listed = view.moves();
        for round in 0..60 {
            let base = if round < 20 { played.clone() } else { dice.one_of(&listed) };
            let mut candidates = Candidates { view: &view, dice: &mut dice };
            let mv = if round < 45 { candidates.near(&base) } else { candidates.random() };

            let accepted = position.act(&mv, &mut |_, _| {}).is_ok();
            assert_eq!(listed.contains(&mv), accepted && !is_chain_of_sales(&mv), "listing {mv} in {view:?}");
            assert_eq!(can_be_drafted(&view, &mv), accepted, "drafting {mv} in {view:?}");
            let read = record::read_move(&mv.to_string(), &view);
            assert_eq!(read.as_ref() == Ok(&mv), accepted, "reading {mv} as {read:?} in {view:?}");
            *(if accepted { &mut legal } else { &mut illegal }) += 1;
        }
    }
    assert!(legal > 10_000 && illegal > 10_000, "{legal} legal and {illegal} illegal candidates");
}

#[test]
fn a_draft_offers_exactly_the_picks_that_it_accepts_in_any_order() {
    let mut dice = Dice::new(2);
    for (position, played) in sample(3) {
        let mut draft = view_of(&position).draft().unwrap();
        // Half of the walks keep to the action that was played, since few positions allow a sale.
        let action = played.kind().map(Pick::Action).filter(|_| dice.one_in(2));
        draft = action.into_iter().fold(draft, |draft, pick| draft.pick(pick).unwrap());
        loop {
            let options = draft.options();
            for pick in EVERY_PICK.iter() {
                assert_eq!(options.contains(pick), draft.pick(pick).is_ok(), "{pick:?} in {draft:?}");
            }
            assert_eq!(draft.finish().is_some(), draft.question().is_none(), "{draft:?}");
            if let Some(mv) = draft.finish() {
                let after = position.act(&mv, &mut |_, _| {}).unwrap();
                assert_eq!(after.table().board(), draft.table().board(), "the preview of {mv}");
            }
            let offered: Vec<Pick> = options.iter().collect();
            if offered.is_empty() {
                assert!(draft.finish().is_some(), "a dead end: {draft:?}");
                break;
            }
            draft = draft.pick(dice.one_of(&offered)).unwrap();
        }
    }
}

/// Follows every offered pick, up to the end of a first sale. Each must lead to a move.
fn explore(draft: &Draft, moves: &mut BTreeSet<Move>) {
    let mut options = draft.options();
    if matches!(draft.question(), None | Some(Question::Card)) {
        options.spaces = Set::EMPTY;
    }
    assert!(draft.finish().is_some() || options.iter().next().is_some(), "a dead end: {draft:?}");
    moves.extend(draft.finish());
    for pick in options.iter() {
        explore(&draft.pick(pick).unwrap(), moves);
    }
}

#[test]
fn the_picks_in_every_order_lead_to_the_listed_moves_and_to_no_dead_end() {
    for (position, _) in sample(37) {
        let view = view_of(&position);
        let mut drafted = BTreeSet::new();
        explore(&view.draft().unwrap(), &mut drafted);
        assert_eq!(Vec::from_iter(drafted), view.moves(), "{view:?}");
    }
}

#[test]
fn only_the_player_to_move_has_moves() {
    for (position, _) in sample(101) {
        let table = position.table();
        for waiting in (table.seats() - Set::of(table.actor())).iter().map(|seat| position.view(seat)) {
            assert_eq!(waiting.draft().err(), Some(Refusal::NotYourTurn));
            assert_eq!(waiting.moves(), []);
        }
    }
}
