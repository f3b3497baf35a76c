//! One decision among moves that each win at a fixed rate: the smallest game worth searching.

use std::{
    hash::{Hash, Hasher},
    rc::Rc,
};

use planscope_mcts::{Action, Game, Player, Turn};

use crate::{Label, Look, Playable};

const WIN: Action = Action(0);
const LOSS: Action = Action(1);

#[derive(Clone, Debug, PartialEq)]
pub struct Arm {
    pub name: String,
    pub win_rate: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bandit {
    arms: Rc<[Arm]>,
    /// Pays the win rate itself every time, instead of a win or a loss.
    fixed: bool,
    pulled: Option<Action>,
    outcome: Option<Action>,
}

impl Eq for Bandit {}

impl Hash for Bandit {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.pulled, self.outcome).hash(state);
    }
}

impl Bandit {
    pub fn new(arms: Vec<Arm>, fixed: bool) -> Self {
        Self { arms: arms.into(), fixed, pulled: None, outcome: None }
    }

    fn win_rate(&self) -> f64 {
        self.pulled.map_or(0.0, |arm| self.arms[arm.0 as usize].win_rate)
    }
}

impl Game for Bandit {
    fn players(&self) -> u8 {
        1
    }

    fn turn(&self) -> Turn {
        match (self.pulled, self.outcome) {
            (None, _) => Turn::Player(Player(0)),
            (Some(_), None) if !self.fixed => Turn::Chance,
            _ => Turn::Over,
        }
    }

    fn actions(&self, into: &mut Vec<Action>) {
        match self.turn() {
            Turn::Player(_) => into.extend((0..self.arms.len() as u32).map(Action)),
            Turn::Chance => into.extend([WIN, LOSS]),
            Turn::Over => {}
        }
    }

    fn apply(&mut self, action: Action) {
        *if self.pulled.is_none() { &mut self.pulled } else { &mut self.outcome } = Some(action);
    }

    fn reward(&self, _: Player) -> f64 {
        self.outcome.map_or(self.win_rate(), |outcome| f64::from(u8::from(outcome == WIN)))
    }

    fn odds(&self, outcome: Action) -> f64 {
        if outcome == WIN { self.win_rate() } else { 1.0 - self.win_rate() }
    }
}

impl Playable for Bandit {
    fn horizon(&self) -> u32 {
        2
    }

    fn look(&self) -> Look {
        Look::Plain(None)
    }

    fn label(&self, action: Action) -> Label {
        Label::Name(match (self.pulled, action) {
            (None, arm) => self.arms[arm.0 as usize].name.clone(),
            (_, WIN) => "win".into(),
            _ => "loss".into(),
        })
    }
}
