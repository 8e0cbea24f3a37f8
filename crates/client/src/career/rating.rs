//! A player's rating against the bots. Margins say far more than wins.

use super::{Career, Outcome};
use crate::game::Player;
use crate::game::ladder::{POINTS_PER_VP, anchor, by_distance};

const LOWEST: f64 = 100.0;
/// The expert's lead over hard with two, three and four players. A VP counts for more as it shrinks.
const YARDSTICK: [f64; 3] = [32.2, 25.5, 20.9];
/// A game weighs as one of the last so many.
const MEMORY: usize = 8;

/// The level against which the player's next game should be closest. It takes one rated game.
pub fn even_match(career: &Career) -> Option<Player> {
    let &(_, rating) = history(career.games_in_order().into_iter().map(|(_, game)| game)).last()?;
    by_distance(rating).into_iter().find(|bot| bot.opponent().is_some_and(|it| it.style().is_none()))
}

/// What one game alone would give. It needs a bot, and the full game.
pub fn performance(game: &Outcome) -> Option<f64> {
    let scale = POINTS_PER_VP * YARDSTICK[0] / YARDSTICK.get(game.players().checked_sub(2)?)?;
    let against = |&(rival, vp): &(Player, i16)| Some(anchor(rival)? + scale * (f64::from(game.vp) - f64::from(vp)));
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
    use brass_bots::Level;

    use super::*;
    use crate::game::ladder::anchors;

    fn game(vp: i16, rivals: &[(Level, i16)]) -> Outcome {
        Outcome {
            vp,
            rivals: rivals.iter().map(|&(level, vp)| (Player::bot(level), vp)).collect(),
            ..Outcome::default()
        }
    }

    #[test]
    fn whoever_does_as_a_bot_does_has_its_rating() {
        let rating = |level| anchors().find(|&(other, _)| other == level).unwrap().1;
        assert_eq!(performance(&game(150, &[(Level::Hard, 150)])), Some(rating(Level::Hard)));
        let like_expert = performance(&game(151, &[(Level::Hard, 130); 3])).unwrap();
        let with_two = performance(&game(182, &[(Level::Hard, 150)])).unwrap();
        assert!((like_expert - with_two).abs() < 10.0);
        // The two rungs from hard to the expert add up to 4 VP more than their own match gives.
        assert!((like_expert - rating(Level::Expert)).abs() < 4.0 * POINTS_PER_VP);
        assert_eq!(performance(&Outcome { introductory: true, ..game(60, &[(Level::Easy, 50)]) }), None);

        let games = [game(100, &[(Level::Easy, 100)]), game(100, &[]), game(110, &[(Level::Easy, 100)])];
        assert_eq!(Vec::from_iter(history(games.iter()).iter().map(|it| it.1)), [600.0, 680.0]);
    }

    #[test]
    fn the_leads_are_the_published_ones() {
        let figures = include_str!("../../../../docs/figures.md");
        assert!(YARDSTICK.iter().all(|lead| figures.contains(&format!("| {lead} ±"))));
    }

    #[test]
    fn the_next_opponent_is_as_far_from_the_last_as_the_margin_was() {
        let after = |vp| {
            let mut career = Career::default();
            career.note_game("a", game(vp, &[(Level::Medium, 140)]));
            even_match(&career).map(Player::id).unwrap_or_default()
        };
        assert_eq!([0, 124, 143, 156, 190, 300].map(after), ["easy", "casual", "medium", "steady", "hard", "master"]);
        assert_eq!(even_match(&Career::default()), None);
    }
}
