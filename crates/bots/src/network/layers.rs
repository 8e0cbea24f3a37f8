//! The network's weights, and a pass through them.

use brass_rules::{Id, Seat, Set, Table};

use super::inputs::{FIRST_STAGES, Inputs, SLOTS, STAGES};
use super::layout::{FIRST_INPUTS, INPUTS};
use crate::Style;
use crate::judge::Outcome;

/// A file begins with a fingerprint of the inputs that it was trained on, which a test checks.
pub(super) const FINGERPRINT_BYTES: usize = 8;

/// The player's final points, their average rival's, and the chance that they achieve their style.
pub const OUTPUTS: usize = 3;

/// Which inputs, units and outputs a network's file has weights for. The rest are zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// The frozen expert's, which knows no style.
    First,
    /// All of them.
    Second,
}

impl Edition {
    fn inputs_units_stages_outputs(self) -> [usize; 4] {
        match self {
            Self::First => [FIRST_INPUTS, 128, FIRST_STAGES, 2],
            Self::Second => [INPUTS, Network::WIDTH, STAGES, OUTPUTS],
        }
    }
}

/// The weights. The first layer is in whole numbers, so it can be updated input by input without drift.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub(super) edition: Edition,
    pub(super) first: Vec<Row>,
    pub(super) heads: Vec<Head>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [i16; Network::WIDTH]);

/// The layers after the first, for one stage of the game.
#[derive(Clone, Debug, PartialEq)]
#[repr(C, align(64))]
pub struct Head {
    /// From each unit of the first layer, then the biases.
    pub middle: [[f32; Network::MIDDLE]; Network::WIDTH + 1],
    /// To each output.
    pub last: [[f32; Network::MIDDLE]; OUTPUTS],
}

impl Head {
    /// All zero.
    pub const ZERO: Self =
        Self { middle: [[0.0; Network::MIDDLE]; Network::WIDTH + 1], last: [[0.0; Network::MIDDLE]; OUTPUTS] };
    /// The slope of a middle unit below zero.
    pub const LEAK: f32 = 0.125;

    /// Every weight.
    #[cfg(any(test, feature = "lab"))]
    pub fn weights(&self) -> impl Iterator<Item = &f32> {
        self.middle.as_flattened().iter().chain(self.last.as_flattened())
    }

    /// Every weight, to change.
    #[cfg(feature = "lab")]
    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.middle.as_flattened_mut().iter_mut().chain(self.last.as_flattened_mut())
    }

    /// The middle units and the outputs, given the first layer's units that are above zero.
    pub fn pass(&self, active: impl Iterator<Item = (usize, f32)>) -> ([f32; Network::MIDDLE], [f32; OUTPUTS]) {
        let mut middle = self.middle[Network::WIDTH];
        for (unit, level) in active {
            middle = std::array::from_fn(|at| middle[at] + level * self.middle[unit][at]);
        }
        let middle = middle.map(|sum| sum.max(sum * Self::LEAK));
        (middle, std::array::from_fn(|output| Self::dot(&middle, &self.last[output])))
    }

    /// Sums by halves, which vector instructions can do without changing the result.
    pub fn dot(a: &[f32; Network::MIDDLE], b: &[f32; Network::MIDDLE]) -> f32 {
        let sixteen: [f32; 16] = std::array::from_fn(|at| a[at] * b[at] + a[at + 16] * b[at + 16]);
        let eight: [f32; 8] = std::array::from_fn(|at| sixteen[at] + sixteen[at + 8]);
        let four: [f32; 4] = std::array::from_fn(|at| eight[at] + eight[at + 4]);
        (four[0] + four[2]) + (four[1] + four[3])
    }
}

impl Network {
    /// The units in the first layer.
    pub const WIDTH: usize = 192;
    /// The units in the middle layer.
    pub const MIDDLE: usize = 32;
    /// What an output of 1 stands for: VP, VP and certainty.
    pub const SCALES: [f32; OUTPUTS] = [16.0, 16.0, 1.0];
    pub(super) const FIRST_STEPS: f32 = 256.0;
    pub(super) const HEAD_STEPS: f32 = 2048.0;

