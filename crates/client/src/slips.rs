//! Stops a double tap, a double click or a key pressed twice from carrying on into the control that replaces its target.
//!
//! Nobody who means it has to wait. A press counts at once if nothing has replaced the last one's target, or if it is
//! elsewhere, by another key, or aimed at the middle of the new control. The screen keeps End turn apart from Confirm
//! and from the next hand.

use crate::scene::board::layout::Point;
use crate::turn::Target;

/// The slowest double tap, in milliseconds.
pub const GESTURE_TIME: u32 = 700;
/// How far a finger strays within one, in CSS pixels.
const GESTURE_REACH: f64 = 36.0;
/// A press is aimed if it has closed all but this share of the way to the middle of its control.
const AIM: f64 = 0.25;
/// A pointer's place is rounded to whole pixels.
const ROUNDING: f64 = 1.5;

#[derive(Clone, Debug)]
pub struct Press {
    /// In milliseconds.
    pub time: f64,
    /// The `data-tap` of its control.
    pub name: Option<String>,
    pub input: Input,
}

#[derive(Clone, Debug)]
pub enum Input {
    Pointer { at: Point, middle: Point },
    Key(String),
}

/// Watches presses on controls, which `C` tells apart.
pub struct Slips<C> {
    last: Option<(C, Press)>,
}

impl<C> Default for Slips<C> {
    fn default() -> Self {
        Self { last: None }
    }
}

impl<C: PartialEq> Slips<C> {
    /// Whether a press is to count.
    pub fn admit(&mut self, control: C, press: Press) -> bool {
        let is_slip = self.would_slip(&control, &press);
        match &mut self.last {
            // A third tap belongs to the same gesture.
            Some((_, last)) if is_slip => last.time = press.time,
            last => *last = Some((control, press)),
        }
        !is_slip
    }

    pub fn would_slip(&self, control: &C, press: &Press) -> bool {
        let Some((last_control, last)) = &self.last else { return false };
        let is_same_control = is_same((last_control, &last.name), (control, &press.name));
        // One choice of a draft may follow another at any pace: each shows, and none is final.
        let is_choice = |press: &Press| press.name.as_deref().is_some_and(Target::is_name);
        let carries_on = match (&last.input, &press.input) {
            (Input::Key(before), Input::Key(key)) => before == key && !is_choice(press),
            (&Input::Pointer { at: before, .. }, &Input::Pointer { at, middle }) => {
                let distance = |a: Point, b: Point| (a.x - b.x).hypot(a.y - b.y);
                let is_aimed = at != before && distance(at, middle) <= ROUNDING.max(AIM * distance(before, middle));
                // A hand cannot be unseen, so after End turn a lucky aim is not enough.
                let is_aimed =
                    is_aimed && [last, press].map(|it| it.name.as_deref()) != [Some("end-turn"), Some("reveal")];
                distance(before, at) <= GESTURE_REACH && !is_aimed && !(is_choice(last) && is_choice(press))
            }
            _ => false,
        };
        carries_on && !is_same_control && (0.0..GESTURE_TIME.into()).contains(&(press.time - last.time))
    }

    /// Ends the gesture if its target is still in its place. `under` gives the control at a point, and its name.
    pub fn look_again(&mut self, under: impl FnOnce(Point) -> Option<(C, Option<String>)>) {
        if let Some((control, Press { name, input: Input::Pointer { at, .. }, .. })) = &self.last
            && under(*at).is_some_and(|there| is_same((control, name), (&there.0, &there.1)))
        {
            self.interrupt();
        }
    }

    /// Something else has been pressed, so the gesture is over.
    pub fn interrupt(&mut self) {
        self.last = None;
    }
}

fn is_same<C: PartialEq>((first, name): (&C, &Option<String>), second: (&C, &Option<String>)) -> bool {
    // The next request's answers have the same names as the last one's, and stand in the same place.
    name == second.1 && name.as_deref().map_or(first == second.0, |name| !name.starts_with("vote:"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tap(time: u16, name: &str, x: i16, middle: i16) -> Press {
        let input = Input::Pointer { at: Point::new(x, 0), middle: Point::new(middle, 0) };
        Press { time: time.into(), name: Some(name.to_owned()).filter(|name| !name.is_empty()), input }
    }

    fn key(time: u16, name: &str, key: &str) -> Press {
        Press { input: Input::Key(key.to_owned()), ..tap(time, name, 0, 0) }
    }

    /// Each on an element of its own.
    fn admitted<const N: usize>(presses: [Press; N]) -> [bool; N] {
        let (mut slips, mut elements) = (Slips::default(), 0..);
        presses.map(|press| slips.admit(elements.next(), press))
    }

    #[test]
    fn a_gesture_stops_at_the_control_that_it_began_on() {
        let first = || tap(0, "end-turn", 100, 100);
        for second in [
            tap(500, "reveal", 100, 100),
            tap(150, "reveal", 110, 110),
            tap(90, "reveal", 125, 200),
            tap(200, "", 101, 160),
        ] {
            assert_eq!(admitted([first(), second]), [true, false]);
        }
        assert_eq!(admitted([first(), tap(500, "reveal", 100, 0), tap(1000, "reveal", 90, 0)]), [true, false, false]);
        assert_eq!(admitted([tap(0, "action:pass", 9, 9), tap(150, "confirm", 9, 30)]), [true, false]);
        assert_eq!(admitted([tap(0, "vote:false", 9, 9), tap(150, "vote:false", 9, 9)]), [true, false]);
        assert_eq!(admitted([key(0, "end-turn", "Enter"), key(300, "reveal", "Enter")]), [true, false]);
    }

    #[test]
    fn a_neighbour_counts_at_once_while_the_first_target_stands() {
        for (there, counts) in [(1, true), (3, false)] {
            let mut slips = Slips::default();
            slips.admit(1, tap(0, "", 100, 90));
            slips.look_again(|_| Some((there, None)));
            assert_eq!(slips.admit(2, tap(100, "", 120, 140)), counts);
        }
    }

    #[test]
    fn a_press_that_is_meant_counts_at_once() {
        let first = || tap(0, "confirm", 100, 100);
        let elsewhere = tap(1, "end-turn", 140, 200);
        for second in [elsewhere, tap(1, "end-turn", 118, 120), key(1, "end-turn", " "), tap(700, "undo", 100, 100)] {
            assert_eq!(admitted([first(), second]), [true; 2]);
        }
        assert_eq!(admitted([tap(0, "undo", 5, 5), tap(1, "undo", 5, 5)]), [true; 2]);
        assert_eq!(admitted([tap(0, "more", 5, 5), tap(1, "stack:coal", 5, 5)]), [true; 2]);
        assert_eq!(admitted([key(0, "confirm", "Enter"), key(1, "end-turn", " ")]), [true; 2]);
    }
}
