//! What the table may agree on: asked, and told.

use brass_rules::{History, Seat, Set, Table};

use super::{List, Message, names, prompts};
use crate::game::Cast;
use crate::game::agreement::{Poll, Topic};
use crate::game::proposal::Change;
use crate::{message, t};

pub fn question(change: Change, cast: &Cast) -> String {
    match change {
        Change::StandIn(seats, bot) => t!("ask-stand-in", names = names::seats(cast, seats), level = bot.level_id()),
        _ => t!("ask-end"),
    }
}

pub fn poll(poll: Poll, history: &History, cast: &Cast) -> Message {
    match poll.topic {
        Topic::Back(to) => prompts::vote(history.rewound(to).table(), cast, poll.agreed),
        Topic::Change(change) => {
            let (agreed, awaited) = (names::seats(cast, poll.agreed), names::seats(cast, poll.awaited));
            let body = t!("vote-in-favour", names = agreed, awaited = awaited, count = poll.awaited.len());
            Message::new(question(change, cast), body)
        }
    }
}

/// A line of the log for each seat that it is about. `name` stands for that seat's player.
pub fn told(change: Change, name: &str) -> Vec<(Option<Seat>, Message)> {
    let each = |seats: Set<Seat>, words: Message| seats.iter().map(|seat| (Some(seat), words.clone())).collect();
    match change {
        Change::StandIn(seats, bot) => each(seats, message!("log-stand-in", name = name, level = bot.level_id())),
        Change::Return(seats) => each(seats, message!("log-returned", name = name)),
        Change::Moved(seats) => each(seats, message!("log-moved", name = name)),
        Change::End => vec![(None, message!("log-ended"))],
        Change::Resume => vec![(None, message!("log-resumed"))],
    }
}

/// The best first. Points are projected where the game shows that, until it is over.
pub fn standings(table: &Table, cast: &Cast, shows_projection: bool) -> String {
    let is_projected = shows_projection && table.to_move().is_some();
    let vp = |seat| if is_projected { table.projected_vp(seat) } else { table.player(seat).vp };
    let mut seats: Vec<Seat> = table.seats().iter().collect();
    seats.sort_by_key(|&seat| (-vp(seat), table.place(seat)));
    let figure = |seat| t!("log-figure-of", name = cast.name(seat), figure = names::number(vp(seat)));
    let figures = List::Commas.of(seats.into_iter().map(figure));
    if is_projected { t!("standings-projected", figures = figures) } else { t!("standings", figures = figures) }
}
