//! The network: one hidden layer, with a prior for each cell and one value coming out.
//!
//! ```text
//! 18 inputs ──▶ 64 hidden units ──▶ 9 scores ──softmax over the empty cells──▶ priors
//!                                └─▶ 1 score  ──sigmoid─────────────────────▶ value
//! ```

use planscope_mcts::Random;

/// The cells of the board.
pub const CELLS: usize = 9;
/// There is an input for each cell, which says whether the mover has it, and then another nine for
/// the other player.
const INPUTS: usize = 2 * CELLS;
const HIDDEN: usize = 64;
/// There is an output for each cell's prior, and then one for the value.
const OUTPUTS: usize = CELLS + 1;

/// A position as the player who is to move sees it. Each input is 1 or 0.
pub type Inputs = [f64; INPUTS];

/// What the network makes of a position, or what it should have made of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opinion {
    /// A prior for each cell. They add up to 1, and a cell that is taken has 0.
    pub priors: [f64; CELLS],
    /// The reward that the mover can expect, from 0 to 1.
    pub value: f64,
}

/// Each of its `OUT` units adds up its own weighting of the `IN` numbers before it.
#[derive(Clone, Debug, PartialEq)]
struct Layer<const IN: usize, const OUT: usize> {
    /// By input, and then by unit.
    weights: Vec<[f64; OUT]>,
    biases: [f64; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// A layer with random weights between `-spread` and `spread`.
    fn random(spread: f64, random: &mut Random) -> Self {
        let row = |_| std::array::from_fn(|_| spread * (2.0 * random.unit() - 1.0));
        Self { weights: (0..IN).map(row).collect(), biases: [0.0; OUT] }
    }

    fn forward(&self, inputs: &[f64; IN]) -> [f64; OUT] {
        let mut sums = self.biases;
        // Most inputs are 0, and add nothing.
        for (input, weights) in inputs.iter().zip(&self.weights).filter(|(input, _)| **input > 0.0)
        {
            add_scaled(&mut sums, weights, *input);
        }
        sums
    }

    /// Given how fast the loss grows with each unit, returns how fast it grows with each input.
    fn backward(&self, slopes: &[f64; OUT]) -> [f64; IN] {
        std::array::from_fn(|input| {
            self.weights[input].iter().zip(slopes).map(|(weight, slope)| weight * slope).sum()
        })
    }

    /// Moves every weight against its own slope.
    fn descend(&mut self, inputs: &[f64; IN], slopes: &[f64; OUT], rate: f64) {
        for (input, weights) in inputs.iter().zip(&mut self.weights) {
            add_scaled(weights, slopes, -rate * input);
        }
        add_scaled(&mut self.biases, slopes, -rate);
    }
}

fn add_scaled<const N: usize>(sums: &mut [f64; N], terms: &[f64; N], scale: f64) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += scale * term;
    }
}

/// The numbers that training changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    hidden: Layer<INPUTS, HIDDEN>,
    output: Layer<HIDDEN, OUTPUTS>,
}

impl Network {
    /// How many weights and biases it has.
    pub const SIZE: usize = (INPUTS + 1) * HIDDEN + (HIDDEN + 1) * OUTPUTS;

    /// One that knows nothing: its priors are nearly equal, and its values near 0.5.
    pub(crate) fn random(random: &mut Random) -> Self {
        Self { hidden: Layer::random(0.5, random), output: Layer::random(0.05, random) }
    }

    /// The network's priors and value for a position, which must have an empty cell.
    pub(crate) fn opinion(&self, inputs: &Inputs) -> Opinion {
        opinion_from(&self.output.forward(&self.hidden_units(inputs)), inputs)
    }

    /// The output of each hidden unit: its sum, or 0 if that is negative.
    fn hidden_units(&self, inputs: &Inputs) -> [f64; HIDDEN] {
        self.hidden.forward(inputs).map(|sum| sum.max(0.0))
    }

