//! What the expert and the master play for.

use brass_rules::{Seat, Table, View};

use crate::Style;
use crate::judge::{Judge, Outcome};
use crate::network::{Estimate, Estimator, Network};

/// What first place is worth, in VP, once the end is in sight.
const VICTORY: f32 = 20.0;

/// What a position is worth to a player, in VP.
#[derive(Clone, Copy, Debug)]
pub struct Worth {
    /// Their points, less a share of their rivals'.
    pub points: f32,
    /// What their share of first place adds, once the game is decided.
    pub victory: f32,
}

impl Worth {
    /// Both together.
    pub fn total(self) -> f32 {
        self.points + self.victory
    }
}

/// One player's style.
#[derive(Clone, Copy, Debug)]
pub struct Pursuit {
    /// The player.
    pub seat: Seat,
    /// Their style.
    pub style: Style,
    /// How many VP they would give to achieve it.
    pub zeal: f32,
}

/// Judges by the player's expected points less a share of their rivals', and at the end by who wins.
pub struct Aim<'a> {
    /// The network's estimates.
    pub estimator: Estimator<'a>,
    /// How much a point for the average rival counts against one's own.
    pub rivalry: f32,
    /// Everyone else is taken to have no style.
    pub pursuit: Option<Pursuit>,
}

impl Pursuit {
    /// A style as it ships, for the player with this view.
    pub fn new(style: Style, view: &View) -> Self {
        /// By style and number of players. At four they allow for a rival who wants the same stack.
        const ZEALS: [[f32; 3]; 3] = [[3.0, 4.0, 4.0], [13.0, 8.0, 14.0], [10.0, 6.0, 9.0]];
        Self { seat: view.seat(), style, zeal: ZEALS[style as usize][view.table().player_count().get() - 2] }
    }
}

impl Aim<'static> {
    /// The frozen expert's.
    pub fn expert() -> Self {
        Self::new(super::expert_network(), 0.6)
    }

    /// The master's.
    pub fn master() -> Self {
        Self::new(super::master_network(), 0.8)
    }
}

impl<'a> Aim<'a> {
    /// An aim with no style.
    pub fn new(network: &'a Network, rivalry: f32) -> Self {
        Self { estimator: Estimator::new(network), rivalry, pursuit: None }
    }

    /// The worth of these final points.
    pub fn of_points(&self, points: Estimate) -> f32 {
        points.own - self.rivalry * points.rivals + self.pursuit.map_or(0.0, |pursuit| pursuit.zeal * points.style)
    }

    /// The style of the player in a seat.
    pub fn style_of(&self, seat: Seat) -> Option<Style> {
        self.pursuit.filter(|pursuit| pursuit.seat == seat).map(|pursuit| pursuit.style)
    }

    /// The final points that an outcome promises.
    pub fn estimate(&mut self, outcome: &Outcome) -> Estimate {
        self.estimator.estimate(outcome, self.style_of(outcome.seat))
    }

    /// The worth of a game in which nobody acts again.
    pub(super) fn of_result(&self, table: &Table, seat: Seat) -> Worth {
        let leaders = table.leaders();
        let victory = if leaders.contains(seat) { VICTORY / leaders.len() as f32 } else { 0.0 };
        Worth { points: self.of_points(Estimate::of_result(table, seat, self.style_of(seat))), victory }
    }
}

impl Judge for Aim<'_> {
    fn worth(&mut self, outcome: &Outcome) -> f32 {
        if outcome.actions_left == 0 && outcome.table.is_final_round() && outcome.table.yet_to_move().is_empty() {
            return self.of_result(outcome.table, outcome.seat).total();
        }
        let points = self.estimate(outcome);
        self.of_points(points)
    }
}
