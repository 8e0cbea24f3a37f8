//! The bar while no person is making a move on this device.

use brass_rules::{Phase, Seat, Set};

use super::parts::{Bar, Chip, Consequence, Primary, Skip, Tone};
use crate::command::{Command, Dialog, Link};
use crate::game::request::Request;
use crate::mode::{OpenGame, Play, PlayIntent};
use crate::scene::control::{Control, Look};
use crate::scene::log;
use crate::text::{Message, names, prompts, story};
use crate::turn::{BotFault, BotState, BotTurn, Turn, TurnIntent};
use crate::{message, t};

pub fn hand_over(game: &OpenGame, seat: Seat) -> Bar {
    let (turn, owes_answer) = (game.turn(), game.as_play().is_some_and(Play::owes_answer));
    let (name, alone) = (turn.cast().name(seat), turn.local_seats().len() == 1);
    Bar {
        tone: Tone::HandOver,
        message: if alone { message!("your-turn", name = name) } else { prompts::hand_over(turn.table(), name) },
        chips: Vec::from_iter(owes_answer.then(|| Chip::button("link", t!("send-answer"), Command::Send(Link::GAME)))),
        primary: Some(Primary { icon: Some("cards"), ..Primary::new(TurnIntent::Reveal, t!("reveal", name = name)) }),
        ..Bar::default()
    }
}

pub fn claiming(turn: &Turn, seats: Set<Seat>) -> Bar {
    let cast = turn.cast();
    let chip = |seat| Chip {
        colour: Some(cast.colour(seat)),
        text: cast.name(seat).to_owned().into(),
        control: Some(Control::chosen_if(seats.contains(seat), PlayIntent::Seat(seat))),
        ..Chip::default()
    };
    let mut primary = Primary::new(PlayIntent::Claim, t!("seats-play-as", names = names::seats(cast, seats)));
    if seats.is_empty() {
        (primary.label, primary.control.look) = (message!("seats-choose"), Look::Unavailable);
    }
    let rivals = turn.seats_of_others(seats);
    let warning = t!("seats-warning", names = names::seats(cast, rivals), count = rivals.len());
    Bar {
        message: message!("seats-ask"),
        consequences: Vec::from_iter((!rivals.is_empty()).then_some(Consequence {
            icon: "warning",
            text: warning,
            warning: true,
        })),
        chips: cast.people().iter().map(chip).collect(),
        cancel: (!turn.local_seats().is_empty()).then_some(PlayIntent::KeepSeats.into()),
        primary: Some(primary),
        ..Bar::default()
    }
}

pub fn elsewhere(game: &OpenGame, seat: Seat) -> Bar {
    let (cast, local, name) = (game.cast(), game.turn().local_seats(), game.cast().name(seat));
    if game.turn().game().is_none() {
        return Bar { message: message!("watching", name = name), ..Bar::default() };
    }
    let hand = |own| match local.sole() {
        Some(_) => Chip::button("cards", t!("my-hand"), TurnIntent::Peek(own)),
        None => Chip::button("cards", t!("hand-of", name = cast.name(own)), Dialog::ConfirmPeek(own)),
    };
    let links = [Chip::button("fit", t!("share-qr"), Dialog::Share(Link::GAME)), paste_link()];
    let head = match game.table().phase() {
        Phase::Shortfall => t!("has-shortfall", name = name),
        _ => t!("waiting-for", name = name),
    };
    let (body, send) = if game.as_play().is_some_and(Play::has_sent_link) {
        (t!("waiting-sent"), t!("send-again"))
    } else {
        (t!("waiting-unsent"), t!("send-to", name = name))
    };
    Bar {
        tone: Tone::HandOver,
        message: Message::new(head, body),
        chips: local.iter().map(hand).chain(links).collect(),
        primary: Some(Primary::new(Command::Send(Link::GAME), send)),
        ..Bar::default()
    }
}

fn paste_link() -> Chip {
    Chip::button("link", t!("paste-link"), Dialog::Import)
}

pub fn peeking(turn: &Turn, seat: Seat) -> Bar {
    Bar {
        colour: Some(turn.cast().colour(seat)),
        message: message!("peeking", name = turn.cast().name(seat)),
        primary: Some(Primary::new(TurnIntent::Hide, t!("hide-hand"))),
        ..Bar::default()
    }
}

pub fn voting(turn: &Turn, request: Request) -> Bar {
    let cast = turn.cast();
    let awaited = cast.people() - request.agreed;
    let (chips, primary) = match awaited.first().filter(|_| (awaited & turn.local_seats()).is_empty()) {
        Some(voter) => (
            vec![Chip::button("close", t!("vote-withdraw"), PlayIntent::Vote(false)), paste_link()],
            Primary::new(Command::Send(Link::GAME), t!("send-to", name = cast.name(voter))),
        ),
        None => (
            vec![Chip::button("close", t!("vote-decline"), PlayIntent::Vote(false))],
            Primary::new(PlayIntent::Vote(true), t!("vote-accept")),
        ),
    };
    let message = prompts::vote(turn.history().rewound(request.to).table(), cast, request.agreed);
    Bar { tone: Tone::HandOver, message, chips, primary: Some(primary), ..Bar::default() }
}

pub fn bot(turn: &Turn, seat: Seat, bot: &BotTurn) -> Bar {
    let (cast, name) = (turn.cast(), turn.cast().name(seat));
    let (message, button) = match bot.state {
        BotState::Thinking | BotState::Playing(_) => {
            let told = log::bot_move(turn).and_then(|entry| Some(story::moved(cast, entry, entry.mv.as_ref()?)));
            let head = match turn.table().phase() {
                _ if turn.is_paused() => t!("bot-paused", name = name),
                Phase::Shortfall => t!("has-shortfall", name = name),
                _ => t!("bot-thinking", name = name),
            };
            (told.unwrap_or_else(|| Message::new(head, names::player(cast.player(seat)))), None)
        }
        BotState::Elsewhere => (message!("bot-elsewhere", name = name), Some(t!("bot-play-here"))),
        BotState::Failed(fault) => {
            let why = match fault {
                BotFault::Unstarted => t!("bot-unstarted"),
                BotFault::Stopped => t!("bot-stopped"),
                BotFault::Illegal => t!("bot-illegal"),
                BotFault::UnknownLevel => t!("bot-unknown"),
            };
            (
                Message::new(t!("bot-cannot-move", name = name), why),
                (fault != BotFault::UnknownLevel).then(|| t!("try-again")),
            )
        }
    };
    let may_hand_over = turn.hand().is_none() && turn.local_seats().len() > 1;
    Bar {
        tone: Tone::Bot,
        skip: bot.is_under_way().then_some(if may_hand_over { Skip::Aside } else { Skip::WithButtons }),
        paused: (bot.is_under_way() && turn.people().is_empty()).then_some(turn.is_paused()),
        message,
        refused: matches!(bot.state, BotState::Failed(_)),
        primary: button.map(|words| Primary::new(TurnIntent::WakeBot, words)),
        ..Bar::default()
    }
}
