//! The replay, branches and hints, through the open game and its scenes.

use brass_rules::{ActionKind, Deal, Deck, Era, Event, Game, Id, Seed, Set, record};
use brass_worker::protocol::{Hint, Reply};

use crate::game::{tags, take_back};
use crate::mode::{AdviceIntent, Effect, Intent, OpenGame, PlayIntent, Stride, ViewIntent};
use crate::scene::bar::Bar;
use crate::scene::board::{Mark, Marks};
use crate::scene::panels::Own;
use crate::scene::points::Points;
use crate::scene::{Look, log};
use crate::testing::{self, CASES, case, tagged};
use crate::text::names;
use crate::turn::{Target, TurnIntent};

const CASE: &str = "staged-8-big-sale-2p";

fn start(moves: usize) -> OpenGame {
    OpenGame::revealed(case(CASE, moves))
}

fn pass(open: &mut OpenGame) {
    testing::pass().into_iter().for_each(|intent| _ = open.send(intent));
}

#[test]
fn steps_go_by_move_turn_and_round_and_stop_at_the_ends() {
    let mut open = start(9);
    let mut stops = |stride, forwards| {
        open.send(ViewIntent::Seek(if forwards { 0 } else { 99 }));
        let step = |_| {
            open.send(ViewIntent::Step(stride, forwards));
            open.replayed().unwrap()
        };
        (0..5).map(step).collect::<Vec<_>>()
    };
    assert_eq!(stops(Stride::Move, true), [1, 2, 3, 4, 5]);
    assert_eq!(stops(Stride::Turn, true), [1, 2, 4, 6, 8]);
    assert_eq!(stops(Stride::Round, true), [2, 6, 9, 9, 9]);
    assert_eq!(stops(Stride::Round, false), [6, 2, 0, 0, 0]);
}

#[test]
fn a_replay_shows_hands_only_once_the_game_is_over() {
    let (mut unfinished, mut finished) = (start(20), start(usize::MAX));
    for moves in 0..=20 {
        unfinished.send(ViewIntent::Seek(moves));
        finished.send(ViewIntent::Seek(moves));
        assert_eq!(unfinished.shown_hand(), None);
        let view = case(CASE, moves.saturating_sub(1)).view().unwrap();
        assert_eq!(finished.shown_hand(), Some((view.seat(), *view.hand())));
    }
}

#[test]
fn a_scratch_board_of_an_unfinished_game_is_the_same_whatever_is_hidden() {
    // After 7 moves a turn is half made, and after 8 it is complete but its draw is unseen.
    for (moves, is_open) in [(6, false), (7, false), (8, true)] {
        let real = case(CASE, moves);
        let mut known = real.clone();
        if is_open {
            known.reopen_turn();
        }
        let (players, mut canal) =
            (real.table().player_count(), real.deal().deck(Era::Canal).unwrap().cards().to_vec());
        let undrawn = canal.len() - usize::from(known.table().deck());
        canal[undrawn..].reverse();
        let (canal, rail) = (Deck::new(players, &canal).unwrap(), Seed(5).deck(players, Era::Rail));
        let deal = Deal::new(*real.deal().merchants(), canal, Some(rail)).unwrap();
        let mut other = Game::new(real.header().clone(), &deal).unwrap();
        real.history().moves().for_each(|mv| other.play(mv).unwrap());
        let boards = [real, other].map(|mut game| {
            if is_open {
                game.reopen_turn();
            }
            let mut open = OpenGame::play(game, Set::EMPTY);
            open.send(TurnIntent::Reveal);
            [0, 3, moves].map(|from| record::write(open.analysis(from, Seed(1)).unwrap().turn().game().unwrap()))
        });
        assert_eq!(boards[0], boards[1], "after {moves} moves");
    }
}

#[test]
fn a_scratch_board_keeps_the_hand_in_view_and_undoes_back_to_where_it_began() {
    let real = start(6);
    let mut scratch = real.analysis(6, Seed(1)).unwrap();
    assert_eq!(scratch.shown_hand(), real.shown_hand());
    let rival = real.table().yet_to_move()[0];
    assert_ne!(
        scratch.turn().game().unwrap().position().hand(rival),
        real.turn().game().unwrap().position().hand(rival)
    );
    assert!(!scratch.can_undo() && !scratch.can_ask_for_hint());
    for _ in 0..2 {
        pass(&mut scratch);
        pass(&mut scratch);
        scratch.send(TurnIntent::EndTurn);
        assert!(scratch.turn().composer().is_some(), "there is no hand-over");
    }
    while scratch.can_undo() {
        scratch.send(TurnIntent::Undo);
    }
    assert_eq!((scratch.history(), scratch.shown_hand()), (real.history(), real.shown_hand()));
}

