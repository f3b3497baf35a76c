//! Self-play. This is the whole of the training:
//!
//! ```text
//! repeat:
//!   play a game, in which a search with the network's advice makes both sides' moves
//!   remember each position, with the search's visits and the game's result
//!   nudge the network towards some of the positions that it remembers
//! ```

use std::collections::VecDeque;

use planscope_games::TicTacToe;
use planscope_mcts::{Game, Random, Turn};

use crate::{
    advised::{inputs_of, search_with},
    network::{CELLS, Inputs, Network, Opinion},
};

/// How many games the network learns from between one generation and the next.
pub const GAMES_PER_GENERATION: u32 = 250;
/// The budget of each search in those games.
const ITERATIONS: u32 = 50;
/// A game starts with up to this many random moves. Good players would never reach most positions,
/// and so would never learn what to do in them.
const MAX_RANDOM_MOVES: u32 = 6;
/// This share of the root's priors is spread evenly, so that a move that has been written off still
/// gets a look.
const CURIOSITY: f64 = 0.25;
/// How many positions it remembers, and from how many it learns after each game.
const MEMORY: usize = 4000;
const LESSONS_PER_GAME: u32 = 32;
/// The ways to turn or flip a board, each of which makes another lesson of the same position.
const SYMMETRIES: u32 = 8;
const LEARNING_RATE: f64 = 0.02;

/// A network that is learning.
pub struct Trainer {
    network: Network,
    /// The latest positions, each with what the network should have made of it.
    memory: VecDeque<(Inputs, Opinion)>,
    random: Random,
}

impl Trainer {
    /// A trainer whose network knows nothing yet.
    pub fn new(seed: u32) -> Self {
        let mut random = Random::new(seed);
        Self { network: Network::random(&mut random), memory: VecDeque::new(), random }
    }

    /// The network as it stands.
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// One round of the loop.
    pub fn play_and_learn(&mut self) {
        self.play_a_game();
        self.memory.drain(..self.memory.len().saturating_sub(MEMORY));
        for _ in 0..LESSONS_PER_GAME {
            let index = self.random.below(self.memory.len() as u32) as usize;
            if let Some((inputs, target)) = self.memory.get(index) {
                let (inputs, target) = turned(inputs, target, self.random.below(SYMMETRIES));
                self.network.learn(&inputs, &target, LEARNING_RATE);
            }
        }
    }

    fn play_a_game(&mut self) {
        let mut game = TicTacToe::default();
        for _ in 0..self.random.below(MAX_RANDOM_MOVES + 1) {
            let Some(action) = game.random_action(&mut self.random, &mut Vec::new()) else { break };
            game.apply(action);
        }
        let mut positions = Vec::new();
        while let Turn::Player(mover) = game.turn() {
            let record = search_with(&game, &self.network, ITERATIONS, spread_some_evenly);
            let mut shares = [0.0; CELLS];
            for child in &record.children {
                shares[child.action.0 as usize] = f64::from(child.visits) / f64::from(ITERATIONS);
            }
            positions.push((inputs_of(&game), shares, mover));
            let Some(best) = record.best() else { break };
            game.apply(best.action);
        }
        for (inputs, priors, mover) in positions {
            self.memory.push_back((inputs, Opinion { priors, value: game.reward(mover) }));
        }
    }
}

fn spread_some_evenly(priors: &mut [f64; CELLS]) {
    let moves = priors.iter().filter(|&&prior| prior > 0.0).count() as f64;
    for prior in priors {
        *prior = (1.0 - CURIOSITY) * *prior + CURIOSITY / moves;
    }
}

/// The same lesson on a board that is mirrored across, down or along its diagonal, by the three bits
/// of `symmetry`.
fn turned(inputs: &Inputs, target: &Opinion, symmetry: u32) -> (Inputs, Opinion) {
    let source = |cell: usize| {
        let mirrored = |line: usize, bit: u32| if symmetry & bit == 0 { line } else { 2 - line };
        let (row, column) = (mirrored(cell / 3, 1), mirrored(cell % 3, 2));
        if symmetry & 4 == 0 { 3 * row + column } else { 3 * column + row }
    };
    let inputs = std::array::from_fn(|input| inputs[input - input % CELLS + source(input % CELLS)]);
    (inputs, Opinion { priors: std::array::from_fn(|cell| target.priors[source(cell)]), ..*target })
}
