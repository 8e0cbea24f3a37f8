//! From bytes to numbered lines and words, however the file was saved.

use std::iter::Peekable;

use super::error::excerpt;
use super::{Cause, Error, SIZE_LIMIT, VERSION};
use crate::Tag;
use crate::header::is_blank;

/// Decodes a file: UTF-8, or UTF-16 of either byte order.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    check_size(bytes.len())?;
    decode_any_size(bytes)
}

/// The same, for a file that holds many records and has a limit of its own.
pub fn decode_any_size(bytes: &[u8]) -> Result<String, Error> {
    let (text, whole) = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => from_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => from_utf16(bytes, u16::from_be_bytes),
        _ => bytes
            .utf8_chunks()
            .next()
            .map_or((String::new(), true), |chunk| (chunk.valid().into(), chunk.invalid().is_empty())),
    };
    if whole { Ok(text) } else { Err(Error { line: split(&text).count(), cause: Cause::NotText }) }
}

/// The text up to the first fault, and whether that is all of it.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let (pairs, odd) = bytes.as_chunks();
    let text: String = char::decode_utf16(pairs.iter().copied().map(unit)).map_while(Result::ok).collect();
    let whole = odd.is_empty() && text.encode_utf16().count() == pairs.len();
    (text, whole)
}

fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > SIZE_LIMIT { Err(Error { line: 1, cause: Cause::TooLarge }) } else { Ok(()) }
}

/// Splits at LF, CRLF or CR.
fn split(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    /// The key, in lower case, and the rest of the line, if it is a header line.
    pub(super) fn as_header(self) -> Option<(String, &'a str)> {
        let (key, value) = self.text.split_once(':')?;
        let key = key.trim_matches(is_blank);
        Tag::is_key(key).then(|| (key.to_ascii_lowercase(), value))
    }

    /// How many of a mail's `>` stand before it.
    fn depth(self) -> usize {
        self.text.chars().take_while(|&c| c == '>' || is_blank(c)).filter(|&c| c == '>').count()
    }

    /// Without the first `depth` of them.
    fn unquoted(self, depth: usize) -> Self {
        let text = self.text.splitn(depth.min(self.depth()) + 1, '>').last().unwrap_or_default();
        Self { text, ..self }
    }

    /// The number on a `brass N` line.
    fn version(self) -> Option<String> {
        match &words(self.unquoted(usize::MAX).text)[..] {
            [brass, number] if brass == "brass" && number.bytes().all(|byte| byte.is_ascii_digit()) => {
                Some(number.trim_start_matches('0').to_owned()).filter(|number| !number.is_empty())
            }
            _ => None,
        }
    }

    /// Blank lines and comments mean nothing, and nor does the fence around a block pasted from a chat.
    fn is_meaningful(self) -> bool {
        let text = self.text.trim_matches(is_blank);
        !(text.is_empty() || text.starts_with('#') || text == "```")
    }
}

/// The lines that mean something, after the `brass 1` line.
pub(super) struct Lines<'a> {
    /// The number of the last line of the header that has been read.
    pub(super) header_end: usize,
    /// The numbers of the blank lines.
    gaps: Vec<usize>,
    rest: Peekable<std::vec::IntoIter<Line<'a>>>,
}

impl<'a> Lines<'a> {
    /// Whether the next line follows the header with no blank line between.
    pub(super) fn adjoin_header(&mut self) -> bool {
        self.rest.peek().is_some_and(|next| !self.gaps.iter().any(|gap| (self.header_end..next.number).contains(gap)))
    }

    /// The next line's number, key and value, if it is a header line.
    pub(super) fn next_header(&mut self) -> Option<(usize, String, &'a str)> {
        let line = self.rest.next_if(|line| line.as_header().is_some())?;
        self.header_end = line.number;
        line.as_header().map(|(key, value)| (line.number, key, value))
    }

    pub(super) fn peek(&mut self) -> Option<Line<'a>> {
        self.rest.peek().copied()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;
    fn next(&mut self) -> Option<Line<'a>> {
        self.rest.next()
    }
}

/// Whether a text sets out to be a record: a version line of any number, and after it two of the
/// format's own header lines. A message may well have one line that starts with "player:".
pub(crate) fn has_header(text: &str) -> bool {
    let lines = split(text).map(|text| Line { number: 0, text }).skip_while(|line| line.version().is_none());
    lines.filter_map(|line| line.unquoted(usize::MAX).as_header()).filter(|(key, _)| Tag::is_reserved(key)).count() >= 2
}

/// Whether the only record in a text is one that a mail quotes.
pub(crate) fn is_quoted(text: &str) -> bool {
    version_line(text).is_some_and(|line| line.depth() > 0)
}

fn numbered(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    split(text).zip(1..).map(|(text, number)| Line { number, text })
}

/// A title such as "Brass 2026" may stand above it, and a mail may quote an older record.
fn version_line<'a>(text: &'a str) -> Option<Line<'a>> {
    let is_ours = |line: &Line| line.version().is_some_and(|version| version.parse() == Ok(VERSION));
    // A chat copies "[20:14] Ada: " in front of a message's first line.
    let spoken = |line: Line<'a>| Some(Line { text: line.text.rsplit_once([':', '`'])?.1, ..line }).filter(is_ours);
    numbered(text).filter(is_ours).min_by_key(|line| line.depth()).or_else(|| numbered(text).find_map(spoken))
}

pub(super) fn after_version(text: &str) -> Result<Lines<'_>, Error> {
    check_size(text.len())?;
    let mut lines = numbered(text);
    match version_line(text) {
        Some(first) => {
            let depth = first.depth();
            // Whatever is quoted more deeply is an earlier message's.
            let rest = lines.skip(first.number).take_while(|line| line.depth() <= depth || line.version().is_none());
            let rest = rest.map(|line| line.unquoted(depth));
            let gaps = rest.clone().filter(|line| line.text.chars().all(is_blank)).map(|line| line.number).collect();
            let rest: Vec<Line> = rest.filter(|line| line.is_meaningful()).collect();
            Ok(Lines { header_end: first.number, gaps, rest: rest.into_iter().peekable() })
        }
        None => Err(match lines.find_map(|line| Some((line, line.version()?))) {
            Some((line, version)) => Error { line: line.number, cause: Cause::LaterVersion(excerpt(&version)) },
            None => Error { line: 1, cause: Cause::NotARecord },
        }),
    }
}

/// The words before any comment, in lower case, with the spaces around `=`, `,` and `/` closed up
/// and `manufacturer` spelled `goods`.
pub(super) fn words(text: &str) -> Vec<String> {
    const JOINERS: [char; 3] = ['=', ',', '/'];
    let mut words: Vec<String> = Vec::new();
    for piece in text.split('#').next().unwrap_or_default().split(is_blank).filter(|piece| !piece.is_empty()) {
        let piece = piece.to_ascii_lowercase().replace("manufacturer", "goods");
        match words.last_mut() {
            Some(last) if last.ends_with(JOINERS) || piece.starts_with(JOINERS) => last.push_str(&piece),
            _ => words.push(piece),
        }
    }
    words
}
