//! The strong bots' evaluation: a small network that estimates the points still to come.

#[cfg(any(test, feature = "lab"))]
pub(crate) mod export;
pub mod inputs;
mod layers;
pub mod layout;

pub use layers::{Edition, Estimate, Estimator, Network};
#[cfg(feature = "lab")]
pub use layers::{Head, OUTPUTS};
