//! When each of a first game's tips applies. Their words are in `tips.ftl`.

use brass_rules::{ActionKind, Industry, Money, Phase};

use crate::game::tags;
use crate::text;
use crate::turn::{Target, Turn};

/// Less than this builds little.
const POOR: Money = 8;

/// The id of every tip, the most pressing first, and whether it applies to the move about to be made.
pub fn tips(turn: &Turn) -> Option<[(&'static str, bool); 12]> {
    let composer = turn.composer().filter(|_| tags::gives_tips(turn.header()))?;
    let (table, seat) = (turn.table(), composer.view().seat());
    let (player, board, iron) = (table.player(seat), table.board(), table.iron_market());
    let acting = table.phase() != Phase::Shortfall;
    let can = |action| composer.tap(Target::Action(action)).is_ok();
    let unsold = board.tiles(seat).any(|(_, tile)| !tile.flipped && Industry::SOLD.contains(tile.kind.industry()));
    Some([
        ("shortfall", !acting),
        ("start", table.round() == 1),
        ("last-round", acting && table.is_final_round()),
        ("order", acting && table.round() == 2),
        ("can-sell", can(ActionKind::Sell)),
        ("poor", player.money < POOR && can(ActionKind::Loan) && !table.is_final_round()),
        ("cannot-sell", acting && unsold && !can(ActionKind::Sell)),
        ("flipped", !(board.tiles_of(seat) & board.flipped()).is_empty()),
        ("no-build", acting && !can(ActionKind::Build)),
        (
            "iron-wanted",
            acting
                && player
                    .mat
                    .next(Industry::Iron)
                    .is_some_and(|works| works.starting_stock(table.era()) <= iron.slots() - iron.cubes()),
        ),
        ("in-debt", player.income.level() < 0 && !table.is_final_round()),
        ("deck-empty", table.deck() == 0),
    ])
}

/// A tip's words, as HTML.
pub fn words(id: &str) -> String {
    text::format(&format!("tip-{id}"), &[])
}
