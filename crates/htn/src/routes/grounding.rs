//! Fills objects into the stages, from the problem's own tasks downwards, to make a [`Grammar`].
//!
//! Only bindings that could ever apply are kept. They are found by matching the starting state
//! against the clauses that no action can bring about, as looking ahead does.

mod adders;
mod facts;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::facts::Facts;
use super::{
    Work,
    condition::Condition,
    grammar::{Grammar, GroundAction, Rule, Symbol, SymbolId},
    stages::Stages,
};
use crate::{
    ActionId, Call, Expr, Method, MethodId, Problem, State, Subtask, TaskId, TaskRef, Value,
    bindings::{Applicability, Bindings, Candidate, Recipe, Sources},
    foresight::{Effects, Literal, Needs},
};

/// The most facts that the conditions or the effects of one rule may mention, as the grounding of
/// one rule cannot be paused.
const MAX_WIDTH: usize = 20_000;
const WORK_PER_BINDING: Work = 15;
const WORK_PER_SYMBOL: Work = 60;
const WORK_PER_FACT: Work = 10;

pub(super) struct Grounding {
    stages: Rc<Stages>,
    /// Indexed like the stages.
    filters: Rc<[Filter]>,
    start: State,
    facts: Facts,
    grammar: Grammar,
    /// The symbol of each call, or `None` for an action that can never be done. The map is only
    /// ever looked up, so hash order cannot affect a trace.
    symbols: FxHashMap<Call, Option<SymbolId>>,
    /// The tasks whose rules have not all been listed. The last is being worked on.
    pending: Vec<PendingTask>,
    work: Work,
}

/// How to list the bindings of one stage.
struct Filter {
    /// The stage, with only the clauses that must already hold in the starting state.
    method: Method,
    recipe: Recipe,
    /// How many facts testing those clauses may read.
    width: usize,
    /// The clauses that depend on the state, including those that its subtasks are sure to need.
    changing: Vec<Expr>,
}

struct PendingTask {
    symbol: SymbolId,
    task: TaskId,
    args: Vec<Value>,
    /// The position of the stage that is being listed, among the task's own.
    position: usize,
    bindings: Bindings,
}

impl Grounding {
    /// `None` if the problem is too large to ground, or is seen to need something that a grammar
    /// cannot express, such as a number that changes.
    pub fn new(problem: &Problem, start: &State) -> Option<Self> {
        if problem.widest_step() > MAX_WIDTH {
            return None;
        }
        let stages = Rc::new(Stages::of(&problem.domain)?);
        let networks = problem.domain.methods.iter().map(|method| &method.network);
        let subtasks = networks.chain([&problem.network]).flat_map(|network| &network.subtasks);
        subtasks.flat_map(|own| &own.args).all(|arg| stages.is_constant(arg)).then_some(())?;
        let mut grounding = Self {
            filters: filters(&stages, start),
            facts: Facts::new(Rc::clone(&stages), start.clone()),
            stages,
            start: start.clone(),
            grammar: Grammar::default(),
            symbols: FxHashMap::default(),
            pending: Vec::new(),
            work: 0,
        };
        grounding.add_root(problem);
        (!grounding.facts.has_met_unsupported).then_some(grounding)
    }

    /// Does about this much work, and returns how much. `None` if the problem cannot be grounded.
    pub fn advance(&mut self, work: Work) -> Option<Work> {
        const MOST_AT_ONCE: Work = 100_000;
        while self.work < work.min(MOST_AT_ONCE)
            && let Some(task) = self.pending.pop()
        {
            self.try_next_binding(task)?;
        }
        (!self.facts.has_met_unsupported).then(|| std::mem::take(&mut self.work))
    }

    pub fn is_done(&self) -> bool {
        self.pending.is_empty()
    }

    pub fn bytes(&self) -> u64 {
        self.grammar.bytes() + (self.symbols.len() + self.pending.len()) as u64 * 160
    }

    pub fn finish(mut self) -> (Grammar, Rc<Stages>) {
        self.grammar.start = self.facts.holding;
        (self.grammar, self.stages)
    }

    /// Chains the problem's own tasks together, from the goal backwards.
    fn add_root(&mut self, problem: &Problem) {
        let goal = self.condition(&problem.goal, &[]);
        let rule = goal.map(|condition| Rule { condition, first: None, rest: None, stage: None });
        self.grammar.root = self.add_task_with(rule);
        for subtask in problem.network.subtasks.iter().rev() {
            let (condition, rest) = (Condition::default(), Some(self.grammar.root));
            let first = self.symbol_of(subtask, &[]);
            let rule = first.is_some().then_some(Rule { condition, first, rest, stage: None });
            self.grammar.root = self.add_task_with(rule);
        }
    }

