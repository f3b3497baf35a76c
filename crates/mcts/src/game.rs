//! All that the search needs to know about a game.

use crate::Random;

/// A move, or at a chance turn an outcome. Each game numbers its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Action(pub u32);

/// One of the game's players, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Player(pub u8);

impl Player {
    /// The player as an index into a list of rewards.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The other player, in a game of two.
    pub fn opponent(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Who moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// This player chooses a move.
    Player(Player),
    /// The dice move next.
    Chance,
    /// Nobody does, and the rewards are known.
    Over,
}

/// A position and the rules that lead on from it. The search clones it once an iteration.
pub trait Game: Clone {
    /// How many players there are. It must not change during a game.
    fn players(&self) -> u8 {
        2
    }

    /// Who moves next.
    fn turn(&self) -> Turn;

    /// Appends the legal moves, or the possible outcomes. With none, the game counts as over.
    fn actions(&self, into: &mut Vec<Action>);

    /// Makes a move, or takes an outcome. It is always one that [`Self::actions`] has for this
    /// position.
    fn apply(&mut self, action: Action);

    /// What a finished game is worth to a player. The default exploration suits rewards from 0 to
    /// 1, but others are not clamped.
    fn reward(&self, player: Player) -> f64;

    /// A guess at the reward, for a rollout that was cut short.
    fn evaluate(&self, _player: Player) -> f64 {
        0.5
    }

    /// At a chance turn: how likely an outcome is, relative to the others.
    fn odds(&self, _outcome: Action) -> f64 {
        1.0
    }

    /// A uniformly random move, or `None` if there is none. `buffer` is room to list moves in.
    /// Override this if a move can be drawn without listing them all.
    fn random_action(&self, random: &mut Random, buffer: &mut Vec<Action>) -> Option<Action> {
        buffer.clear();
        self.actions(buffer);
        buffer.get(random.below(buffer.len() as u32) as usize).copied()
    }

    /// A move that is cheap to find and better than a random one: the game's rollout policy. The
    /// search uses it under [`Rollout::Heuristic`](crate::Rollout::Heuristic).
    fn heuristic_action(&self, random: &mut Random, buffer: &mut Vec<Action>) -> Option<Action> {
        self.random_action(random, buffer)
    }

    /// Appends how promising each legal move looks before any search, in the order of
    /// [`Self::actions`]. Only the proportions matter, and a number below 0 counts as 0.
    ///
    /// A game that has priors for the position that is searched gets PUCT in place of UCT.
    fn priors(&self, _into: &mut Vec<f64>) {}

    /// For a game with hidden information: a whole position that fits what `player` can see, with
    /// everything else drawn afresh. It must offer that player the same moves as this one.
    ///
    /// A game that returns one is searched as information-set MCTS, which never plays on from the
    /// real position. An [`Action`] must then mean the same move in every imagined position.
    fn imagine(&self, _player: Player, _random: &mut Random) -> Option<Self> {
        None
    }

    /// At a chance turn, draws an outcome by its odds. It should leave every possible outcome in
    /// `buffer`, from which the search counts those that are untried.
    fn sample(&self, random: &mut Random, buffer: &mut Vec<Action>) -> Option<Action> {
        buffer.clear();
        self.actions(buffer);
        let mut left =
            random.unit() * buffer.iter().map(|&outcome| self.odds(outcome)).sum::<f64>();
        let drawn = buffer.iter().find(|&&outcome| {
            left -= self.odds(outcome);
            left < 0.0
        });
        drawn.or(buffer.last()).copied()
    }
}
