//! Finds how much each style must be worth to its player.

use brass_bots::Style;
use brass_rules::PlayerCount;

/// The share of games in which a style is to be achieved, by the number of players.
const WANTED: [f32; 3] = [0.8, 0.7, 0.6];
/// How far one game moves a zeal, as a share of it.
const STEP: f32 = 0.002;
/// In VP.
const LIMITS: (f32, f32) = (3.0, 40.0);

/// The reward for each style at each number of players, in VP. It fades while the style is achieved more often than
/// is wanted, and grows while it is not.
#[derive(Clone, Copy)]
pub struct Zeals([[f32; 3]; Style::ALL.len()]);

impl Zeals {
    pub fn all(zeal: f32) -> Self {
        Self([[zeal; 3]; Style::ALL.len()])
    }

    pub fn of(&self, style: Style, players: PlayerCount) -> f32 {
        self.0[style as usize][players.get() - 2]
    }

    pub fn learn(&mut self, style: Style, players: PlayerCount, is_achieved: bool) {
        let (zeal, wanted) = (&mut self.0[style as usize][players.get() - 2], WANTED[players.get() - 2]);
        *zeal = (*zeal * (1.0 + STEP * (wanted - f32::from(is_achieved)))).clamp(LIMITS.0, LIMITS.1);
    }
}