#[test]
fn a_finished_game_branches_with_its_own_cards() {
    assert_eq!(start(usize::MAX).branch(30, Seed(1)).unwrap().position(), case(CASE, 30).position());
}

#[test]
fn a_hint_is_drawn_and_logged_but_never_played() {
    let mut open = start(6);
    assert!(open.send(AdviceIntent::Hint(0)).is_empty() && open.job().is_none());
    open.send(PlayIntent::AllowHints(true));
    assert_eq!(open.send(AdviceIntent::Hint(0)), [Effect::Save]);
    open.do_job();
    let bar = Bar::of(&open);
    assert!(!bar.chips.is_empty() && ["Card: ", "Cards: "].iter().any(|it| bar.message.body.contains(it)), "{bar:?}");
    assert_eq!((open.turn().moves(), open.job()), (6, None));

    open.send(ViewIntent::CloseOverlay);
    pass(&mut open);
    assert!(open.advice().is_none(), "they were for the move before");
    let lines =
        log::log(&open, true).into_iter().rev().filter(|it| it.entry.mv.is_some()).flat_map(|it| it.lines(open.cast()));
    let hinted: Vec<bool> = lines.map(|line| line.body.contains("hint")).collect();
    assert_eq!(hinted, [false, false, false, false, false, false, true]);
    assert_eq!(tags::hinted_at(take_back::carried_out(open.turn().game().unwrap(), 4).header()), [0; 0]);
}

#[test]
fn a_hint_marks_its_card_and_a_tap_on_its_space_begins_the_move() {
    let mut open = start(4);
    let build = open
        .turn()
        .game()
        .unwrap()
        .view()
        .unwrap()
        .moves()
        .into_iter()
        .find(|mv| mv.kind() == Some(ActionKind::Build))
        .unwrap();
    open.send(PlayIntent::AllowHints(true));
    open.send(AdviceIntent::Hint(0));
    let turns = vec![Hint { gap: 0, moves: vec![build.to_string()] }];
    open.hear(open.job().unwrap(), Ok(Reply::Advice { turns, outlook: Vec::new() }));
    let cards = Own::of(&open).unwrap().cards;
    assert_eq!(
        cards.iter().find(|(_, control)| control.look == Look::Lit).map(|(card, _)| card),
        build.cards().first()
    );
    let place = Marks::of(&open).all().find(|&(_, mark)| mark == Mark::Chosen).unwrap().0;
    open.send(TurnIntent::Tap(place));
    assert!(open.turn().has_draft() && open.turn().moves() == 4);
}

#[test]
fn a_branch_keeps_the_tables_settings() {
    let mut open = start(6);
    open.send(TurnIntent::ShowProjection(false));
    open.send(PlayIntent::AllowHints(false));
    let branch = open.branch(4, Seed(1)).unwrap();
    assert_eq!((tags::shows_projection(branch.header()), tags::allows_hints(branch.header())), (false, Some(false)));
}

#[test]
fn a_replay_shows_the_discards_of_its_moment() {
    let (mut open, then) = (start(20), start(7));
    open.send(ViewIntent::Seek(7));
    for seat in open.table().seats() {
        assert_eq!(open.shown_discards(seat), then.shown_discards(seat));
    }
}

#[test]
fn advice_that_breaks_a_rule_is_not_shown() {
    let mut open = start(6);
    open.send(PlayIntent::AllowHints(true));
    open.send(AdviceIntent::Hint(0));
    let turns = vec![Hint { gap: 0, moves: vec!["pass card=wild-location".into()] }];
    open.hear(open.job().unwrap(), Ok(Reply::Advice { turns, outlook: Vec::new() }));
    assert!(open.idea().is_none());
    open.press(Bar::of(&open).primary.unwrap().control.command);
    assert!(open.job().is_some());
}

#[test]
fn the_sources_of_points_add_up_to_the_result() {
    let games = std::fs::read_dir(CASES).unwrap();
    let games = games.filter_map(|file| record::read(&std::fs::read_to_string(file.unwrap().path()).ok()?).ok());
    let mut checked = 0;
    for game in games.filter(|game| game.view().is_none()) {
        let rows = Points::of(&OpenGame::revealed(game.clone())).sources;
        for seat in game.table().seats() {
            let figure = |row: usize| rows[row].cells[seat.index()].head.replace('−', "-").parse::<i16>().unwrap();
            let events = game
                .history()
                .entries()
                .iter()
                .flat_map(|entry| entry.events.iter().map(move |event| (entry.seat, event)));
            let other = events.map(|(mover, event)| match *event {
                Event::Rewarded { bonus: brass_rules::Bonus::Vp(vp), .. } if mover == seat => vp,
                Event::Defaulted { seat: debtor, lost, .. } if debtor == seat => -lost,
                _ => 0,
            });
            let means = game.history().scorings().filter_map(|table| table.era_score(seat).introductory);
            assert_eq!(figure(7), other.chain(means.map(|it| it.money + it.income)).sum::<i16>());
            assert_eq!([figure(8), (0..8).map(figure).sum()], [game.table().player(seat).vp; 2]);
            checked += 1;
        }
    }
    assert!(checked > 20);
}

