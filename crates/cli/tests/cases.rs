//! Runs the command on the whole games in `tests/cases`, which its README describes.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use flate2::read::GzDecoder;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Expected {
    header_lines: usize,
    trace: Vec<Value>,
    legal: Vec<Legal>,
    illegal: Vec<Illegal>,
}

#[derive(Deserialize)]
struct Legal {
    after: usize,
    moves: BTreeSet<String>,
}

#[derive(Deserialize)]
struct Illegal {
    after: usize,
    #[serde(rename = "move")]
    line: String,
    reason: String,
}

struct Case {
    name: String,
    record: String,
    expected: Expected,
}

impl Case {
    fn run(&self, args: &[&str], record: &str) -> Assert {
        cargo_bin_cmd!("brass").args(args).write_stdin(record).assert().append_context("case", self.name.clone())
    }

    fn output(&self, args: &[&str]) -> String {
        String::from_utf8(self.run(args, &self.record).success().get_output().stdout.clone()).unwrap()
    }
}

fn cases() -> Vec<Case> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/cases");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let cases: Vec<Case> = (paths.filter(|path| path.extension().is_some_and(|extension| extension == "brass")))
        .map(|path| {
            let json = GzDecoder::new(File::open(path.with_extension("expected.json.gz")).unwrap());
            Case {
                name: path.file_stem().unwrap().display().to_string(),
                record: fs::read_to_string(&path).unwrap(),
                expected: serde_json::from_reader(std::io::BufReader::new(json)).unwrap(),
            }
        })
        .collect();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn every_position_is_as_expected() {
    for case in cases() {
        let trace = case.output(&["replay", "-", "--trace"]);
        for (line, expected) in trace.lines().zip(&case.expected.trace) {
            let mut position: Value = serde_json::from_str(line).unwrap();
            // The cases do not hold the names.
            for player in position["players"].as_array_mut().unwrap() {
                player.as_object_mut().unwrap().remove("name");
            }
            assert_eq!(&position, expected, "{}", case.name);
        }
        assert_eq!(trace.lines().count(), case.expected.trace.len(), "{}", case.name);
    }
}

#[test]
fn the_legal_moves_are_listed_once_each() {
    for case in cases() {
        for Legal { after, moves } in &case.expected.legal {
            let output = case.output(&["moves", "-", "--after", &after.to_string()]);
            let listed: BTreeSet<String> = output.lines().map(str::to_owned).collect();
            let (missing, extra) = (moves - &listed, &listed - moves);
            assert!(missing.is_empty(), "{} after {after} moves lacks {missing:?}", case.name);
            assert!(extra.is_empty(), "{} after {after} moves adds {extra:?}", case.name);
            assert_eq!(output.lines().count(), moves.len(), "{} after {after} moves repeats one", case.name);
        }
    }
}

#[test]
fn each_illegal_move_is_refused_at_its_line() {
    for case in cases() {
        for Illegal { after, line, reason } in &case.expected.illegal {
            let above = case.expected.header_lines + after;
            let record: Vec<&str> = case.record.lines().take(above).chain([line.as_str()]).collect();
            let run = case.run(&["replay", "-"], &record.join("\n")).append_context("reason", reason.clone()).code(1);
            let message = String::from_utf8_lossy(&run.get_output().stderr);
            assert!(message.starts_with(&format!("line {}: ", above + 1)), "{}: `{line}` gave {message}", case.name);
        }
    }
}