    /// One step of gradient descent towards the `target`. The loss is the cross-entropy of the priors
    /// plus that of the value, for which each output's slope is simply its error.
    pub(crate) fn learn(&mut self, inputs: &Inputs, target: &Opinion, rate: f64) {
        let hidden = self.hidden_units(inputs);
        let own = opinion_from(&self.output.forward(&hidden), inputs);
        let errors: [f64; OUTPUTS] = std::array::from_fn(|output| match output {
            CELLS => own.value - target.value,
            cell => own.priors[cell] - target.priors[cell],
        });
        let mut slopes = self.output.backward(&errors);
        for (slope, _) in slopes.iter_mut().zip(hidden).filter(|(_, unit)| *unit <= 0.0) {
            *slope = 0.0;
        }
        self.output.descend(&hidden, &errors, rate);
        self.hidden.descend(inputs, &slopes, rate);
    }
}

fn opinion_from(scores: &[f64; OUTPUTS], inputs: &Inputs) -> Opinion {
    let is_empty = |cell: &usize| inputs[*cell] + inputs[CELLS + cell] < 0.5;
    // Taking off the highest score changes no share, and keeps the powers from overflowing.
    let highest = (0..CELLS).filter(is_empty).map(|cell| scores[cell]).fold(f64::MIN, f64::max);
    let powers: [f64; CELLS] =
        std::array::from_fn(
            |cell| if is_empty(&cell) { libm::exp(scores[cell] - highest) } else { 0.0 },
        );
    let sum: f64 = powers.iter().sum();
    Opinion {
        priors: powers.map(|power| power / sum),
        value: 1.0 / (1.0 + libm::exp(-scores[CELLS])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(network: &mut Network) -> Vec<&mut f64> {
        let Network { hidden, output } = network;
        let weights =
            hidden.weights.iter_mut().flatten().chain(output.weights.iter_mut().flatten());
        weights.chain(&mut hidden.biases).chain(&mut output.biases).collect()
    }

    fn loss(network: &Network, inputs: &Inputs, target: &Opinion) -> f64 {
        let own = network.opinion(inputs);
        let wanted = target.priors.iter().zip(own.priors).filter(|(share, _)| **share > 0.0);
        -wanted.map(|(share, prior)| share * prior.ln()).sum::<f64>()
            - target.value * own.value.ln()
            - (1.0 - target.value) * (1.0 - own.value).ln()
    }

    #[test]
    fn learning_follows_the_slope_that_nudging_each_number_measures() {
        const NUDGE: f64 = 1e-6;
        for seed in 0..3 {
            let network = Network::random(&mut Random::new(seed));
            let mut inputs = [0.0; INPUTS];
            for taken in [seed as usize, 4, CELLS + 3, CELLS + 8] {
                inputs[taken] = 1.0;
            }
            let target =
                Opinion { priors: [0.0, 0.0, 0.0, 0.0, 0.0, 0.7, 0.2, 0.1, 0.0], value: 0.9 };
            let (mut before, mut after) = (network.clone(), network.clone());
            after.learn(&inputs, &target, 1.0);
            let slopes: Vec<f64> = numbers(&mut before)
                .into_iter()
                .zip(numbers(&mut after))
                .map(|(old, new)| *old - *new)
                .collect();
            assert_eq!(slopes.len(), Network::SIZE);
            assert!(slopes.iter().filter(|slope| slope.abs() > 1e-4).count() > 200);
            for (index, slope) in slopes.into_iter().enumerate() {
                let [up, down] = [NUDGE, -NUDGE].map(|nudge| {
                    let mut nudged = network.clone();
                    *numbers(&mut nudged)[index] += nudge;
                    loss(&nudged, &inputs, &target)
                });
                let measured = (up - down) / (2.0 * NUDGE);
                assert!((measured - slope).abs() < 1e-7, "number {index}: {measured}, {slope}");
            }
        }
    }
}
