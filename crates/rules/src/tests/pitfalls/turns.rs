//! Setup, cards and turns.

use crate::tests::stage::*;
use crate::*;

#[test]
fn everyone_starts_with_17_pounds_and_no_income() {
    let money = |stage: Stage| [0, 1, 2, 3].map(|who| stage.player(who).money);
    let start = Stage::dealt(4);
    assert_eq!(money(start), [17; 4]);
    assert_eq!(start.end_round().table().round(), 2);
    assert_eq!(money(start.end_round()), [17; 4]);
}

#[test]
fn each_player_loses_one_card_unseen() {
    let mut stage = Stage::dealt(3);
    assert_eq!(stage.table().deck(), 27);
    for round in 1..=9 {
        assert_eq!((stage.table().era(), stage.table().round()), (Era::Canal, round));
        stage = stage.end_round();
    }
    assert_eq!((stage.table().era(), stage.table().round()), (Era::Rail, 1));
}

#[test]
fn the_hand_is_refilled_after_the_turn_not_after_each_action() {
    let held = |stage: Stage| stage.0.hand(seat(A)).cards().len();
    let start = Stage::canal();
    assert_eq!((held(start), held(start.pass()), held(start.pass().pass())), (8, 7, 8));
    assert_eq!(start.pass().table().deck(), start.table().deck());
    assert_eq!(start.pass().pass().table().deck(), start.table().deck() - 2);
}

#[test]
fn the_least_spender_goes_first_and_equals_keep_their_order() {
    let stage = Stage::dealt(4).change(|table| {
        for (player, spent) in table.players.0.iter_mut().zip([8, 3, 8, 0]) {
            player.spent = spent;
        }
    });
    assert_eq!(stage.end_round().table().order(), [3, 1, 0, 2].map(seat));
}

#[test]
fn a_used_wild_joins_neither_the_discards_nor_the_rail_deck() {
    let mut game = record::read("brass 1\nplayer: A\nplayer: B\nseed: 1").unwrap();
    let first_card = |game: &Game| game.view().unwrap().hand().cards()[0];
    let scouted: [Card; 3] = game.position().hand(seat(A)).cards()[..3].try_into().unwrap();
    game.play(&Move::Scout(scouted.into())).unwrap();
    game.play(&Move::Act(Action::Pass, first_card(&game))).unwrap();
    game.play(&Move::Act(Action::Pass, Card::WILD_INDUSTRY)).unwrap();
    assert_eq!(game.position().hand(seat(A)).count(Card::WILD_INDUSTRY), 0);
    assert_eq!(game.history().discards(seat(A)).collect::<Vec<_>>(), scouted);

    let mut rail_cards = Vec::new();
    while game.view().is_some() {
        let card = first_card(&game);
        rail_cards.extend((game.table().era() == Era::Rail).then_some(card));
        game.play(&Move::Act(Action::Pass, card)).unwrap();
    }
    rail_cards.sort();
    assert_eq!(rail_cards.len(), 40);
    assert_eq!(rail_cards, Card::deck(game.table().player_count()).collect::<Vec<_>>());
}

#[test]
fn scouting_cannot_use_one_card_twice() {
    let line = "scout cards=dudley,dudley,iron";
    assert_eq!(Stage::canal().hand("dudley iron coal").refusal(line), Refusal::NotInHand(card("dudley")));

    let scouted = Stage::canal().hand("dudley dudley iron").play(line);
    assert_eq!(scouted.view().hand().cards(), [Card::WILD_LOCATION, Card::WILD_INDUSTRY]);
}

#[test]
fn level_minus_7_is_the_lowest_that_may_borrow() {
    let borrower = Stage::canal().income_space(A, 3).play("loan card=iron").player(A);
    assert_eq!((borrower.income.space(), borrower.money), (0, 130));
    assert_eq!(Stage::canal().income_space(A, 2).refusal("loan card=iron"), Refusal::IncomeTooLow);
}

#[test]
fn flips_and_the_oxford_bonus_move_spaces_not_levels() {
    let stage = Stage::canal()
        .merchants("any goods blank cotton blank")
        .tile(A, "cotton 1", "birmingham.1")
        .link(A, "birmingham/oxford")
        .play("sell birmingham.1 to=oxford.1 beer=merchant card=iron");
    assert_eq!((stage.player(A).income.space(), stage.player(A).income.level()), (17, 4));
}
