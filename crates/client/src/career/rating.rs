//! A rating against the bots. Margins say far more than wins, since the levels are far apart. The bots' leads over each
//! other are those in `docs/figures.md`.

use brass_bots::Level;

use super::Outcome;
use crate::game::Player;

/// With this many points to a VP, the steps between the levels add up to about what their wins would give in Elo.
const POINTS_PER_VP: f64 = 16.0;
const EASY: f64 = 600.0;
const LOWEST: f64 = 100.0;
/// Each level's lead over the one before it, with two players.
const LEADS: [(Level, f64); 4] =
    [(Level::Easy, 0.0), (Level::Medium, 32.6), (Level::Hard, 48.1), (Level::Expert, 32.2)];
/// The expert's lead over hard with two, three and four players. A VP counts for more as it shrinks.
const YARDSTICK: [f64; 3] = [32.2, 25.5, 20.9];
/// A game weighs as one of the last so many.
const MEMORY: usize = 8;

/// Each level with its rating, from the weakest.
pub fn anchors() -> impl Iterator<Item = (Level, f64)> {
    LEADS.into_iter().scan(EASY, |rating, (level, lead)| {
        *rating += POINTS_PER_VP * lead;
        Some((level, rating.round()))
    })
}

/// What one game alone would give. It needs a bot, and the full game.
pub fn performance(game: &Outcome) -> Option<f64> {
    let scale = POINTS_PER_VP * YARDSTICK[0] / YARDSTICK.get(game.players().checked_sub(2)?)?;
    let against = |&(rival, vp): &(Player, i16)| {
        let (_, anchor) = anchors().find(|&(level, _)| rival == Player::Bot(level))?;
        Some(anchor + scale * (f64::from(game.vp) - f64::from(vp)))
    };
    let each: Vec<f64> = game.rivals.iter().filter_map(against).collect();
    (!each.is_empty() && !game.introductory).then(|| (each.iter().sum::<f64>() / each.len() as f64).max(LOWEST))
}

/// Each game that is rated, with the rating after it.
pub fn history<'a>(games: impl Iterator<Item = &'a Outcome>) -> Vec<(&'a Outcome, f64)> {
    let rated = games.filter_map(|game| Some((game, performance(game)?))).zip(1..);
    let running = rated.scan(0.0, |rating, ((game, performance), count)| {
        *rating += (performance - *rating) / MEMORY.min(count) as f64;
        Some((game, *rating))
    });
    running.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(vp: i16, rivals: &[(Level, i16)]) -> Outcome {
        Outcome {
            vp,
            rivals: rivals.iter().map(|&(level, vp)| (Player::Bot(level), vp)).collect(),
            ..Outcome::default()
        }
    }

    #[test]
    fn whoever_does_as_a_bot_does_has_its_rating() {
        let rating = |level| anchors().find(|&(other, _)| other == level).unwrap().1;
        assert_eq!(performance(&game(150, &[(Level::Hard, 150)])), Some(rating(Level::Hard)));
        let like_expert = performance(&game(151, &[(Level::Hard, 130); 3])).unwrap();
        assert!((like_expert - rating(Level::Expert)).abs() < 10.0);
        assert_eq!(performance(&Outcome { introductory: true, ..game(60, &[(Level::Easy, 50)]) }), None);

        let games = [game(100, &[(Level::Easy, 100)]), game(100, &[]), game(110, &[(Level::Easy, 100)])];
        assert_eq!(Vec::from_iter(history(games.iter()).iter().map(|it| it.1)), [600.0, 680.0]);
    }

    #[test]
    fn the_leads_are_the_published_ones() {
        let figures = include_str!("../../../../docs/figures.md");
        let mut leads = LEADS.iter().skip(1).map(|&(_, lead)| lead).chain(YARDSTICK);
        assert!(leads.all(|lead| figures.contains(&format!("| {lead} ±"))));
    }
}
