//! The bar in a room, while the game waits for another device.

use brass_room::Contact;
use brass_rules::Seat;

use super::parts::{Bar, Chip, Primary, Tone};
use super::waiting;
use crate::command::{Command, Dialog, Link, RoomCommand};
use crate::mode::{InRoom, OpenGame};
use crate::t;
use crate::text::{Message, changes};
use crate::turn::{BotFault, Turn};

pub fn elsewhere(game: &OpenGame, room: &InRoom, seat: Seat) -> Bar {
    let (turn, name) = (game.turn(), game.cast().name(seat));
    let is_bot = game.cast().player(seat).is_bot();
    if let Some(fault) = room.bot_fault {
        let retry = (fault != BotFault::UnknownLevel)
            .then(|| Primary::new(Command::from(RoomCommand::RetryBot), t!("try-again")));
        return Bar {
            tone: Tone::Waiting,
            message: waiting::bot_fault(fault, name),
            refused: true,
            primary: retry,
            ..Bar::default()
        };
    }
    let head = match turn.poll() {
        Some(poll) => changes::poll(poll, game.history(), game.cast()).head,
        None if is_bot => t!("bot-thinking", name = name),
        None => waiting::whose_turn(turn, seat),
    };
    let mut bar =
        Bar { tone: Tone::Waiting, message: Message::new(head, standing(turn, room, seat)), ..Bar::default() };
    if !room.seats.is_empty() {
        bar.chips = match turn.resident() {
            // The ways to send and to receive a turn need the room.
            Some(_) if room.contact == Contact::Cut => Vec::new(),
            Some(_) => vec![Chip::button("scratch", t!("try-ahead"), Command::TryAhead)],
            None => waiting::hands(turn),
        };
    }
    if !is_bot && (!room.seats.is_empty() || room.vacant.contains(seat) && turn.game().is_some()) {
        offer_link(&mut bar, game, room, seat);
    }
    bar
}

/// The way to reach the player who is awaited, whose page may be closed.
pub fn offer_link(bar: &mut Bar, game: &OpenGame, room: &InRoom, seat: Seat) {
    let name = game.cast().name(seat);
    if room.contact == Contact::Cut {
        bar.chips.push(waiting::paste_link());
        bar.primary = Some(Primary::new(Command::Send(Link::GAME), t!("send-to", name = name)));
    } else if room.vacant.contains(seat) {
        bar.chips.push(Chip::button("friends", t!("room-invite", name = name), Dialog::Share(Link::ROOM)));
    } else {
        bar.chips.push(Chip::button("link", t!("room-remind", name = name), Command::Send(Link::ROOM)));
    }
}

/// How this device stands with the relays, unless all is well.
pub fn trouble(room: &InRoom) -> Option<String> {
    Some(match room.contact {
        _ if room.is_closed => t!("room-closed"),
        Contact::Cut if room.has_unsent => t!("room-cut-unsent"),
        Contact::Cut if room.is_table => t!("room-cut-table"),
        Contact::Cut => t!("room-cut"),
        Contact::Connecting => t!("room-connecting"),
        Contact::Sending => t!("room-sending"),
        Contact::InTouch => return None,
    })
}

fn standing(turn: &Turn, room: &InRoom, seat: Seat) -> String {
    let last = turn.history().entries().iter().rfind(|entry| turn.people().contains(entry.seat));
    let was_own = last.is_some_and(|entry| room.seats.contains(entry.seat));
    trouble(room).unwrap_or_else(|| match turn.cast().player(seat).is_bot() {
        _ if turn.poll().is_some() => t!("room-voting"),
        false if room.vacant.contains(seat) => t!("room-vacant"),
        _ if was_own => t!("room-sent"),
        _ => t!("room-live"),
    })
}
