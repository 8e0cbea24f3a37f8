//! The network as it is trained: in floating point, with its gradients.

use brass_bots::lab::inputs::STAGES;
use brass_bots::lab::layout::{GROUPS, Group, INPUTS};
use brass_bots::lab::{Head, Network, OUTPUTS};
use fastrand::Rng;

use super::selfplay::Sample;

const WIDTH: usize = Network::WIDTH;
type Row = [f32; WIDTH];

/// One number for each weight.
///
/// In a group of amounts, the weights for a value are learned as a step from the value below. So
/// what is learned about £20 also holds for £21.
#[derive(Clone)]
pub struct Weights {
    first: Vec<Row>,
    heads: Vec<Head>,
}

impl Weights {
    pub fn zero() -> Self {
        Self { first: vec![[0.0; WIDTH]; INPUTS], heads: vec![Head::ZERO; STAGES] }
    }

    /// A trained network's weights. Units that it does not have begin at random, and with no say.
    pub fn of(network: &Network, rng: &mut Rng) -> Self {
        let (mut first, heads) = network.weights();
        each_run_of_amounts(&mut first, |rows, scale| {
            let mut below = [0.0; WIDTH];
            for row in rows {
                let total = std::mem::replace(&mut below, *row);
                *row = std::array::from_fn(|unit| (row[unit] - total[unit]) / scale);
            }
        });
        for unit in 0..WIDTH {
            if first.iter().all(|row| row[unit] == 0.0) {
                first.iter_mut().for_each(|row| row[unit] = 0.03 * (2.0 * rng.f32() - 1.0));
            }
        }
        Self { first, heads }
    }

    pub fn slices(&self) -> impl Iterator<Item = &[f32]> {
        let heads = self.heads.iter().flat_map(|head| [head.middle.as_flattened(), head.last.as_flattened()]);
        std::iter::once(self.first.as_flattened()).chain(heads)
    }

    pub fn slices_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let heads =
            self.heads.iter_mut().flat_map(|head| [head.middle.as_flattened_mut(), head.last.as_flattened_mut()]);
        std::iter::once(self.first.as_flattened_mut()).chain(heads)
    }

    /// Moves some of the way towards other weights.
    pub fn approach(&mut self, other: &Self, share: f32) {
        for (own, other) in self.slices_mut().zip(other.slices()) {
            own.iter_mut().zip(other).for_each(|(own, other)| *own += share * (other - *own));
        }
    }

    pub fn network(&self, grain: u8) -> Network {
        let mut first = Vec::new();
        self.add_up_steps(&mut first);
        Network::new(&first, &self.heads, grain)
    }

    fn add_up_steps(&self, first: &mut Vec<Row>) {
        first.clone_from(&self.first);
        each_run_of_amounts(first, |rows, scale| running_total(rows.iter_mut(), scale));
    }
}

fn each_run_of_amounts(first: &mut [Row], mut change: impl FnMut(&mut [Row], f32)) {
    for &Group { start, copies, values, .. } in GROUPS.iter().filter(|group| group.ordered) {
        let scale = (values as f32).sqrt().recip();
        first[start..][..copies * values].chunks_mut(values).for_each(|rows| change(rows, scale));
    }
}

fn running_total<'a>(rows: impl Iterator<Item = &'a mut Row>, scale: f32) {
    let mut total = [0.0; WIDTH];
    for row in rows {
        add_scaled(&mut total, row, scale);
        *row = total;
    }
}

fn add_scaled<const N: usize>(sum: &mut [f32; N], more: &[f32; N], scale: f32) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += scale * more);
}

/// Fits weights to samples with Adam.
pub struct Learner {
    pub weights: Weights,
    /// The first layer with its steps added up.
    first: Vec<Row>,
    gradient: Weights,
    momentum: Weights,
    variance: Weights,
    steps: i32,
}

impl Learner {
    const MOMENTUM: f32 = 0.9;
    const MEMORY: f32 = 0.999;
    /// It keeps rarely seen inputs from wandering.
    const DECAY: f32 = 0.02;

    pub fn new(weights: Weights) -> Self {
        let zero = Weights::zero;
        Self { weights, first: Vec::new(), gradient: zero(), momentum: zero(), variance: zero(), steps: 0 }
    }

    /// Takes one step, and gives the mean squared error of the player's own points before it.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32) -> f32 {
        self.weights.add_up_steps(&mut self.first);
        let error: f32 = batch.iter().map(|sample| self.backpropagate(sample)).sum();
        each_run_of_amounts(&mut self.gradient.first, |rows, scale| running_total(rows.iter_mut().rev(), scale));

        self.steps += 1;
        let unbiased = (1.0 - Self::MEMORY.powi(self.steps)).sqrt();
        let moments = self.momentum.slices_mut().zip(self.variance.slices_mut());
        for ((weights, gradient), (momentum, variance)) in
            self.weights.slices_mut().zip(self.gradient.slices_mut()).zip(moments)
        {
            for ((weight, slope), (momentum, variance)) in
                weights.iter_mut().zip(gradient).zip(momentum.iter_mut().zip(variance))
            {
                // The small terms keep both from decaying into subnormal numbers, which are slow.
                *momentum = Self::MOMENTUM * *momentum + (1.0 - Self::MOMENTUM) * *slope + 1e-20;
                *variance = Self::MEMORY * *variance + (1.0 - Self::MEMORY) * (*slope * *slope + 1e-4);
                *weight -= rate * (unbiased * *momentum / variance.sqrt() + Self::DECAY * *weight);
                *slope = 0.0;
            }
        }
        error / batch.len() as f32 * Network::SCALES[0].powi(2)
    }

    fn backpropagate(&mut self, sample: &Sample) -> f32 {
        let mut sums = [0.0; WIDTH];
        for &input in &sample.inputs {
            add_scaled(&mut sums, &self.first[usize::from(input)], 1.0);
        }
        let (mut units, mut count) = ([0; WIDTH], 0);
        for (unit, &sum) in sums.iter().enumerate() {
            units[count] = unit;
            count += usize::from(sum > 0.0);
        }
        let active = units[..count].iter().map(|&unit| (unit, sums[unit]));
        let (head, slopes) = (&self.weights.heads[sample.stage], &mut self.gradient.heads[sample.stage]);
        let (middle, outputs) = head.pass(active.clone());

        let errors: [f32; OUTPUTS] =
            std::array::from_fn(|at| sample.target[at].map_or(0.0, |target| outputs[at] - target));
        let mut into_middle = [0.0; Network::MIDDLE];
        for (side, error) in errors.into_iter().enumerate() {
            add_scaled(&mut slopes.last[side], &middle, error);
            add_scaled(&mut into_middle, &head.last[side], error);
        }
        into_middle
            .iter_mut()
            .zip(middle)
            .for_each(|(slope, level)| *slope *= if level > 0.0 { 1.0 } else { Head::LEAK });
        add_scaled(&mut slopes.middle[WIDTH], &into_middle, 1.0);

        let mut into_first = [0.0; WIDTH];
        for (unit, level) in active {
            add_scaled(&mut slopes.middle[unit], &into_middle, level);
            into_first[unit] = Head::dot(&head.middle[unit], &into_middle);
        }
        for &input in &sample.inputs {
            add_scaled(&mut self.gradient.first[usize::from(input)], &into_first, 1.0);
        }
        errors[0] * errors[0]
    }
}
