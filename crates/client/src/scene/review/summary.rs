//! The review's summing up: what each player lost, where, and by which habits.

use brass_bots::Grade;
use brass_rules::Seat;

use super::TurnRow;
use crate::coach::Findings;
use crate::command::Command;
use crate::game::Colour;
use crate::mode::{OpenGame, ViewIntent};
use crate::scene::control::{Button, Control};
use crate::t;
use crate::text::{Message, coaching};

const COSTLIEST: usize = 3;

/// This device's own players come first.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary(pub Vec<PlayerSummary>);

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerSummary {
    pub colour: Colour,
    pub words: Message,
    /// How many turns have each grade.
    pub grades: Vec<(Grade, usize)>,
    pub practise: Option<Button>,
    pub costliest: Vec<TurnRow>,
    /// Each leads to its costliest turn.
    pub habits: Vec<(Message, Control)>,
}

impl Summary {
    pub fn of(game: &OpenGame) -> Option<Self> {
        let findings = game.findings().filter(|_| game.inspected().is_none())?;
        Some(Self(game.seats_in_review().map(|seat| PlayerSummary::of(game, findings, seat)).collect()))
    }
}

impl PlayerSummary {
    fn of(game: &OpenGame, findings: &Findings, seat: Seat) -> Self {
        let (loss, own) = (findings.loss(seat), game.turn().own_seats());
        let is_learner = loss.is_some() && (own.contains(seat) || own.is_empty());
        let count =
            |grade| findings.turns_of(seat).filter(|(_, it)| it.mark().is_some_and(|it| it.grade == grade)).count();
        let body = loss.map_or_else(|| t!("review-unfinished"), |loss| t!("review-lost", vp = coaching::rounded(loss)));
        let habits = findings.habits(seat).into_iter().filter(|_| is_learner);
        Self {
            colour: game.cast().colour(seat),
            words: Message::new(
                t!("games-score", name = game.cast().name(seat), vp = game.table().player(seat).vp),
                body,
            ),
            grades: Grade::ALL.into_iter().map(|grade| (grade, count(grade))).collect(),
            practise: (is_learner && !findings.tasks(seat).is_empty())
                .then(|| Button::new(t!("review-practise"), Command::Practise(seat, 0))),
            costliest: findings.costly(seat).into_iter().take(COSTLIEST).map(|turn| TurnRow::of(game, turn)).collect(),
            habits: habits
                .map(|cost| (coaching::habit(cost), Control::plain(ViewIntent::Inspect(cost.worst))))
                .collect(),
        }
    }
}