#[test]
fn a_scratch_board_begun_in_mid_turn_undoes_no_further_than_its_start() {
    let mut scratch = start(7).analysis(7, Seed(1)).unwrap();
    pass(&mut scratch);
    scratch.send(TurnIntent::EndTurn);
    (0..5).for_each(|_| _ = scratch.send(TurnIntent::Undo));
    assert_eq!((scratch.turn().moves(), scratch.can_undo()), (7, false));
}

#[test]
fn a_game_that_goes_on_from_a_scratch_board_has_the_same_bots() {
    let real = OpenGame::revealed(tagged(case(CASE, usize::MAX), &[("bots", "- hard")]));
    let mut scratch = real.analysis(6, Seed(1)).unwrap();
    pass(&mut scratch);
    assert!(scratch.turn().bot().is_none());
    assert_eq!(scratch.branch(7, Seed(2)).unwrap().header().tag("bots"), Some("- hard"));
}

#[test]
fn a_half_made_move_outlasts_a_look_at_a_past_scoring() {
    let mut open = start(42);
    open.send(Target::Action(ActionKind::Loan));
    assert!(open.turn().has_draft());
    let before = (Bar::of(&open), Own::of(&open));
    open.send(ViewIntent::ShowScoring(0));
    assert!(open.shows_scoring() && open.shown_hand().is_none());
    open.send(TurnIntent::LeaveScoring);
    assert_eq!((Bar::of(&open), Own::of(&open)), before);
}

#[test]
fn every_hint_is_whole_differs_from_the_others_and_drafts_exactly_its_own_move() {
    let whole = tagged(case("made-03-sound-4p", usize::MAX), &[("hints", "on")]);
    let (mut kinds, turns) = (Set::EMPTY, brass_bots::whole_turns(whole.history()));
    for moves in turns.iter().map(|(_, turn)| turn.start).step_by(4) {
        let mut open = OpenGame::revealed(whole.rewound(moves));
        open.send(AdviceIntent::Hint(0));
        open.do_job();
        let mut told = std::collections::BTreeSet::new();
        for (rank, hint) in open.hints().to_vec().iter().enumerate() {
            open.send(AdviceIntent::Hint(rank));
            let (words, first) = (Bar::of(&open).message, &hint.idea.steps[0]);
            assert!(told.insert(words.spoken()) && !words.body.contains("you"), "{words:?}");
            for event in &first.events {
                match *event {
                    Event::Sold { stall, kind, .. } => {
                        let sale = format!("to {} ({} VP", names::town(stall.town()), kind.spec().vp);
                        assert!(words.body.contains(&sale), "{words:?}");
                    }
                    Event::Consumed { .. } => assert!(words.body.contains("It takes "), "{words:?}"),
                    Event::Developed { kind, .. } => {
                        assert!(!words.body.contains(&format!("{} on the mat", names::tile(kind))))
                    }
                    _ => {}
                }
            }
            let markers = hint.idea.steps.iter().flat_map(Target::places_of).map(Into::into);
            for tap in markers.chain([Intent::from(AdviceIntent::Follow)]) {
                let mut drafted = open.clone();
                drafted.send(tap);
                assert_eq!(drafted.turn().composer().unwrap().plan().draft.finish(), first.mv, "after {moves} moves");
                assert!(Bar::of(&drafted).consequences.iter().any(|it| it.icon == "hint"));
            }
            kinds |= Set::from_iter(first.mv.iter().filter_map(|mv| mv.kind()));
        }
    }
    assert!(kinds.len() >= 5, "{kinds:?}");
}

#[test]
fn any_move_of_a_game_can_be_drafted_whole() {
    for name in [CASE, "made-03-sound-4p"] {
        let whole = case(name, usize::MAX);
        for (made, mv) in whole.history().moves().enumerate() {
            let mut open = OpenGame::revealed(whole.rewound(made));
            open.turn_mut().propose(mv);
            assert_eq!(open.turn().composer().unwrap().plan().draft.finish().as_ref(), Some(mv));
        }
    }
}
