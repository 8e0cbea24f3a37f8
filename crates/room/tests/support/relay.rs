//! A relay in memory, as NIP-01 describes one, with the faults of real ones. The client's tests use it too.

use std::collections::BTreeMap;

use serde_json::{Value, json};

#[derive(Default)]
pub struct FakeRelay {
    /// The newest event for each key and `d` tag.
    pub events: BTreeMap<(String, String), Value>,
    /// Every frame that it has been sent.
    pub received: Vec<String>,
    /// Why it refuses every event, if it does.
    pub refusal: Option<&'static str>,
    /// For each connection, its subscription and the keys in it.
    subscriptions: BTreeMap<(usize, u32), (Value, Value)>,
}

impl FakeRelay {
    /// Takes a frame from a device's socket at a time in seconds, and gives the frames that it sends.
    pub fn take(&mut self, from: (usize, u32), frame: &str, now: u64) -> Vec<((usize, u32), String)> {
        self.received.push(frame.to_owned());
        let frame: Vec<Value> = serde_json::from_str(frame).unwrap();
        let pushed = |to, (name, keys): &(Value, Value), event: &Value| {
            keys.as_array().unwrap().contains(&event["pubkey"]).then(|| (to, json!(["EVENT", name, event]).to_string()))
        };
        match frame[0].as_str().unwrap() {
            "REQ" => {
                let asked = (frame[1].clone(), frame[2]["authors"].clone());
                let stored: Vec<_> = self.events.values().filter_map(|event| pushed(from, &asked, event)).collect();
                self.subscriptions.insert(from, asked);
                stored.into_iter().chain([(from, json!(["EOSE", frame[1]]).to_string())]).collect()
            }
            "EVENT" => {
                let (event, time) = (&frame[1], |event: &Value| event["created_at"].as_u64().unwrap());
                let wrong_time = (time(event) > now + 900 || time(event) + 86_400 < now).then_some("invalid: time");
                if let Some(reason) = self.refusal.or(wrong_time) {
                    return vec![(from, json!(["OK", "", false, reason]).to_string())];
                }
                let slot = (event["pubkey"].to_string(), event["tags"][0][1].to_string());
                let mut frames = Vec::new();
                // One that is no newer is acknowledged, and dropped.
                if self.events.get(&slot).is_none_or(|held| time(held) < time(event)) {
                    self.events.insert(slot, event.clone());
                    frames.extend(self.subscriptions.iter().filter_map(|(&to, asked)| pushed(to, asked, event)));
                }
                frames.into_iter().chain([(from, json!(["OK", event["id"], true, ""]).to_string())]).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn posts(&self) -> usize {
        self.received.iter().filter(|frame| frame.starts_with("[\"EVENT\"")).count()
    }
}