    fn try_next_binding(&mut self, mut pending: PendingTask) -> Option<()> {
        let (stages, filters) = (Rc::clone(&self.stages), Rc::clone(&self.filters));
        if !pending.bindings.has_next() {
            pending.position += 1;
            pending.bindings.reset(&pending.args);
        }
        let Some(&stage) = stages.domain[pending.task].methods.get(pending.position) else {
            return Some(());
        };
        let Filter { method, recipe, width, changing } = &filters[stage.0 as usize];
        let candidate = Candidate { domain: &stages.domain, method, recipe, state: &self.start };
        self.work += WORK_PER_BINDING + *width as Work;
        if let Applicability::Applies = pending.bindings.test_next(candidate).ok()?
            && let Some(rule) = self.rule(stage, changing, pending.bindings.locals())
        {
            self.add_rule(pending.symbol, rule);
        }
        self.pending.push(pending);
        Some(())
    }

    /// The rule for a stage with these locals. `None` if it could never be used.
    fn rule(&mut self, id: MethodId, changing: &[Expr], locals: &[Value]) -> Option<Rule> {
        let stages = Rc::clone(&self.stages);
        let (stage, mut symbols) = (&stages.domain[id], [None, None]);
        let condition = self.condition(changing, locals)?;
        for (symbol, subtask) in symbols.iter_mut().zip(&stage.network.subtasks) {
            *symbol = Some(self.symbol_of(subtask, locals)?);
        }
        let start = self.grammar.values.len() as u32;
        self.grammar.values.extend(&locals[locals.len() - stage.free.len()..]);
        let values = start..self.grammar.values.len() as u32;
        Some(Rule { condition, first: symbols[0], rest: symbols[1], stage: Some((id, values)) })
    }

    /// The symbol for a subtask, which is made if it is new. `None` if the subtask is an action
    /// that can never be done.
    fn symbol_of(&mut self, subtask: &Subtask, locals: &[Value]) -> Option<SymbolId> {
        self.work += WORK_PER_SYMBOL;
        let args = subtask.args.iter().map(|arg| self.facts.constant(arg, locals));
        let call = Call { task: subtask.task, args: args.collect::<Option<_>>()? };
        if let Some(&known) = self.symbols.get(&call) {
            return known;
        }
        let symbol = match call.task {
            TaskRef::Action(id) => self.add_action(id, &call.args),
            TaskRef::Compound(task) => {
                let (symbol, args) = (self.add_task_with(None), call.args.clone());
                let bindings = Bindings::new(&args, 0);
                self.pending.push(PendingTask { symbol, task, args, position: 0, bindings });
                Some(symbol)
            }
        };
        self.symbols.insert(call, symbol);
        symbol
    }

    fn add_action(&mut self, id: ActionId, args: &[Value]) -> Option<SymbolId> {
        let stages = Rc::clone(&self.stages);
        let needs = self.condition(&stages.domain[id].needs, args)?;
        let effects = self.facts.effects(&stages.domain[id].effects, args);
        self.count_mentions();
        self.grammar.symbols.push(Symbol::Action(Box::new(GroundAction { needs, effects })));
        Some(self.grammar.symbols.len() as SymbolId - 1)
    }

    fn add_task_with(&mut self, rule: Option<Rule>) -> SymbolId {
        let symbol = self.grammar.symbols.len() as SymbolId;
        self.grammar.symbols.push(Symbol::Task(Vec::new()));
        if let Some(rule) = rule {
            self.add_rule(symbol, rule);
        }
        symbol
    }

    fn add_rule(&mut self, task: SymbolId, rule: Rule) {
        if let Symbol::Task(rules) = &mut self.grammar.symbols[task as usize] {
            rules.push(self.grammar.rules.len() as u32);
            self.grammar.rules.push(rule);
        }
    }

    fn condition(&mut self, clauses: &[Expr], locals: &[Value]) -> Option<Condition> {
        let condition = self.facts.condition(clauses, locals);
        self.count_mentions();
        condition
    }

    fn count_mentions(&mut self) {
        let (visited, mentions) = self.facts.take_counts();
        self.work += visited as Work * WORK_PER_FACT;
        self.grammar.mentions += mentions;
        self.grammar.facts = self.facts.count();
    }
}

fn filters(stages: &Stages, start: &State) -> Rc<[Filter]> {
    let (domain, effects) = (&stages.domain, Effects::of(&stages.domain));
    let (needs, mut sources) = (Needs::of(domain, &effects), Sources::new(domain, start, &effects));
    let must_hold_at_start = |clause: &&Expr| {
        stages.is_constant(clause)
            || Literal::of(clause).is_some_and(|literal| effects.is_beyond_any_action(&literal))
    };
    let filter = |stage: &Method| {
        let foreseen = needs.foreseen(stage);
        let clauses = || stage.when.iter().chain(foreseen.iter().map(|need| &need.clause));
        let when = clauses().filter(must_hold_at_start).cloned().collect();
        let method = Method { when, ..stage.clone() };
        Filter {
            recipe: Recipe::matching(&method, Vec::new(), &mut sources),
            width: method.when.iter().map(Expr::width).sum(),
            method,
            changing: clauses().filter(|clause| !stages.is_constant(clause)).cloned().collect(),
        }
    };
    domain.methods.iter().map(filter).collect()
}
