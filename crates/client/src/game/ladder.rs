//! The bots' ratings, from their leads over each other in `docs/figures.md`.

use brass_bots::{Level, Style};

use super::Player;

/// With this many points to a VP, the steps between the levels add up to about what their wins would give in Elo.
pub const POINTS_PER_VP: f64 = 16.0;
const EASY: f64 = 600.0;
/// Each level's lead over the one before it, with two players.
const LEADS: [f64; Level::OPPONENTS.len()] = [0.0, 14.8, 16.3, 19.7, 18.1, 15.3, 17.3, 18.7, 13.4];
/// Each style's lead over the expert's own plan.
const STYLE_LEADS: [f64; Style::ALL.len()] = [4.2, 1.3, 2.4];

/// Each level with its rating, from the weakest.
pub fn anchors() -> impl Iterator<Item = (Level, f64)> {
    Level::OPPONENTS.iter().zip(LEADS).scan(EASY, |rating, (&level, lead)| {
        *rating += POINTS_PER_VP * lead;
        Some((level, rating.round()))
    })
}

pub fn anchor(bot: Player) -> Option<f64> {
    let opponent = bot.opponent()?;
    let (_, plain) = anchors().find(|&(level, _)| level == opponent.level())?;
    // A style has the master's network, so only the expert gains by it.
    let lead =
        opponent.style().filter(|_| opponent.level() == Level::Expert).map_or(0.0, |it| STYLE_LEADS[it as usize]);
    Some(plain + (POINTS_PER_VP * lead).round())
}

/// The bots on offer, from the closest in rating to this one.
pub fn nearest(bot: Player) -> impl Iterator<Item = Player> {
    let mut bots = by_distance(anchor(bot).unwrap_or(EASY));
    bots.sort_by_key(|&other| other != bot);
    bots.into_iter()
}

/// The bots on offer, from the closest to this rating.
pub fn by_distance(rating: f64) -> Vec<Player> {
    let mut bots: Vec<(Player, f64)> =
        Player::choices().filter_map(|bot| Some((bot, (anchor(bot)? - rating).abs()))).collect();
    bots.sort_by(|a, b| a.1.total_cmp(&b.1));
    bots.into_iter().map(|(bot, _)| bot).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_leads_are_the_published_ones_and_no_rung_is_missing() {
        let figures = include_str!("../../../../docs/figures.md");
        let mut leads = LEADS.into_iter().skip(1).chain(STYLE_LEADS);
        assert!(leads.all(|lead| figures.contains(&format!("| {lead:.1} ±").replace('-', "−"))));
        assert!(LEADS.iter().all(|&lead| lead <= 20.0));
    }
}
