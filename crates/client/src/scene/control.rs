//! Things to tap.

use super::face::Icon;
use crate::command::Command;
use crate::turn::{Composer, Target};

/// How a control looks. An unavailable one can still be tapped, and says why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    Lit,
    Chosen,
    Unavailable,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub command: Command,
    pub look: Look,
}

impl Control {
    pub fn new(command: impl Into<Command>, look: Look) -> Self {
        Self { command: command.into(), look }
    }

    pub fn plain(command: impl Into<Command>) -> Self {
        Self::new(command, Look::Plain)
    }

    pub fn chosen_if(is_chosen: bool, command: impl Into<Command>) -> Self {
        Self::new(command, if is_chosen { Look::Chosen } else { Look::Plain })
    }

    pub fn available_if(is_available: bool, command: impl Into<Command>) -> Self {
        Self::new(command, if is_available { Look::Plain } else { Look::Unavailable })
    }

    /// A control for a target: lit if the composer would accept it and `asked` says it is its turn.
    pub(super) fn of(composer: &Composer, target: Target, asked: bool) -> Self {
        let look = if composer.has_chosen(target) {
            Look::Chosen
        } else if composer.tap(target).is_err() {
            Look::Unavailable
        } else if asked {
            Look::Lit
        } else {
            Look::Plain
        };
        Self::new(target, look)
    }
}

/// A control with its words.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub icon: Option<Icon>,
    pub words: String,
    pub control: Control,
}

impl Button {
    pub fn new(words: String, command: impl Into<Command>) -> Self {
        Self { icon: None, words, control: Control::plain(command) }
    }

    pub fn with_icon(icon: Icon, words: String, command: impl Into<Command>) -> Self {
        Self { icon: Some(icon), ..Self::new(words, command) }
    }

    /// One of a row, of which one is down.
    pub fn option(words: String, is_chosen: bool, command: impl Into<Command>) -> Self {
        Self { icon: None, words, control: Control::chosen_if(is_chosen, command) }
    }
}
