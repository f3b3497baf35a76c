//! All that the search needs to know about a game.

use crate::Random;

/// A move, or at a chance turn an outcome. Each game numbers its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Action(pub u32);

/// Counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Player(pub u8);

impl Player {
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// In a game of two.
    pub fn opponent(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Player(Player),
    /// The dice move next.
    Chance,
    Over,
}

/// A position and the rules that lead on from it. The search clones it once an iteration.
pub trait Game: Clone {
    fn players(&self) -> u8 {
        2
    }

    fn turn(&self) -> Turn;

    /// Appends the legal moves, or the possible outcomes. With none, the game counts as over.
    fn actions(&self, into: &mut Vec<Action>);

    fn apply(&mut self, action: Action);

    /// What a finished game is worth. The default exploration suits 0 to 1; nothing is clamped.
    fn reward(&self, player: Player) -> f64;

    /// A guess at the reward, for a rollout that was cut short.
    fn evaluate(&self, _player: Player) -> f64 {
        0.5
    }

    /// At a chance turn: how likely an outcome is, relative to the others.
    fn odds(&self, _outcome: Action) -> f64 {
        1.0
    }

    /// A uniformly random move. Override it if one can be drawn without listing them all.
    fn random_action(&self, random: &mut Random, buffer: &mut Vec<Action>) -> Option<Action> {
        buffer.clear();
        self.actions(buffer);
        buffer.get(random.below(buffer.len() as u32) as usize).copied()
    }

    /// A move that is cheap to find and better than a random one.
    fn heuristic_action(&self, random: &mut Random, buffer: &mut Vec<Action>) -> Option<Action> {
        self.random_action(random, buffer)
    }

    /// At a chance turn: an outcome drawn by its odds.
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