    /// The network in a file, if it has just as many weights as its edition needs.
    pub fn from_bytes(bytes: &[u8], edition: Edition) -> Option<Self> {
        let mut bytes = bytes.iter().copied().skip(FINGERPRINT_BYTES);
        let mut next = || match bytes.next()? as i8 {
            i8::MIN => Some(i16::from_le_bytes([bytes.next()?, bytes.next()?])),
            small => Some(i16::from(small)),
        };
        let [inputs, units, stages, outputs] = edition.inputs_units_stages_outputs();
        let mut network = Self { edition, first: vec![Row([0; Self::WIDTH]); INPUTS], heads: vec![Head::ZERO; stages] };
        for weight in network.first[..inputs].iter_mut().flat_map(|row| &mut row.0[..units]) {
            *weight = next()?;
        }
        for head in &mut network.heads {
            let (from_units, biases) = head.middle.split_at_mut(Self::WIDTH);
            for weight in from_units[..units].iter_mut().chain(biases).chain(&mut head.last[..outputs]).flatten() {
                *weight = f32::from(next()?) / Self::HEAD_STEPS;
            }
        }
        next().is_none().then_some(network)
    }
}

/// Expected final points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// The player's.
    pub own: f32,
    /// Their average rival's.
    pub rivals: f32,
    /// The chance that the player achieves their style, if they have one.
    pub style: f32,
}

impl Estimate {
    /// The points of a game in which nobody acts again.
    pub fn of_result(table: &Table, seat: Seat, style: Option<Style>) -> Self {
        let rivals = table.seats() - Set::of(seat);
        let total: f32 = rivals.iter().map(|rival| f32::from(table.projected_vp(rival))).sum();
        let style = style.is_some_and(|style| style.is_achieved(table, seat)).into();
        Self { own: table.projected_vp(seat).into(), rivals: total / rivals.len() as f32, style }
    }
}

/// Runs a network. It remembers each seat's last outcome, and adds only what has changed since.
pub struct Estimator<'a> {
    network: &'a Network,
    last: [([u16; SLOTS], Row); Seat::COUNT],
    evaluations: u64,
}

impl<'a> Estimator<'a> {
    /// An estimator that has seen nothing yet.
    pub fn new(network: &'a Network) -> Self {
        Self { network, last: [([0; SLOTS], Row([0; Network::WIDTH])); Seat::COUNT], evaluations: 0 }
    }

    /// How many estimates it has made.
    pub fn evaluations(&self) -> u64 {
        self.evaluations
    }

    /// The final points that an outcome promises.
    pub fn estimate(&mut self, outcome: &Outcome, style: Option<Style>) -> Estimate {
        self.estimate_inputs(outcome.seat, &Inputs::new(outcome, self.network.edition, style))
    }

    /// The same, from inputs that are already worked out.
    pub fn estimate_inputs(&mut self, seat: Seat, inputs: &Inputs) -> Estimate {
        self.evaluations += 1;
        let (slots, Row(kept)) = &mut self.last[seat.index()];
        let mut sums = *kept;
        for (old, new) in slots.as_chunks::<32>().0.iter().zip(inputs.slots.as_chunks::<32>().0) {
            for at in set_bits(mask(|at| old[at] != new[at])) {
                let (Row(off), Row(on)) =
                    (&self.network.first[usize::from(old[at])], &self.network.first[usize::from(new[at])]);
                sums = std::array::from_fn(|unit| sums[unit].wrapping_sub(off[unit]).wrapping_add(on[unit]));
            }
        }
        (*slots, *kept) = (inputs.slots, sums);

        let levels = sums.map(|sum| f32::from(sum) / Network::FIRST_STEPS);
        let chunks = sums.as_chunks::<32>().0.iter().enumerate();
        let active = chunks.flat_map(|(chunk, sums)| set_bits(mask(|at| sums[at] > 0)).map(move |at| 32 * chunk + at));
        let (_, outputs) = self.network.heads[inputs.stage].pass(active.map(|unit| (unit, levels[unit])));
        let [own, rivals, style] = std::array::from_fn(|at| inputs.baseline[at] + Network::SCALES[at] * outputs[at]);
        Estimate { own, rivals, style: if inputs.is_pursuing { style } else { inputs.baseline[2] } }
    }
}

/// Tests 32 places at once, in a form that compilers turn into vector instructions.
fn mask(test: impl Fn(usize) -> bool) -> u32 {
    (0..32).fold(0, |mask, at| mask | u32::from(test(at)) << at)
}

fn set_bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = (mask != 0).then(|| mask.trailing_zeros() as usize % 32);
        mask &= mask.wrapping_sub(1);
        at
    })
}
