//! Turns trained weights into the file that ships.

use brass_rules::{Deal, Id, PlayerCount, Position, Seed, Variant};

use super::inputs::Inputs;
use super::layers::{Edition, FINGERPRINT_BYTES, Head, Network};
use crate::judge::Outcome;
use crate::{Level, Style, play_out};

impl Network {
    /// The network with these weights. They are rounded to `grain` of a file's smallest steps, or its square in the
    /// heads, whose steps are finer. A coarser grain makes a file that compresses better.
    #[cfg(feature = "lab")]
    pub fn new(first: &[[f32; Self::WIDTH]], heads: &[Head], grain: u8) -> Self {
        use super::layers::Row;

        let round = |steps: f32, grain: u8| (steps / f32::from(grain)).round_ties_even() as i16 * i16::from(grain);
        let first = first.iter().map(|row| Row(row.map(|weight| round(weight * Self::FIRST_STEPS, grain))));
        let mut network = Self { edition: Edition::Second, first: first.collect(), heads: heads.to_vec() };
        network.first[0] = Row([0; Self::WIDTH]);
        for weight in network.heads.iter_mut().flat_map(Head::weights_mut) {
            *weight = f32::from(round(*weight * Self::HEAD_STEPS, grain * grain)) / Self::HEAD_STEPS;
        }
        network
    }

    /// Its weights, to train further.
    #[cfg(feature = "lab")]
    pub fn weights(&self) -> (Vec<[f32; Self::WIDTH]>, Vec<Head>) {
        let first = self.first.iter().map(|row| row.0.map(|weight| f32::from(weight) / Self::FIRST_STEPS));
        (first.collect(), self.heads.clone())
    }

    /// A file of the second edition: the inputs' fingerprint, then the weights. Each is one signed byte, or -128 and then two bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let heads = self.heads.iter().flat_map(Head::weights).map(|weight| (weight * Self::HEAD_STEPS) as i16);
        let mut bytes = fingerprint(Edition::Second).to_vec();
        for weight in self.first.iter().flat_map(|row| row.0).chain(heads) {
            match i8::try_from(weight) {
                Ok(small) if small != i8::MIN => bytes.push(small as u8),
                _ => bytes.extend([i8::MIN as u8].into_iter().chain(weight.to_le_bytes())),
            }
        }
        bytes
    }
}

/// A checksum of the inputs along some games of every kind. It changes if an input changes its meaning.
pub(crate) fn fingerprint(edition: Edition) -> [u8; FINGERPRINT_BYTES] {
    let mut sum = 0_u64;
    for players in (2..=4).filter_map(PlayerCount::new) {
        for variant in [Variant::Standard, Variant::Introductory] {
            let mut position = Position::new(&Deal::from_seed(Seed(0), players, variant));
            play_out(&mut position.clone(), &[Level::Hard; 4], Seed(0), |mv| {
                let seat = position.table().to_move().expect("someone makes the move");
                let after = position.view(seat).after(&mv).expect("it is legal");
                let inputs = Inputs::new(&Outcome::of(&after), edition, Style::ALL.get(seat.index()).copied());
                let guesses = &inputs.baseline[..2 + usize::from(inputs.is_pursuing)];
                let words = inputs.slots.map(u32::from).into_iter().chain(guesses.iter().map(|guess| guess.to_bits()));
                for word in words.chain([inputs.stage as u32]) {
                    sum = sum.wrapping_mul(31).wrapping_add(word.into());
                }
                position.play(&mv).expect("it is legal");
            });
        }
    }
    sum.to_le_bytes()
}
