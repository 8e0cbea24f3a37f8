//! Every level plays legally anywhere, and from what its seat may know alone.

use brass_bots::{Bot, Level, Opponent, Style, play_out};
use brass_rules::{Deal, Era, Phase, PlayerCount, Position, Seed, Variant};

/// Every position in a game between these levels at which someone has a move to make.
fn positions(levels: &[Level], variant: Variant, seed: u128) -> Vec<Position> {
    let mut position = Position::new(&Deal::from_seed(Seed(seed), PlayerCount::new(levels.len()).unwrap(), variant));
    let mut positions = Vec::new();
    play_out(&mut position.clone(), levels, Seed(seed), |mv| {
        positions.push(position);
        position.play(&mv).unwrap();
    });
    assert_eq!(position.table().phase(), Phase::Over);
    positions
}

/// Every level, and one style.
fn opponents() -> impl Iterator<Item = Opponent> {
    Level::OPPONENTS.iter().map(|&level| level.into()).chain(Opponent::styled(Level::Expert, Style::Pottery))
}

#[track_caller]
fn assert_completes_the_turn(level: Opponent, position: &Position, has_time: bool) {
    let moves = Bot::of(level, Seed(1)).turn_while(position, || has_time);
    let end = moves.iter().fold(*position, |position, mv| position.act(mv, &mut |_, _| {}).unwrap());
    assert!(end.table().is_turn_complete(), "{level} stopped after {moves:?} in {position:?}");
}

#[test]
fn every_level_completes_its_turn_wherever_random_play_leads() {
    let mut shortfalls = 0;
    for (seed, variant) in (0..12).zip([Variant::Standard, Variant::Introductory].into_iter().cycle()) {
        for position in positions(&vec![Level::Random; 2 + seed as usize % 3], variant, seed) {
            shortfalls += usize::from(position.table().phase() == Phase::Shortfall);
            opponents().for_each(|level| assert_completes_the_turn(level, &position, false));
        }
    }
    assert!(shortfalls > 10, "only {shortfalls} shortfalls were tried");
}

#[test]
fn every_level_plays_the_introductory_game_to_its_end() {
    for levels in Level::OPPONENTS.chunks(3) {
        let last = positions(levels, Variant::Introductory, 5).pop().unwrap();
        assert!(last.table().era() == Era::Canal && last.table().is_final_round());
    }
}

#[test]
fn there_is_no_move_once_a_turn_is_complete() {
    let start = positions(&[Level::Random; 2], Variant::Standard, 0)[0];
    let bot = Bot::new(Level::Hard, Seed(0));
    let acted = start.act(&bot.turn(&start)[0], &mut |_, _| {}).unwrap();
    assert_eq!(bot.turn(&acted), []);
}

#[test]
fn a_move_is_the_same_whatever_the_hidden_cards_are() {
    let mut rng = fastrand::Rng::with_seed(3);
    for players in 2..=4 {
        for real in positions(&vec![Level::Medium; players], Variant::Standard, 9).iter().step_by(23) {
            let seat = real.table().to_move().unwrap();
            let other = real.knowledge(seat).imagine(|cards| rng.shuffle(cards));
            assert_ne!(&other, real);
            assert_eq!(other.view(seat), real.view(seat));
            for level in opponents() {
                let bot = Bot::of(level, Seed(4));
                assert_eq!(bot.turn(&other), bot.turn(real), "{level}");
            }
        }
    }
}
