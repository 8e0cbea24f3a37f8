//! The expert: a network's judgement, checked by playing on over imagined deals.

mod aim;
mod lookahead;

use std::sync::LazyLock;

pub use aim::{Aim, Worth};
#[cfg(feature = "lab")]
pub use lookahead::Effort;
pub use lookahead::{Gap, Lookahead, Trial};

use crate::network::Network;

/// The network that ships.
pub fn shipped_network() -> &'static Network {
    static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
        Network::from_bytes(include_bytes!("network.bin")).expect("network.bin has a weight for each input")
    });
    &SHIPPED
}
