//! The progress page: a rating, and how scores and losses have gone.

mod tally;

use std::cmp::Reverse;

pub use self::tally::{Tally, tallies};
use super::control::{Button, Control};
use super::daily;
use super::trend::{Scale, Trend};
use crate::career::{Outcome, rating};
use crate::command::{Command, Dialog};
use crate::game::{Character, ladder};
use crate::library::Library;
use crate::puzzle::Day;
use crate::route::Route;
use crate::text::{List, Message, coaching, names};
use crate::{message, t};

/// A chart has room for so many games, and the list of the best for so many.
const MOST_CHARTED: usize = 40;
const BEST_GAMES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct ProgressPage {
    pub rating: Series,
    pub anchors: String,
    pub counts: Vec<Button>,
    /// These three are for the full game at the chosen number of players.
    pub scores: Series,
    pub losses: Series,
    /// Each can be opened while it is stored.
    pub best: Vec<(Message, Option<Control>)>,
    pub tallies: Vec<Tally>,
    pub puzzles: String,
}

/// A figure, and its course from game to game.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub words: Message,
    /// With its highest figure and its lowest.
    pub chart: Option<(Trend, [String; 2])>,
}

impl ProgressPage {
    pub fn of(library: &Library, players: Option<usize>, utc_offset: i32) -> Self {
        let career = library.career();
        let games = career.games_in_order();
        let players = players.or(games.last().map(|(_, game)| game.players())).unwrap_or(2);
        let mut alike: Vec<_> =
            games.iter().filter(|(_, game)| game.players() == players && !game.introductory).collect();
        let rated = rating::history(games.iter().map(|&(_, game)| game));
        let scores: Vec<_> = alike.iter().map(|&&(_, game)| (game, f64::from(game.vp))).collect();
        let losses: Vec<_> = alike.iter().filter_map(|&&(_, game)| Some((game, f64::from(game.loss?)))).collect();
        let mean =
            |figures: &[(&Outcome, f64)]| figures.iter().map(|(_, it)| it).sum::<f64>() / figures.len().max(1) as f64;
        let (whole, tenths) =
            (|figure: f64| format!("{figure:.0}"), |figure: f64| coaching::tenths(figure.round() as u16));

        alike.sort_by_key(|(_, game)| Reverse(game.vp));
        let best = |&&(id, game): &&(&str, &Outcome)| {
            let (bots, people): (Vec<_>, Vec<_>) = game.rivals.iter().map(|&(it, _)| it).partition(|it| it.is_bot());
            let people = (!people.is_empty()).then(|| t!("progress-people", count = people.len()));
            let name = |bot| Character::of(bot).map_or_else(|| names::player(bot), |it| it.name.to_owned());
            let rivals = List::And.of(people.into_iter().chain(bots.into_iter().map(name)));
            let head =
                t!("progress-game", vp = game.vp, result = if game.won { "won" } else { "lost" }, rivals = rivals);
            let facts = [Day::at(game.finished, utc_offset).words()].into_iter().chain(daily::help(game));
            (
                Message::new(head, List::Facts.of(facts)),
                library.text(id).map(|_| Control::plain(Command::Go(Route::game(id)))),
            )
        };
        let anchor = |(level, rating): (brass_bots::Level, f64)| {
            t!("progress-anchor", level = level.id(), rating = whole(rating))
        };
        let count = |other| {
            Button::option(t!("setup-player-count", count = other), other == players, Dialog::Progress(Some(other)))
        };
        let solved = career.puzzles.iter().filter(|(name, attempt)| Day::parse(name).is_none() && attempt.solved);
        let latest = rated.last().map(|&(_, rating)| whole(rating)).unwrap_or_default();
        Self {
            rating: Series::of(message!("progress-rating", rating = latest, count = rated.len()), &rated, whole),
            anchors: t!("progress-anchors", anchors = List::Commas.of(ladder::anchors().map(anchor))),
            counts: (2..=4).map(count).collect(),
            scores: Series::of(
                message!("progress-scores", vp = whole(mean(&scores)), count = scores.len()),
                &scores,
                whole,
            ),
            losses: Series::of(
                message!("progress-losses", vp = tenths(mean(&losses)), count = losses.len()),
                &losses,
                tenths,
            ),
            best: alike.iter().take(BEST_GAMES).map(best).collect(),
            tallies: tallies(&library.list()),
            puzzles: t!(
                "progress-puzzles",
                count = solved.clone().count(),
                clean = solved.filter(|(_, it)| it.is_clean()).count()
            ),
        }
    }
}

impl Series {
    fn of(words: Message, figures: &[(&Outcome, f64)], spell: impl Fn(f64) -> String) -> Self {
        let figures = &figures[figures.len().saturating_sub(MOST_CHARTED)..];
        let scale = Scale::new(figures.len().saturating_sub(1), figures.iter().map(|&(_, figure)| figure));
        let dot = |(at, &(game, figure)): (usize, &(&Outcome, f64))| {
            (scale.point(at, figure), if game.had_help() { "helped" } else { "unaided" })
        };
        let dots: Vec<_> = figures.iter().enumerate().map(dot).collect();
        let trend = Trend { lines: vec![(None, dots.iter().map(|&(point, _)| point).collect())], dots, divide: None };
        Self { words, chart: (figures.len() > 1).then(|| (trend, [scale.high, scale.low].map(spell))) }
    }
}
