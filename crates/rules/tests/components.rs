//! The constant tables, against the figures in `data/components.json`.

use brass_rules::*;
use serde_json::{Value, json};

fn figures(key: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("data/components.json")).unwrap()[key].take()
}

/// A list of objects, without the keys that no rule reads.
fn without(mut list: Value, keys: &[&str]) -> Value {
    for entry in list.as_array_mut().unwrap() {
        entry.as_object_mut().unwrap().retain(|key, _| !keys.contains(&key.as_str()));
    }
    list
}

fn ids<T: ToString>(members: impl IntoIterator<Item = T>) -> Vec<String> {
    members.into_iter().map(|member| member.to_string()).collect()
}

fn player_counts() -> impl Iterator<Item = PlayerCount> {
    (0..10).filter_map(PlayerCount::new)
}

fn table(players: PlayerCount) -> Table {
    Table::new(Variant::Standard, Seed(0).merchants(players))
}

#[test]
fn towns_have_their_spaces_in_order() {
    let towns = Location::all().filter(|town| !town.spaces().is_empty()).map(|town| {
        json!({"id": town.id(), "spaces": town.spaces().iter().map(|space| ids(space.accepts())).collect::<Value>()})
    });
    assert_eq!(towns.collect::<Value>(), without(figures("towns"), &["name", "banner"]));

    for town in figures("towns").as_array().unwrap() {
        assert_eq!(Location::from_id(town["id"].as_str().unwrap()).unwrap().is_farm(), town["banner"].is_null());
    }
}

#[test]
fn merchant_towns_have_their_spaces_icons_and_bonuses() {
    let merchants = Location::all().filter_map(|town| {
        let bonus = match town.bonus()? {
            Bonus::Vp(vp) => json!({"vp": vp}),
            Bonus::Money(money) => json!({"money": money}),
            Bonus::Income(spaces) => json!({"income": spaces}),
            Bonus::Develop => json!({"develop": 1}),
        };
        let open = |players| town.stalls().filter(|stall| table(players).merchants().at(stall).is_some());
        let fewest = player_counts().find(|&players| !open(players).is_empty()).unwrap();
        Some(json!({
            "id": town.id(), "spaces": open(fewest).len(), "min_players": fewest.get(),
            "link_icons": town.printed_link_icons(), "bonus": bonus,
        }))
    });
    assert_eq!(merchants.collect::<Value>(), without(figures("merchants"), &["name"]));
}

#[test]
fn merchant_tiles_join_at_their_player_count() {
    let all = figures("merchant_tiles");
    for players in player_counts() {
        let in_play =
            all.as_array().unwrap().iter().filter(|tile| tile["min_players"].as_u64() <= Some(players.get() as u64));
        assert_eq!(
            json!(ids(MerchantTile::in_play(players))),
            in_play.map(|tile| tile["buys"].clone()).collect::<Value>()
        );
    }
}

#[test]
fn routes_have_their_ends_and_eras() {
    let routes = Route::all()
        .map(|route| json!({"id": route.to_string(), "touches": ids(route.touches()), "eras": ids(route.eras())}));
    assert_eq!(routes.collect::<Value>(), figures("routes"));
}

fn tile_figures(kind: TileKind) -> Value {
    let spec = kind.spec();
    let mut tile = json!({
        "level": spec.level, "count": spec.count, "money": spec.money, "coal": spec.coal, "iron": spec.iron,
        "vp": spec.vp, "income": spec.income, "link_icons": spec.link_icons, "eras": ids(spec.eras),
        "can_develop": spec.can_develop,
    });
    if spec.cubes > 0 {
        tile["cubes"] = spec.cubes.into();
    }
    if spec.beer_to_sell > 0 || Industry::SOLD.contains(spec.industry) {
        tile["beer_to_sell"] = spec.beer_to_sell.into();
    }
    tile
}

#[test]
fn tiles_have_their_figures() {
    let tiles =
        Industry::all().map(|industry| (industry.id(), industry.levels().iter().map(tile_figures).collect::<Value>()));
    assert_eq!(tiles.collect::<Value>(), figures("tiles"));
}

#[test]
fn a_full_mat_stacks_every_tile_lowest_first() {
    for industry in Industry::all() {
        let tiles = figures("tiles")[industry.id()].take();
        let levels = (tiles.as_array().unwrap().iter())
            .flat_map(|tile| vec![tile["level"].clone(); tile["count"].as_u64().unwrap() as usize]);
        assert_eq!(
            Mat::FULL.stack(industry).map(|kind| kind.spec().level).collect::<Value>(),
            levels.collect::<Value>()
        );
    }
}

#[test]
fn cards_have_their_copies() {
    let copies =
        |card: Card| player_counts().map(|players| (players.get().to_string(), card.copies(players))).collect();
    let cards = Card::all().filter(|card| !card.is_wild()).map(|card| -> (_, Value) { (card.id(), copies(card)) });
    assert_eq!(cards.collect::<Value>(), figures("cards"));
    assert_eq!(player_counts().map(|players| Card::deck(players).count()).collect::<Vec<_>>(), [40, 54, 64]);
}

#[test]
fn markets_have_their_prices_and_starting_cubes() {
    let table = table(PlayerCount::new(2).unwrap());
    let markets = Resource::all().filter_map(|resource| {
        let market = table.market(resource)?;
        let prices: Value = (0..market.slots()).map(|slot| market.price_at(slot)).collect();
        let empty_price = market.cost(market.cubes() + 2) - market.cost(market.cubes() + 1);
        Some((resource.id(), json!({"prices": prices, "start_cubes": market.cubes(), "empty_price": empty_price})))
    });
    assert_eq!(markets.collect::<Value>(), figures("markets"));
}

#[test]
fn the_income_track_has_its_levels() {
    let levels: Value = (0..=u8::MAX).filter_map(Income::at).map(Income::level).collect();
    assert_eq!(levels, figures("income_level_by_space"));
    assert_eq!(Income::at(97).unwrap().advanced(7).space(), 99);
}

#[test]
fn a_loan_lands_on_the_highest_space_three_levels_down() {
    let levels: Vec<Money> = serde_json::from_value(figures("income_level_by_space")).unwrap();
    for (space, level) in (0..).zip(&levels) {
        let landing = Income::at(space).unwrap().after_loan().map(|income| usize::from(income.space()));
        assert_eq!(landing, levels.iter().rposition(|&lower| lower == level - 3), "from space {space}");
    }
}

#[test]
fn every_player_starts_with_the_same() {
    let mut start = figures("start");
    // The wild piles are not modelled: with a card for each seat, they cannot run dry (A2).
    for pile in ["wild_location", "wild_industry"] {
        assert_eq!(start.as_object_mut().unwrap().remove(pile), Some(Seat::COUNT.into()));
    }
    for table in player_counts().map(table) {
        for seat in table.seats() {
            let player = table.player(seat);
            let has = json!({
                "money": player.money, "income_space": player.income.space(), "hand": player.hand_size,
                "link_tiles": table.board().links_left(seat),
            });
            assert_eq!((&has, player.vp, player.mat), (&start, 0, Mat::FULL));
        }
    }
}
