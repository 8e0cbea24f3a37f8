//! A relay's address.

use std::fmt;
use std::str::FromStr;

use crate::Fault;

const SECURE: &str = "wss://";
const PLAIN: &str = "ws://";
const MOST_BYTES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RelayUrl(String);

impl RelayUrl {
    /// Whether it is on this machine.
    pub fn is_local(&self) -> bool {
        self.0.split_once("://").is_some_and(|(_, rest)| is_loopback(rest))
    }

    /// Without the usual scheme, to keep an invitation short.
    pub(crate) fn short(&self) -> &str {
        self.0.strip_prefix(SECURE).unwrap_or(&self.0)
    }

    pub(crate) fn from_short(short: &str) -> Result<Self, Fault> {
        if short.starts_with(PLAIN) { short.parse() } else { format!("{SECURE}{short}").parse() }
    }
}

fn is_loopback(address: &str) -> bool {
    matches!(address.split([':', '/']).next(), Some("127.0.0.1" | "localhost"))
}

impl FromStr for RelayUrl {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let text = text.trim().trim_end_matches('/');
        let address = text.strip_prefix(SECURE).or(text.strip_prefix(PLAIN).filter(|rest| is_loopback(rest)));
        // No "@": a browser would take what stands before it for a user's name, and go to another host.
        let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-_:/".contains(c);
        let fits = |address: &str| {
            address.starts_with(|c: char| c.is_ascii_alphanumeric())
                && address.chars().all(is_plain)
                && !address.contains("://")
        };
        (text.len() <= MOST_BYTES && address.is_some_and(fits)).then(|| Self(text.to_owned())).ok_or(Fault::BadRelay)
    }
}

impl fmt::Display for RelayUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
