//! Tells what a mail or a chat has put below a record from a move that was mistyped.

use super::lines::{Line, words};
use super::notation;
use crate::{ActionKind, Card, Id, Industry, Location, Tag};

/// How many of the lines after the header belong to the record. In doubt a line does, since a refusal loses nothing:
/// one that adjoins the header may be a garbled header line.
pub(super) fn record_length(lines: &[Line], adjoin_header: bool) -> usize {
    let signature = lines.iter().position(|line| line.text.trim() == "--").unwrap_or(lines.len());
    let belongs = |(at, line): &(usize, &Line)| match line.as_header() {
        _ if *at > signature => notation::parse(line.text).is_ok(),
        // "Ben: well played" and "https://…" are no header lines.
        Some((key, value)) => {
            Tag::is_reserved(&key) || line.text.contains(&format!("{key}:")) && !value.starts_with("//")
        }
        None if adjoin_header && *at == 0 && *at < signature => true,
        None => resembles_move(line.text),
    };
    lines.iter().enumerate().rfind(belongs).map_or(0, |(at, _)| at + 1)
}

fn resembles_move(line: &str) -> bool {
    let words = words(line);
    let verbs = || ActionKind::all().map(ActionKind::id).chain(["liquidate"]);
    let is_notation = |word: &String| match word.split_once(['=', '.', '/']) {
        Some((key, _)) if word[key.len()..].starts_with('=') => key.bytes().all(|byte| byte.is_ascii_alphabetic()),
        Some((town, rest)) => !rest.is_empty() && Location::from_id(town).is_some(),
        None => false,
    };
    let is_term = |word: &&String| {
        verbs().any(|verb| verb.starts_with(word.as_str()) && word.len() > 1)
            || Card::from_id(word).is_some()
            || Industry::from_id(word).is_some()
    };
    words.iter().any(is_notation) || 2 * words.iter().filter(is_term).count() >= words.len().max(1)
}
