//! The envelope as `docs/links.md` states it, sharing no code with the crate. The fuzzer uses it too.

const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// A code with a sound length and checksum around any bytes.
pub fn seal(kind: u8, payload: &[u8]) -> String {
    let mut bytes = [&[kind], payload].concat();
    while (bytes.len() - 1) % 8 != 4 {
        bytes.push(0);
    }
    bytes.extend(crc32(&bytes).to_be_bytes());
    let (blocks, _) = bytes[1..].as_chunks();
    let body: String = blocks.iter().map(|&block| base62(u64::from_be_bytes(block), 11)).collect();
    format!("brass1{}{}{body}", char::from(kind), base62(blocks.len() as u64, 2))
}

/// The kind and the padded payload of a sound code.
pub fn unseal(code: &str) -> (u8, Vec<u8>) {
    let value = |number: u64, &digit: &u8| number * 62 + DIGITS.find(char::from(digit)).unwrap() as u64;
    let blocks = code.as_bytes()[9..].chunks(11);
    let bytes: Vec<u8> = blocks.flat_map(|block| block.iter().fold(0, value).to_be_bytes()).collect();
    (code.as_bytes()[6], bytes[..bytes.len() - 4].to_vec())
}

fn base62(number: u64, digits: u32) -> String {
    (0..digits).rev().map(|place| char::from(DIGITS.as_bytes()[(number / 62u64.pow(place) % 62) as usize])).collect()
}

fn crc32(bytes: &[u8]) -> u32 {
    let step = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step))
}
