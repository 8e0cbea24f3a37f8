//! Nothing appears or vanishes without a rule that says so.

use super::games::{GAMES, sample};
use crate::*;

#[test]
fn every_card_is_in_a_hand_a_discard_pile_or_the_deck() {
    for finished in GAMES.iter() {
        let mut game = finished.rewound(0);
        for mv in finished.history().moves() {
            game.play(mv).unwrap();
            let table = game.table();
            let (deck, players) = (game.deal().cards(table.era()), table.player_count().get());
            let unseen = if table.era() == Era::Canal { &deck[Hand::FULL * players..][..players] } else { &[] };
            let mut cards = [unseen, &deck[deck.len() - usize::from(table.deck())..]].concat();
            for seat in table.seats() {
                let hand = game.position().hand(seat);
                assert_eq!(hand.cards().len(), usize::from(table.player(seat).hand_size));
                assert!(hand.count(Card::WILD_LOCATION) <= 1 && hand.count(Card::WILD_INDUSTRY) <= 1);
                cards.extend(hand.cards().iter().filter(|card| !card.is_wild()));
                cards.extend(game.history().discards(seat));
            }
            cards.sort();
            assert_eq!(cards, Card::deck(table.player_count()).collect::<Vec<_>>(), "after {mv}");
        }
        assert!(game.table().seats().iter().all(|seat| game.position().hand(seat).cards().is_empty()));
    }
}

/// The sources that a move names for a resource.
fn named(mv: &Move, resource: Resource) -> Vec<Source> {
    let Move::Act(action, _) = mv else { return Vec::new() };
    match (action, resource) {
        (Action::Build(build), Resource::Coal) => build.coal.to_vec(),
        (Action::Build(build), Resource::Iron) => build.iron.to_vec(),
        (Action::Link(Link::Rail(rail)), Resource::Coal) => vec![rail.coal],
        (Action::Link(Link::TwoRails(first, second, _)), Resource::Coal) => vec![first.coal, second.coal],
        (Action::Link(Link::TwoRails(.., beer)), Resource::Beer) => vec![*beer],
        (Action::Develop(first, second), Resource::Iron) => {
            std::iter::once(first).chain(second).map(|step| step.iron).collect()
        }
        (Action::Sell(sales), Resource::Beer) => sales.iter().flat_map(|sale| sale.beer.to_vec()).collect(),
        _ => Vec::new(),
    }
}

/// The cubes or barrels on these spaces.
fn stock(table: &Table, resource: Resource, spaces: Set<Space>) -> usize {
    usize::from(table.board.total_stock(spaces & table.board.of_industry(resource.producer())))
}

fn off_tiles(table: &Table, resource: Resource) -> usize {
    table.market(resource).map_or(table.barrels().len(), |market| usize::from(market.cubes()))
}

#[test]
fn cubes_and_barrels_come_with_new_tiles_and_go_as_the_move_says() {
    for (position, mv) in sample(1) {
        let before = position.table();
        let after = before.act(mv, &mut |_, _| {}).unwrap();
        let (cleared, built) = match mv {
            Move::Act(Action::Build(build), _) => (Set::of(build.space), before.me().mat.next(build.industry)),
            Move::Liquidate(space) => (Set::of(*space), None),
            _ => (Set::EMPTY, None),
        };
        for resource in Resource::all() {
            let total = |table| stock(table, resource, Set::ALL) + off_tiles(table, resource);
            let new = built.filter(|kind| kind.industry() == resource.producer());
            let (on_tiles, elsewhere): (Vec<Source>, Vec<Source>) =
                named(mv, resource).into_iter().partition(|source| matches!(source, Source::Tile(_)));
            // What an empty market sells comes from the endless stock (M1).
            let consumed = on_tiles.len() + elsewhere.len().min(off_tiles(before, resource));
            assert_eq!(
                total(&after) + consumed + stock(before, resource, cleared),
                total(before) + new.map_or(0, |kind| usize::from(kind.starting_stock(before.era()))),
                "{resource} in {mv}"
            );
        }
    }
}

