//! Every position of tic-tac-toe in which there is a move to make, with its best moves.

use std::collections::HashSet;

use planscope_games::{TicTacToe, plain_position};
use planscope_mcts::{Action, Game, Settings, Turn};

use crate::{
    advised::{ITERATIONS, opinion_of, search},
    network::{CELLS, Network},
};

/// The questions, which are positions. Their answers come from the exact solver, each as it is
/// first needed.
pub struct Exam {
    positions: Vec<TicTacToe>,
    /// For each position that has been solved so far, in order: the moves that keep the best
    /// result.
    answers: Vec<Vec<Action>>,
}

/// In how many positions a network has picked a best move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// By its highest prior, with no search.
    pub alone: usize,
    /// By its search.
    pub searching: usize,
}

impl Default for Exam {
    fn default() -> Self {
        let (mut positions, mut seen) = (vec![TicTacToe::default()], HashSet::new());
        let (mut next, mut moves) = (0, Vec::new());
        while let Some(game) = positions.get(next).cloned() {
            game.actions(&mut moves);
            for action in moves.drain(..) {
                let mut after = game.clone();
                after.apply(action);
                if after.turn() != Turn::Over && seen.insert(after.clone()) {
                    positions.push(after);
                }
            }
            next += 1;
        }
        Self { positions, answers: Vec::new() }
    }
}

impl Exam {
    /// How many questions there are.
    pub fn size(&self) -> usize {
        self.positions.len()
    }

    /// Puts one question to a network, and adds to its marks.
    pub fn ask_network(&mut self, question: usize, network: &Network, marks: &mut Marks) {
        let game = &self.positions[question];
        let priors = opinion_of(game, network).priors;
        let hunch = (0..CELLS).max_by(|&a, &b| priors[a].total_cmp(&priors[b]));
        let searched = search(game, network).best().map(|best| best.action);
        marks.alone += usize::from(self.is_best(question, hunch.map(|cell| Action(cell as u32))));
        marks.searching += usize::from(self.is_best(question, searched));
    }

    /// Whether plain UCT gets one question right, with the same budget as the network's search.
    /// Each question has a seed of its own.
    pub fn ask_plain_search(&mut self, question: usize) -> bool {
        let settings =
            Settings { iterations: ITERATIONS, seed: question as u32, ..Settings::default() };
        let record = plain_position(self.positions[question].clone()).search(settings).run();
        self.is_best(question, record.best().map(|best| best.action))
    }

    fn is_best(&mut self, question: usize, action: Option<Action>) -> bool {
        while self.answers.len() <= question {
            let worths = plain_position(self.positions[self.answers.len()].clone()).solve();
            let best = worths.iter().map(|(_, worth)| worth.at_least).fold(0.0, f64::max);
            let best_moves = worths.into_iter().filter(|(_, worth)| worth.at_least >= best);
            self.answers.push(best_moves.map(|(action, _)| action).collect());
        }
        action.is_some_and(|action| self.answers[question].contains(&action))
    }
}
