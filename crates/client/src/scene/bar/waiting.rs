//! The bar while no person is making a move on this device.

use brass_rules::{Phase, Seat};

use super::parts::{Bar, Chip, Primary, Skip, Tone};
use crate::command::{Command, Dialog, Link};
use crate::mode::{OpenGame, Play};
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

pub fn elsewhere(game: &OpenGame, seat: Seat) -> Bar {
    let name = game.cast().name(seat);
    if game.turn().game().is_none() {
        return Bar { message: message!("watching", name = name), ..Bar::default() };
    }
    let links = [Chip::button("fit", t!("share-qr"), Dialog::Share(Link::GAME)), paste_link()];
    let (body, send) = if game.as_play().is_some_and(Play::has_sent_link) {
        (t!("waiting-sent"), t!("send-again"))
    } else {
        (t!("waiting-unsent"), t!("send-to", name = name))
    };
    Bar {
        tone: Tone::HandOver,
        message: Message::new(whose_turn(game.turn(), seat), body),
        chips: hands(game.turn()).into_iter().chain(links).collect(),
        primary: Some(Primary::new(Command::Send(Link::GAME), send)),
        ..Bar::default()
    }
}

pub fn whose_turn(turn: &Turn, seat: Seat) -> String {
    match turn.table().phase() {
        Phase::Shortfall => t!("has-shortfall", name = turn.cast().name(seat)),
        _ => t!("waiting-for", name = turn.cast().name(seat)),
    }
}

/// A way to each hand that is played on this device.
pub fn hands(turn: &Turn) -> Vec<Chip> {
    let local = turn.local_seats();
    let hand = |own| match local.sole() {
        Some(_) => Chip::button("cards", t!("my-hand"), TurnIntent::Peek(own)),
        None => Chip::button("cards", t!("hand-of", name = turn.cast().name(own)), Dialog::ConfirmPeek(own)),
    };
    local.iter().map(hand).collect()
}

pub fn paste_link() -> Chip {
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

pub fn bot(turn: &Turn, seat: Seat, bot: &BotTurn) -> Bar {
    let (cast, name) = (turn.cast(), turn.cast().name(seat));
    let (message, button) = match bot.state {
        BotState::Thinking | BotState::Playing(_) => {
            let told = log::bot_move(turn).and_then(|entry| Some(story::moved(cast, entry, entry.mv.as_ref()?)));
            let head = match turn.table().phase() {
                _ if turn.is_paused() => t!("bot-paused", name = name),
                _ if !cast.player(seat).is_bot() => whose_turn(turn, seat),
                Phase::Shortfall => whose_turn(turn, seat),
                _ => t!("bot-thinking", name = name),
            };
            let level = Some(cast.player(seat)).filter(|player| player.is_bot()).map(names::player);
            (told.unwrap_or_else(|| Message::new(head, level.unwrap_or_default())), None)
        }
        BotState::Elsewhere => (message!("bot-elsewhere", name = name), Some(t!("bot-play-here"))),
        BotState::Failed(fault) => (bot_fault(fault, name), (fault != BotFault::UnknownLevel).then(|| t!("try-again"))),
    };
    let may_hand_over = turn.hand().is_none() && turn.local_seats().len() > 1;
    Bar {
        tone: Tone::Bot,
        skip: bot.is_under_way().then_some(if may_hand_over { Skip::Aside } else { Skip::WithButtons }),
        paused: (bot.is_under_way() && turn.people().is_empty() && !turn.is_in_room()).then_some(turn.is_paused()),
        message,
        refused: matches!(bot.state, BotState::Failed(_)),
        primary: button.map(|words| Primary::new(TurnIntent::WakeBot, words)),
        ..Bar::default()
    }
}

pub fn bot_fault(fault: BotFault, name: &str) -> Message {
    let why = match fault {
        BotFault::Unstarted => t!("bot-unstarted"),
        BotFault::Stopped => t!("bot-stopped"),
        BotFault::Illegal => t!("bot-illegal"),
        BotFault::UnknownLevel => t!("bot-unknown"),
    };
    Message::new(t!("bot-cannot-move", name = name), why)
}
