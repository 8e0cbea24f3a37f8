//! What the rules imply about the near future, in positions staged for it.

use super::stage::*;
use crate::*;

#[test]
fn a_location_shows_the_link_icons_of_its_flipped_tiles_or_its_printed_ones() {
    let stage = Stage::canal().flipped(A, "coal 1", "dudley.1").tile(B, "iron 1", "dudley.2");
    let icons = |stage: Stage, location| stage.table().link_icons_at(location);
    assert_eq!(icons(stage, Location::Dudley), 2);
    assert_eq!(icons(stage.flipped(B, "iron 1", "dudley.2"), Location::Dudley), 3);
    assert_eq!(icons(stage, Location::Walsall), 0);
    assert_eq!(icons(stage, Location::Oxford), 2);
}

#[test]
fn the_next_place_is_open_only_to_players_who_have_yet_to_move() {
    let places = |turn, spent: [Money; 4]| {
        let stage = Stage::dealt(4).change(|table| {
            table.players.0.iter_mut().zip(spent).for_each(|(player, spent)| player.spent = spent);
            table.begin_turn(turn);
        });
        stage.table().next_places()
    };
    assert_eq!(places(0, [0, 0, 0, 0]), 1..=1);
    assert_eq!(places(0, [5, 0, 0, 0]), 1..=4);
    assert_eq!(places(2, [3, 8, 5, 0]), 2..=3);
    // Equal spenders keep their order (R1).
    assert_eq!(places(3, [5, 8, 5, 5]), 3..=3);
}

#[test]
fn a_shortfall_is_foreseen_unless_the_round_pays_no_income() {
    let coming = |stage: Stage| stage.table().coming_shortfall(seat(B));
    let debtor = |stage: Stage, money| stage.income_level(B, -5).money(B, money);
    assert_eq!(coming(debtor(Stage::canal(), 5)), None);
    assert_eq!(coming(debtor(Stage::canal(), 2)), Some(3));
    assert_eq!(coming(debtor(Stage::canal().last_round(), 2)), Some(3));
    assert_eq!(coming(debtor(Stage::rail().last_round(), 2)), None);

    let short = debtor(Stage::canal(), 2).tile(B, "coal 1", "dudley.1").end_round();
    assert_eq!((short.table().phase(), short.player(B).money), (Phase::Shortfall, -3));
}

#[test]
fn a_full_town_is_of_use_only_where_a_tile_could_be_overbuilt() {
    let of_use = |stage: Stage, id| stage.table().has_use_for(seat(A), card(id));
    let half = Stage::rail().tile(B, "cotton 2", "worcester.1");
    assert!(of_use(half, "worcester"));
    assert!(!of_use(half.tile(B, "cotton 2", "worcester.2"), "worcester"));
    assert!(of_use(half.tile(A, "cotton 2", "worcester.2"), "worcester"));
    assert!(!of_use(half.tile(A, "cotton 4", "worcester.2"), "worcester"));

    // An opponent's mine or iron works can be overbuilt once its cubes run out.
    let dudley = Stage::rail().tile(B, "iron 4", "dudley.2");
    assert!(of_use(dudley.tile(B, "coal 2", "dudley.1"), "dudley"));
    assert!(!of_use(dudley.tile(B, "coal 4", "dudley.1"), "dudley"));
}

#[test]
fn an_industry_card_is_of_no_use_once_its_stack_is_empty() {
    let stage = Stage::rail().change(|table| {
        let mat = &mut table.me_mut().mat;
        mat.stack(Industry::Iron).for_each(|tile| mat.take(tile));
    });
    let of_use = |who, id| stage.table().has_use_for(seat(who), card(id));
    assert_eq!([of_use(A, "iron"), of_use(B, "iron"), of_use(A, "wild-industry")], [false, true, true]);
}

#[test]
fn a_card_can_build_what_it_shows_or_what_its_town_accepts() {
    use Industry::*;
    let builds = |id| Industry::all().filter(|&industry| card(id).can_build(industry)).collect::<Vec<_>>();
    assert_eq!(builds("dudley"), [Coal, Iron]);
    assert_eq!(builds("worcester"), [Cotton]);
    assert_eq!(builds("pottery"), [Pottery]);
    assert_eq!(builds("cotton-goods"), [Cotton, Goods]);
    assert_eq!([builds("wild-location").len(), builds("wild-industry").len()], [Industry::COUNT; 2]);
}
