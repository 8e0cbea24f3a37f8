//! The expert and the master: a network's judgement, checked by playing on over imagined deals.

mod aim;
mod lookahead;

use std::sync::LazyLock;

#[cfg(feature = "lab")]
pub use aim::Pursuit;
pub use aim::{Aim, Worth};
pub use lookahead::{Effort, Gap, Lookahead, Trial};

use crate::network::{Edition, Network};

const WHOLE: &str = "a network that ships has a weight for each input";

/// The frozen expert's network.
pub fn expert_network() -> &'static Network {
    static NETWORK: LazyLock<Network> =
        LazyLock::new(|| Network::from_bytes(include_bytes!("expert.bin"), Edition::First).expect(WHOLE));
    &NETWORK
}

/// The network that has met every style.
pub fn master_network() -> &'static Network {
    static NETWORK: LazyLock<Network> =
        LazyLock::new(|| Network::from_bytes(include_bytes!("master.bin"), Edition::Second).expect(WHOLE));
    &NETWORK
}
