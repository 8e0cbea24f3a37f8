//! Any bytes, as pasted text. Those that start with `g` or `w` are also sealed as that kind's payload,
//! since no mutation of a code gets past its checksum.

#![no_main]

#[path = "../../crates/rules/tests/links/envelope.rs"]
#[allow(dead_code, reason = "only sealing is needed")]
mod envelope;

use brass_rules::record;
use brass_rules::share::{self, Fault, Shared};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(&String::from_utf8_lossy(bytes));
    if let [kind @ (b'g' | b'w'), payload @ ..] = bytes {
        check(&envelope::seal(*kind, payload));
    }
});

fn check(text: &str) {
    let shared = match share::open(text) {
        Ok(shared) => shared,
        Err(error) => return assert!(error.to_string().chars().all(|c| c == '\n' || !c.is_control()), "{error:?}"),
    };
    if let Some(game) = shared.game() {
        assert_eq!(record::read(&record::write(game)).as_ref(), Ok(game));
        if let Some(again) = reopen(share::game_code(game)) {
            assert_eq!(again, shared);
        }
    }
    let watch = |shared: &Shared| share::watch_code(shared.header(), shared.history());
    if let Some(watched) = reopen(watch(&shared)) {
        assert_eq!(watched.game(), None);
        assert_eq!(watched.header().players, shared.header().players);
        assert_eq!(watched.history(), shared.history());
        assert_eq!(watch(&watched), watch(&shared));
        assert!(shared.game().is_some() || watched == shared);
    }
}

/// A record can hold more text than a link can, so a game may have no code.
fn reopen(code: Result<String, Fault>) -> Option<Shared> {
    (code != Err(Fault::TooLarge)).then(|| share::open(&code.unwrap()).unwrap())
}
