//! Fills `fuzz/corpus` from the records in `tests/cases`.

#[path = "../../crates/rules/tests/links/envelope.rs"]
#[allow(dead_code, reason = "only unsealing is needed")]
mod envelope;

use std::error::Error;
use std::fs;
use std::path::Path;

use brass_rules::{record, share};

fn main() -> Result<(), Box<dyn Error>> {
    let fuzz = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (records, links) = (fuzz.join("corpus/record"), fuzz.join("corpus/link"));
    fs::create_dir_all(&records)?;
    fs::create_dir_all(&links)?;
    for entry in fs::read_dir(fuzz.join("../tests/cases"))? {
        let file = entry?;
        let file_name = file.file_name().to_string_lossy().into_owned();
        let Some(case) = file_name.strip_suffix(".brass") else { continue };
        let text = fs::read_to_string(file.path())?;
        let whole = record::read(&text)?;
        fs::write(records.join(case), text)?;

        // Short games run faster, and a changed move in one leaves fewer later moves to break.
        for moves in [2, 24, whole.history().moves().count()] {
            let (game, name) = (whole.rewound(moves), format!("{case}-{moves}"));
            fs::write(records.join(&name), record::write(&game))?;
            for code in [share::game_code(&game)?, share::watch_code(game.header(), game.history())?] {
                let (kind, payload) = envelope::unseal(&code);
                let name = format!("{name}-{}", char::from(kind));
                fs::write(links.join(format!("{name}-payload")), [&[kind], &payload[..]].concat())?;
                fs::write(links.join(format!("{name}-text")), format!("Your move!\n> (https://example.org/#{code})."))?;
            }
        }
    }
    Ok(())
}
