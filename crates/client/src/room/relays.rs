//! The site's `relays.json`: a list of addresses.

use brass_room::RelayUrl;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Relays {
    #[default]
    Awaited,
    /// No room can be made, but an invitation names its own relays.
    Unreadable,
    /// The list is empty.
    Off,
    Listed(Vec<RelayUrl>),
}

impl Relays {
    /// From the file's text, if it could be fetched.
    pub fn read(text: Option<&str>) -> Self {
        let list = |text| serde_json::from_str::<Vec<String>>(text).ok()?.iter().map(|url| url.parse().ok()).collect();
        match text.map(str::trim).and_then(|text| if text.is_empty() { Some(Vec::new()) } else { list(text) }) {
            None => Self::Unreadable,
            Some(relays) if relays.is_empty() => Self::Off,
            Some(relays) => Self::Listed(relays),
        }
    }

    pub fn listed(&self) -> &[RelayUrl] {
        if let Self::Listed(relays) = self { relays } else { &[] }
    }

    pub fn allow_contact(&self) -> bool {
        matches!(self, Self::Unreadable | Self::Listed(_))
    }
}
