//! HTN and MCTS together, in the skirmish: a game in which the knight's moves are a task's methods.

use std::{
    cell::RefCell,
    collections::HashMap,
    hash::{Hash, Hasher},
    rc::Rc,
};

use planscope_games::{Fighter, Label, Look, Playable, Skirmish};
use planscope_htn::{
    Fact, MethodId, Network, Number, Options, Outcome, Problem, Search, State, Subtask, TaskId,
    TaskRef, Value, VariableId,
};
use planscope_mcts::{Action, Game, Player, Random, Settings, Turn};

const KNIGHT: Player = Player(0);
/// The skirmish's moves, in order. A domain's other actions are no part of the game.
const MOVES: [&str; 3] = ["Attack", "Defend", "Heal"];

/// A method that applies, with the moves that it decomposes into.
#[derive(Clone, Debug)]
pub struct Tactic {
    pub method: MethodId,
    moves: Vec<Action>,
    cost: f64,
}

/// Asks the planner which of a task's methods work in a position.
pub struct Adviser {
    problem: Problem,
    task: TaskId,
    /// Only ever looked up, so its order reaches no result.
    known: RefCell<HashMap<[Fighter; 2], Rc<[Tactic]>>>,
}

impl Adviser {
    pub fn new(problem: Problem, task: TaskId) -> Rc<Self> {
        Rc::new(Self { problem, task, known: RefCell::default() })
    }

    /// The starting state, with the position in whichever of these variables it has.
    pub fn state(&self, [knight, raider]: [Fighter; 2]) -> State {
        let (mut state, number) =
            (self.problem.start.clone(), |count: u8| Value::Number(Number::from(i32::from(count))));
        for (id, variable) in (0..).map(VariableId).zip(&self.problem.domain.variables) {
            let (fighter, name) = variable
                .name
                .strip_prefix("foe_")
                .map_or((knight, variable.name.as_str()), |name| (raider, name));
            match name {
                "health" => state.set(Fact::of(id), number(fighter.health)),
                "potions" => state.set(Fact::of(id), number(fighter.potions)),
                "guarding" => state.set(Fact::of(id), Value::Bool(fighter.guarding)),
                _ => None,
            };
        }
        state.at_version_zero()
    }

    /// In the designer's order.
    pub fn tactics(&self, fighters: [Fighter; 2]) -> Rc<[Tactic]> {
        let plan_all = || {
            self.problem.domain[self.task]
                .methods
                .iter()
                .filter_map(|&method| self.plan(method, fighters))
                .collect()
        };
        Rc::clone(self.known.borrow_mut().entry(fighters).or_insert_with(plan_all))
    }

    fn plan(&self, method: MethodId, fighters: [Fighter; 2]) -> Option<Tactic> {
        let subtasks = vec![Subtask {
            task: TaskRef::Compound(self.task),
            args: Vec::new(),
            before: Vec::new(),
        }];
        let mut problem = Problem {
            start: self.state(fighters),
            network: Network { subtasks },
            goal: Vec::new(),
            domain: self.problem.domain.clone(),
        };
        problem.domain[self.task].methods = vec![method];
        let mut search =
            Search::new(Rc::new(problem), Options { max_steps: Some(1000), ..Options::default() });
        let Ok(Outcome::Plan(plan)) = search.run(&mut ()) else { return None };
        let as_move = |call: &planscope_htn::Call| {
            MOVES.iter().position(|name| *name == self.problem.domain.name_of(call.task))
        };
        let moves: Vec<Action> = plan
            .calls()
            .filter_map(|call| as_move(&call))
            .map(|index| Action(index as u32))
            .collect();
        (!moves.is_empty()).then(|| Tactic { method, moves, cost: plan.cost.to_f64() })
    }
}

/// Where the methods stand in for the knight's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reach {
    /// At the root alone: the plan has a branch, and the search decides it.
    OneBranch,
    /// On every turn: the methods supply all the moves that the search knows.
    EveryTurn,
}

#[derive(Clone)]
pub struct Guided {
    adviser: Rc<Adviser>,
    fight: Skirmish,
    /// `None` once the knight is free to make any move.
    reach: Option<Reach>,
    /// The rest of the tactic under way, next move last.
    queue: Vec<Action>,
    /// The deliberate mistake of taking a plan's cost from a reward on another scale.
    cost_weight: f64,
    spent: f64,
}

impl Guided {
    pub fn new(adviser: Rc<Adviser>, fight: Skirmish, reach: Reach, cost_weight: f64) -> Self {
        Self { adviser, fight, reach: Some(reach), queue: Vec::new(), cost_weight, spent: 0.0 }
    }

    /// If the knight is to choose among tactics now. With none that applies, it moves freely.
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

    fn first_move(&self, action: Action) -> Action {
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
        let name = |tactics: Rc<[Tactic]>| {
            Label::Name(self.adviser.problem.domain[tactics[action.0 as usize].method].name.clone())
        };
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

/// How a knight chooses its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knight {
    /// The first method that works.
    Htn,
    Mcts,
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
            Self::Mcts => best(planscope_games::position(fight.clone())),
            Self::Hybrid(reach) => Some(guided(reach).first_move(best(guided(reach).position())?)),
        }
    }
}

impl Guided {
    /// Here, so that its search is compiled for speed with this crate.
    pub fn position(self) -> Rc<dyn planscope_games::Position> {
        planscope_games::position(self)
    }
}
