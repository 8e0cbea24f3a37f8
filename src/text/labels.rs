//! Headings, buttons and other fixed words.

use brass_rules::{Card, Era, Seat, Table, TileKind};

use super::count;
use super::names::{self, pounds};
use crate::play::Colour;

pub const BRAND: &str = "Brass:";
pub const EDITION: &str = "Birmingham";
pub const TITLE: &str = "Brass: Birmingham";
pub const UNOFFICIAL: &str = "unofficial fan-made edition";
pub const CREDITS: &str = "Brass: Birmingham was designed by Gavan Brown, Matt Tolman and Martin Wallace, and is published by Roxley. This edition is not theirs, nor endorsed by them.";

pub const CLOSE: &str = "Close";
pub const CANCEL: &str = "Cancel";
pub const BACK: &str = "Back";
pub const UNDO: &str = "Undo";
pub const END_TURN: &str = "End turn";
pub const DONE: &str = "Done";
pub const MENU: &str = "Menu";
pub const HOME: &str = "Home";

pub const MAP: &str = "Map";
pub const WHOLE_MAP: &str = "Whole map";
pub const MAP_KEY: [&str; 3] = ["Canal", "Rail", "Both"];
pub const PROMPT: &str = "Prompt";
pub const TURN_ORDER: &str = "Turn order";
pub const MARKETS: &str = "Markets";
pub const LOG: &str = "Log";
pub const EMPTY_LOG: &str = "Nothing has happened yet.";
pub const ACTIONS: &str = "Actions";
pub const NEXT_TILES: &str = "Next on your mat";
pub const RECAP: &str = "Since your last turn";
pub const MATS: &str = "Mats";
pub const SPENT: &str = "spent";
pub const INCOME: &str = "income";
pub const LINKS_LEFT: &str = "links left";
pub const VP: &str = "VP";
pub const PROJECTED: &str = "proj.";

pub const KEY: &str = "Key";
pub const MAT_KEY: [&str; 4] = [
    "VP each era, once flipped",
    "Income spaces when it flips",
    "VP it gives each adjoining link",
    "Beer it takes to sell",
];

pub const NEW_GAME: &str = "New game";
pub const START: &str = "Start game";
pub const PLAYERS: &str = "Players";
pub const FIRST_ORDER: &str = "First order";
pub const RANDOM: &str = "Random";
pub const AS_ENTERED: &str = "As entered";
pub const GAME: &str = "Game";
pub const SEED: &str = "Seed";
pub const SEED_HINT: &str = "random if left empty";
pub const INTRODUCTORY_HINT: &str = "The Canal Era only, with extra points for money, income and higher tiles.";

pub const IMPORT: &str = "Import a game";
pub const IMPORT_HINT: &str =
    "Paste a link, with or without the message around it, or a game record. Or choose a file, or drop one here.";
pub const CHOOSE_FILE: &str = "Choose a file";
pub const PASTE_HERE: &str = "Link or record";
pub const OPEN: &str = "Open";
pub const EXPORT: &str = "Export game";
pub const EXPORT_HINT: &str =
    "The record holds the whole deal. Anyone who reads it can see every hand, and every card still to be drawn.";
pub const SAVE_FILE: &str = "Save as a file";

pub fn round(table: &Table) -> String {
    format!("Round {} of {} · deck {}", table.round(), table.player_count().rounds(), table.deck())
}

pub fn actions_left(actions: u8) -> String {
    count(actions.into(), "action left", "actions left")
}

pub fn hand(name: &str) -> String {
    format!("{name}’s hand")
}

pub fn hidden_hand(name: &str) -> String {
    format!("{name}’s hand, hidden")
}

pub fn more_lit(choices: usize) -> String {
    format!("{choices} more lit")
}

pub fn player_count(players: usize) -> String {
    format!("{players} players")
}

pub fn player_name(row: usize) -> String {
    format!("Name of player {}", row + 1)
}

pub fn change_colour(row: usize, colour: Colour) -> String {
    format!("Colour of player {}: {}. Change it", row + 1, names::colour(colour))
}

pub fn mat(name: &str) -> String {
    format!("{name}’s mat")
}

pub fn mat_summary(table: &Table, seat: Seat) -> String {
    let player = table.player(seat);
    let loan = player
        .income
        .after_loan()
        .map_or("too low for a loan".to_owned(), |lower| format!("{} after a loan", pounds(lower.level())));
    format!(
        "{} · {} · {} · income {} (space {}), {loan}",
        pounds(player.money),
        count(table.board().links_left(seat), "link left", "links left"),
        count(player.hand_size.into(), "card", "cards"),
        pounds(player.income.level()),
        player.income.space(),
    )
}

pub fn choose_tile(kind: TileKind) -> String {
    format!("Choose {}", names::tile(kind))
}

pub fn copies_left(copies: usize) -> String {
    if copies == 0 { "gone".to_owned() } else { format!("×{copies}") }
}

pub fn mat_note(kind: TileKind, is_next: bool) -> String {
    let limit = match (kind.spec().eras.sole(), kind.spec().can_develop) {
        (Some(Era::Canal), _) => Some("canal only"),
        (Some(Era::Rail), _) => Some("rail only"),
        (None, false) => Some("can’t develop"),
        (None, true) => None,
    };
    is_next.then_some("next").into_iter().chain(limit).collect::<Vec<_>>().join(" · ")
}

pub fn discards(cards: &[Card]) -> String {
    let kinds: brass_rules::Set<Card> = cards.iter().copied().collect();
    let grouped = kinds.iter().map(|kind| match cards.iter().filter(|&&card| card == kind).count() {
        1 => names::card(kind).to_owned(),
        copies => format!("{} ×{copies}", names::card(kind)),
    });
    if cards.is_empty() {
        "No discards in this era.".to_owned()
    } else {
        format!("Discards: {}.", super::list(grouped, "and"))
    }
}

pub fn scoring_of(era: Era) -> String {
    format!("{} scoring", names::era(era))
}
