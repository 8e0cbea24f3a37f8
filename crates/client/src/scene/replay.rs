//! The controls of a replay.

use super::control::{Button, Control};
use crate::command::{Command, Dialog, Link, LinkKind};
use crate::mode::{OpenGame, Overlay, Stride, ViewIntent};
use crate::t;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Transport {
    /// How many moves had been made at the moment on show, and have been in all.
    pub at: usize,
    pub of: usize,
    /// From the longest step back to the longest step on. Each button comes with its name in full.
    pub steps: Vec<(Button, String)>,
    /// What can be done from this moment.
    pub ways: Vec<(Button, String)>,
}

impl Transport {
    pub fn of(game: &OpenGame) -> Option<Self> {
        let entry = match game.viewer().overlay()? {
            Overlay::Start => None,
            Overlay::Move(entry) => Some(entry),
            _ => return None,
        };
        let (turn, play) = (game.turn(), game.as_play());
        let (at, of) = (game.replayed()?, turn.moves());
        let strides =
            [(Stride::Round, "round", "later-3"), (Stride::Turn, "turn", "later-2"), (Stride::Move, "move", "later")];
        let step = |(stride, id, icon): (Stride, &str, _), forwards| {
            let control =
                Control::available_if(game.stride(at, stride, forwards).is_some(), ViewIntent::Step(stride, forwards));
            let name = if forwards { t!("stride-on", stride = id) } else { t!("stride-back", stride = id) };
            (Button { icon: Some(icon), words: t!("stride", stride = id), control }, name)
        };
        let steps =
            strides.map(|it| step(it, false)).into_iter().chain(strides.map(|it| step(it, true)).into_iter().rev());

        let can_branch = (at < of || !turn.is_over()) && game.as_lesson().is_none() && game.as_drill().is_none();
        let turn_start = play.zip(entry).and_then(|(play, entry)| play.turn_start(entry));
        let way = |icon, words, name, command: Command| (Button::with_icon(icon, words, command), name);
        // While a game is unfinished, the link to talk about it is one that holds no hand.
        let kind = if turn.has_secrets() { LinkKind::Watch } else { LinkKind::Game };
        let link = Dialog::Share(Link { kind, moment: Some(at) });
        let ways = [
            play.filter(|_| can_branch)
                .map(|_| way("scratch", t!("replay-try"), t!("replay-try-in-full"), Command::TryFrom(at))),
            can_branch
                .then(|| way("plus", t!("replay-play-on"), t!("replay-play-on-in-full"), Command::PlayOnFrom(at))),
            play.map(|_| way("link", t!("replay-link"), t!("replay-link-in-full"), link.into())),
            turn_start
                .filter(|_| !turn.local_seats().is_empty())
                .map(|moves| way("undo", t!("go-back"), t!("go-back-in-full"), Dialog::ConfirmTakeBack(moves).into())),
        ];
        Some(Self { at, of, steps: steps.collect(), ways: ways.into_iter().flatten().collect() })
    }
}
