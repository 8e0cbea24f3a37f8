//! The board's idea of connection, against a plain search.

use super::games::sample;
use crate::*;

/// The distance of every location from one (G3).
fn distances(board: &Board, from: Location) -> [Option<usize>; Location::COUNT] {
    let mut distances = [None; Location::COUNT];
    distances[from.index()] = Some(0);
    let mut queue = std::collections::VecDeque::from([(from, 0)]);
    while let Some((here, distance)) = queue.pop_front() {
        for route in board.linked().iter().filter(|route| route.touches().contains(&here)) {
            for &next in route.touches() {
                if distances[next.index()].is_none() {
                    distances[next.index()] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
    }
    distances
}

#[track_caller]
fn assert_shortest(board: &Board, from: Area, to: Area, distance: Option<usize>) {
    let path = board.path(from, to);
    assert_eq!(path.as_ref().map(Vec::len), distance, "{from:?} to {to:?} over {:?}", board.linked());
    assert_eq!(board.connected(from).overlaps(to), distance.is_some());
    if let Some(path) = path {
        let end = path.iter().fold(from, |here, &route| {
            assert!(board.linked().contains(route) && Area::touched_by(route).overlaps(here), "{path:?}");
            Area::touched_by(route)
        });
        assert!(end.overlaps(to), "{path:?} does not reach {to:?}");
    }
}

#[test]
fn a_path_is_a_shortest_way_along_built_links() {
    for (position, _) in sample(53) {
        let board = position.table().board();
        for from in Location::all() {
            let distances = distances(board, from);
            for to in Location::all() {
                assert_shortest(board, Area::of(from), Area::of(to), distances[to.index()]);
            }
            let merchants = Location::all().filter(|town| town.bonus().is_some());
            let nearest = merchants.filter_map(|town| distances[town.index()]).min();
            assert_shortest(board, Area::of(from), Area::MERCHANT_TOWNS, nearest);
            assert_shortest(board, Area::MERCHANT_TOWNS, Area::of(from), nearest);
        }
    }
}
