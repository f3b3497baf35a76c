//! Follows a search's events, and repeats its arithmetic with formulas in place of numbers.
//!
//! After `Pay(4)` has run twice, the search knows that `coins` is 1. The follower knows that it is
//! the starting `coins` less 8, so `coins >= 0` tells it that 8 is a threshold.

use super::{
    facts::VariedFacts,
    linear::is_whole,
    quantity::Quantity,
    shadow::{Shadow, Write},
    thresholds::{Owner, Site, Thresholds},
};
use crate::{
    Action, BinaryOp, Change, Check, Event, Expr, Function, MethodId, NodeId, Number, Outcome,
    Search, TaskRef, Value, fingerprint::Fingerprint,
};

/// The arguments of a task and then the free variables of its method.
#[derive(Default)]
struct Locals {
    values: Vec<Value>,
    /// The formula of each local that is a number.
    quantities: Vec<Option<Quantity>>,
}

pub(super) struct Follower<'a> {
    facts: &'a VariedFacts,
    thresholds: &'a mut Thresholds,
    /// The search's state before the event that is being followed.
    shadow: Shadow<'a>,
    /// For each node, the formula of each argument that is a number.
    arguments: Vec<Vec<Option<Quantity>>>,
    site: Site,
    comparisons: Fingerprint,
}

impl<'a> Follower<'a> {
    /// A follower for `search`, which must not have made a step yet.
    pub fn new(facts: &'a VariedFacts, thresholds: &'a mut Thresholds, search: &Search) -> Self {
        let mut follower = Self {
            facts,
            thresholds,
            shadow: Shadow::new(facts, search.state().clone()),
            arguments: Vec::new(),
            site: Site::first_in(Owner::Plan),
            comparisons: Fingerprint::default(),
        };
        if search.result().is_none() {
            let subtasks = &facts.problem.network.subtasks;
            for (node, subtask) in search.subtasks(None).into_iter().zip(subtasks) {
                follower.pass_arguments(node, &subtask.args, &Locals::default());
            }
        }
        follower
    }

    /// A digest of how each comparison of a starting number came out.
    pub fn comparisons(&self) -> Fingerprint {
        self.comparisons
    }

    /// Takes in the event of the step that `search` has just made.
    pub fn follow(&mut self, event: Event, search: &Search) {
        let problem = &*self.facts.problem;
        match event {
            Event::Skip { node, method, bound, unmet, needed_by } => {
                self.test_method(search, node, method, &bound);
                if needed_by.is_some() {
                    self.test_foreseen(method, unmet.as_slice());
                }
            }
            Event::Choose { node, method, bound, foreseen, subtasks, .. } => {
                self.compare_scores(search, node, method);
                let locals = self.test_method(search, node, method, &bound);
                let written = &problem.domain[method].network.subtasks;
                for ((child, _), subtask) in subtasks.iter().zip(written) {
                    self.pass_arguments(*child, &subtask.args, &locals);
                }
                self.test_foreseen(method, &foreseen);
            }
            Event::Block { node, .. } => _ = self.test_action(search, node),
            Event::Apply { node, changes, .. } => {
                if let Some((action, locals)) = self.test_action(search, node) {
                    self.apply_effects(action, &locals, changes);
                }
            }
            Event::Finish if !matches!(search.result(), Some(Ok(Outcome::Plan(_)))) => {}
            Event::MissGoal { .. } | Event::Improve { .. } | Event::Finish => {
                self.site = Site::first_in(Owner::Goal);
                self.test_all(&problem.goal, &Locals::default());
            }
            _ => self.shadow.roll_back_to(search.plan_so_far().len()),
        }
    }

    fn locals_of(&self, search: &Search, node: NodeId) -> Locals {
        let quantities = self.arguments.get(node.index()).cloned().unwrap_or_default();
        Locals { values: search.call(node).args, quantities }
    }

