//! The mistakes that the lessons demonstrate. Each is a wrong game, given to a correct search.

use planscope_mcts::{Action, Game, Player, Random, Turn};

use crate::{Label, Look, Playable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    /// Every node is credited with the reward of the player who is searching.
    OnePerspective,
    /// The evaluation overlooks something.
    BiasedEvaluation,
    /// Chance always gives its first outcome: every attack hits.
    NoDice,
    /// All outcomes of chance are equally likely.
    EvenOdds,
    /// Results run from −1 to 1, but evaluations from 0 to 10,000.
    MixedScales,
    /// Results and evaluations run from 0 to 10,000, which drowns the exploration bonus.
    HugeScale,
    /// The simulator lacks one rule.
    MissingRule,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Faulty<G> {
    game: G,
    fault: Fault,
    searcher: Player,
}

const POINTS: f64 = 10_000.0;

impl<G: Playable> Faulty<G> {
    pub fn new(game: G, fault: Fault) -> Self {
        let searcher =
            if let Turn::Player(player) = game.turn() { player } else { Player::default() };
        Self { game, fault, searcher }
    }
}

impl<G: Playable> Game for Faulty<G> {
    fn players(&self) -> u8 {
        self.game.players()
    }

    fn turn(&self) -> Turn {
        self.game.turn()
    }

    fn actions(&self, into: &mut Vec<Action>) {
        let start = into.len();
        self.game.actions(into);
        if self.fault == Fault::NoDice && self.turn() == Turn::Chance {
            into.truncate(start + 1);
        }
    }

    fn apply(&mut self, action: Action) {
        match self.fault {
            Fault::MissingRule => self.game.apply_with_missing_rule(action),
            _ => self.game.apply(action),
        }
    }

    fn reward(&self, player: Player) -> f64 {
        match self.fault {
            Fault::OnePerspective => self.game.reward(self.searcher),
            Fault::MixedScales => 2.0 * self.game.reward(player) - 1.0,
            Fault::HugeScale => POINTS * self.game.reward(player),
            _ => self.game.reward(player),
        }
    }

    fn evaluate(&self, player: Player) -> f64 {
        match self.fault {
            Fault::OnePerspective => self.game.evaluate(self.searcher),
            Fault::BiasedEvaluation => self.game.biased_evaluation(player),
            Fault::MixedScales | Fault::HugeScale => POINTS * self.game.evaluate(player),
            _ => self.game.evaluate(player),
        }
    }

    fn odds(&self, outcome: Action) -> f64 {
        if matches!(self.fault, Fault::NoDice | Fault::EvenOdds) {
            1.0
        } else {
            self.game.odds(outcome)
        }
    }

    fn random_action(&self, random: &mut Random, buffer: &mut Vec<Action>) -> Option<Action> {
        self.game.random_action(random, buffer)
    }

    fn heuristic_action(&self, random: &mut Random, buffer: &mut Vec<Action>) -> Option<Action> {
        self.game.heuristic_action(random, buffer)
    }

    fn priors(&self, into: &mut Vec<f64>) {
        self.game.priors(into);
    }

    fn imagine(&self, player: Player, random: &mut Random) -> Option<Self> {
        Some(Self { game: self.game.imagine(player, random)?, ..*self })
    }
}

impl<G: Playable> Playable for Faulty<G> {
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
