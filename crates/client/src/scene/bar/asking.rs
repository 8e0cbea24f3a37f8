//! The bar while the table has something to settle before the game goes on.

use brass_rules::{Seat, Set};

use super::parts::{Bar, Chip, Consequence, Primary, Tone};
use super::{room, waiting};
use crate::command::{Command, Dialog, Link};
use crate::game::agreement::{Poll, Topic};
use crate::game::proposal::Change;
use crate::mode::{OpenGame, Play, PlayIntent};
use crate::scene::control::{Control, Look};
use crate::scene::scoring;
use crate::text::{List, Message, changes, names};
use crate::{message, t};

pub fn claiming(game: &OpenGame, seats: Set<Seat>) -> Bar {
    let (turn, cast, in_room) = (game.turn(), game.cast(), game.room());
    let is_taken = |seat| in_room.is_some_and(|room| !(room.vacant | room.seats).contains(seat));
    let chip = |seat| Chip {
        colour: Some(cast.colour(seat)),
        text: Message::new(cast.name(seat).to_owned(), if is_taken(seat) { t!("seat-taken") } else { String::new() }),
        control: Some(Control::chosen_if(seats.contains(seat), PlayIntent::Seat(seat))),
        ..Chip::default()
    };
    let table = in_room
        .filter(|room| room.seats.is_empty())
        .map(|_| Chip::new("fit", message!("seat-table"), Control::plain(PlayIntent::BeTable)));
    let names = names::seats(cast, seats);
    let words =
        if seats.iter().any(is_taken) { t!("seat-ask-for", names = names) } else { t!("seats-play-as", names = names) };
    let mut primary = Primary::new(PlayIntent::Claim, words);
    if seats.is_empty() {
        (primary.label, primary.control.look) = (message!("seats-choose"), Look::Unavailable);
    }
    let rivals = turn.seats_of_others(seats);
    let warning = t!("seats-warning", names = names::seats(cast, rivals), count = rivals.len());
    let message = match in_room.filter(|room| !room.asked.is_empty()) {
        Some(room) => {
            let Message { head, body } = message!("seat-awaited", names = names::seats(cast, room.asked));
            Message::new(head, room::trouble(room).unwrap_or(body))
        }
        None => message!("seats-ask"),
    };
    let has_place = !turn.own_seats().is_empty() || in_room.is_some_and(|room| room.is_table);
    Bar {
        message,
        consequences: Vec::from_iter((!rivals.is_empty()).then_some(Consequence {
            icon: "warning",
            text: warning,
            warning: true,
        })),
        chips: cast.people().iter().map(chip).chain(table).collect(),
        cancel: has_place.then_some(PlayIntent::KeepSeats.into()),
        primary: Some(primary),
        ..Bar::default()
    }
}

pub fn voting(game: &OpenGame, poll: Poll) -> Bar {
    let (own, cast) = (game.turn().own_seats(), game.cast());
    let tone = if game.room().is_some() { Tone::Waiting } else { Tone::HandOver };
    let mut bar = Bar { tone, message: changes::poll(poll, game.history(), cast), ..Bar::default() };
    let Some(voter) = poll.awaited.first().filter(|_| !poll.is_for(own)) else {
        let is_about_own = !(poll.topic.subjects() & own).is_empty();
        let no = if is_about_own { t!("vote-still-here") } else { t!("vote-decline") };
        bar.chips.push(Chip::button("close", no, PlayIntent::Vote(false)));
        bar.primary = Some(Primary::new(PlayIntent::Vote(true), t!("vote-accept")));
        return bar;
    };
    bar.chips.push(Chip::button("close", t!("vote-withdraw"), PlayIntent::Vote(false)));
    match game.room() {
        Some(room) => {
            bar.message.body = List::Sentences.of(room::trouble(room).into_iter().chain([bar.message.body]));
            room::offer_link(&mut bar, game, room, voter);
        }
        None => {
            bar.chips.push(waiting::paste_link());
            bar.primary = Some(Primary::new(Command::Send(Link::GAME), t!("send-to", name = cast.name(voter))));
        }
    }
    // Two people who have gone quiet must not be left waiting for each other.
    if let Topic::Change(Change::StandIn(seats, bot)) = poll.topic {
        let wider = |seat| Dialog::ConfirmChange(Change::StandIn(seats | Set::of(seat), bot));
        let chip = |seat| Chip::button("bot", t!("vote-away-too", name = cast.name(seat)), wider(seat));
        bar.chips.extend(poll.awaited.iter().map(chip));
    }
    bar
}

pub fn ended(game: &OpenGame) -> Bar {
    let has_a_say = !game.turn().own_seats().is_empty();
    let resume = has_a_say.then(|| Chip::button("play", t!("ended-resume"), PlayIntent::Propose(Change::Resume)));
    let must_send = game.as_play().is_some_and(Play::is_by_link) || game.room().is_some_and(|room| room.has_unsent);
    let send = must_send.then(|| Chip::button("link", t!("send-result"), Command::Send(Link::GAME)));
    Bar {
        tone: if game.room().is_some() { Tone::Waiting } else { Tone::HandOver },
        message: Message::new(t!("ended"), changes::standings(game.table(), game.cast(), game.shows_projection())),
        chips: resume.into_iter().chain(send).collect(),
        primary: has_a_say.then(|| Primary::new(Command::Rematch, scoring::rematch(game))),
        ..Bar::default()
    }
}
