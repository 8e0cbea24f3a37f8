//! The menu of an open game.

use super::seats::USUAL_STAND_IN;
use crate::command::{Command, Dialog, Entrance, Link, LinkKind, RoomCommand};
use crate::game::proposal;
use crate::mode::{OpenGame, PlayIntent, ViewIntent};
use crate::room::Relays;
use crate::route::Route;
use crate::scene::control::Button;
use crate::t;
use crate::turn::TurnIntent;

pub fn menu(game: &OpenGame, relays: &Relays) -> Vec<Button> {
    let (turn, play) = (game.turn(), game.as_play());
    let (whole, own) = (turn.game().is_some(), game.as_lesson().is_none() && game.as_drill().is_none());
    let mut items = vec![
        Button::with_icon("rules", t!("rules"), Dialog::Rules(None)),
        Button::with_icon("log", t!("log"), Dialog::Log),
        Button::with_icon("later-2", t!("replay"), ViewIntent::Seek(turn.moves())),
        Button::with_icon("mat", t!("mats"), Dialog::Mat(game.table().to_move().unwrap_or_default())),
        Button::with_icon("income", t!("income-track"), Dialog::Income),
        Button::with_icon("cards", t!("cards"), Dialog::Cards),
    ];
    items.extend(game.can_hide_hand().then(|| Button::with_icon("cards", t!("hide-hand"), TurnIntent::Hide)));
    items.extend(game.history().scorings().enumerate().map(|(index, table)| {
        Button::with_icon("vp-open", t!("scoring-of", era = table.era().id()), ViewIntent::ShowScoring(index))
    }));
    let writer = turn.hand().map(|(seat, _)| seat).or(turn.own_seats().sole()).filter(|_| play.is_some());
    items.extend(writer.map(|seat| Button::with_icon("notes", t!("notes"), Dialog::Notes(seat))));
    let last_turn = play.and_then(|play| play.turn_start(turn.first_missed(turn.local_seats())));
    let last_turn = last_turn.filter(|_| !turn.is_over() && !turn.has_open_work() && !turn.local_seats().is_empty());
    items
        .extend(last_turn.map(|moves| Button::with_icon("undo", t!("take-back-turn"), Dialog::ConfirmTakeBack(moves))));
    let link = match (game.room(), whole) {
        (Some(_), true) => LinkKind::Room,
        (Some(_), false) => LinkKind::Live,
        (None, true) => LinkKind::Game,
        (None, false) => LinkKind::Watch,
    };
    items.extend(own.then(|| Button::with_icon("link", t!("share"), Dialog::Share(Link::to(link)))));
    items.extend(play.filter(|play| play.can_choose_seats()).map(|play| {
        let words = if play.is_by_link() || play.room().is_some() { t!("seats-change") } else { t!("seats-carry-on") };
        Button::with_icon("order", words, PlayIntent::ChooseSeats)
    }));
    if play.is_some() && whole && !turn.is_over() && !game.cast().people().is_empty() {
        let is_under_way = !proposal::has_ended(game.header());
        items.extend(match game.room() {
            Some(_) => Some(Button::with_icon("link", t!("seats-carry-on"), Dialog::ConfirmClose)),
            None => (*relays != Relays::Off && is_under_way)
                .then(|| Button::with_icon("friends", t!("room-move-in"), RoomCommand::Enter(Entrance::MoveIn))),
        });
        let has_a_say = is_under_way && !turn.own_seats().is_empty();
        items.extend(has_a_say.then(|| Button::with_icon("bot", t!("seats"), Dialog::Seats(USUAL_STAND_IN))));
    }
    items.extend((whole && own).then(|| Button::with_icon("export", t!("export"), Dialog::Export)));
    items.extend([
        Button::with_icon("import", t!("import"), Dialog::Import),
        Button::with_icon("settings", t!("settings"), Dialog::Settings),
        Button::with_icon("info", t!("about"), Dialog::About),
        Button::with_icon("home", t!("home"), Command::Go(Route::Home)),
    ]);
    items
}