    fn pass_arguments(&mut self, node: NodeId, args: &[Expr], locals: &Locals) {
        let quantities = args.iter().map(|arg| self.evaluate(arg, locals)).collect();
        self.arguments.resize(self.arguments.len().max(node.index() + 1), Vec::new());
        self.arguments[node.index()] = quantities;
    }

    fn test_method(
        &mut self,
        search: &Search,
        node: NodeId,
        id: MethodId,
        bound: &[Value],
    ) -> Locals {
        let (method, mut locals) = (&self.facts.problem.domain[id], self.locals_of(search, node));
        // An unbound variable gets a value that is not an object, so no fact can be read with it.
        let unbound = std::iter::repeat(Value::Bool(false));
        locals.values.extend(bound.iter().copied().chain(unbound).take(method.free.len()));
        self.site = Site::first_in(Owner::Method(id));
        self.test_all(method.condition(), &locals);
        locals
    }

    /// Notes a threshold where the scores of two neighbouring bindings are equal, as beyond it a
    /// method with a preference tries them in another order.
    fn compare_scores(&mut self, search: &Search, node: NodeId, id: MethodId) {
        let ranking = search.ranking(node).filter(|ranking| ranking.place() == 0);
        let Some((ranking, (_, score))) = ranking.zip(self.facts.problem.domain[id].preference())
        else {
            return;
        };
        let mut better: Option<Quantity> = None;
        for scored in ranking.scored() {
            let locals = self.test_method(search, node, id, &scored.bound);
            let own = self.evaluate(score, &locals);
            if let Some((better, own)) = better.zip(own.as_ref()) {
                self.note_crossing(&better, own);
            }
            better = own;
        }
    }

    /// Notes the comparisons in the subtasks' needs that looking ahead tested early. The locals in
    /// these `checks` are already filled in.
    fn test_foreseen(&mut self, method: MethodId, checks: &[Check]) {
        self.site = Site::first_in(Owner::Foresight(method));
        for check in checks {
            self.evaluate(&check.clause, &Locals::default());
        }
    }

    fn test_action(&mut self, search: &Search, node: NodeId) -> Option<(&'a Action, Locals)> {
        let TaskRef::Action(id) = search.call(node).task else { return None };
        let (action, locals) = (&self.facts.problem.domain[id], self.locals_of(search, node));
        self.site = Site::first_in(Owner::Action(id));
        self.test_all(&action.needs, &locals);
        // A cost below zero stops the search, so there is a threshold where the cost is zero.
        if let Some(cost) = self.evaluate(&action.cost, &locals) {
            self.note_threshold(&cost);
        }
        Some((action, locals))
    }

    fn test_all(&mut self, clauses: &[Expr], locals: &Locals) {
        for clause in clauses {
            self.evaluate(clause, locals);
        }
    }

    fn apply_effects(&mut self, action: &Action, locals: &Locals, changes: Vec<Change>) {
        // Every effect reads the state as it was before the action, so all are read first. Only
        // HDDL has effects with a scope, and those do not write numbers.
        let mut writes = Vec::new();
        for effect in action.effects.iter().filter(|effect| effect.scope.is_none()) {
            if let Some(operand) = self.evaluate(&effect.value, locals)
                && let Ok(fact) = effect.place.fact(&self.shadow.state, &locals.values)
            {
                if operand.as_constant().is_some_and(|constant| !is_whole(constant)) {
                    self.thresholds.allow_fractions(fact.variable);
                }
                writes.push(Write { fact, op: effect.op, operand });
            }
        }
        self.shadow.apply(writes, changes);
    }

