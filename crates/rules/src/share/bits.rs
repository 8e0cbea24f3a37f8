//! Numbers, ids and text, packed into as few bits as their range needs. High bits come first.

use crate::{Id, Set};

/// Text made only of these takes five or six bits a character.
const PLAIN: &[u8] = b"abcdefghijklmnopqrstuvwxyz -0123456789";

/// For `bound` values: how many bits the short codes take, and how many values get one.
fn truncated(bound: usize) -> (u32, usize) {
    let width = bound.max(1).ilog2();
    (width, (2 << width) - bound)
}

#[derive(Default)]
pub(super) struct Writer {
    bytes: Vec<u8>,
    bits: usize,
}

impl Writer {
    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    pub(super) fn flag(&mut self, bit: bool) {
        if self.bits.is_multiple_of(8) {
            self.bytes.push(0);
        }
        self.bytes[self.bits / 8] |= u8::from(bit) << (7 - self.bits % 8);
        self.bits += 1;
    }

    fn fixed(&mut self, value: usize, width: u32) {
        (0..width).rev().for_each(|bit| self.flag(value >> bit & 1 == 1));
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.fixed(byte.into(), 8));
    }

    /// A number below `bound`, in truncated binary.
    pub(super) fn below(&mut self, value: usize, bound: usize) {
        let (width, short) = truncated(bound);
        if value < short { self.fixed(value, width) } else { self.fixed(value + short, width + 1) }
    }

    /// Any number, four bits at a time from the lowest, each group followed by whether more come.
    pub(super) fn count(&mut self, value: usize) {
        self.fixed(value & 15, 4);
        self.flag(value > 15);
        if value > 15 {
            self.count(value >> 4);
        }
    }

    pub(super) fn id<T: Id>(&mut self, id: T) {
        self.among(id, Set::ALL);
    }

    /// An id, as its place within a set that the reader knows.
    pub(super) fn among<T: Id>(&mut self, id: T, set: Set<T>) {
        self.below(set.rank(id), set.len());
    }

    pub(super) fn text(&mut self, text: &str) {
        let plain: Option<Vec<usize>> =
            text.bytes().map(|byte| PLAIN.iter().position(|&other| other == byte)).collect();
        self.count(text.len());
        self.flag(plain.is_some());
        match plain {
            Some(letters) => letters.into_iter().for_each(|letter| self.below(letter, PLAIN.len())),
            None => self.bytes(text.as_bytes()),
        }
    }
}

/// Each method undoes the writer's of the same name, or gives `None` if the bits run out.
pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    bits: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bits: 0 }
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.bits / 8)? >> (7 - self.bits % 8) & 1;
        self.bits += 1;
        Some(bit == 1)
    }

    fn fixed(&mut self, width: u32) -> Option<usize> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | usize::from(self.flag()?)))
    }

    pub(super) fn byte(&mut self) -> Option<u8> {
        Some(self.fixed(8)? as u8)
    }

    pub(super) fn below(&mut self, bound: usize) -> Option<usize> {
        let (width, short) = truncated(bound);
        let value = self.fixed(width)?;
        Some(if value < short { value } else { (value << 1 | usize::from(self.flag()?)) - short })
    }

    /// Nothing in a link of the largest size counts past 16 bits.
    pub(super) fn count(&mut self) -> Option<usize> {
        let mut value = 0;
        for shift in [0, 4, 8, 12] {
            value |= self.fixed(4)? << shift;
            if !self.flag()? {
                return Some(value);
            }
        }
        None
    }

    pub(super) fn id<T: Id>(&mut self) -> Option<T> {
        self.among(Set::ALL)
    }

    pub(super) fn among<T: Id>(&mut self, set: Set<T>) -> Option<T> {
        set.iter().nth(self.below(set.len())?)
    }

    pub(super) fn text(&mut self) -> Option<String> {
        let (length, plain) = (self.count()?, self.flag()?);
        let bytes = self
            .several(length, |bits| if plain { PLAIN.get(bits.below(PLAIN.len())?).copied() } else { bits.byte() })?;
        String::from_utf8(bytes).ok()
    }

    pub(super) fn several<T>(&mut self, count: usize, read: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut all = Vec::new();
        for _ in 0..count {
            all.push(read(self)?);
        }
        Some(all)
    }
}
