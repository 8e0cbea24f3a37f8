//! What follows the `#` in a link to a room: letters and digits alone, in either case.

use data_encoding::BASE32_NOPAD;

use crate::keys::{self, PublicKey, RoomId, Secret, Signer};
use crate::log::{LOG_LIMIT, Root};
use crate::{Fault, RelayUrl, VERSION};

pub const MOST_RELAYS: usize = 8;

const PLAYER: &str = "room";
const WATCHER: &str = "live";
const CHECKSUM_BYTES: usize = 4;
/// Base 32 turns five bytes into eight digits.
const GROUP: (usize, usize) = (5, 8);
const MOST_DIGITS: usize = 2 * LOG_LIMIT;
/// So many letters and digits without a break are no word.
const LONGER_THAN_A_WORD: usize = 16;
/// Codes can overlap, so a text's size alone does not bound the work.
const MOST_CODES: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Player(Secret),
    /// It can check and read the log, but neither add to it nor open what players have hidden there.
    Watcher(PublicKey, Secret),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub(crate) access: Access,
    pub(crate) root: Root,
    pub(crate) relays: Vec<RelayUrl>,
}

/// An invitation, and the message that it carries, if any.
type Found = Result<(Invitation, Vec<u8>), Fault>;

impl Access {
    pub fn signer(&self) -> Option<Signer> {
        if let Self::Player(secret) = self { Some(Signer::new(secret, "room")) } else { None }
    }

    pub fn viewing_secret(&self) -> Secret {
        match self {
            Self::Player(secret) => keys::derive(secret, "view"),
            Self::Watcher(_, secret) => *secret,
        }
    }
}

impl Invitation {
    pub fn room(&self) -> RoomId {
        RoomId(match &self.access {
            Access::Player(secret) => Signer::new(secret, "room").public(),
            Access::Watcher(key, _) => *key,
        })
    }

    pub fn relays(&self) -> &[RelayUrl] {
        &self.relays
    }

    pub fn is_to_watch(&self) -> bool {
        matches!(self.access, Access::Watcher(..))
    }

    pub fn to_watch(&self) -> Self {
        Self { access: Access::Watcher(self.room().0, self.access.viewing_secret()), ..self.clone() }
    }

    pub fn code(&self) -> String {
        self.code_carrying(&[])
    }

    pub(crate) fn code_carrying(&self, message: &[u8]) -> String {
        let relays: Vec<&str> = self.relays.iter().map(RelayUrl::short).collect();
        let (marker, payload) = match &self.access {
            Access::Player(secret) => (PLAYER, crate::log::encode(&(secret, self.root, relays, message))),
            Access::Watcher(key, secret) => (WATCHER, crate::log::encode(&(key, secret, self.root, relays))),
        };
        let mut bytes = crate::log::encode(&(&payload, checksum(&payload)));
        bytes.resize(bytes.len().next_multiple_of(GROUP.0), 0);
        format!("{marker}{VERSION}{}", BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
    }

    /// The invitation in a text, however it was wrapped or quoted. Of several, the one that carries most.
    pub fn find(text: &str) -> Option<Found> {
        let text = text.to_ascii_uppercase().replace("%23", "#");
        let found = [PLAYER, WATCHER].into_iter().flat_map(|marker| {
            let text = text.as_str();
            let starts = text.match_indices(&marker.to_ascii_uppercase()).map(|(at, _)| at).collect::<Vec<_>>();
            let words = starts.into_iter().filter(|&at| !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric()));
            words.filter_map(move |at| read(marker, &text[at + marker.len()..], text[..at].ends_with('#')))
        });
        let worth = |found: &Found| found.as_ref().ok().map(|(it, carried)| (!it.is_to_watch(), carried.len()));
        found.take(MOST_CODES).reduce(|best, other| if worth(&other) > worth(&best) { other } else { best })
    }
}

fn checksum(payload: &[u8]) -> [u8; CHECKSUM_BYTES] {
    keys::hash(payload).as_chunks().0[0]
}

/// Nothing, if what follows the marker is only words.
fn read(marker: &str, rest: &str, is_fragment: bool) -> Option<Found> {
    let version = rest.chars().next()?.to_digit(10)?;
    if !is_fragment
        && rest.bytes().take(LONGER_THAN_A_WORD).filter(u8::is_ascii_alphanumeric).count() < LONGER_THAN_A_WORD
    {
        return None;
    }
    if version != u32::from(VERSION) {
        return (version > u32::from(VERSION)).then_some(Err(Fault::Later));
    }
    // The code states its length, so whatever words follow it do no harm.
    let digits = rest[1..].bytes().filter(u8::is_ascii_alphanumeric);
    let digits: Vec<u8> = digits.take_while(|digit| !b"0189".contains(digit)).take(MOST_DIGITS).collect();
    let bytes = BASE32_NOPAD.decode(digits.as_chunks::<{ GROUP.1 }>().0.as_flattened()).ok()?;
    Some(match postcard::from_bytes::<(&[u8], [u8; CHECKSUM_BYTES])>(&bytes) {
        Ok((payload, stated)) if stated == checksum(payload) => unpack(marker, payload),
        Err(postcard::Error::DeserializeUnexpectedEnd) => Err(Fault::CutShort),
        _ => Err(Fault::Garbled),
    })
}

fn unpack(marker: &str, payload: &[u8]) -> Found {
    let fields: postcard::Result<(Access, Root, Vec<&str>, &[u8])> = if marker == PLAYER {
        postcard::from_bytes(payload)
            .map(|(secret, root, relays, carried)| (Access::Player(secret), root, relays, carried))
    } else {
        postcard::from_bytes(payload)
            .map(|(key, secret, root, relays)| (Access::Watcher(key, secret), root, relays, &[][..]))
    };
    let (access, root, relays, carried) = fields.map_err(|_| Fault::Garbled)?;
    if relays.len() > MOST_RELAYS {
        return Err(Fault::TooLarge);
    }
    let relays = relays.into_iter().map(RelayUrl::from_short).collect::<Result<_, _>>()?;
    Ok((Invitation { access, root, relays }, carried.to_vec()))
}
