//! Tells what a mail or a chat has put below a record from a move that was mistyped.

use super::lines::{Line, words};
use crate::{ActionKind, Card, Id, Industry, Location, Name, Tag};

/// How many of the lines after the header belong to the record. In doubt a line does, since a refusal loses nothing:
/// one that adjoins the header may be a garbled header line.
pub(super) fn record_length(lines: &[Line], adjoin_header: bool, players: &[Name]) -> usize {
    let is_speaker = |key: &str| players.iter().any(|name| name.as_str().eq_ignore_ascii_case(key));
    let mut length = 0;
    for (at, line) in lines.iter().enumerate() {
        let belongs = match line.as_header() {
            Some((key, _)) if Tag::is_reserved(&key) => true,
            // "Ben: well played", "20:14 Ada", "https://…" and a signature's "tel:" are no header lines.
            Some((key, value)) => {
                let is_tag = line.text.contains(&format!("{key}:")) && key.starts_with(char::is_alphabetic);
                resembles_move(value) || is_tag && at == length && !value.starts_with("//") && !is_speaker(&key)
            }
            None if at == 0 && line.text.trim() != "--" => adjoin_header || resembles_header(line.text),
            None => false,
        };
        if belongs || resembles_move(line.text) {
            length = at + 1;
        }
    }
    length
}

/// One of the format's own header lines, without its colon.
fn resembles_header(line: &str) -> bool {
    words(line).first().is_some_and(|key| Tag::is_reserved(key))
}

fn resembles_move(line: &str) -> bool {
    let words = words(line);
    let mut terms = words.iter().flat_map(|word| word.split(['-', ':', ','])).filter(|term| !term.is_empty());
    let Some(first) = terms.next() else { return false };
    let (known, others): (Vec<&str>, Vec<&str>) = terms.partition(|term| is_term(term));
    words.iter().any(|word| is_notation(word))
        || resembles_verb(first) && known.len() >= others.len()
        || known.len() > others.len().max(1)
}

fn resembles_verb(word: &str) -> bool {
    let mut verbs = ActionKind::all().map(ActionKind::id).chain(["liquidate"]);
    verbs.any(|verb| verb.starts_with(word) && word.len() > 1 || strsim::osa_distance(word, verb) <= 1)
}

fn is_term(word: &str) -> bool {
    ["card", "cards", "beer", "market"].contains(&word)
        || Card::from_id(word).is_some()
        || Industry::from_id(word).is_some()
        || Location::from_id(word).is_some()
}

/// An option, a space or a route.
fn is_notation(word: &str) -> bool {
    let is_word = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic());
    match word.split_once(['=', '.', '/']) {
        Some((key, _)) if word[key.len()..].starts_with('=') => is_word(key),
        Some((town, "1" | "2" | "3" | "4")) if is_word(town) => true,
        Some((town, rest)) => !rest.is_empty() && Location::from_id(town).is_some(),
        None => false,
    }
}
