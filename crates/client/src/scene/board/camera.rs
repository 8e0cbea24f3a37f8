//! Which part of the map is in view.

use super::layout::{self, Point};

/// Below this scale a town's name in full detail would be under 10 px.
const DETAILED: f64 = 0.625;
/// The map's ruled border, which a small frame leaves out.
const BORDER: f64 = 13.0;
const CLOSEST: f64 = 2.0;
const WIDTH: f64 = layout::WIDTH as f64;
const HEIGHT: f64 = layout::HEIGHT as f64;
const MIDDLE: Point = Point { x: WIDTH / 2.0, y: HEIGHT / 2.0 };

/// It shows the whole map until the player zooms, and nothing but the player moves it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The size of the frame, in pixels.
    frame: Point,
    /// The point of the map to keep in the middle, as far as the map's edges allow.
    centre: Point,
    /// Pixels to a board unit.
    zoom: Option<f64>,
}

/// How much a piece shows of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Detail {
    /// Only what can be read on a phone, and that larger.
    Bold,
    Full,
}

/// Points of the map that are out of view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unseen {
    pub count: usize,
    pub nearest: Point,
    /// The point of the compass that it lies towards.
    pub way: &'static str,
}

impl Default for Camera {
    fn default() -> Self {
        Self { frame: Point::new(0, 0), centre: MIDDLE, zoom: None }
    }
}

impl Camera {
    pub fn resize(&mut self, width: f64, height: f64) {
        self.frame = Point::new(width, height);
    }

    fn whole_scale(&self) -> f64 {
        let fitting = |border: f64| (self.frame.x / (WIDTH - 2.0 * border)).min(self.frame.y / (HEIGHT - 2.0 * border));
        if fitting(BORDER) < DETAILED { fitting(BORDER) } else { fitting(0.0) }
    }

    pub fn scale(&self) -> f64 {
        self.zoom.unwrap_or(0.0).max(self.whole_scale())
    }

    /// Nothing, until the frame has been measured.
    pub fn detail(&self) -> Option<Detail> {
        (self.scale() > 0.0).then(|| if self.scale() < DETAILED { Detail::Bold } else { Detail::Full })
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom.is_some()
    }

    /// The point of the map that lies at a point of the frame.
    pub fn under(&self, at: Point) -> Point {
        let (origin, scale) = (self.origin(), self.scale());
        Point::new((at.x - origin.x) / scale, (at.y - origin.y) / scale)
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
        (self.zoom, self.centre) = (None, MIDDLE);
    }

    /// Zooms about a point of the frame, as a wheel turned by this many pixels does.
    pub fn scroll(&mut self, at: Point, pixels: f64) {
        self.drag(at, at, 1.0 - pixels.clamp(-200.0, 200.0) / 600.0);
    }

    /// Zooms by a factor, and moves the point of the map that was at `from` in the frame to `to`.
    pub fn drag(&mut self, from: Point, to: Point, factor: f64) {
        if self.scale() <= 0.0 {
            return;
        }
        let (held, scale) = (self.under(from), (self.scale() * factor).min(CLOSEST));
        if scale <= self.whole_scale() {
            return self.show_whole();
        }
        self.zoom = Some(scale);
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
    fn every_frame_starts_on_the_whole_map_and_a_small_one_draws_it_boldly() {
        for (width, height, detail) in
            [(870.0, 800.0, Detail::Full), (375.0, 344.0, Detail::Bold), (800.0, 330.0, Detail::Bold)]
        {
            let camera = framed(width, height);
            let (near, far) = (camera.under(Point::new(0, 0)), camera.under(Point::new(width, height)));
            assert!(near.x.max(near.y) < 14.0 && far.x > WIDTH - 14.0 && far.y > HEIGHT - 14.0);
            assert_eq!(camera.detail(), Some(detail));
        }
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
        camera.drag(Point::new(0, 0), Point::new(5000, 5000), 2.0);
        assert_eq!(camera.origin(), Point::new(0, 0));
    }
}
