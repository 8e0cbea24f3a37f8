//! The bar while a move is made.

use brass_rules::{ActionKind, Event, Link, Phase, Pick, Question, Seat};

use super::parts::{Bar, Primary, Tone};
use super::{chips, consequences};
use crate::game::Cast;
use crate::scene::control::Look;
use crate::scene::face::TileFace;
use crate::text::names::{pounds, town};
use crate::text::{Message, preview, prompts};
use crate::turn::{Composer, Drafting, Focus, Turn, TurnIntent};
use crate::{message, t};

pub fn bar(draft: &Drafting, cast: &Cast) -> Bar {
    let (composer, plan) = (draft.composer(), draft.composer().plan());
    let way_out = if composer.focus().is_some() { TurnIntent::Back } else { TurnIntent::Cancel };
    let cancel = (draft.has_begun() && !composer.is_idle()).then_some(way_out.into());
    let (message, chips) = match (composer.focus(), plan.question()) {
        (None, None) => return Bar { cancel, ..confirming(composer, cast) },
        (None, Some(question)) => (ask(composer, cast, question), chips::answers(composer, cast, question)),
        (Some(Focus::Step(step)), _) => match plan.steps[step].question {
            Some(question) => (ask(composer, cast, question), chips::alternatives(composer, cast, step)),
            None => Default::default(),
        },
        (Some(Focus::More), _) => match composer.action() {
            Some(ActionKind::Develop) => {
                (message!("ask-second-development"), chips::answers(composer, cast, Question::Development))
            }
            Some(ActionKind::Link) => (message!("ask-second-rail", price = pounds(Link::TWO_RAILS_PRICE)), Vec::new()),
            _ => (message!("ask-further-ware"), Vec::new()),
        },
        (Some(Focus::Discard), _) => (message!("ask-discard"), Vec::new()),
    };
    Bar { tone: if composer.is_idle() { Tone::Idle } else { Tone::Asking }, message, chips, cancel, ..Bar::default() }
}

pub fn complete(turn: &Turn, seat: Seat) -> Bar {
    let label = if turn.table().phase() == Phase::Settled { t!("end-shortfall") } else { t!("end-turn") };
    Bar {
        message: prompts::turn_complete(turn.table(), turn.cast(), seat),
        primary: Some(Primary::new(TurnIntent::EndTurn, label)),
        then: Some(prompts::after_turn(turn.table(), turn.cast(), seat)),
        ..Bar::default()
    }
}

fn confirming(composer: &Composer, cast: &Cast) -> Bar {
    let (plan, seat, price) = (composer.plan(), composer.view().seat(), composer.price());
    let (before, after) = (composer.view().table(), plan.draft.table());
    let (money, whole) = (after.player(seat).money, plan.draft.question().is_none());
    let label = if whole {
        preview::confirm(composer.action(), price, money + price - before.player(seat).money, money)
    } else {
        let body = if price > 0 { t!("confirm-costs", price = pounds(price)) } else { String::new() };
        Message::new(t!("ask-cards", count = plan.draft.cards_wanted()), body)
    };
    let mut primary = Primary::new(TurnIntent::Confirm, label);
    if !whole {
        primary.control.look = Look::Unavailable;
    }
    let picture = plan.events.iter().rev().find_map(|event| match *event {
        Event::Built { space, .. } | Event::Sold { space, .. } => after.board().tile(space),
        Event::Liquidated { space, .. } => before.board().tile(space),
        _ => None,
    });
    Bar {
        tone: if whole { Tone::Confirming } else { Tone::Asking },
        picture: picture.map(|tile| TileFace::of(tile, cast)),
        message: preview::title(composer.action(), &plan.events, before.era()).into(),
        consequences: consequences::of(composer, cast),
        chips: chips::summary(composer, cast),
        primary: Some(primary),
        ..Bar::default()
    }
}

fn ask(composer: &Composer, cast: &Cast, question: Question) -> Message {
    let (plan, view) = (composer.plan(), composer.view());
    let (table, name) = (view.table(), cast.name(view.seat()));
    match question {
        Question::Action => match plan.draft.cards() {
            [card] => prompts::card_in_hand(*card, plan.draft.pick(Pick::Action(ActionKind::Build)).is_ok()),
            _ => prompts::idle(table, name),
        },
        Question::Site => {
            prompts::site(plan.space(), !(plan.draft.options().spaces & table.board().occupied()).is_empty())
        }
        Question::Route => prompts::route(table.era()),
        Question::Development => message!("ask-development"),
        Question::Ware => message!("ask-ware"),
        Question::Buyer(space) => message!("ask-buyer", town = town(space.town())),
        Question::Source(need) => prompts::source(need),
        Question::Bonus => message!("ask-bonus"),
        Question::Forfeit => message!("ask-forfeit", name = name, money = pounds(-table.player(view.seat()).money)),
        Question::Card => message!("ask-discard"),
    }
}
