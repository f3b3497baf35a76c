//! Tic-tac-toe with a network's advice: its priors guide the search, and its value replaces the rollout.

use std::cell::OnceCell;

use planscope_games::TicTacToe;
use planscope_mcts::{Action, Game, Player, Record, Search, Settings, Turn};

use crate::network::{CELLS, Inputs, Network, Opinion};

/// The budget of a search that is examined, or played against.
pub const ITERATIONS: u32 = 25;

/// The network's search of a position, which has no random choice in it.
pub fn search(game: &TicTacToe, network: &Network) -> Record {
    search_with(game, network, ITERATIONS, |_| {})
}

/// As [`search`], with any budget. `adjust` may change the root's priors.
pub(crate) fn search_with(
    game: &TicTacToe,
    network: &Network,
    iterations: u32,
    adjust: impl FnOnce(&mut [f64; CELLS]),
) -> Record {
    let mut opinion = opinion_of(game, network);
    adjust(&mut opinion.priors);
    let root = Advised { game: game.clone(), network, opinion: opinion.into() };
    let settings =
        Settings { iterations, rollout_limit: 0, search_only_move: true, ..Settings::default() };
    Search::new(root, settings).run(&mut ())
}

/// What the network makes of a game that is not over, with no search.
pub fn opinion_of(game: &TicTacToe, network: &Network) -> Opinion {
    network.opinion(&inputs_of(game))
}

pub(crate) fn inputs_of(game: &TicTacToe) -> Inputs {
    let mover = if let Turn::Player(player) = game.turn() { player } else { Player(0) };
    std::array::from_fn(|input| {
        let owner = if input < CELLS { mover } else { mover.opponent() };
        f64::from(u8::from(game.has_mark(owner, input % CELLS)))
    })
}

#[derive(Clone)]
struct Advised<'a> {
    game: TicTacToe,
    network: &'a Network,
    /// The network's opinion of this position. It is kept because the search asks for each player's
    /// value in turn, and one answer serves both.
    opinion: OnceCell<Opinion>,
}

impl Advised<'_> {
    fn opinion(&self) -> &Opinion {
        self.opinion.get_or_init(|| opinion_of(&self.game, self.network))
    }
}

impl Game for Advised<'_> {
    fn turn(&self) -> Turn {
        self.game.turn()
    }

    fn actions(&self, into: &mut Vec<Action>) {
        self.game.actions(into);
    }

    fn apply(&mut self, action: Action) {
        self.game.apply(action);
        self.opinion.take();
    }

    fn reward(&self, player: Player) -> f64 {
        self.game.reward(player)
    }

    fn evaluate(&self, player: Player) -> f64 {
        let value = self.opinion().value;
        if self.turn() == Turn::Player(player) { value } else { 1.0 - value }
    }

    fn priors(&self, into: &mut Vec<f64>) {
        let is_empty =
            |&cell: &usize| ![0, 1].iter().any(|&side| self.game.has_mark(Player(side), cell));
        into.extend((0..CELLS).filter(is_empty).map(|cell| self.opinion().priors[cell]));
    }
}
