//! What is preselected. Each default is shown before confirming, and can be changed.

use brass_rules::{Card, Set, Source, Table, View};

/// A merchant's barrel, for its bonus; then one's own tile; then a rival's that will not flip.
pub fn source(table: &Table, allowed: Set<Source>) -> Option<Source> {
    allowed.iter().min_by_key(|&source| {
        let tile = if let Source::Tile(space) = source { table.board().tile(space) } else { None };
        match tile {
            None => (0, 0),
            // Of one's own, the one nearest to flipping.
            Some(tile) if Some(tile.owner) == table.to_move() => (1, tile.stock),
            Some(tile) => (2, u8::MAX - tile.stock),
        }
    })
}

/// Only a card that cannot be missed: the one that fits, one with no space left to use, or a duplicate.
pub fn card(view: &View, allowed: Set<Card>) -> Option<Card> {
    let useless = allowed.filter(|card| !view.table().has_use_for(view.seat(), card));
    let duplicates = allowed.filter(|card| view.hand().count(card) > 1);
    allowed.sole().or(useless.first()).or(duplicates.first())
}
