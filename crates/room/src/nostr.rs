//! The part of NIP-01 that a room uses, with NIP-78's kind of event.

use data_encoding::{BASE64, HEXLOWER};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Fault;
use crate::keys::{self, Hash, RoomId, Signer};
use crate::log::LOG_LIMIT;

/// A relay keeps only the newest of these for each key and `d` tag.
const KIND: u32 = 30078;
/// Room for the largest log in base 64.
const FRAME_LIMIT: usize = 2 * LOG_LIMIT;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    pub id: String,
    pub pubkey: String,
    pub created_at: u64,
    kind: u32,
    tags: Vec<Vec<String>>,
    content: String,
    sig: String,
}

pub enum FromRelay {
    Event(Box<Event>),
    /// The subscription has had every stored event.
    CaughtUp(String),
    Closed(String),
    /// An event's id, and why it was refused, if it was.
    Answer(String, Result<(), String>),
}

impl Event {
    pub fn new(room: &Signer, slot: &str, created_at: u64, message: &[u8]) -> Self {
        let mut event = Self {
            id: String::new(),
            pubkey: HEXLOWER.encode(&room.public()),
            created_at,
            kind: KIND,
            tags: vec![vec!["d".to_owned(), slot.to_owned()]],
            content: BASE64.encode(message),
            sig: String::new(),
        };
        let id = event.hash();
        (event.id, event.sig) = (HEXLOWER.encode(&id), HEXLOWER.encode(room.sign(&id).as_flattened()));
        event
    }

    pub fn room(&self) -> Option<RoomId> {
        Some(RoomId(HEXLOWER.decode(self.pubkey.as_bytes()).ok()?.try_into().ok()?))
    }

    pub fn slot(&self) -> Option<&str> {
        Some(self.tags.first()?.get(1)?)
    }

    pub fn message(&self) -> Result<Vec<u8>, Fault> {
        BASE64.decode(self.content.as_bytes()).map_err(|_| Fault::Garbled)
    }

    pub fn verify(&self, room: RoomId) -> Result<(), Fault> {
        keys::verify(&room.0, &self.hash(), &HEXLOWER.decode(self.sig.as_bytes()).map_err(|_| Fault::Forged)?)
    }

    pub fn frame(&self) -> String {
        json!(["EVENT", self]).to_string()
    }

    fn hash(&self) -> Hash {
        keys::hash(json!([0, self.pubkey, self.created_at, self.kind, self.tags, self.content]).to_string().as_bytes())
    }
}

pub fn subscribe<'a>(subscription: &str, rooms: impl Iterator<Item = &'a RoomId>) -> String {
    let authors: Vec<String> = rooms.map(RoomId::to_string).collect();
    json!(["REQ", subscription, { "kinds": [KIND], "authors": authors }]).to_string()
}

pub fn unsubscribe(subscription: &str) -> String {
    json!(["CLOSE", subscription]).to_string()
}

impl FromRelay {
    /// Nothing, for a frame that means nothing to a room.
    pub fn read(frame: &str) -> Option<Self> {
        let parts: Vec<Value> = serde_json::from_str(Some(frame).filter(|it| it.len() <= FRAME_LIMIT)?).ok()?;
        let text = |at: usize| parts.get(at).and_then(Value::as_str).unwrap_or_default().to_owned();
        Some(match text(0).as_str() {
            "EVENT" => Self::Event(Box::new(Event::deserialize(parts.get(2)?).ok()?)),
            "EOSE" => Self::CaughtUp(text(1)),
            "CLOSED" => Self::Closed(text(1)),
            // Some relays answer "false" for an event that they already hold.
            "OK" if parts.get(2)?.as_bool()? || text(3).starts_with("duplicate:") => Self::Answer(text(1), Ok(())),
            "OK" => Self::Answer(text(1), Err(text(3))),
            _ => return None,
        })
    }
}
