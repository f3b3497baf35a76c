//! Tic-tac-toe with a hint for the move that is to be made.

use planscope_games::{Label, Look, Playable, TicTacToe, actions_of, replayed};
use planscope_mcts::{Action, Game, Player, Turn};

/// At the first move, the favourite gets a chosen share of the prior and the other moves split the
/// rest. After that, all moves have equal priors.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hinted {
    game: TicTacToe,
    pub favourite: Action,
    /// The favourite's share, until a move has been made.
    percent: Option<u32>,
}

impl Hinted {
    /// The `moves` must be legal.
    pub fn new(moves: &[Action], favourite: Action, percent: u32) -> Self {
        Self { game: replayed(moves), favourite, percent: Some(percent) }
    }

    pub fn prior_of(&self, action: Action) -> f64 {
        let count = actions_of(self).len() as f64;
        match self.percent.filter(|_| count > 1.0).map(|percent| f64::from(percent) / 100.0) {
            Some(share) if action == self.favourite => share,
            Some(share) => (1.0 - share) / (count - 1.0),
            None => 1.0 / count,
        }
    }
}

impl Game for Hinted {
    fn turn(&self) -> Turn {
        self.game.turn()
    }

    fn actions(&self, into: &mut Vec<Action>) {
        self.game.actions(into);
    }

    fn apply(&mut self, action: Action) {
        self.game.apply(action);
        self.percent = None;
    }

    fn reward(&self, player: Player) -> f64 {
        self.game.reward(player)
    }

    fn priors(&self, into: &mut Vec<f64>) {
        into.extend(actions_of(self).into_iter().map(|action| self.prior_of(action)));
    }
}

impl Playable for Hinted {
    fn horizon(&self) -> u32 {
        self.game.horizon()
    }

    fn look(&self) -> Look {
        self.game.look()
    }

    fn label(&self, action: Action) -> Label {
        self.game.label(action)
    }
}
