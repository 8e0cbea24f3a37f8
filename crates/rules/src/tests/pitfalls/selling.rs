//! Selling.

use crate::tests::stage::*;
use crate::*;

#[test]
fn a_sale_takes_at_most_the_barrel_of_its_own_merchant_tile() {
    let stage = Stage::canal().merchants("cotton blank blank goods any").link(A, "birmingham/oxford").tile(
        A,
        "goods 5",
        "birmingham.2",
    );
    let both_barrels = "sell birmingham.2 to=oxford.1 beer=merchant,merchant card=iron";
    assert_eq!(stage.refusal(both_barrels), Refusal::NoBeer { space: space("birmingham.2"), needed: 2 });

    let stage = stage.stocked(A, "brewery 2", "burton.2", 2);
    assert_eq!(stage.refusal(both_barrels), Refusal::NothingThere(Resource::Beer, Source::Merchant));

    let sold = stage.play("sell birmingham.2 to=oxford.1 beer=burton.2,merchant card=iron");
    let (flip, bonus) = (2, 2);
    assert_eq!(sold.player(A).income.space(), 10 + flip + bonus);
    assert_eq!(stage.table().barrels() - sold.table().barrels(), Set::of(stall("oxford.1")));
}

#[test]
fn one_action_earns_several_bonuses_and_sells_on_without_a_barrel() {
    let stage = Stage::rail()
        .merchants("any blank blank cotton goods")
        .link(A, "birmingham/oxford")
        .tile(A, "cotton 2", "birmingham.1")
        .tile(A, "goods 2", "birmingham.2")
        .tile(A, "goods 2", "birmingham.4")
        .stocked(A, "brewery 2", "burton.2", 1)
        .play(
            "sell birmingham.1 to=oxford.1 beer=merchant and birmingham.2 to=oxford.2 beer=merchant \
             and birmingham.4 to=oxford.2 beer=burton.2 card=iron",
        );
    assert_eq!(stage.table().board().flipped(), stage.table().board().occupied());
    let (cotton, goods, brewery, oxford) = (4, 1, 5, 2);
    assert_eq!(stage.player(A).income.space(), 10 + cotton + 2 * goods + brewery + 2 * oxford);
}

fn beside_gloucester() -> Stage {
    Stage::canal().link(A, "gloucester/worcester").tile(A, "cotton 1", "worcester.1")
}

#[test]
fn the_player_chooses_the_tile_that_gloucester_develops() {
    let with = |bonus| format!("sell worcester.1 to=gloucester.1 beer=merchant bonus={bonus} card=iron");
    assert_eq!(
        beside_gloucester().readings("sell worcester.1 to=gloucester.1 beer=merchant card=iron"),
        ["brewery", "coal", "cotton", "goods", "iron"].map(with)
    );
    assert_eq!(beside_gloucester().refusal(&with("pottery")), Refusal::Undevelopable(kind("pottery 1")));

    let seller = beside_gloucester().play(&with("coal")).player(A);
    assert_eq!((seller.mat.next(Industry::Coal), seller.spent), (Some(kind("coal 2")), 0));
}

#[test]
fn gloucesters_bonus_lapses_when_no_tile_qualifies() {
    let stage = beside_gloucester().next_tile("pottery 3").change(|table| {
        let mat = &mut table.me_mut().mat;
        for industry in Set::ALL - Set::of(Industry::Pottery) {
            mat.stack(industry).for_each(|tile| mat.take(tile));
        }
    });
    let sold = stage.play("sell worcester.1 to=gloucester.1 beer=merchant card=iron");
    assert_eq!(sold.on("worcester.1"), "cotton 1 (flipped)");
    assert_eq!(sold.player(A).mat, stage.player(A).mat);
    assert_eq!(
        stage.refusal("sell worcester.1 to=gloucester.1 beer=merchant bonus=pottery card=iron"),
        Refusal::NoBonus
    );
}
