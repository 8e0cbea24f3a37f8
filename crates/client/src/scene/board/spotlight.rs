//! The part of the map that a lesson, a hint or a review is talking about.

use super::layout::{Point, centre};
use crate::mode::OpenGame;
use crate::scene::log;
use crate::turn::Target;

/// How far apart two places can be for a phone to show both, clear of its edges.
const SPAN: Point = Point { x: 380.0, y: 220.0 };

/// The first place, or the middle of it and the last if both fit.
pub fn spotlight(game: &OpenGame) -> Option<Point> {
    let places: Vec<Target> = match (game.idea(), game.as_lesson()) {
        (Some(idea), _) => idea.steps.iter().flat_map(log::places).collect(),
        (None, Some(lesson)) if !lesson.is_rival_moving() => {
            let named = |&name| Target::on_map().find(|target| target.to_string() == name);
            lesson.step().shown.iter().filter_map(named).collect()
        }
        _ => return None,
    };
    let (first, last) = (centre(*places.first()?)?, centre(*places.last()?)?);
    let both_fit = (first.x - last.x).abs() < SPAN.x && (first.y - last.y).abs() < SPAN.y;
    Some(if both_fit { first.midway(last) } else { first })
}
