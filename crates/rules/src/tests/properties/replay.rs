//! Undo, refusals, onlookers and records all lead back to the same game.

use super::candidates::Candidates;
use super::games::{Dice, GAMES, sample, steps, view_of};
use crate::*;

#[test]
fn a_refused_move_changes_nothing() {
    let mut dice = Dice::new(3);
    let mut refused = 0;
    for finished in &GAMES[..48] {
        let mut game = finished.rewound(0);
        for mv in finished.history().moves() {
            let (before, view) = (game.clone(), game.view().unwrap());
            for _ in 0..8 {
                let candidate = Candidates { view: &view, dice: &mut dice }.near(mv);
                if let Err(refusal) = before.position().act(&candidate, &mut |_, _| {}) {
                    assert_eq!(game.play(&candidate), Err(refusal));
                    refused += 1;
                }
            }
            assert_eq!(game, before);
            game.play(mv).unwrap();
        }
        assert_eq!(game.play(&Move::Act(Action::Pass, Card::default())), Err(Refusal::GameOver));
        assert_eq!(&game, finished);
    }
    assert!(refused > 10_000, "{refused}");
}

#[test]
fn undo_restores_each_position_of_the_open_turn_and_no_earlier_one() {
    for finished in &GAMES[..48] {
        let mut game = finished.rewound(0);
        let mut open_turn = Vec::new();
        for mv in finished.history().moves() {
            open_turn.push((game.clone(), mv));
            game.act(mv).unwrap();
            assert_eq!(game.history().open_moves(), open_turn.len());

            let mut undone = game.clone();
            for (earlier, mv) in open_turn.iter().rev() {
                assert_eq!(undone.undo().as_ref(), Some(*mv));
                assert_eq!(&undone, earlier);
            }
            assert_eq!(undone.undo(), None);

            if game.table().is_turn_complete() {
                assert_eq!(game.act(mv), Err(Refusal::TurnComplete));
                game.end_turn();
                open_turn.clear();
            }
        }
        assert_eq!(&game, finished);
    }
}

#[test]
fn reopening_a_turn_gives_the_game_as_it_stood_before_the_turn_was_ended() {
    for finished in &GAMES[..12] {
        let reopened = |mut game: Game| {
            game.reopen_turn();
            game
        };
        let mut game = finished.rewound(0);
        assert_eq!(reopened(game.clone()), game);
        for mv in finished.history().moves() {
            game.act(mv).unwrap();
            let open = game.clone();
            assert_eq!(reopened(open.clone()), open);
            game.end_turn();
            assert_eq!(reopened(game.clone()), open);
        }
    }
}

#[test]
fn a_rewound_history_is_the_history_that_the_game_had_then() {
    for finished in &GAMES[..12] {
        let mut game = finished.rewound(0);
        for (made, mv) in finished.history().moves().enumerate() {
            assert_eq!(&finished.history().rewound(made), game.history());
            game.act(mv).unwrap();
            let open = game.history().clone();
            game.end_turn();
            assert_eq!(&open.rewound(made + 1), game.history());
        }
        assert_eq!(&finished.history().rewound(usize::MAX), finished.history());
    }
}

#[test]
fn a_view_judges_a_move_as_the_game_does_and_only_in_its_turn() {
    let mut dice = Dice::new(6);
    let mut refused = 0;
    for (position, mv) in sample(13) {
        let view = view_of(&position);
        assert_eq!(view.check(mv), Ok(()));
        let candidate = Candidates { view: &view, dice: &mut dice }.near(mv);
        assert_eq!(view.check(&candidate), position.act(&candidate, &mut |_, _| {}).map(drop));
        refused += usize::from(view.check(&candidate).is_err());
        for other in position.table().seats() - Set::of(view.seat()) {
            assert_eq!(position.view(other).check(mv), Err(Refusal::NotYourTurn));
        }
    }
    assert!(refused > 500, "{refused}");
}

#[test]
fn a_card_that_pays_for_a_build_was_said_to_have_that_use() {
    for (position, mv) in sample(1) {
        if let Move::Act(Action::Build(build), card) = mv {
            assert!(card.can_build(build.industry), "{mv}");
            assert!(position.table().has_use_for(position.table().actor(), *card), "{mv}");
        }
    }
}

#[test]
fn an_onlooker_sees_the_same_table_and_events_as_the_players() {
    for game in GAMES.iter() {
        let mut table = Table::new(game.deal().variant(), *game.deal().merchants());
        for (position, mv) in steps(game) {
            assert_eq!(&table, position.table());
            let (mut seen, mut happened) = (Vec::new(), Vec::new());
            table = table.act(mv, &mut |event, _| seen.push(event)).unwrap();
            assert_eq!(&table, position.act(mv, &mut |event, _| happened.push(event)).unwrap().table());
            assert_eq!(seen, happened);
            table = table.end_turn(&mut |_, _| {});
        }
        assert_eq!((&table, &table), (game.table(), game.history().table()));
    }
}

#[test]
fn a_record_reads_back_as_the_same_game_finished_or_not() {
    let mut dice = Dice::new(4);
    for finished in GAMES.iter() {
        for game in [finished, &finished.rewound(dice.below(finished.history().moves().count()))] {
            assert_eq!(record::read(&record::write(game)).as_ref(), Ok(game));
        }
    }
}

#[test]
fn a_damaged_record_is_read_or_refused_at_one_of_its_lines() {
    const SCRAPS: [&str; 14] = ["", " ", "\n", "\r", "#", ":", "=", ",", ".", "/", "0", " and ", "é", "\0"];
    let mut dice = Dice::new(5);
    for game in GAMES.iter() {
        let whole: Vec<char> = record::write(game).chars().collect();
        for _ in 0..8 {
            let mut text = whole.clone();
            let start = dice.below(text.len());
            text.splice(start..text.len().min(start + dice.below(12)), dice.one_of(&SCRAPS).chars());
            let text = String::from_iter(text);
            match record::read(&text) {
                Ok(read) => assert_eq!(record::read(&record::write(&read)), Ok(read)),
                Err(error) => assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line), "{error}"),
            }
        }
    }
}
