//! The parts of a review.

mod course;
mod notes;
mod turns;

pub use course::CourseChart;
pub use notes::{Notes, SummingUp};
pub use turns::{GradeSign, Turns};
