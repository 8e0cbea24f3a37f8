//! Which page shows, and how the table is laid out.

use super::bar::{Bar, Tone};
use super::home;
use crate::game::Colour;
use crate::game::agreement::{Poll, Topic};
use crate::mode::{OpenGame, Play, Question};
use crate::t;
use crate::turn::Composer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Home,
    Lobby,
    Table,
    Scoring,
    Review,
}

impl Screen {
    pub fn of(game: Option<&OpenGame>) -> Self {
        match game {
            None => Self::Home,
            Some(game) if game.shows_review() => Self::Review,
            Some(game) if game.shows_scoring() => Self::Scoring,
            Some(_) => Self::Table,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Turn,
    /// A card has been chosen, and no action yet.
    Holding,
    /// The bar offers the answers to a question.
    Choosing,
    /// A move lacks only its cards.
    Discarding,
    /// A whole move awaits its confirmation.
    Confirming {
        can_cancel: bool,
    },
    /// The bar's chips are no part of a move: a network, a hint, or who sits here.
    Looking,
    HandOver,
    /// In a room, a hand is in view while another device acts.
    Waiting,
    /// Nobody plays on this device.
    Watched,
    Replaying,
}

impl Layout {
    pub fn of(game: &OpenGame, bar: &Bar) -> Self {
        match bar.tone {
            _ if game.replayed().is_some() => Self::Replaying,
            _ if is_watched(game) => Self::Watched,
            _ if game.as_drill().is_some_and(|drill| !drill.is_open()) => Self::Looking,
            Tone::HandOver => Self::HandOver,
            Tone::Confirming => Self::Confirming { can_cancel: bar.cancel.is_some() },
            Tone::Asking if game.turn().composer().is_some() && game.viewer().overlay().is_none() => {
                match (bar.primary.is_some(), bar.chips.is_empty()) {
                    (true, _) => Self::Discarding,
                    (false, true) => Self::Turn,
                    _ if game.turn().composer().and_then(Composer::action).is_none() => Self::Holding,
                    _ => Self::Choosing,
                }
            }
            Tone::Asking if !bar.chips.is_empty() => Self::Looking,
            _ if game.shown_hand().is_none() => Self::HandOver,
            Tone::Waiting => Self::Waiting,
            Tone::Bot if game.room().is_some() => Self::Waiting,
            Tone::Idle | Tone::Asking | Tone::Bot => Self::Turn,
        }
    }
}

/// What the browser's tab is called.
pub fn title(game: Option<&OpenGame>) -> String {
    let Some(game) = game else { return t!("title") };
    let (cast, players) = (game.cast(), home::players(game.cast()));
    match (game.as_lesson(), game.as_play().and_then(Play::question), game.table().to_move()) {
        (Some(_), ..) => t!("title-lesson"),
        _ if game.as_drill().is_some() => t!("title-puzzle"),
        _ if game.as_analysis().is_some() => t!("title-scratch", players = players),
        (_, Some(Question::Poll(Poll { topic: Topic::Back(_), .. })), _) => t!("title-take-back", players = players),
        (_, Some(Question::Ended), _) => t!("title-over", players = players),
        (.., Some(seat)) => t!("title-playing", name = cast.name(seat), players = players),
        (.., None) => t!("title-over", players = players),
    }
}

pub fn is_watched(game: &OpenGame) -> bool {
    let is_choosing = matches!(game.as_play().and_then(Play::question), Some(Question::Seats(_)));
    let is_table = game.room().is_some_and(|room| room.is_table) && !is_choosing;
    game.turn().game().is_none() || game.cast().people().is_empty() && game.as_analysis().is_none() || is_table
}

/// The backs of the cards of the player to move.
#[derive(Clone, Debug, PartialEq)]
pub struct HiddenHand {
    pub name: String,
    pub colour: Colour,
    pub cards: u8,
}

impl HiddenHand {
    pub fn of(game: &OpenGame) -> Option<Self> {
        let is_hidden = game.turn().hand().is_none() && game.replayed().is_none() && !is_watched(game);
        let seat = game.table().to_move().filter(|_| is_hidden)?;
        let (cast, cards) = (game.cast(), game.table().player(seat).hand_size);
        Some(Self { name: cast.name(seat).to_owned(), colour: cast.colour(seat), cards })
    }
}
