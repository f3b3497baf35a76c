//! What an HTN domain would have the skirmish's knight do.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use planscope_games::{Fighter, Skirmish};
use planscope_htn::{
    Call, Fact, MethodId, Network, Number, Options, Outcome, Problem, Search, State, TaskId,
    TaskRef, Value, VariableId,
};
use planscope_mcts::{Action, Game};

/// The skirmish's moves, in order. A domain's other actions are no part of the game.
const MOVES: [&str; 3] = ["Attack", "Defend", "Heal"];

/// A method that applies, with the moves that it decomposes into.
#[derive(Clone, Debug)]
pub(crate) struct Tactic {
    pub name: String,
    pub moves: Vec<Action>,
    pub cost: f64,
}

/// Asks the planner which of a task's methods work in a position.
pub struct Adviser {
    problem: Problem,
    task: TaskId,
    /// The tactics already worked out for each position. The map is never iterated, so its hash
    /// order cannot affect a result.
    known: RefCell<HashMap<[Fighter; 2], Rc<[Tactic]>>>,
}

impl Adviser {
    /// An adviser whose tactics are the methods of `task`, which must have no parameters. Actions
    /// named `Attack`, `Defend` and `Heal` are the game's moves.
    pub fn new(problem: Problem, task: TaskId) -> Rc<Self> {
        Rc::new(Self { problem, task, known: RefCell::default() })
    }

    /// The problem's starting state, with the fighters written into it. The knight's variables are
    /// `health`, `potions` and `guarding`, and the raider's start with `foe_`. Any may be missing.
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

    /// The methods that lead to a plan which starts with a legal move, in their written order.
    pub(crate) fn tactics(&self, fighters: [Fighter; 2]) -> Rc<[Tactic]> {
        let methods = self.problem.domain[self.task].methods.iter();
        let plan_all = || methods.filter_map(|&method| self.plan(method, fighters)).collect();
        Rc::clone(self.known.borrow_mut().entry(fighters).or_insert_with(plan_all))
    }

    fn plan(&self, method: MethodId, fighters: [Fighter; 2]) -> Option<Tactic> {
        let call = Call { task: TaskRef::Compound(self.task), args: Vec::new() };
        let mut problem = Problem {
            start: self.state(fighters),
            network: Network::in_order(&[call]),
            goal: Vec::new(),
            domain: self.problem.domain.clone(),
        };
        problem.domain[self.task].methods = vec![method];
        let mut search =
            Search::new(Rc::new(problem), Options { max_steps: Some(1000), ..Options::default() });
        search.skip(u64::MAX);
        let Ok(Outcome::Plan(plan)) = search.result()? else { return None };
        let as_move = |call: Call| {
            let name = self.problem.domain.name_of(call.task);
            MOVES.iter().position(|&own| own == name).map(|index| Action(index as u32))
        };
        let moves: Vec<Action> = plan.calls().filter_map(as_move).collect();
        // The domain may not know the game's rules, so its first move has to be checked.
        let mut legal = Vec::new();
        Skirmish::between(fighters).actions(&mut legal);
        let (name, cost) = (self.problem.domain[method].name.clone(), plan.cost.to_f64());
        legal.contains(moves.first()?).then_some(Tactic { name, moves, cost })
    }
}
