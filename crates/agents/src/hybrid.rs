//! HTN and MCTS together, in the skirmish: a game in which the knight's moves are a task's methods.

use std::{
    hash::{Hash, Hasher},
    rc::Rc,
};

use planscope_games::{Label, Look, Playable, Position, Skirmish, plain_position};
use planscope_mcts::{Action, Game, Player, Turn};

use crate::adviser::{Adviser, Tactic};

pub(crate) const KNIGHT: Player = Player(0);

/// Where the methods stand in for the knight's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reach {
    /// At the root alone: the plan has a branch, and the search decides it.
    OneBranch,
    /// On every turn: the methods supply all the moves that the search knows.
    EveryTurn,
}

/// The skirmish as a game in which the knight chooses among an [`Adviser`]'s methods. When it
/// chooses, action `n` is the `n`th method that works.
#[derive(Clone)]
pub struct Guided {
    adviser: Rc<Adviser>,
    fight: Skirmish,
    /// `None` once the knight is free to make any move.
    reach: Option<Reach>,
    /// The rest of the tactic under way, next move last.
    queue: Vec<Action>,
    /// How much of `spent`, the cost of the chosen plans, is subtracted from the knight's reward.
    /// Doing so is a deliberate mistake, as costs and rewards are on different scales.
    cost_weight: f64,
    spent: f64,
}

impl Guided {
    /// The game from `fight` on. `cost_weight` times the cost of each chosen plan is taken from the
    /// knight's reward. Anything but 0 shows the mistake of mixing two scales.
    pub fn new(adviser: Rc<Adviser>, fight: Skirmish, reach: Reach, cost_weight: f64) -> Self {
        Self { adviser, fight, reach: Some(reach), queue: Vec::new(), cost_weight, spent: 0.0 }
    }

    /// The tactics that the knight must choose among on this turn. `None` if it is not choosing
    /// one, or if none applies, in which case it moves freely.
    fn tactics(&self) -> Option<Rc<[Tactic]>> {
        let chooses = self.reach.is_some()
            && self.queue.is_empty()
            && self.fight.turn() == Turn::Player(KNIGHT);
        chooses
            .then(|| self.adviser.tactics(self.fight.fighters))
            .filter(|tactics| !tactics.is_empty())
    }

    fn queued(&self) -> Option<Action> {
        self.queue.last().copied().filter(|_| self.fight.turn() == Turn::Player(KNIGHT))
    }

    /// The game behind a trait object, ready to be searched.
    pub fn position(self) -> Rc<dyn Position> {
        plain_position(self)
    }

    pub(crate) fn first_move(&self, action: Action) -> Action {
        self.tactics().map_or(action, |tactics| tactics[action.0 as usize].moves[0])
    }
}

impl Game for Guided {
    fn turn(&self) -> Turn {
        self.fight.turn()
    }

    fn actions(&self, into: &mut Vec<Action>) {
        match (self.queued(), self.tactics()) {
            (Some(next), _) => into.push(next),
            (_, Some(tactics)) => into.extend((0..tactics.len() as u32).map(Action)),
            _ => self.fight.actions(into),
        }
    }

    fn apply(&mut self, action: Action) {
        if let Some(tactic) = self.tactics().map(|tactics| tactics[action.0 as usize].clone()) {
            self.queue = tactic.moves.into_iter().rev().collect();
            self.spent += tactic.cost;
            self.reach = self.reach.filter(|&reach| reach == Reach::EveryTurn);
        }
        let queued = self.queued().inspect(|_| _ = self.queue.pop());
        self.fight.apply(queued.unwrap_or(action));
        // The raider's turn or the dice may have made the tactic's next move illegal.
        if let Some(next) = self.queued() {
            let mut legal = Vec::new();
            self.fight.actions(&mut legal);
            self.queue.retain(|_| legal.contains(&next));
        }
    }

    fn reward(&self, player: Player) -> f64 {
        self.fight.reward(player)
            - if player == KNIGHT { self.cost_weight * self.spent } else { 0.0 }
    }

    fn evaluate(&self, player: Player) -> f64 {
        self.fight.evaluate(player)
    }

    fn odds(&self, outcome: Action) -> f64 {
        self.fight.odds(outcome)
    }
}

impl Playable for Guided {
    fn horizon(&self) -> u32 {
        self.fight.horizon()
    }

    fn look(&self) -> Look {
        self.fight.look()
    }

    fn label(&self, action: Action) -> Label {
        let name = |tactics: Rc<[Tactic]>| Label::Name(tactics[action.0 as usize].name.clone());
        self.tactics().map_or_else(|| self.fight.label(action), name)
    }
}

impl PartialEq for Guided {
    fn eq(&self, other: &Self) -> bool {
        (&self.fight, self.reach, &self.queue, self.spent.to_bits())
            == (&other.fight, other.reach, &other.queue, other.spent.to_bits())
    }
}

impl Eq for Guided {}

impl Hash for Guided {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.fight, self.reach, &self.queue).hash(hasher);
    }
}
