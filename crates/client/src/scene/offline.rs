//! Whether the site would open without a network.

use crate::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    /// There is no service worker here.
    Unavailable,
    Fetching,
    Failed,
    Ready,
}

impl Readiness {
    pub fn words(self) -> String {
        match self {
            Self::Unavailable => t!("offline-unavailable"),
            Self::Fetching => t!("offline-fetching"),
            Self::Failed => t!("offline-failed"),
            Self::Ready => t!("offline-ready"),
        }
    }
}
