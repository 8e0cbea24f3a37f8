//! Which part of the map is in view.

use super::layout::{self, Point};

/// The scale at which a town's name is 11 px high. A space is then over 44 px.
const LEGIBLE: f64 = 11.01 / layout::NAME_SIZE;
const CLOSEST: f64 = 2.0;
const WIDTH: f64 = layout::WIDTH as f64;
const HEIGHT: f64 = layout::HEIGHT as f64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The size of the frame, in pixels.
    frame: Point,
    /// The point of the map to keep in the middle, as far as the map's edges allow.
    centre: Point,
    zoom: Zoom,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Zoom {
    /// The whole map if that is legible, and otherwise as much as is.
    Legible,
    Whole,
    /// Pixels to a board unit.
    Scale(f64),
}

/// Points of the map that are out of view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unseen {
    pub count: usize,
    pub nearest: Point,
    /// The point of the compass that it lies towards.
    pub way: &'static str,
}

/// A small frame starts zoomed in, far enough to read and tap the map.
impl Default for Camera {
    fn default() -> Self {
        Self { frame: Point::new(0, 0), centre: Point::new(WIDTH / 2.0, HEIGHT / 2.0), zoom: Zoom::Legible }
    }
}

impl Camera {
    pub fn resize(&mut self, width: f64, height: f64) {
        self.frame = Point::new(width, height);
    }

    fn whole_scale(&self) -> f64 {
        (self.frame.x / WIDTH).min(self.frame.y / HEIGHT)
    }

    pub fn scale(&self) -> f64 {
        match self.zoom {
            Zoom::Scale(scale) => scale.max(self.whole_scale()),
            Zoom::Legible => LEGIBLE.max(self.whole_scale()),
            Zoom::Whole => self.whole_scale(),
        }
    }

    /// Whether more is out of view than the map's ruled border.
    pub fn is_zoomed(&self) -> bool {
        self.scale() > self.whole_scale() * 1.04
    }

    /// Where the map's top left corner is in the frame.
    pub fn origin(&self) -> Point {
        let scale = self.scale();
        let axis = |centre: f64, frame: f64, whole: f64| {
            let spare = frame - whole * scale;
            if spare >= 0.0 { spare / 2.0 } else { (frame / 2.0 - centre * scale).max(spare).min(0.0) }
        };
        Point::new(axis(self.centre.x, self.frame.x, WIDTH), axis(self.centre.y, self.frame.y, HEIGHT))
    }

    /// Where a point of the map is, measured from the middle of the frame.
    pub fn offset(&self, point: Point) -> Point {
        let (origin, scale) = (self.origin(), self.scale());
        Point::new(origin.x + point.x * scale - self.frame.x / 2.0, origin.y + point.y * scale - self.frame.y / 2.0)
    }

    pub fn sees(&self, point: Point) -> bool {
        const MARGIN: f64 = 12.0;
        let offset = self.offset(point);
        offset.x.abs() < self.frame.x / 2.0 - MARGIN && offset.y.abs() < self.frame.y / 2.0 - MARGIN
    }

    pub fn look_at(&mut self, point: Point) {
        self.centre = point;
    }

    /// Moves to the nearest of these points, unless one of them is in view.
    pub fn show_any(&mut self, points: &[Point]) {
        if let Some(unseen) = self.unseen(points).filter(|unseen| unseen.count == points.len() && self.frame.x > 0.0) {
            self.look_at(unseen.nearest);
        }
    }

    pub fn unseen(&self, points: &[Point]) -> Option<Unseen> {
        let unseen = || points.iter().copied().filter(|&point| !self.sees(point));
        let nearest = unseen().min_by_key(|&point| self.offset(point).distance(Point::new(0, 0)) as u32)?;
        let way = match self.offset(nearest) {
            Point { x, y } if x > y.abs() => "east",
            Point { x, y } if -x > y.abs() => "west",
            Point { y, .. } if y > 0.0 => "south",
            _ => "north",
        };
        Some(Unseen { count: unseen().count(), nearest, way })
    }

    pub fn show_whole(&mut self) {
        self.zoom = Zoom::Whole;
    }

    /// Zooms about a point of the frame, as a wheel turned by this many pixels does.
    pub fn scroll(&mut self, at: Point, pixels: f64) {
        self.drag(at, at, 1.0 - pixels.clamp(-200.0, 200.0) / 600.0);
    }

    /// Zooms by a factor, and moves the point of the map that was at `from` in the frame to `to`.
    pub fn drag(&mut self, from: Point, to: Point, factor: f64) {
        let (origin, old) = (self.origin(), self.scale());
        if old <= 0.0 {
            return;
        }
        let held = Point::new((from.x - origin.x) / old, (from.y - origin.y) / old);
        let scale = (old * factor).min(CLOSEST);
        self.zoom = if scale > self.whole_scale() { Zoom::Scale(scale) } else { Zoom::Whole };
        let scale = self.scale();
        self.centre =
            Point::new(held.x + (self.frame.x / 2.0 - to.x) / scale, held.y + (self.frame.y / 2.0 - to.y) / scale);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn framed(width: f64, height: f64) -> Camera {
        let mut camera = Camera::default();
        camera.resize(width, height);
        camera
    }

    #[test]
    fn a_large_frame_shows_the_whole_map_and_a_small_one_starts_legible() {
        assert!(!framed(870.0, 800.0).is_zoomed());
        assert!(framed(390.0, 400.0).scale() * layout::NAME_SIZE >= 11.0);
    }

    #[test]
    fn zooming_keeps_the_point_under_the_pointer() {
        let mut camera = framed(1000.0, 920.0);
        let pointer = Point::new(600, 300);
        camera.drag(pointer, pointer, 1.5);
        assert_eq!(camera.offset(pointer), Point::new(100, -160));
    }

    #[test]
    fn the_map_cannot_be_dragged_out_of_its_frame() {
        let mut camera = framed(390.0, 400.0);
        camera.drag(Point::new(0, 0), Point::new(5000, 5000), 1.0);
        assert_eq!(camera.origin(), Point::new(0, 0));
    }
}
