//! What the page asks before it acts.

use brass_room::Invitation;
use brass_rules::Seat;

use crate::command::{Entrance, RoomCommand};
use crate::game::agreement;
use crate::game::proposal::Change;
use crate::mode::{OpenGame, Play, PlayIntent};
use crate::scene::board::Pieces;
use crate::scene::control::{Button, Control};
use crate::text::{List, Message, changes, prompts};
use crate::turn::{Target, TurnIntent};
use crate::{message, t};

/// The places that a tap fell between.
pub fn which(game: &OpenGame, places: &[Target]) -> Vec<(Message, Control)> {
    let pieces = Pieces::of(game);
    places.iter().filter_map(|&place| Some((pieces.describe(place)?, Control::plain(place)))).collect()
}

/// Something to confirm, and the button that does.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub words: Message,
    pub yes: Button,
}

impl Question {
    pub fn peek(game: &OpenGame, seat: Seat) -> Self {
        let name = game.cast().name(seat);
        Self {
            words: message!("are-you", name = name),
            yes: Button::new(t!("reveal", name = name), TurnIntent::Peek(seat)),
        }
    }

    pub fn take_back(game: &OpenGame, moves: usize) -> Self {
        let turn = game.turn();
        let (words, yes) = if game.as_play().and_then(Play::last_own_turn) == Some(moves) {
            (message!("take-back-last"), t!("take-back-last-yes"))
        } else {
            let words = prompts::take_back(game.history().rewound(moves).table(), game.cast(), turn.moves() - moves);
            (words, if turn.local_seats() == turn.people() { t!("go-back") } else { t!("take-back-ask") })
        };
        Self { words, yes: Button::new(yes, PlayIntent::TakeBack(moves)) }
    }

    pub fn change(game: &OpenGame, change: Change) -> Self {
        let (about, done) = match change {
            Change::StandIn(..) => (t!("about-stand-in"), t!("stand-in-yes")),
            _ => (t!("about-end"), t!("end-game")),
        };
        let is_settled = agreement::carries(game.cast(), change, game.turn().own_seats());
        let yes = Button::new(if is_settled { done } else { t!("take-back-ask") }, PlayIntent::Propose(change));
        Self { words: Message::new(changes::question(change, game.cast()), about), yes }
    }

    pub fn room(entrance: Entrance, relays: &[String]) -> Self {
        let is_to_watch = |text: &str| matches!(Invitation::find(text), Some(Ok((it, _))) if it.is_to_watch());
        let (head, yes) = match &entrance {
            Entrance::Join(text) if is_to_watch(text) => (t!("room-ask-watch"), t!("room-watch")),
            Entrance::New | Entrance::MoveIn => (t!("room-ask-make"), t!("room-make")),
            Entrance::Join(_) => (t!("room-ask-join"), t!("room-join")),
        };
        let hosts = relays.iter().map(|url| url.split_once("://").map_or(url.as_str(), |(_, host)| host));
        let trust = (!matches!(&entrance, Entrance::Join(text) if is_to_watch(text))).then(|| t!("room-trust"));
        let about: Vec<String> = [t!("room-about", relays = List::And.of(hosts))].into_iter().chain(trust).collect();
        let words = Message::new(head, about.join("\n"));
        Self { words, yes: Button::new(yes, RoomCommand::AgreeAndEnter(entrance)) }
    }

    pub fn close_room(game: &OpenGame) -> Self {
        let (words, yes) = if game.turn().own_seats().is_empty() {
            (message!("room-ask-leave"), t!("room-leave"))
        } else {
            (message!("room-ask-close"), t!("seats-carry-on"))
        };
        Self { words, yes: Button::new(yes, RoomCommand::Close) }
    }
}
