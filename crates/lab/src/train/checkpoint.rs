//! Saves a training run, so that it can go on later.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, ensure};

use super::model::Weights;

const STATE: &str = "checkpoint.bin";
const NETWORK: &str = "network.bin";
/// With this rounding, the worker and both its networks fit their download.
const GRAIN: u8 = 3;

/// How far a run has got.
pub struct Checkpoint {
    pub games: u64,
    pub weights: Weights,
}

impl Checkpoint {
    /// The checkpoint in a folder, if it has one.
    pub fn load(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(STATE);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            read => read.with_context(|| format!("cannot read {}", path.display()))?,
        };
        let mut weights = Weights::zero();
        let size: usize = weights.slices().map(size_of_val).sum();
        let (games, numbers) = bytes.split_first_chunk().unwrap_or((&[0; 8], &[]));
        ensure!(numbers.len() == size, "{} is not a checkpoint for this network's inputs", path.display());
        for (weight, &number) in weights.slices_mut().flatten().zip(numbers.as_chunks().0) {
            *weight = f32::from_le_bytes(number);
        }
        Ok(Some(Self { games: u64::from_le_bytes(*games), weights }))
    }

    /// Writes it, and beside it the network in the form that ships.
    pub fn save(&self, folder: &Path) -> Result<()> {
        let numbers = self.weights.slices().flatten().flat_map(|weight| weight.to_le_bytes());
        replace(&folder.join(STATE), &self.games.to_le_bytes().into_iter().chain(numbers).collect::<Vec<u8>>())?;
        replace(&folder.join(NETWORK), &self.weights.network(GRAIN).to_bytes())
    }
}

/// A run that is stopped in mid-write keeps its last whole file.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
