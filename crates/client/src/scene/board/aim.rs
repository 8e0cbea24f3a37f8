//! Which place a tap on the map is meant for.

use super::camera::Camera;
use super::gesture::Touch;
use super::layout::{self, Point};
use super::{Mark, Marks};
use crate::command::{Command, Dialog};
use crate::turn::Target;

/// In pixels: how far outside a place a tap still reaches it.
const FINGER_REACH: f64 = 22.0;
const MOUSE_REACH: f64 = 8.0;
/// A finger this far inside a place means that place, even beside a lit one.
const CORE: f64 = 8.0;
/// Places whose distances differ by less are too close to tell apart.
const DOUBT: f64 = 6.0;

/// `hit` is what the browser found under the tap, which may be any stretch of a route.
pub fn aim(touch: Touch, hit: Option<Target>, camera: &Camera, marks: &Marks) -> Option<Command> {
    let at = camera.under(touch.at);
    let pixels_from = |place| match gap(place, at) * camera.scale() {
        gap if hit == Some(place) => gap.min(0.0),
        gap => gap,
    };
    let mut places: Vec<(f64, Target)> = Target::on_map().map(|place| (pixels_from(place), place)).collect();
    places.sort_by(|a, b| a.0.total_cmp(&b.0));
    match (places.first(), hit) {
        (_, Some(hit)) if !touch.is_finger => return Some(hit.into()),
        (Some(&(gap, inside)), _) if gap <= -CORE => return Some(inside.into()),
        _ => {}
    }
    let is_choice = |place| matches!(marks.on(place), Some(Mark::Lit | Mark::Other | Mark::Chosen));
    places.retain(|&(gap, _)| gap <= if touch.is_finger { FINGER_REACH } else { MOUSE_REACH });
    if places.iter().any(|&(_, place)| is_choice(place)) {
        places.retain(|&(_, place)| is_choice(place));
    }
    let &(least, nearest) = places.first()?;
    let close: Vec<Target> = places.iter().filter(|(gap, _)| gap - least < DOUBT).map(|&(_, place)| place).collect();
    Some(if close.len() > 1 { Dialog::Which(close).into() } else { nearest.into() })
}

/// How far a point is outside a place, in board units. Inside it, that is below zero.
fn gap(place: Target, at: Point) -> f64 {
    let (area, _) = layout::touch_area(place);
    let (centre, half_width, half_height) = (area.centre(), f64::from(area.w) / 2.0, f64::from(area.h) / 2.0);
    let (x, y) = ((at.x - centre.x).abs() - half_width, (at.y - centre.y).abs() - half_height);
    match place {
        Target::Route(_) => at.distance(centre) - half_width,
        _ => x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0),
    }
}

#[cfg(test)]
mod tests {
    use brass_rules::{Era, Location, Route};

    use super::*;
    use crate::scene::board::{RouteMark, SpaceMark};

    /// A finger on a phone, so many pixels right of and above a point of the board.
    fn finger(near: Point, right: f64, up: f64) -> (Touch, Camera) {
        let mut camera = Camera::default();
        camera.resize(375.0, 344.0);
        let middle = camera.offset(near);
        (Touch { at: Point::new(middle.x + 187.5 + right, middle.y + 172.0 - up), is_finger: true }, camera)
    }

    /// A tap near Stone's first space.
    fn tap(lit: &[usize], right: f64, up: f64) -> Option<Command> {
        let spaces: Vec<_> = Location::Stone.spaces().iter().collect();
        let lit = lit.iter().map(|&at| SpaceMark { space: spaces[at], mark: Mark::Lit, tile: None });
        let (touch, camera) = finger(layout::space(spaces[0]).centre(), right, up);
        aim(touch, None, &camera, &Marks { spaces: lit.collect(), ..Marks::default() })
    }

    fn space(at: usize) -> Target {
        Target::Space(Location::Stone.spaces().iter().nth(at).unwrap())
    }

    #[test]
    fn a_tap_near_a_lit_choice_takes_it_though_it_lands_on_another_place() {
        assert_eq!(tap(&[0], 0.0, 28.0), Some(space(0).into()));
        assert_eq!(tap(&[0], 17.0, 0.0), Some(space(0).into()));
        assert_eq!(tap(&[0, 1], 17.0, 0.0), Some(space(1).into()));
    }

    #[test]
    fn the_middle_of_an_unlit_place_still_asks_why_not() {
        assert_eq!(tap(&[1], 0.0, 0.0), Some(space(0).into()));
    }

    #[test]
    fn a_finger_on_a_lit_route_is_not_given_to_the_spot_of_another() {
        let lit = |route| RouteMark { route, mark: Mark::Lit, era: Era::Rail, link: None, worth: None };
        let marks = Marks { routes: Route::open_in(Era::Rail).iter().map(lit).collect(), ..Marks::default() };
        let touched = Target::on_map().find(|it| it.to_string() == "route:birmingham/worcester").unwrap();
        let (touch, camera) = finger(Point::new(380, 785), 0.0, 0.0);
        match aim(touch, Some(touched), &camera, &marks) {
            Some(Command::Show(Dialog::Which(places))) => assert!(places.contains(&touched)),
            taken => assert_eq!(taken, Some(touched.into())),
        }
    }

    #[test]
    fn between_two_choices_it_asks() {
        for lit in [&[0, 1][..], &[]] {
            assert_eq!(tap(lit, 12.0, 0.0), Some(Dialog::Which(vec![space(0), space(1)]).into()));
        }
    }
}
