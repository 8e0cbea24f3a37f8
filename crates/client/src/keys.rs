//! What a key press means.

use brass_rules::ActionKind;

use crate::command::{Command, Dialog};
use crate::mode::{AdviceIntent, DrillIntent, Intent, OpenGame, Page, Stride, ViewIntent};
use crate::scene::bar::Bar;
use crate::scene::board::layout::Point;
use crate::scene::panels::{Status, slots};
use crate::scene::replay::Transport;
use crate::turn::{Stage, Target, TurnIntent};

const ACTIONS: [(char, ActionKind); 7] = [
    ('b', ActionKind::Build),
    ('n', ActionKind::Link),
    ('d', ActionKind::Develop),
    ('s', ActionKind::Sell),
    ('l', ActionKind::Loan),
    ('c', ActionKind::Scout),
    ('p', ActionKind::Pass),
];

/// A key pressed outside any text field, without Ctrl, Alt or Meta. `key` and `code` are as in a `KeyboardEvent`.
#[derive(Clone, Debug, Default)]
pub struct KeyPress {
    pub key: String,
    pub code: String,
    pub shift: bool,
    /// It is being held down.
    pub repeat: bool,
}

impl KeyPress {
    /// Its letter or digit. Where the layout has no Latin letters, or no digits on their row, its place stands in.
    fn character(&self) -> Option<char> {
        let typed = self.key.parse::<char>().ok()?;
        let letter = self.code.strip_prefix("Key").filter(|_| !typed.is_ascii());
        let digit = self.code.strip_prefix("Digit").filter(|_| !self.shift);
        Some(letter.or(digit).and_then(|place| place.parse().ok()).unwrap_or(typed).to_ascii_lowercase())
    }
}

/// The step that a key takes in a replay, a review or a puzzle's line. It comes before any other meaning.
pub fn replay_step(press: &KeyPress, game: &OpenGame) -> Option<Command> {
    let (stride, forwards) = match (press.key.as_str(), press.shift) {
        (key @ ("ArrowLeft" | "ArrowRight"), false) => (Stride::Move, key == "ArrowRight"),
        (key @ ("ArrowLeft" | "ArrowRight"), true) => (Stride::Turn, key == "ArrowRight"),
        (key @ ("PageUp" | "PageDown"), _) => (Stride::Round, key == "PageDown"),
        _ => return None,
    };
    match game.as_drill().filter(|drill| drill.is_over() && game.viewer().overlay().is_none()) {
        Some(_) => Some(DrillIntent::Step(forwards).into()),
        None => {
            (game.shows_review() || Transport::of(game).is_some()).then(|| ViewIntent::Step(stride, forwards).into())
        }
    }
}

/// Escape, and the single keys if they are on. Each stands for a control that is on screen.
pub fn shortcut(press: &KeyPress, game: &OpenGame, single_keys: bool) -> Option<Command> {
    if press.repeat {
        return None;
    }
    if press.key == "Escape" {
        return escape(game).map(Command::Game);
    }
    let key = press.character().filter(|_| single_keys)?;
    let has_actions = game.replayed().is_none() && game.shown_hand().is_some();
    match key {
        'r' => Some(Dialog::Rules(None).into()),
        _ if game.shows_scoring() => None,
        'm' => Some(Dialog::Mat(Status::of(game).seat).into()),
        't' => Some(Dialog::Overview.into()),
        'h' => Bar::of(game).hint.then(|| AdviceIntent::Hint(0).into()),
        '1'..='8' => slots(game).get(key as usize - '1' as usize).map(|&slot| Target::Card(slot).into()),
        'u' if has_actions => Some(TurnIntent::Undo.into()),
        _ => {
            ACTIONS.iter().find(|&&(letter, _)| letter == key && has_actions).map(|&(_, it)| Target::Action(it).into())
        }
    }
}

fn escape(game: &OpenGame) -> Option<Intent> {
    if game.shows_review() {
        return Some(game.inspected().map_or(ViewIntent::TurnTo(Page::Scores), |_| ViewIntent::CloseOverlay).into());
    }
    if game.shows_scoring() {
        return game.has_past_scoring_open().then_some(TurnIntent::LeaveScoring.into());
    }
    let bar = Bar::of(game);
    match (bar.cancel, game.turn().stage()) {
        // It takes back one tap, where the button would throw the whole draft away.
        (Some(Intent::Turn(TurnIntent::Cancel)), _) => Some(TurnIntent::Back.into()),
        (Some(intent), _) => Some(intent),
        (None, Stage::Peeking(_)) => Some(TurnIntent::Hide.into()),
        (None, _) => bar.skip.map(|_| TurnIntent::Skip.into()),
    }
}

/// Which of a panel's controls a key moves focus to, given their centres. `from` need not be one of them.
pub fn neighbour(key: &str, from: Point, controls: &[Point]) -> Option<usize> {
    let (count, at) = (controls.len(), controls.iter().position(|&control| control == from));
    let way = match key {
        // Nearness can pass a control over, so these go through them all in order.
        "PageDown" => return at.map_or(0, |at| at + 1).checked_rem(count),
        "PageUp" => return (at.unwrap_or(0) + count).checked_sub(1)?.checked_rem(count),
        "ArrowLeft" => Point::new(-1, 0),
        "ArrowRight" => Point::new(1, 0),
        "ArrowUp" => Point::new(0, -1),
        "ArrowDown" => Point::new(0, 1),
        _ => return None,
    };
    // Straight ahead counts for more than off to one side.
    let cost = |to: &Point| {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let (ahead, aside) = (dx * way.x + dy * way.y, (dx * way.y + dy * way.x).abs());
        (ahead > 1.0).then_some(ahead + 2.0 * aside)
    };
    let costs = controls.iter().enumerate().filter_map(|(index, to)| Some((index, cost(to)?)));
    costs.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index)
}
