//! The review of a finished game.

use brass_rules::Id;

use super::chart::Chart;
use crate::command::Command;
use crate::game::Colour;
use crate::mode::{Costly, Findings, OpenGame, Overlay, Review, ViewIntent};
use crate::t;
use crate::text::{Message, advice, names};
use crate::turn::BotFault;

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewPage {
    /// A watch link holds no hands to judge by.
    Impossible,
    /// With what went wrong last time.
    Offered(Option<String>),
    Running(usize),
    Done(Chart, Vec<Verdict>),
}

/// One player's costliest turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub name: String,
    pub colour: Colour,
    /// When each was and what was played, its cost, and the way to see it.
    pub turns: Vec<(Message, String, Command)>,
}

impl ReviewPage {
    pub fn of(game: &OpenGame) -> Self {
        match *game.advisor().review() {
            _ if game.turn().has_secrets() => Self::Impossible,
            Review::Unasked => Self::Offered(None),
            Review::Failed(why) => Self::Offered(Some(fault(why))),
            Review::Running(done) => Self::Running(done),
            Review::Done(ref findings) => Self::Done(chart(game, findings), verdicts(game, findings)),
        }
    }
}

/// Why there is no hint or review.
pub(super) fn fault(fault: BotFault) -> String {
    if fault == BotFault::Unstarted { t!("advice-unstarted") } else { t!("advice-stopped") }
}

fn chart(game: &OpenGame, findings: &Findings) -> Chart {
    let series = game.cast().members().iter().enumerate().map(|(seat, (name, colour))| {
        (name.clone(), *colour, findings.outlook.iter().map(|tenths| tenths[seat] as f64 / 10.0).collect())
    });
    // The outlook has a figure before each turn of actions.
    let mark = |costly: &Costly| {
        let history = game.history().rewound(costly.after);
        let begins_turn = |&index: &usize| {
            history.table_before(index).actions_left() == history.table_before(index).actions_per_turn()
        };
        (costly.played.steps[0].seat.index(), (0..history.entries().len()).filter(begins_turn).count())
    };
    Chart {
        marks: findings.costly.iter().map(mark).collect(),
        title: t!("review-outlook"),
        eras: game.history().scorings().count(),
        is_lead: false,
        series: series.collect(),
    }
}

fn verdicts(game: &OpenGame, findings: &Findings) -> Vec<Verdict> {
    let verdict = |seat| {
        let own = findings.costly.iter().enumerate().filter(|(_, costly)| costly.played.steps[0].seat == seat);
        let turns = own.map(|(index, Costly { played, .. })| {
            let words = Message::new(names::round(&played.before), advice::turn(&played.steps));
            (
                words,
                t!("review-cost", vp = played.gap),
                ViewIntent::Show(Overlay::Costly { index, better: true }).into(),
            )
        });
        Verdict { name: game.cast().name(seat).into(), colour: game.cast().colour(seat), turns: turns.collect() }
    };
    game.table().seats().iter().map(verdict).collect()
}
