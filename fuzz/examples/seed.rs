//! Fills `fuzz/corpus` from the records in `tests/cases`, and from one room.

#[path = "../../crates/rules/tests/links/envelope.rs"]
#[allow(dead_code, reason = "only unsealing is needed")]
mod envelope;

#[path = "../room.rs"]
mod room;

use std::error::Error;
use std::fs;
use std::path::Path;

use brass_room::{Action, Heard, Network};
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
    seed_rooms(&fuzz.join("corpus/room"))
}

fn seed_rooms(folder: &Path) -> Result<(), Box<dyn Error>> {
    let (played, mut network, mut frames) = (room::played(), Network::default(), String::new());
    network.insert(played.clone());
    network.poll(room::NOW);
    for heard in [Heard::Opened, Heard::Frame(r#"["EOSE","1"]"#.to_owned())] {
        network.hear(1, heard, room::NOW);
        for action in network.poll(room::NOW).0 {
            if let Action::Send(_, frame) = action {
                frames = frame.replacen(',', r#","1","#, 1) + "\n[\"EOSE\",\"1\"]\n[\"OK\",\"\",false,\"invalid: x\"]";
            }
        }
    }
    let entries = played.entries().skip(2).map(|(_, body)| body).collect::<Vec<_>>().join(&room::BETWEEN_ENTRIES);
    fs::create_dir_all(folder)?;
    for (kind, seed) in
        [("i", played.carrying_code().into()), ("f", frames.into()), ("l", played.plain_log()), ("e", entries)]
    {
        fs::write(folder.join(kind), [kind.as_bytes(), &seed].concat())?;
    }
    Ok(())
}
