//! What a bar is made of.

use brass_rules::{Pick, TileKind};

use crate::command::Command;
use crate::game::Colour;
use crate::learn::rule::Rule;
use crate::mode::Intent;
use crate::scene::control::{Button, Control};
use crate::scene::face::{Icon, TileFace};
use crate::text::Message;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bar {
    pub tone: Tone,
    pub colour: Option<Colour>,
    pub picture: Option<TileFace>,
    pub message: Message,
    /// The message says why a tap was refused.
    pub refused: bool,
    /// The rule behind the refusal that it tells of.
    pub rule: Option<Rule>,
    /// The message says what was tapped.
    pub describing: bool,
    /// What has just happened, for screen readers: everyone else has seen it on the map.
    pub spoken: String,
    pub consequences: Vec<Consequence>,
    pub chips: Vec<Chip>,
    pub cancel: Option<Intent>,
    pub skip: Option<Skip>,
    /// At a table of bots, whether they are paused.
    pub paused: Option<bool>,
    /// It offers a hint.
    pub hint: bool,
    /// Further buttons, each an icon with its words as its name.
    pub tools: Vec<Button>,
    pub primary: Option<Primary>,
    /// What End turn leads to. It stands where Confirm was and the next hand will be asked for, to keep End turn apart.
    pub then: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Nothing is chosen yet.
    Idle,
    #[default]
    Asking,
    /// The move is whole.
    Confirming,
    HandOver,
    /// A bot is to move.
    Bot,
    /// In a room, it is for another device to act.
    Waiting,
}

/// Where the button that skips the bots' moves is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    WithButtons,
    /// A hand-over may follow. Among the buttons, a tap that came too late would show the next person's hand.
    Aside,
}

/// The brass button.
#[derive(Clone, Debug, PartialEq)]
pub struct Primary {
    pub control: Control,
    pub icon: Option<Icon>,
    pub label: Message,
}

impl Primary {
    pub fn new(command: impl Into<Command>, label: impl Into<Message>) -> Self {
        Self { control: Control::plain(command), icon: None, label: label.into() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Consequence {
    pub icon: Icon,
    pub text: String,
    pub warning: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chip {
    pub icon: Option<Icon>,
    /// The player whose emblem stands in place of an icon.
    pub colour: Option<Colour>,
    pub text: Message,
    /// The tile whose price stands in place of the second line.
    pub cost: Option<TileKind>,
    /// Without one, the rules leave no choice, and it is plain text.
    pub control: Option<Control>,
    /// A small icon that tells what a tap does.
    pub hint: Option<Icon>,
    /// The pick that it stands for.
    pub pick: Option<Pick>,
}

impl Chip {
    pub fn new(icon: Icon, text: impl Into<Message>, control: Control) -> Self {
        Self { icon: Some(icon), text: text.into(), control: Some(control), ..Self::default() }
    }

    pub fn button(icon: Icon, words: String, command: impl Into<Command>) -> Self {
        Self::new(icon, words, Control::plain(command))
    }

    /// What it stands for, as its `data-about`.
    pub fn about(&self) -> Option<String> {
        match self.pick? {
            Pick::Source(source) => Some(format!("{} {source}", self.icon?)),
            Pick::Stall(stall) => Some(format!("to {stall}")),
            _ => None,
        }
    }
}
