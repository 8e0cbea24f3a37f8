//! What a move line may leave out, in positions staged for it.

use super::stage::*;
use crate::record::{Cause, Error};
use crate::*;

#[track_caller]
fn assert_means(stage: Stage, short: &str, whole: &str) {
    assert_eq!(stage.read(short).map(|mv| mv.to_string()), Ok(whole.to_owned()));
}

fn cotton_by_gloucester() -> Stage {
    Stage::rail().link(A, "gloucester/worcester").tile(A, "cotton 2", "worcester.1")
}

#[test]
fn a_space_number_may_be_left_out_where_one_space_is_legal() {
    let stage = Stage::canal();
    assert_means(stage, "build coal dudley card=dudley", "build coal dudley.1 card=dudley");
    // Both of Cannock's spaces accept coal, but the one for coal alone comes first (B3).
    assert_means(stage, "build coal cannock card=cannock", "build coal cannock.2 card=cannock");
    assert_eq!(
        stage.readings("build coal tamworth card=tamworth"),
        ["build coal tamworth.1 card=tamworth", "build coal tamworth.2 card=tamworth"]
    );
}

#[test]
fn a_debtor_may_name_only_the_town() {
    let stage = Stage::canal().money(A, 0).income_level(A, -1).tile(A, "coal 2", "cannock.2").end_round();
    assert_means(stage, "liquidate cannock", "liquidate cannock.2");
    assert_eq!(stage.refusal("liquidate dudley.1"), Refusal::NotYourTile(space("dudley.1")));
}

#[test]
fn a_source_list_may_be_left_out_shortened_to_towns_or_reordered() {
    let stage = Stage::rail()
        .next_tile("goods 3")
        .stocked(B, "coal 2", "redditch.1", 1)
        .link(B, "birmingham/redditch")
        .link(B, "birmingham/oxford");
    for list in ["", "coal=market,redditch.1", "coal=redditch.1,market", "coal=redditch, market"] {
        assert_means(
            stage,
            &format!("build goods birmingham.2 {list} card=birmingham"),
            "build goods birmingham.2 coal=market,redditch.1 card=birmingham",
        );
    }
    assert_eq!(
        stage.refusal("build goods birmingham.2 coal=redditch.1 card=birmingham"),
        Refusal::WrongCount { resource: Resource::Coal, needed: 2, named: 1 }
    );
}

#[test]
fn two_rails_and_two_developments_need_no_sources() {
    let stage = Stage::rail().tile(A, "brewery 2", "burton.2").tile(A, "coal 2", "burton.1");
    assert_means(
        stage,
        "link stone/burton and stone/stoke card=iron",
        "link burton/stone coal=burton.1 and stoke/stone coal=burton.1 beer=burton.2 card=iron",
    );
    assert_means(
        stage,
        "develop manufacturer and coal card=iron",
        "develop goods iron=market and coal iron=market card=iron",
    );
}

#[test]
fn options_come_in_any_order_within_a_step() {
    assert_means(
        Stage::rail().next_tile("cotton 3").link(A, "gloucester/worcester"),
        "build card=worcester iron=market cotton coal=market worcester.2",
        "build cotton worcester.2 coal=market iron=market card=worcester",
    );
    assert_means(
        cotton_by_gloucester(),
        "sell worcester.1 card=iron bonus=manufacturer beer=merchant to=gloucester.1",
        "sell worcester.1 to=gloucester.1 beer=merchant bonus=goods card=iron",
    );
}

#[test]
fn the_buyer_may_be_left_out_where_one_is_legal() {
    let whole = "sell worcester.1 to=gloucester.1 beer=merchant bonus=coal card=iron";
    assert_means(cotton_by_gloucester(), "sell worcester bonus=coal card=iron", whole);

    let two_buyers = cotton_by_gloucester().merchants("goods cotton any blank blank");
    for line in ["sell worcester bonus=coal card=iron", "sell worcester to=gloucester bonus=coal card=iron"] {
        assert_eq!(two_buyers.readings(line), [whole.to_owned(), whole.replace("gloucester.1", "gloucester.2")]);
    }
}

#[test]
fn the_bonus_may_be_left_out_where_one_stack_qualifies() {
    let stage = cotton_by_gloucester().change(|table| {
        let mat = &mut table.me_mut().mat;
        for industry in Set::ALL - Set::of(Industry::Iron) {
            mat.stack(industry).for_each(|tile| mat.take(tile));
        }
    });
    assert_means(
        stage,
        "sell worcester card=iron",
        "sell worcester.1 to=gloucester.1 beer=merchant bonus=iron card=iron",
    );
}

#[test]
fn a_later_sale_can_settle_what_an_earlier_one_leaves_out() {
    let stage = Stage::rail()
        .merchants("any blank blank cotton goods")
        .link(A, "birmingham/oxford")
        .tile(A, "cotton 2", "birmingham.1")
        .tile(A, "goods 5", "birmingham.2")
        .stocked(A, "brewery 2", "burton.2", 1);
    assert_eq!(stage.readings("sell birmingham.1 card=iron").len(), 2);
    assert_means(
        stage,
        "sell birmingham.1 and birmingham.2 card=iron",
        "sell birmingham.1 to=oxford.1 beer=merchant and birmingham.2 to=oxford.2 beer=burton.2,merchant card=iron",
    );
}

/// Four tiles to sell, with beer for them all in several places.
fn warehouse() -> Stage {
    cotton_by_gloucester()
        .merchants("goods cotton any blank blank")
        .link(A, "kidderminster/worcester")
        .tile(A, "cotton 2", "worcester.2")
        .tile(A, "cotton 3", "kidderminster.1")
        .tile(A, "cotton 3", "kidderminster.2")
        .tile(A, "brewery 2", "burton.2")
        .tile(A, "brewery 2", "stone.1")
        .tile(A, "brewery 3", "derby.1")
        .tile(A, "brewery 3", "farm-south.1")
}

#[test]
fn a_long_list_of_readings_is_cut_short_and_says_so() {
    let cause = warehouse().read("sell worcester card=iron").unwrap_err();
    let Cause::Ambiguous { moves, more: true } = &cause else { panic!("{cause}") };
    assert_eq!(moves.len(), 12);
    let message = Error { line: 9, cause }.to_string();
    assert!(
        message.starts_with("line 9: this could be more than one move; write out which (these are the first few):\n")
    );
    assert_eq!(message.lines().filter(|line| line.starts_with("  sell worcester.")).count(), 12);
}

#[test]
fn the_search_for_a_reading_is_bounded() {
    let line = "sell worcester and worcester and kidderminster and kidderminster and dudley card=iron";
    assert_eq!(warehouse().read(line), Err(Cause::TooVague));
}
