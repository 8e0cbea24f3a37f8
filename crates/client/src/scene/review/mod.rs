//! The review of a finished game: its chart, its list of turns, and what is said of the turn on the map.

mod notes;
mod summary;

use brass_rules::{Era, Id};
use brass_worker::protocol::Mark;

pub use self::notes::{Side, TurnNotes};
pub use self::summary::{PlayerSummary, Summary};
use super::control::{Button, Control};
use super::trend::{Scale, Trend};
use crate::coach::{Findings, Reviewed};
use crate::game::Colour;
use crate::mode::{AdviceIntent, OpenGame, Stride, ViewIntent, Work};
use crate::t;
use crate::text::{Message, advice, names};
use crate::turn::BotFault;

/// The chart, with the ways along it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course {
    /// Each player's expected lead over the average, with a dot at each costly turn.
    pub trend: Trend,
    /// The turn on show and the number of turns, which stands for the summing up.
    pub at: usize,
    pub of: usize,
    pub place: String,
    pub steps: Vec<Button>,
    /// How far it has come, until it is whole.
    pub progress: Option<Working>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub percent: usize,
    pub words: String,
    pub button: Button,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TurnRow {
    pub number: usize,
    pub colour: Colour,
    pub words: Message,
    pub mark: Option<Mark>,
}

/// Why there is no hint, verdict or reply.
pub(super) fn fault(fault: BotFault) -> String {
    if fault == BotFault::Unstarted { t!("advice-unstarted") } else { t!("advice-stopped") }
}

impl Course {
    pub fn of(game: &OpenGame) -> Self {
        let Some(review) = game.review() else { return Self::default() };
        let (findings, inspected) = (&review.findings, game.inspected());
        let step = |icon, words, forwards| {
            let is_open = game.review_stride(Stride::Move, forwards).is_some();
            Button {
                icon: Some(icon),
                words,
                control: Control::available_if(is_open, ViewIntent::Step(Stride::Move, forwards)),
            }
        };
        let percent = 100 * findings.verdicts().count() / findings.turns.len().max(1);
        let (words, button) = match review.work {
            Work::Running => (t!("review-progress", percent = percent), t!("review-stop")),
            Work::Resting => (t!("review-stopped", percent = percent), t!("review-go-on")),
            Work::Failed(why) => (fault(why), t!("try-again")),
        };
        let button = Button::new(button, AdviceIntent::Review(review.work != Work::Running));
        Self {
            trend: trend(game, findings),
            at: inspected.map_or(findings.turns.len(), |(number, _)| number),
            of: findings.turns.len(),
            place: inspected.map_or_else(|| t!("review-summary"), |(_, turn)| heading(game, turn)),
            steps: vec![
                step("earlier", t!("stride-back", stride = "turn"), false),
                step("later", t!("stride-on", stride = "turn"), true),
            ],
            progress: (!findings.is_whole()).then_some(Working { percent, words, button }),
        }
    }
}

fn heading(game: &OpenGame, turn: &Reviewed) -> String {
    t!("review-turn", name = game.cast().name(turn.played.seat()), round = names::round(&turn.played.before))
}

fn trend(game: &OpenGame, findings: &Findings) -> Trend {
    let (table, turns) = (game.table(), &findings.turns);
    let expected = |(number, turn): (usize, &Reviewed)| {
        Some((number, Vec::from_iter(turn.graded.as_ref()?.verdict.outlook.iter().map(|&vp| f64::from(vp) / 10.0))))
    };
    let result = (turns.len(), table.seats().iter().map(|seat| table.player(seat).vp.into()).collect());
    let mut leads: Vec<(usize, Vec<f64>)> = turns.iter().enumerate().filter_map(expected).chain([result]).collect();
    for (_, vp) in &mut leads {
        let mean = vp.iter().sum::<f64>() / vp.len() as f64;
        vp.iter_mut().for_each(|vp| *vp -= mean);
    }
    let scale = Scale::new(turns.len(), leads.iter().flat_map(|(_, vp)| vp).copied());
    let line = |seat: brass_rules::Seat| {
        (
            Some(game.cast().colour(seat)),
            leads.iter().map(|(number, vp)| scale.point(*number, vp[seat.index()])).collect(),
        )
    };
    let dot = |(number, vp): &(usize, Vec<f64>)| {
        let turn = turns.get(*number).filter(|turn| turn.is_costly())?;
        Some((scale.point(*number, vp[turn.played.seat().index()]), turn.mark()?.grade.id()))
    };
    Trend {
        lines: game.seats_in_review().collect::<Vec<_>>().into_iter().rev().map(line).collect(),
        dots: leads.iter().filter_map(dot).collect(),
        divide: turns.iter().position(|turn| turn.played.before.era() == Era::Rail).map(|number| scale.across(number)),
    }
}

impl TurnRow {
    pub fn all(game: &OpenGame) -> Vec<Self> {
        game.findings().iter().flat_map(|it| it.turns.iter().enumerate()).map(|turn| Self::of(game, turn)).collect()
    }

    fn of(game: &OpenGame, (number, turn): (usize, &Reviewed)) -> Self {
        Self {
            number,
            colour: game.cast().colour(turn.played.seat()),
            words: Message::new(advice::turn(&turn.played.steps), heading(game, turn)),
            mark: turn.mark(),
        }
    }
}
