//! The review finds planted blunders, and little else.

use brass_bots::{Bot, Grade, Level, expected_replies, expected_vp, grade_turn, rank_turns, review};
use brass_rules::{Action, Game, Id, Move, Seed, record};

fn experts_game() -> Game {
    record::read(include_str!("../src/tests/expert.brass")).unwrap()
}

fn throw_away_the_turn(game: &mut Game) {
    for _ in 0..game.table().actions_left() {
        game.play(&Move::Act(Action::Pass, game.view().unwrap().hand().cards()[0])).unwrap();
    }
}

#[test]
fn planted_blunders_are_the_costliest_turns() {
    let mut game = record::read("brass 1\nplayer: A\nplayer: B\nvariant: introductory\nseed: 77").unwrap();
    let mut planted = Vec::new();
    while let Some(seat) = game.table().to_move() {
        let after = game.history().moves().count();
        if [8, 22, 36].contains(&after) {
            planted.push((seat, after));
            throw_away_the_turn(&mut game);
        } else {
            Bot::new(Level::Master, Seed(1)).turn(game.position()).iter().for_each(|mv| game.play(mv).unwrap());
        }
    }
    let mut reports = Vec::new();
    let review = review(&game, |done, of| reports.push((done, of)));
    assert_eq!(reports, Vec::from_iter((0..20).map(|done| (done, 20))));

    assert_eq!(Vec::from_iter(review.turns.iter().map(|turn| turn.after))[..4], [0, 1, 2, 4]);
    for turn in &review.turns {
        let listed = review.mistakes.iter().find(|mistake| mistake.after == turn.after).map(|mistake| mistake.loss);
        assert!(
            turn.loss >= 0.0 && listed == (turn.grade.is_costly() && turn.loss >= 2.0).then_some(turn.loss),
            "{turn:?}"
        );
    }

    let (blunders, others) = review.mistakes.split_at(3);
    let mut found: Vec<_> = blunders.iter().map(|mistake| (mistake.seat, mistake.after)).collect();
    found.sort_by_key(|&(_, after)| after);
    assert_eq!(found, planted);
    assert!(blunders.iter().all(|mistake| mistake.loss > 4.0), "{blunders:?}");
    assert!(others.len() <= 1, "{others:?}");
    for mistake in blunders {
        let mut again = game.rewound(mistake.after);
        mistake.better.iter().for_each(|mv| again.act(mv).unwrap());
        assert!(again.table().is_turn_complete());
        again.end_turn();
        // The game's last turn needs no estimate.
        if again.table().to_move().is_none() {
            let gain = |seat| f32::from(again.table().player(seat).vp - game.table().player(seat).vp);
            let rival = game.table().seats().iter().find(|&seat| seat != mistake.seat).unwrap();
            assert!((gain(mistake.seat) - 0.8 * gain(rival) - mistake.loss).abs() < 0.01, "{mistake:?}");
        }
    }

    let last = review.outlook.last().unwrap();
    assert_eq!((review.outlook.len(), last.after), (21, 38));
    assert_eq!(
        last.vp,
        Vec::from_iter(game.table().seats().iter().map(|seat| f32::from(game.table().player(seat).vp)))
    );
}

/// The same moves, on a deal in which only the hand of the player to move is the same.
fn with_other_cards(game: &Game) -> Game {
    let view = game.view().unwrap();
    let deal = game.history().possible_deal(Some((view.seat(), view.hand())), Seed(99)).unwrap();
    let mut other = Game::new(game.header().clone(), &deal).unwrap();
    game.history().moves().for_each(|mv| other.play(mv).unwrap());
    other
}

#[test]
fn advice_does_not_depend_on_hidden_cards() {
    let (mut real, mut other) = (experts_game().rewound(6), with_other_cards(&experts_game().rewound(6)));
    assert_ne!(real.position(), other.position());
    assert_eq!(rank_turns(real.position(), Seed(0)), rank_turns(other.position(), Seed(0)));
    assert_eq!(expected_vp(real.position(), Seed(0)), expected_vp(other.position(), Seed(0)));

    let verdicts = [&mut real, &mut other].map(|game| {
        throw_away_the_turn(game);
        review(game, |_, _| {}).mistakes.into_iter().find(|mistake| mistake.after == 6).unwrap()
    });
    assert_eq!(verdicts[0], verdicts[1]);
}

#[test]
fn turns_are_ranked_and_every_seat_is_valued() {
    let whole = experts_game();
    let game = whole.rewound(100);
    let ranked = rank_turns(game.position(), Seed(0));
    assert!(ranked.len() > 3 && ranked[0].behind == 0.0 && ranked.is_sorted_by(|a, b| a.behind <= b.behind));
    let expected = expected_vp(game.position(), Seed(0));
    for seat in game.table().seats() {
        assert!((expected[seat.index()] - f32::from(whole.table().player(seat).vp)).abs() < 15.0, "{expected:?}");
    }
    assert_eq!(rank_turns(whole.position(), Seed(0)), []);
}

#[test]
fn only_a_whole_legal_turn_is_graded_and_its_replies_reach_its_players_next() {
    let (whole, mut game) = (experts_game(), experts_game().rewound(40));
    let (position, turn) = (*game.position(), Vec::from_iter(whole.history().moves().skip(40).take(2).cloned()));
    assert_eq!(grade_turn(&position, &turn, Some(&turn)).map(|it| (it.grade, it.loss)), Some((Grade::Best, 0.0)));
    assert_eq!(grade_turn(&position, &turn[..1], Some(&turn)), None);
    assert_eq!(expected_replies(&position, &[turn.clone(), turn.clone()].concat()), []);

    turn.iter().chain(&expected_replies(&position, &turn)).for_each(|mv| game.play(mv).unwrap());
    let own = |entry: &&brass_rules::Entry| entry.mv.is_some() && Some(entry.seat) == position.table().to_move();
    let since = &game.history().entries()[whole.rewound(40).history().entries().len()..];
    assert_eq!((since.iter().filter(own).count(), since.last().map(|it| it.seat)), (4, position.table().to_move()));
}
