//! Round ends, era ends and the result.

use crate::tests::stage::*;
use crate::*;

#[test]
fn only_the_games_final_round_skips_income() {
    let over = Stage::rail().last_round().money(A, 0).income_level(A, -1).vp(A, 10).end_round();
    assert_eq!((over.table().phase(), over.player(A).vp, over.player(A).money), (Phase::Over, 10, 0));

    let halfway = Stage::canal().last_round().money(B, 0).income_level(B, 5).end_round();
    assert_eq!((halfway.table().era(), halfway.player(B).money), (Era::Rail, 5));
}

#[test]
fn a_debtor_chooses_a_tile_and_stops_once_the_debt_is_covered() {
    let stage = Stage::canal()
        .money(A, 1)
        .income_level(A, -4)
        .tile(A, "cotton 2", "worcester.1")
        .tile(A, "coal 2", "dudley.1")
        .end_round();
    assert_eq!((stage.table().phase(), stage.player(A).money), (Phase::Shortfall, -3));
    assert_eq!(stage.view().moves(), ["dudley.1", "worcester.1"].map(|id| Move::Liquidate(space(id))));
    assert_eq!(stage.refusal("pass card=iron"), Refusal::ShortfallFirst);

    assert_eq!(stage.play("liquidate worcester.1").player(A).money, 4);
    assert_eq!(stage.play("liquidate dudley.1").player(A).money, 0);
    assert_eq!(stage.play("liquidate dudley.1").refusal("liquidate worcester.1"), Refusal::NoShortfall);
}

#[test]
fn a_debt_takes_points_down_to_zero_and_no_further() {
    let stage = Stage::canal().money(A, 0).income_level(A, -5).vp(A, 2).end_round();
    assert_eq!((stage.player(A).vp, stage.player(A).money), (0, 0));
    assert_eq!((stage.table().round(), stage.table().phase()), (3, Phase::Acting { left: 2 }));
}

#[test]
fn only_level_1_tiles_leave_with_the_canals() {
    let stage = Stage::canal()
        .last_round()
        .flipped(A, "coal 1", "dudley.1")
        .flipped(A, "iron 2", "redditch.2")
        .tile(A, "cotton 2", "worcester.1")
        .end_round();
    assert_eq!(stage.player(A).vp, 1 + 5);
    assert_eq!(
        ["dudley.1", "redditch.2", "worcester.1"].map(|id| stage.on(id)),
        ["empty", "iron 2 (flipped)", "cotton 2"]
    );
}

#[test]
fn a_blank_merchant_tile_gets_no_barrel() {
    let gloucester = |stage: Stage| stage.table().barrels() & Location::Gloucester.stalls();
    let stage = Stage::canal()
        .merchants("any cotton blank goods blank")
        .last_round()
        .change(|table| table.barrels -= Set::of(stall("gloucester.1")));
    assert_eq!(gloucester(stage), Set::EMPTY);
    assert_eq!(gloucester(stage.end_round()), Set::of(stall("gloucester.1")));
}

#[test]
fn income_is_worth_no_points() {
    let over = Stage::rail().last_round().vp(A, 90).income_level(A, 20).vp(B, 95).end_round();
    assert_eq!((over.player(A).vp, over.player(B).vp), (90, 95));
    assert_eq!(over.table().winners(), Set::of(seat(B)));
}

#[test]
fn ties_go_by_income_level_then_money_and_are_then_shared() {
    let stage = Stage::rail().last_round().income_space(A, 12).income_space(B, 11).money(B, 10);
    let winners = |stage: Stage| stage.end_round().table().winners();
    assert_eq!(winners(stage.money(A, 0)), Set::of(seat(B)));
    assert_eq!(winners(stage.money(A, 10)), Set::of(seat(A)) | Set::of(seat(B)));
    assert_eq!(winners(stage.money(A, 0).income_space(A, 13)), Set::of(seat(A)));
}
