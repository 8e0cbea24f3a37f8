//! Any bytes, as a record file. What is accepted must come back the same from its strict spelling.

#![no_main]

use brass_rules::record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match record::decode(bytes).and_then(|text| record::read(&text)) {
        Ok(game) => {
            let written = record::decode(record::write(&game).as_bytes());
            assert_eq!(written.and_then(|text| record::read(&text)), Ok(game));
        }
        // Messages quote the input, and are printed on terminals.
        Err(error) => assert!(error.to_string().chars().all(|c| c == '\n' || !c.is_control()), "{error:?}"),
    }
});
