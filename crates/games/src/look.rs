//! What a figure needs from a game, beyond its rules.

use std::hash::Hash;

use planscope_mcts::{Action, Game, Player, Settings};

use crate::skirmish::{Fighter, Skirmish, TURNS};

pub trait Playable: Game + Eq + Hash + 'static {
    /// How far ahead an exact search can afford to look.
    fn horizon(&self) -> u32;

    fn look(&self) -> Look;

    fn label(&self, action: Action) -> Label;

    /// The settings that its searches have unless others are asked for.
    fn usual_settings(&self) -> Settings {
        Settings::default()
    }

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
    /// A game without a picture. It may describe the position in text instead.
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

/// What a move is called. Cells and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    Cell(u32),
    Column(u32),
    Name(String),
}

/// This is here, and not with its rules, because [`Look`] holds a whole skirmish.
impl Playable for Skirmish {
    fn horizon(&self) -> u32 {
        2 * u32::from(TURNS)
    }

    fn look(&self) -> Look {
        Look::Skirmish(self.clone())
    }

    fn label(&self, action: Action) -> Label {
        let names: &[&str] =
            if self.swinging { &["hit", "miss"] } else { &["Attack", "Defend", "Heal"] };
        Label::Name(names[action.0 as usize].into())
    }

    /// This evaluation's flaw is that it counts the damage dealt, and not the damage taken.
    fn biased_evaluation(&self, player: Player) -> f64 {
        1.0 - f64::from(self.fighter(player.opponent()).health) / f64::from(Fighter::FULL_HEALTH)
    }

    /// The rule that is missing is the guard, so defending does nothing.
    fn apply_with_missing_rule(&mut self, action: Action) {
        self.apply(action);
        self.fighters = self.fighters.map(|fighter| Fighter { guarding: false, ..fighter });
    }
}
