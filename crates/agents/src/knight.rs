//! Whole fights, to compare the ways of choosing moves.

use std::rc::Rc;

use planscope_games::Skirmish;
use planscope_mcts::{Action, Game, Random, Settings, Turn};

use crate::{Adviser, Guided, Reach, hybrid::KNIGHT};

/// How a knight chooses its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knight {
    /// By the first method that works.
    Htn,
    /// By searching the game's own moves.
    Mcts,
    /// By searching the methods that work, in place of moves.
    Hybrid(Reach),
}

impl Knight {
    /// Plays a whole fight against the raider's simple heuristic, deciding afresh on each turn.
    /// Returns whether it wins. `settings.seed` also throws the dice.
    pub fn wins(self, adviser: &Rc<Adviser>, mut fight: Skirmish, settings: &Settings) -> bool {
        let (mut dice, mut buffer, mut settings) =
            (Random::new(!settings.seed), Vec::new(), settings.clone());
        loop {
            let action = match fight.turn() {
                Turn::Over => None,
                Turn::Chance => fight.sample(&mut dice, &mut buffer),
                Turn::Player(KNIGHT) => self.choose(adviser, &fight, &settings),
                Turn::Player(_) => fight.heuristic_action(&mut dice, &mut buffer),
            };
            let Some(action) = action else { return fight.reward(KNIGHT) > 0.5 };
            fight.apply(action);
            settings.seed = settings.seed.wrapping_add(1000);
        }
    }

    fn choose(
        self,
        adviser: &Rc<Adviser>,
        fight: &Skirmish,
        settings: &Settings,
    ) -> Option<Action> {
        let guided = |reach| Guided::new(Rc::clone(adviser), fight.clone(), reach, 0.0);
        let best = |position: Rc<dyn planscope_games::Position>| {
            position.search(settings.clone()).run().best().map(|best| best.action)
        };
        match self {
            Self::Htn => adviser.tactics(fight.fighters).first().map(|tactic| tactic.moves[0]),
            Self::Mcts => best(planscope_games::plain_position(fight.clone())),
            Self::Hybrid(reach) => Some(guided(reach).first_move(best(guided(reach).position())?)),
        }
    }
}
