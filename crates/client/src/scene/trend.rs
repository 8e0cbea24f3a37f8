//! A small chart that stretches to any shape. Its points are in hundredths of its width and height.

use super::board::layout::Point;
use crate::game::Colour;

/// No line comes nearer to the top or the foot, so that its dots stay inside.
const MARGIN: f64 = 10.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend {
    pub lines: Vec<(Option<Colour>, Vec<Point>)>,
    /// Each with its class in the style sheet.
    pub dots: Vec<(Point, &'static str)>,
    /// How far across the Canal Era ends.
    pub divide: Option<f64>,
}

/// Places figures on a chart.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    steps: usize,
    pub low: f64,
    pub high: f64,
}

impl Scale {
    /// For places from 0 to `steps`, and these figures.
    pub fn new(steps: usize, figures: impl Iterator<Item = f64> + Clone) -> Self {
        Self { steps, low: figures.clone().fold(f64::MAX, f64::min), high: figures.fold(f64::MIN, f64::max) }
    }

    pub fn across(self, place: usize) -> f64 {
        if self.steps == 0 { 50.0 } else { 100.0 * place as f64 / self.steps as f64 }
    }

    pub fn point(self, place: usize, figure: f64) -> Point {
        let height = if self.high > self.low { (figure - self.low) / (self.high - self.low) } else { 0.5 };
        Point::new(self.across(place), 100.0 - MARGIN - (100.0 - 2.0 * MARGIN) * height)
    }
}
