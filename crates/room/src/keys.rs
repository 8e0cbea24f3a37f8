//! The keys of a room and of a device: HKDF-SHA-256, BIP-340 signatures and XChaCha20-Poly1305.

use std::fmt;

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use data_encoding::HEXLOWER;
use hkdf::Hkdf;
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Fault;

pub type Secret = [u8; 16];
pub type Hash = [u8; 32];
pub type PublicKey = [u8; 32];
/// In halves, since serde stops at arrays of 32.
pub type Signed = [[u8; 32]; 2];

const NONCE_BYTES: usize = 24;

/// A device's public key in one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Device(pub(crate) PublicKey);

/// The room's public key, which is all that a relay knows it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomId(pub(crate) PublicKey);

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&HEXLOWER.encode(&self.0))
    }
}

pub fn hash(bytes: &[u8]) -> Hash {
    Sha256::digest(bytes).into()
}

pub fn derive<const N: usize>(secret: &[u8], purpose: &str) -> [u8; N] {
    let mut key = [0; N];
    let hkdf = Hkdf::<Sha256>::new(Some(b"brass-room 1"), secret);
    hkdf.expand(purpose.as_bytes(), &mut key).expect("every key is far shorter than HKDF's limit");
    key
}

#[derive(Clone)]
pub struct Signer(SigningKey);

impl Signer {
    pub fn new(secret: &Secret, purpose: &str) -> Self {
        Self(SigningKey::from_slice(&derive::<32>(secret, purpose)).expect("all but one hash in 2^127 is a key"))
    }

    pub fn public(&self) -> PublicKey {
        self.0.verifying_key().to_bytes().into()
    }

    /// BIP-340 allows all zeros in place of fresh randomness.
    pub fn sign(&self, hash: &Hash) -> Signed {
        let bytes = self.0.sign_raw(hash, &[0; 32]).expect("all but one hash in 2^127 can be signed").to_bytes();
        [0, 1].map(|half| bytes.as_chunks().0[half])
    }
}

pub fn verify(key: &PublicKey, hash: &Hash, signature: &[u8]) -> Result<(), Fault> {
    let checked =
        VerifyingKey::from_slice(key).and_then(|key| key.verify_raw(hash, &Signature::from_slice(signature)?));
    checked.map_err(|_| Fault::Forged)
}

#[derive(Clone)]
pub struct Cipher(XChaCha20Poly1305);

impl Cipher {
    pub fn new(secret: &Secret, purpose: &str) -> Self {
        Self(XChaCha20Poly1305::new(&derive::<32>(secret, purpose).into()))
    }

    /// A random nonce, and then the ciphertext.
    pub fn seal(&self, plain: &[u8], chance: &mut ChaCha20Rng) -> Vec<u8> {
        let mut nonce = [0; NONCE_BYTES];
        chance.fill_bytes(&mut nonce);
        let sealed = self.0.encrypt(&nonce.into(), plain).expect("only many gigabytes are too long");
        [&nonce[..], &sealed].concat()
    }

    pub fn open(&self, sealed: &[u8]) -> Result<Vec<u8>, Fault> {
        let (nonce, sealed) = sealed.split_first_chunk::<NONCE_BYTES>().ok_or(Fault::Garbled)?;
        self.0.decrypt(&(*nonce).into(), sealed).map_err(|_| Fault::Garbled)
    }
}
