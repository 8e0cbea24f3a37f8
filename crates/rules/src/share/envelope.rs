//! A link's outer layer: its marker, version, length and checksum, in letters and digits alone.
//!
//! Chat apps and mail treat every kind of punctuation as markup or as the end of a link, so the code
//! has none. Because it also states its length, a reader can skip whatever was put inside it, and
//! stop before whatever follows it.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{Fault, SIZE_LIMIT, VERSION};

const MARKER: &str = "brass";
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BLOCK_BYTES: usize = 8;
const BLOCK_DIGITS: usize = 11;
const LENGTH_DIGITS: usize = 2;
const CHECKSUM_BYTES: usize = 4;
/// The marker, the version, the kind and the length.
const PREFIX_CHARACTERS: usize = MARKER.len() + 2 + LENGTH_DIGITS;
/// How many places that look like the start of a code are tried in one text.
const MOST_CANDIDATES: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Kind {
    Game = b'g',
    Watch = b'w',
}

type Opened = Result<(Kind, Vec<u8>), Fault>;

fn checksum(kind: Kind, payload: &[u8]) -> [u8; CHECKSUM_BYTES] {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    let mut digest = CRC.digest();
    digest.update(&[kind as u8]);
    digest.update(payload);
    digest.finalize().to_be_bytes()
}

fn fits(blocks: usize) -> Result<(), Fault> {
    if PREFIX_CHARACTERS + blocks * BLOCK_DIGITS <= SIZE_LIMIT { Ok(()) } else { Err(Fault::TooLarge) }
}

pub(super) fn seal(kind: Kind, mut bytes: Vec<u8>) -> Result<String, Fault> {
    let blocks = (bytes.len() + CHECKSUM_BYTES).div_ceil(BLOCK_BYTES);
    fits(blocks)?;
    bytes.resize(blocks * BLOCK_BYTES - CHECKSUM_BYTES, 0);
    bytes.extend(checksum(kind, &bytes));

    let mut code = format!("{MARKER}{VERSION}{}", char::from(kind as u8));
    let mut write = |number: u64, digits: usize| {
        let digit = |place| DIGITS[(number / (DIGITS.len() as u64).pow(place) % DIGITS.len() as u64) as usize];
        code.extend((0..digits as u32).rev().map(|place| char::from(digit(place))));
    };
    write(blocks as u64, LENGTH_DIGITS);
    bytes.as_chunks().0.iter().for_each(|&block| write(u64::from_be_bytes(block), BLOCK_DIGITS));
    Ok(code)
}

/// The first sound code in a text, or else what is wrong with the first that looks like one, with
/// the number of the line on which it starts.
pub(super) fn find(text: &str) -> Option<(usize, Opened)> {
    let kept = significant(text);
    let letters: Vec<u8> = kept.iter().map(|letter| letter.byte).collect();
    let starts = (0..letters.len()).filter(|&start| letters[start..].starts_with(MARKER.as_bytes()));
    let candidates = starts.filter_map(|start| Some((kept[start], open(&letters[start + MARKER.len()..])?)));

    let mut first_fault = None;
    for (start, opened) in candidates.take(MOST_CANDIDATES) {
        match opened {
            Ok(_) => return Some((start.line, opened)),
            // Without its `#`, a faulty code cannot be told from words such as "brass 1 game".
            Err(_) if start.after_hash || text.trim_start().starts_with(&format!("{MARKER}{VERSION}")) => {
                first_fault.get_or_insert((start.line, opened));
            }
            Err(_) => {}
        }
    }
    first_fault
}

#[derive(Clone, Copy)]
struct Letter {
    byte: u8,
    line: usize,
    after_hash: bool,
}

/// The letters and digits of a text. An escape such as `%20` counts as the character that it stands for.
fn significant(text: &str) -> Vec<Letter> {
    let (mut kept, mut line, mut after_hash) = (Vec::new(), 1, false);
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest {
        let hex = |at| char::from(*tail.get(at)?).to_digit(16);
        let escaped = hex(0).zip(hex(1)).filter(|_| *first == b'%');
        let byte = escaped.map_or(*first, |(high, low)| (high * 16 + low) as u8);
        rest = &tail[if escaped.is_some() { 2 } else { 0 }..];
        line += usize::from(*first == b'\n' || *first == b'\r' && rest.first() != Some(&b'\n'));
        if byte.is_ascii_alphanumeric() {
            kept.push(Letter { byte, line, after_hash: std::mem::take(&mut after_hash) });
        }
        after_hash |= byte == b'#';
    }
    kept
}

/// Reads what follows the marker. Without a version there, it is no code at all.
fn open(letters: &[u8]) -> Option<Opened> {
    let (version, rest) = letters.split_at(letters.iter().take(4).take_while(|letter| letter.is_ascii_digit()).count());
    let version = version.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0'));
    match (version, rest) {
        (0, _) => None,
        (VERSION, []) => Some(Err(Fault::CutShort)),
        (VERSION, [b'g', rest @ ..]) => Some(unseal(Kind::Game, rest)),
        (VERSION, [b'w', rest @ ..]) => Some(unseal(Kind::Watch, rest)),
        (VERSION, _) => Some(Err(Fault::Altered)),
        _ => Some(Err(Fault::LaterVersion(version))),
    }
}

fn unseal(kind: Kind, letters: &[u8]) -> Opened {
    let (length, rest) = letters.split_at_checked(LENGTH_DIGITS).ok_or(Fault::CutShort)?;
    let blocks = number(length).ok_or(Fault::Altered)? as usize;
    fits(blocks)?;
    let mut bytes = Vec::new();
    for block in rest.get(..blocks * BLOCK_DIGITS).ok_or(Fault::CutShort)?.chunks(BLOCK_DIGITS) {
        bytes.extend(number(block).ok_or(Fault::Altered)?.to_be_bytes());
    }
    let sum = bytes.split_off(bytes.len().saturating_sub(CHECKSUM_BYTES));
    if sum == checksum(kind, &bytes) { Ok((kind, bytes)) } else { Err(Fault::Altered) }
}

fn number(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0u64, |number, digit| {
        let value = DIGITS.iter().position(|other| other == digit)?;
        number.checked_mul(DIGITS.len() as u64)?.checked_add(value as u64)
    })
}
