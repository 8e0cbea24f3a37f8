//! The levels keep their order, `hard` and `expert` stay the yardsticks that they were, and a style is played.

use brass_bots::{Bot, Level, Opponent, Style, play_out_between};
use brass_rules::{Action, ActionKind, Deal, Move, PlayerCount, Position, Seat, Seed, Table, Variant};

/// Each move with the table before it, and the last table.
fn play(seats: &[impl Into<Opponent> + Copy], seed: u128) -> (Vec<(Table, Move)>, Table) {
    let deal = Deal::from_seed(Seed(seed), PlayerCount::new(seats.len()).unwrap(), Variant::Standard);
    let (mut position, mut moves) = (Position::new(&deal), Vec::new());
    let seats: Vec<Opponent> = seats.iter().map(|&seat| seat.into()).collect();
    play_out_between(&mut position.clone(), &seats, Seed(seed), |mv| {
        moves.push((*position.table(), mv.clone()));
        position.play(&mv).unwrap();
    });
    (moves, *position.table())
}

fn scores(levels: &[Level], seed: u128) -> Vec<i16> {
    let (_, table) = play(levels, seed);
    table.seats().iter().map(|seat| table.player(seat).vp).collect()
}

#[test]
fn hard_and_expert_are_frozen() {
    let games = [2, 3, 4].map(|players| scores(&vec![Level::Hard; players], 1845));
    assert_eq!(games, [vec![178, 191], vec![161, 161, 168], vec![121, 121, 168, 155]]);
    let games = [2, 4].map(|players| scores(&vec![Level::Expert; players], 1845));
    assert_eq!(games, [vec![203, 208], vec![147, 164, 161, 149]]);
}

/// The master's lead takes too many games to show here.
#[test]
fn each_level_up_to_the_expert_outscores_the_one_below() {
    assert!(Level::OPPONENTS.is_sorted() && Level::Random < Level::Easy && Level::Casual < Level::Medium);
    for (pair, deals) in Level::OPPONENTS.windows(2).zip([24, 24, 24, 24, 6, 6, 2]) {
        let margin = |seed| {
            let (first, second) = (scores(pair, seed), scores(&[pair[1], pair[0]], seed));
            first[1] - first[0] + second[0] - second[1]
        };
        assert!((0..deals).map(margin).sum::<i16>() > 0, "{pair:?}");
    }
}

#[test]
fn easy_never_ruins_itself() {
    let all = (0..30).flat_map(|seed| scores(&vec![Level::Easy; 2 + seed as usize % 3], seed));
    let worst = all.min().unwrap();
    assert!(worst >= 30, "{worst} VP");
}

#[test]
fn weak_bots_make_every_kind_of_move_and_never_end_on_an_idle_one() {
    for level in [Level::Easy, Level::Medium] {
        let mut spelled = Vec::new();
        for (moves, end) in (0..30).map(|seed| play(&vec![level; 2 + seed as usize % 3], seed)) {
            let afters = moves.iter().skip(1).map(|(table, _)| table).chain([&end]);
            for ((before, mv), after) in moves.iter().zip(afters) {
                let is_last = before.is_final_round() && before.actions_left() == 1;
                let flips = after.board().flipped() != before.board().flipped();
                assert!(!is_last || mv.kind() != Some(ActionKind::Loan), "{level}: {mv}");
                assert!(!is_last || mv.kind() != Some(ActionKind::Develop) || flips, "{level}: {mv}");
            }
            spelled.extend(moves.iter().map(|(_, mv)| mv.to_string()));
        }
        for double in ["link", "sell"] {
            assert!(spelled.iter().any(|mv| mv.starts_with(double) && mv.contains(" and ")), "{level} {double}");
        }
    }
}

/// A rival who only passes brings no coal and no links.
#[test]
fn easy_does_not_stall_with_money_in_hand() {
    for seed in (0..30).map(Seed) {
        let mut position = Position::new(&Deal::from_seed(seed, PlayerCount::new(2).unwrap(), Variant::Standard));
        let mut idle = 0;
        while let Some(seat) = position.table().to_move().filter(|_| !position.table().is_final_round()) {
            if seat != Seat::default() {
                position.play(&Move::Act(Action::Pass, position.hand(seat).cards()[0])).unwrap();
                continue;
            }
            for mv in Bot::new(Level::Easy, seed).turn(&position) {
                idle += usize::from(mv.kind() == Some(ActionKind::Pass) && position.table().player(seat).money >= 15);
                position.play(&mv).unwrap();
            }
        }
        assert!(idle <= 2, "{idle} passes on the deal {seed}");
    }
}

#[test]
fn with_nothing_to_gain_the_last_player_passes() {
    let mut position = Position::new(&Deal::from_seed(Seed(3), PlayerCount::new(2).unwrap(), Variant::Standard));
    let is_last = |table: &Table| table.is_final_round() && table.yet_to_move().is_empty() && table.actions_left() == 1;
    while !is_last(position.table()) {
        let card = position.hand(position.table().to_move().unwrap()).cards()[0];
        position.play(&Move::Act(Action::Pass, card)).unwrap();
    }
    let cotton = Opponent::styled(Level::Expert, Style::Cotton).unwrap();
    for opponent in [Level::Easy.into(), Level::Strong.into(), Level::Master.into(), cotton] {
        let mv = Bot::of(opponent, Seed(0)).turn(&position).remove(0);
        let after = position.act(&mv, &mut |_, _| {}).unwrap();
        let has_gained = after.table().seats().iter().any(|seat| after.table().projected_vp(seat) > 0);
        assert!(has_gained || mv.kind() == Some(ActionKind::Pass), "{opponent}: {mv}");
    }
}

#[test]
fn each_style_sells_one_of_its_high_tiles() {
    for &style in Style::ALL {
        let seats = [Opponent::styled(Level::Expert, style).unwrap(), Level::Keen.into()];
        assert!((0..3).any(|seed| style.is_achieved(&play(&seats, seed).1, Seat::default())), "{style}");
    }
}