#[test]
fn ending_a_turn_leaves_the_markets_and_the_lasting_tiles_alone() {
    for history in GAMES.iter().map(Game::history) {
        for (index, entry) in history.entries().iter().enumerate().filter(|(_, entry)| entry.mv.is_none()) {
            let (before, after) = (history.table_before(index), &entry.table);
            assert_eq!((after.coal, after.iron), (before.coal, before.iron));
            for space in Space::all() {
                let stays = |tile: &Tile| after.era == before.era || tile.kind.spec().level > 1;
                assert_eq!(after.board.tile(space), before.board.tile(space).filter(stays));
            }
        }
    }
}

#[test]
fn every_tile_is_on_its_mat_on_the_map_or_known_to_be_gone() {
    for history in GAMES.iter().map(Game::history) {
        let mut gone: Vec<(Seat, TileKind)> = Vec::new();
        for entry in history.entries() {
            gone.extend(entry.events.iter().filter_map(|event| match *event {
                Event::Developed { kind, .. } | Event::Liquidated { kind, .. } => Some((entry.seat, kind)),
                Event::Built { replaced, .. } => replaced.map(|tile| (tile.owner, tile.kind)),
                _ => None,
            }));
            let table = &entry.table;
            if let Some(scored) = entry.scored.as_ref().filter(|scored| scored.era != table.era) {
                let tiles = Space::all().filter_map(|space| scored.board.tile(space));
                gone.extend(tiles.filter(|tile| tile.kind.spec().level == 1).map(|tile| (tile.owner, tile.kind)));
            }
            for seat in table.seats() {
                let on_mat = Industry::all().flat_map(|industry| table.player(seat).mat.stack(industry));
                let on_map = table.board.tiles_of(seat).iter().map(|space| table.board.kind(space));
                let lost = gone.iter().filter(|(owner, _)| *owner == seat).map(|&(_, kind)| kind);
                let mut counts = [0; TileKind::COUNT];
                on_mat.chain(on_map).chain(lost).for_each(|kind| counts[kind.index()] += 1);
                assert!(TileKind::all().all(|kind| counts[kind.index()] == kind.spec().count), "{entry:?}");
            }
        }
    }
}

#[test]
fn a_producer_is_flipped_exactly_when_it_is_empty() {
    for (position, _) in sample(1) {
        for tile in Space::all().filter_map(|space| position.table().board().tile(space)) {
            let empty = tile.kind.industry().produces().is_none() || tile.flipped;
            assert_eq!(tile.stock == 0, empty, "{tile:?}");
        }
    }
}

#[test]
fn the_events_account_for_every_pound_and_point() {
    for history in GAMES.iter().map(Game::history) {
        let (mut money, mut points) = ([17; Seat::COUNT], [0; Seat::COUNT]);
        for entry in history.entries() {
            for event in &entry.events {
                let (seat, pounds, vp) = match *event {
                    Event::Paid(price) | Event::Consumed { price, .. } => (entry.seat, -price, 0),
                    Event::Supplied { takings: gain, .. }
                    | Event::Borrowed { money: gain, .. }
                    | Event::Liquidated { proceeds: gain, .. }
                    | Event::Rewarded { bonus: Bonus::Money(gain), .. } => (entry.seat, gain, 0),
                    Event::Rewarded { bonus: Bonus::Vp(vp), .. } => (entry.seat, 0, vp),
                    Event::Collected { seat, money } => (seat, money, 0),
                    Event::Defaulted { seat, debt, lost } => (seat, debt, -lost),
                    Event::Scored { seat, vp } => (seat, 0, vp),
                    _ => continue,
                };
                money[seat.index()] += pounds;
                points[seat.index()] += vp;
            }
            let players = entry.table.players.0;
            assert_eq!((players.map(|player| player.money), players.map(|player| player.vp)), (money, points));
            let settling = matches!(entry.table.phase, Phase::Shortfall | Phase::Settled);
            assert!(players.iter().all(|player| player.vp >= 0 && (settling || player.money >= 0)), "{entry:?}");
        }
    }
}