    /// Notes every comparison in an expression, and returns its formula if it is a number. Unlike
    /// the search it does not stop once the answer is known, which finds thresholds sooner.
    fn evaluate(&mut self, expr: &Expr, locals: &Locals) -> Option<Quantity> {
        match expr {
            Expr::Value(value) => return value.number().map(Quantity::from),
            Expr::Local(index) => return locals.quantities.get(*index as usize)?.clone(),
            Expr::Read(place) => {
                return match place.function() {
                    Some(function) => self.evaluate_call(function, &place.args, locals),
                    None => self.shadow.read(&place.fact(&self.shadow.state, &locals.values).ok()?),
                };
            }
            Expr::Binary(op, sides) => return self.evaluate_binary(*op, sides, locals),
            Expr::Not(inner) => _ = self.evaluate(inner, locals),
            Expr::And(parts) | Expr::Or(parts) => self.test_all(parts, locals),
            // Only HDDL has type tests and quantifiers, and HDDL does not compare numbers.
            Expr::Is(..) | Expr::Quantified(_) => {}
        }
        None
    }

    /// The formula of `min`, `max` or `abs` is that of the argument that wins in this state. There
    /// is a threshold wherever another argument would draw level with it.
    fn evaluate_call(
        &mut self,
        function: Function,
        args: &[Expr],
        locals: &Locals,
    ) -> Option<Quantity> {
        let mut rivals = Vec::new();
        for arg in args {
            let formula = self.evaluate(arg, locals)?;
            rivals.push((arg.number(&self.shadow.state, &locals.values).ok()?, formula));
        }
        // `abs(x)` is the greater of `x` and `-x`.
        if let (Function::Abs, [(value, formula)]) = (function, &rivals[..]) {
            let negated = Quantity::from(Number::ZERO).apply(
                BinaryOp::Subtract,
                formula,
                &self.shadow.start,
            )?;
            rivals.push((Number::ZERO.checked_sub(*value)?, negated));
        }
        let winner = match function {
            Function::Min => rivals.iter().min_by_key(|(value, _)| value),
            _ => rivals.iter().max_by_key(|(value, _)| value),
        };
        let (_, winner) = winner?;
        for (_, other) in &rivals {
            self.note_crossing(winner, other);
        }
        Some(winner.clone())
    }

    fn note_crossing(&mut self, left: &Quantity, right: &Quantity) {
        if let Some(difference) = left.apply(BinaryOp::Subtract, right, &self.shadow.start) {
            self.thresholds.note_comparison(&difference, false);
            self.note_threshold(&difference);
        }
    }

    fn evaluate_binary(
        &mut self,
        op: BinaryOp,
        sides: &[Expr; 2],
        locals: &Locals,
    ) -> Option<Quantity> {
        let (left, right) = (self.evaluate(&sides[0], locals), self.evaluate(&sides[1], locals));
        let (left, right) = (left?, right?);
        if op == BinaryOp::Divide {
            // Dividing by zero stops the search, so there is a threshold where the divisor is zero.
            self.note_threshold(&right);
        }
        if matches!(op, BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply | BinaryOp::Divide)
        {
            return left.apply(op, &right, &self.shadow.start);
        }
        let difference = left.apply(BinaryOp::Subtract, &right, &self.shadow.start)?;
        let is_negative = |side: &Quantity| side.as_constant().is_some_and(|value| value < 0.0);
        self.thresholds.note_comparison(&difference, is_negative(&left) || is_negative(&right));
        self.note_threshold(&difference);
        if difference.as_constant().is_none() {
            // An equality is false both below and above its threshold, but those are different
            // ranges. So the digest records which side is greater.
            let op = match op {
                BinaryOp::Equal | BinaryOp::NotEqual => [BinaryOp::Less, BinaryOp::Greater],
                other => [other; 2],
            };
            let value = |side: &Expr| side.value(&self.shadow.state, &locals.values).ok();
            let (left, right) = (value(&sides[0])?, value(&sides[1])?);
            let outcomes = op.into_iter().filter_map(|op| op.apply(left, right).ok());
            self.comparisons = outcomes.fold(self.comparisons, Fingerprint::value);
        }
        None
    }

    /// Notes that the search may go another way where `quantity` is zero.
    fn note_threshold(&mut self, quantity: &Quantity) {
        self.thresholds.note_zero_of(quantity, self.site, &self.shadow.start);
        self.site = self.site.next();
    }
}
