//! Building.

use crate::tests::stage::*;
use crate::*;

#[test]
fn an_industry_card_does_not_reach_along_an_opponents_link() {
    let stage = Stage::canal().tile(A, "cotton 1", "birmingham.1");
    let line = "build coal dudley.1 card=coal";
    assert_eq!(stage.link(B, "birmingham/dudley").refusal(line), Refusal::NotInNetwork(Location::Dudley));
    assert_eq!(stage.link(A, "birmingham/dudley").play(line).on("dudley.1"), "coal 1 (2)");
}

#[test]
fn a_wild_location_card_does_not_build_on_a_farm() {
    let stage = Stage::canal().link(A, "cannock/farm-north");
    let with = |card| format!("build brewery farm-north.1 iron=market card={card}");
    assert_eq!(
        stage.refusal(&with("wild-location")),
        Refusal::WrongCard(Card::WILD_LOCATION, Industry::Brewery, Location::FarmNorth)
    );
    assert_eq!(stage.play(&with("brewery")).on("farm-north.1"), "brewery 1 (1)");
    assert_eq!(stage.play(&with("wild-industry")).on("farm-north.1"), "brewery 1 (1)");
}

#[test]
fn a_leftover_level_1_tile_blocks_its_stack_in_the_rail_era() {
    let line = "build coal dudley.1 card=dudley";
    assert_eq!(Stage::rail().refusal(line), Refusal::TileOutOfEra(kind("coal 1"), Era::Rail));
    assert_eq!(Stage::rail().play("develop coal iron=market card=iron").play(line).on("dudley.1"), "coal 2 (3)");
}

#[test]
fn the_canal_limit_bars_a_second_tile_but_not_a_replacement() {
    let stage = Stage::canal().play("build coal coalbrookdale.3 card=coalbrookdale");
    assert_eq!(
        stage.refusal("build iron coalbrookdale.2 coal=coalbrookdale.3 card=coalbrookdale"),
        Refusal::OneTileInTown(Location::Coalbrookdale)
    );
    assert_eq!(stage.play("build coal coalbrookdale.3 card=coalbrookdale").on("coalbrookdale.3"), "coal 2 (3)");
}

#[test]
fn two_tiles_of_one_industry_stand_side_by_side() {
    let stage = Stage::rail()
        .tile(A, "cotton 2", "worcester.1")
        .next_tile("cotton 3")
        .link(A, "gloucester/worcester")
        .play("build cotton worcester.2 coal=market iron=market card=worcester");
    assert_eq!([stage.on("worcester.1"), stage.on("worcester.2")], ["cotton 2", "cotton 3"]);
}

#[test]
fn the_price_is_that_of_the_tile_built() {
    let builder = Stage::canal().money(A, 17).play("build coal dudley.1 card=dudley").player(A);
    assert_eq!((builder.money, builder.spent), (12, 5));
}

#[test]
fn a_brewerys_barrels_follow_the_era_not_its_level() {
    let built = |stage: Stage| stage.next_tile("brewery 2").play("build brewery burton.2 iron=market card=burton");
    assert_eq!(built(Stage::canal()).on("burton.2"), "brewery 2 (1)");
    assert_eq!(built(Stage::rail()).on("burton.2"), "brewery 2 (2)");
}

#[test]
fn tile_figures_are_the_retail_ones() {
    let stage = Stage::canal()
        .next_tile("goods 4")
        .tile(B, "iron 1", "dudley.2")
        .play("build goods birmingham.2 iron=dudley.2 card=birmingham");
    assert_eq!((stage.on("birmingham.2").as_str(), stage.player(A).spent), ("goods 4", 8));

    let stage = Stage::canal().flipped(B, "brewery 1", "burton.2").link(A, "burton/stone");
    assert_eq!(stage.table().era_score(seat(A)).links, 2);
}
