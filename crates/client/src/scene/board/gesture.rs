//! Tells a tap from a drag or a pinch.

use super::camera::Camera;
use super::layout::Point;

/// How far a pointer may wander, in pixels, and still tap.
const SLOP: f64 = 10.0;

#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub at: Point,
    pub is_finger: bool,
}

#[derive(Default)]
pub struct Gesture {
    pointers: Vec<(i32, Point)>,
    moved_map: bool,
    is_swipe: bool,
    /// Where it began, until a tap has used that.
    start: Option<Touch>,
}

impl Gesture {
    /// `first` is true of a mouse, and of a finger with no other down.
    pub fn press(&mut self, id: i32, touch: Touch, first: bool) {
        if first {
            *self = Self { start: Some(touch), ..Self::default() };
        }
        self.pointers.push((id, touch.at));
    }

    /// Where the tap that has just ended came down. A browser moves its click to whatever it takes to be meant.
    pub fn take_start(&mut self) -> Option<Touch> {
        self.start.take()
    }

    pub fn release(&mut self, id: i32) {
        self.pointers.retain(|&(other, _)| other != id);
    }

    /// Whether the click that follows the pointers' release ends a drag, and is no tap.
    pub fn moved_map(&self) -> bool {
        self.moved_map
    }

    /// Whether a pointer has gone further than a tap does, even on a map that cannot move.
    pub fn is_swipe(&self) -> bool {
        self.is_swipe || self.moved_map
    }

    /// The camera after a pointer has moved, if that moves the map.
    pub fn follow(&mut self, id: i32, to: Point, mut camera: Camera) -> Option<Camera> {
        let index = self.pointers.iter().position(|&(other, _)| other == id)?;
        let from = self.pointers[index].1;
        self.is_swipe |= from.distance(to) > SLOP;
        match self.pointers.iter().find(|&&(other, _)| other != id) {
            Some(&(_, anchor)) => {
                camera.drag(
                    from.midway(anchor),
                    to.midway(anchor),
                    to.distance(anchor).max(1.0) / from.distance(anchor).max(1.0),
                );
            }
            // A map that is wholly in view has nowhere to go, so even an unsteady tap counts.
            None if camera.is_zoomed() && (self.moved_map || from.distance(to) > SLOP) => camera.drag(from, to, 1.0),
            None => return None,
        }
        self.pointers[index].1 = to;
        self.moved_map = true;
        Some(camera)
    }
}
