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
/// How many codes are decoded in one text. They can overlap, so its size alone does not bound the work.
const MOST_CODES: usize = 256;
/// So many letters and digits without a break are no word.
const LONGER_THAN_A_WORD: usize = 24;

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

/// Every sound code in a text or, if it has none, what is wrong with the likeliest. Each comes with
/// the number of the line on which it starts.
pub(super) fn find(text: &str) -> Vec<(usize, Opened)> {
    let kept = significant(text);
    let letters: Vec<u8> = kept.iter().map(|letter| letter.byte).collect();
    let (mut sound, mut decoded) = (Vec::new(), 0);
    let mut likeliest: Option<(usize, usize, Fault)> = None;
    for start in 0..letters.len() {
        let Some(framed) = frame(&letters[start..]) else { continue };
        decoded += usize::from(framed.is_ok());
        if decoded > MOST_CODES {
            break;
        }
        match framed.and_then(|(kind, digits)| unseal(kind, digits)) {
            Ok(opened) => sound.push((kept[start].line, Ok(opened))),
            Err(fault) => {
                let Some(run) = likeness(&kept[start..], start == 0, &fault) else { continue };
                if likeliest.as_ref().is_none_or(|&(longest, ..)| run >= longest) {
                    let fault = match fault {
                        _ if run > SIZE_LIMIT => Fault::TooLarge,
                        Fault::LaterVersion(_) => fault,
                        _ if is_lower_cased(&letters[start..][..kept[start].run]) => Fault::LowerCased,
                        _ => fault,
                    };
                    likeliest = Some((run, kept[start].line, fault));
                }
            }
        }
    }
    if sound.is_empty() { likeliest.map(|(_, line, fault)| (line, Err(fault))).into_iter().collect() } else { sound }
}

/// How far a faulty code runs on unbroken, or `None` if it may be words: "brass 1 game", "#brass2026".
fn likeness(code: &[Letter], opens_text: bool, fault: &Fault) -> Option<usize> {
    // A line may have been wrapped inside the prefix, so the run is taken from the prefix's end too.
    let run = [0, PREFIX_CHARACTERS].into_iter().filter_map(|at| Some(code.get(at)?.run)).max()?;
    let announced = opens_text || code[0].after_hash;
    let version = code[MARKER.len()..].iter().take(4).take_while(|letter| letter.byte.is_ascii_digit()).count();
    let begun = code[0].run > MARKER.len() + version || code[0].run == code.len() && *fault == Fault::CutShort;
    (run >= LONGER_THAN_A_WORD || announced && begun).then_some(run)
}

/// By chance, so many small letters come without a capital once in 10^12 codes.
fn is_lower_cased(code: &[u8]) -> bool {
    code.iter().filter(|byte| byte.is_ascii_lowercase()).count() >= PREFIX_CHARACTERS + 40
        && !code.iter().any(u8::is_ascii_uppercase)
}

struct Letter {
    byte: u8,
    line: usize,
    after_hash: bool,
    /// How many letters stand together from this one on.
    run: usize,
}

/// The letters and digits of a text.
fn significant(text: &str) -> Vec<Letter> {
    let (mut kept, mut line, mut after_hash, mut run_start) = (Vec::<Letter>::new(), 1, false, 0);
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest {
        let byte;
        (byte, rest) = unescape(*first, tail);
        line += usize::from(*first == b'\n' || *first == b'\r' && rest.first() != Some(&b'\n'));
        if byte.is_ascii_alphanumeric() {
            kept.push(Letter { byte, line, after_hash: std::mem::take(&mut after_hash), run: 0 });
        }
        if !byte.is_ascii_alphanumeric() || rest.is_empty() {
            kept[run_start..].iter_mut().rev().zip(1..).for_each(|(letter, run)| letter.run = run);
            run_start = kept.len();
        }
        after_hash |= byte == b'#';
    }
    kept
}

/// Reads `%20` as a space, and `%2520` too: each redirector that wraps a link escapes it again.
fn unescape(mut byte: u8, mut rest: &[u8]) -> (u8, &[u8]) {
    let hex = |digit: &u8| char::from(*digit).to_digit(16);
    while let (b'%', [high, low, tail @ ..]) = (byte, rest)
        && let Some((high, low)) = hex(high).zip(hex(low))
    {
        (byte, rest) = ((high * 16 + low) as u8, tail);
    }
    (byte, rest)
}

/// The kind and the blocks' digits. Without a marker and a version, it is no code at all.
fn frame(letters: &[u8]) -> Option<Result<(Kind, &[u8]), Fault>> {
    let (marker, rest) = letters.split_at_checked(MARKER.len())?;
    if !marker.eq_ignore_ascii_case(MARKER.as_bytes()) {
        return None;
    }
    let (version, rest) = rest.split_at(rest.iter().take(4).take_while(|letter| letter.is_ascii_digit()).count());
    let version = version.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0'));
    Some(match (version, rest) {
        (0, _) => return None,
        _ if marker != MARKER.as_bytes() => Err(Fault::Altered),
        (VERSION, []) => Err(Fault::CutShort),
        (VERSION, [b'g', rest @ ..]) => blocks(rest).map(|digits| (Kind::Game, digits)),
        (VERSION, [b'w', rest @ ..]) => blocks(rest).map(|digits| (Kind::Watch, digits)),
        (VERSION, _) => Err(Fault::Altered),
        _ => Err(Fault::LaterVersion(version)),
    })
}

fn blocks(letters: &[u8]) -> Result<&[u8], Fault> {
    let (length, rest) = letters.split_at_checked(LENGTH_DIGITS).ok_or(Fault::CutShort)?;
    let blocks = number(length).ok_or(Fault::Altered)? as usize;
    fits(blocks)?;
    rest.get(..blocks * BLOCK_DIGITS).ok_or(Fault::CutShort)
}

fn unseal(kind: Kind, digits: &[u8]) -> Opened {
    let mut bytes = Vec::new();
    for block in digits.chunks(BLOCK_DIGITS) {
        bytes.extend(number(block).ok_or(Fault::Altered)?.to_be_bytes());
    }
    let sum = bytes.split_off(bytes.len().saturating_sub(CHECKSUM_BYTES));
    if sum == checksum(kind, &bytes) { Ok((kind, bytes)) } else { Err(Fault::Altered) }
}

fn number(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0u64, |number, digit| {
        let value = DIGITS.binary_search(digit).ok()?;
        number.checked_mul(DIGITS.len() as u64)?.checked_add(value as u64)
    })
}
