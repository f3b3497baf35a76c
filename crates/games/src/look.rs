//! What a figure needs from a game, beyond its rules.

use std::hash::Hash;

use planscope_mcts::{Action, Game, Player};

use crate::Skirmish;

pub trait Playable: Game + Eq + Hash + 'static {
    /// How far ahead an exact search can afford to look.
    fn horizon(&self) -> u32;

    fn look(&self) -> Look;

    fn label(&self, action: Action) -> Label;

    /// A plausible evaluation that overlooks something, for [`crate::Fault::BiasedEvaluation`].
    fn biased_evaluation(&self, player: Player) -> f64 {
        self.evaluate(player)
    }

    /// Plays a move as a simulator would that lacks one rule, for [`crate::Fault::MissingRule`].
    fn apply_with_missing_rule(&mut self, action: Action) {
        self.apply(action);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Grid(Grid),
    Skirmish(Skirmish),
    /// A game without a picture, in its own words if it has any.
    Plain(Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: usize,
    /// Row by row, from the top.
    pub cells: Vec<Option<Player>>,
    /// Pieces are discs that fall down a column, rather than marks in a cell.
    pub gravity: bool,
    /// The cells that won the game.
    pub winning: Vec<usize>,
}

/// Cells and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    Cell(u32),
    Column(u32),
    Name(String),
}

/// 1 for the winner, 0 for the loser and ½ each for a draw.
#[inline]
pub(crate) fn reward_for(winner: Option<Player>, player: Player) -> f64 {
    winner.map_or(0.5, |winner| f64::from(u8::from(winner == player)))
}

/// Turns a lead into a reward. A lead of `scale` is worth 0.75.
pub(crate) fn squash(lead: f64, scale: f64) -> f64 {
    0.5 + 0.5 * lead / (lead.abs() + scale)
}
