//! Coal, iron and links.

use crate::tests::stage::*;
use crate::*;

#[test]
fn a_second_cube_comes_from_the_next_mine() {
    let stage = Stage::rail()
        .stocked(B, "coal 2", "coventry.2", 1)
        .stocked(B, "coal 2", "nuneaton.2", 1)
        .link(B, "coventry/nuneaton")
        .next_tile("pottery 3")
        .money(A, 22)
        .play("build pottery coventry.1 coal=coventry.2,nuneaton.2 card=coventry");
    assert_eq!([stage.on("coventry.2"), stage.on("nuneaton.2")], ["coal 2 (flipped)"; 2]);
    assert_eq!([A, B].map(|who| stage.player(who).income.space()), [10, 10 + 7 + 7]);
    assert_eq!(stage.player(A).money, 0);
}

#[test]
fn a_rail_has_one_nearest_mine_over_both_its_ends() {
    let stage =
        Stage::rail().tile(B, "coal 2", "dudley.1").tile(B, "coal 2", "redditch.1").link(A, "birmingham/redditch");
    assert_eq!(
        stage.refusal("link birmingham/dudley coal=redditch.1 card=iron"),
        Refusal::NearerMine { named: space("redditch.1"), nearer: space("dudley.1") }
    );
    assert_eq!(stage.play("link birmingham/dudley coal=dudley.1 card=iron").on("dudley.1"), "coal 2 (2)");
}

#[test]
fn the_player_settles_a_tie_between_mines() {
    let stage = Stage::canal()
        .tile(A, "coal 1", "dudley.1")
        .tile(B, "coal 1", "cannock.2")
        .link(A, "dudley/wolverhampton")
        .link(B, "cannock/wolverhampton");
    assert_eq!(
        stage.readings("build goods wolverhampton.1 card=wolverhampton"),
        [
            "build goods wolverhampton.1 coal=cannock.2 card=wolverhampton",
            "build goods wolverhampton.1 coal=dudley.1 card=wolverhampton"
        ]
    );
}

#[test]
fn the_coal_market_needs_a_way_to_a_merchant() {
    assert_eq!(
        Stage::canal().refusal("build goods wolverhampton.1 coal=market card=wolverhampton"),
        Refusal::NoCoal(Location::Wolverhampton)
    );
    let stage = Stage::canal().play("build coal dudley.1 card=dudley");
    assert_eq!((stage.on("dudley.1").as_str(), stage.table().coal_market().cubes()), ("coal 1 (2)", 13));
}

#[test]
fn a_tile_or_a_market_gives_several_cubes_to_one_action() {
    let stage = Stage::canal()
        .tile(B, "iron 1", "dudley.2")
        .play("develop cotton iron=dudley.2 and cotton iron=dudley.2 card=iron");
    assert_eq!((stage.on("dudley.2").as_str(), stage.player(A).spent), ("iron 1 (2)", 0));

    let stage = Stage::canal().change(|table| _ = table.iron.buy());
    assert_eq!(stage.table().iron_market().cubes(), 7);
    let stage = stage.play("develop cotton iron=market and cotton iron=market card=iron");
    assert_eq!((stage.table().iron_market().cubes(), stage.player(A).spent), (5, 2 + 3));
}

#[test]
fn there_is_no_credit_for_links_or_developing() {
    assert_eq!(
        Stage::canal().money(A, 2).refusal("link birmingham/dudley card=iron"),
        Refusal::TooDear { price: 3, cash: 2 }
    );
    assert_eq!(
        Stage::canal().money(A, 1).refusal("develop coal iron=market card=iron"),
        Refusal::TooDear { price: 2, cash: 1 }
    );
}

#[test]
fn a_merchants_barrel_does_not_pay_for_two_rails() {
    let line = "link birmingham/oxford coal=market and oxford/redditch coal=market beer=merchant card=iron";
    assert!(Stage::rail().table().barrels().contains(stall("oxford.1")));
    assert_eq!(Stage::rail().refusal(line), Refusal::NoBeerForRails);
    assert_eq!(
        Stage::rail().tile(A, "brewery 2", "walsall.2").link(A, "birmingham/walsall").refusal(line),
        Refusal::NothingThere(Resource::Beer, Source::Merchant)
    );
}
