//! Runs a plan's actions, and keeps every state on the way. Time `t` is just before action `t`.

use std::{
    cell::{Cell, OnceCell},
    collections::HashMap,
};

use planscope_formats::Notation;
use planscope_htn::{
    Action, BinaryOp, Binder, Domain, Effect, EffectOp, Expr, Fact, Function, Number, ObjectId,
    Place, Problem, TaskRef, Value, VariableId,
};

use crate::{Flaw, Invalid, tree::Tree};

/// Keeping this many changes takes up to 4 GB.
const MAX_CHANGES: usize = 12_000_000;

pub struct History<'a> {
    pub domain: &'a Domain,
    /// Each fact's values, with the time from which each holds.
    values: HashMap<Fact, Vec<(usize, Value)>>,
    /// The keys of `values`, sorted. This is worked out when it is first needed.
    sorted_facts: OnceCell<Vec<Fact>>,
    /// The earliest time at which a fact that has been read will change. `fails_until` resets this,
    /// to learn how long the facts that one clause reads stay as they are.
    next_change: Cell<usize>,
}

fn with(locals: &[Value], binder: &Binder, value: Value) -> Vec<Value> {
    let mut locals = locals.to_vec();
    locals.resize(binder.local as usize, value);
    locals.push(value);
    locals
}

/// Whether all of the parts hold, or else any. It looks no further than it has to, and has no value
/// if a part that it looks at has none.
fn all_or_any(all: bool, mut parts: impl Iterator<Item = Option<Value>>) -> Option<Value> {
    let undecided = Some(Value::Bool(all));
    parts.find(|&part| part != undecided).unwrap_or(undecided)
}

fn calculate(op: BinaryOp, left: Value, right: Value) -> Option<Value> {
    let numbers = left.number().zip(right.number());
    Some(match op {
        BinaryOp::Equal => Value::Bool(left == right),
        BinaryOp::NotEqual => Value::Bool(left != right),
        BinaryOp::Less => Value::Bool(left < right),
        BinaryOp::LessOrEqual => Value::Bool(left <= right),
        BinaryOp::Greater => Value::Bool(left > right),
        BinaryOp::GreaterOrEqual => Value::Bool(left >= right),
        BinaryOp::Add => Value::Number(numbers.and_then(|(a, b)| a.checked_add(b))?),
        BinaryOp::Subtract => Value::Number(numbers.and_then(|(a, b)| a.checked_sub(b))?),
        BinaryOp::Multiply => Value::Number(numbers.and_then(|(a, b)| a.checked_mul(b))?),
        BinaryOp::Divide => Value::Number(numbers.and_then(|(a, b)| a.checked_div(b))?),
    })
}

impl<'a> History<'a> {
    /// Runs the actions, and returns their history and their total cost.
    pub fn of(problem: &'a Problem, tree: &Tree) -> Result<(Self, Number), Invalid> {
        let values = problem.start.facts().map(|(fact, value)| (fact, vec![(0, value)])).collect();
        let (sorted_facts, next_change) = Default::default();
        let mut history = Self { domain: &problem.domain, values, sorted_facts, next_change };
        let (mut cost, mut changes) = (Number::ZERO, 0);
        for (time, node) in tree.actions.iter().map(|&index| &tree.nodes[index]).enumerate() {
            let TaskRef::Action(id) = node.call.task else { continue };
            let (action, args) = (&problem.domain[id], &node.call.args);
            if let Some(clause) = history.first_unmet(&action.needs, time, args) {
                let action = Notation::new(&problem.domain).call(&node.call);
                return Err(Flaw::UnmetNeed { action, clause }.at(node.span));
            }
            let own = history.apply(action, time, args, &mut changes);
            cost = own.and_then(|own| cost.checked_add(own)).ok_or(Flaw::NoValue.at(node.span))?;
            if changes > MAX_CHANGES {
                return Err(Flaw::GaveUp.at(node.span));
            }
        }
        Ok((history, cost))
    }

    pub fn check_goal(&self, problem: &Problem, tree: &Tree) -> Result<(), Invalid> {
        let unmet = self.first_unmet(&problem.goal, tree.actions.len(), &[]);
        unmet.map_or(Ok(()), |clause| Err(Flaw::UnmetGoal(clause).at(tree.root_span)))
    }

    /// If the clause fails at this time, the first later time at which it might hold.
    pub fn fails_until(&self, clause: &Expr, time: usize, locals: &[Value]) -> Option<usize> {
        self.next_change.set(usize::MAX);
        (!self.holds(clause, time, locals)).then(|| self.next_change.get())
    }

    /// The facts of a variable that are ever set, and that begin with the arguments that are known.
    pub fn facts_like(&self, variable: VariableId, known: &[Option<ObjectId>]) -> &[Fact] {
        let facts = self.sorted_facts.get_or_init(|| {
            let mut facts: Vec<Fact> = self.values.keys().cloned().collect();
            facts.sort_unstable();
            facts
        });
        let start = Fact { variable, args: known.iter().map_while(|own| *own).collect() };
        let from = &facts[facts.partition_point(|fact| *fact < start)..];
        &from[..from
            .partition_point(|own| own.variable == variable && own.args.starts_with(&start.args))]
    }

    fn holds(&self, clause: &Expr, time: usize, locals: &[Value]) -> bool {
        self.value(clause, time, locals) == Some(Value::Bool(true))
    }

    /// The first clause that fails, as text with its variables filled in.
    fn first_unmet(&self, clauses: &[Expr], time: usize, locals: &[Value]) -> Option<String> {
        let unmet = clauses.iter().find(|clause| !self.holds(clause, time, locals))?;
        let names: Vec<String> =
            locals.iter().map(|&value| Notation::new(self.domain).value(value)).collect();
        Some(Notation::with_names(self.domain, &names).expr(unmet))
    }

    fn read(&self, fact: &Fact, time: usize) -> Value {
        let values = self.values.get(fact).map_or(&[][..], Vec::as_slice);
        let (so_far, later) = values.split_at(values.partition_point(|&(from, _)| from <= time));
        if let Some(&(next, _)) = later.first() {
            self.next_change.update(|known| known.min(next));
        }
        so_far.last().map_or(self.domain[fact.variable].default, |&(_, value)| value)
    }

    fn fact(&self, place: &Place, time: usize, locals: &[Value]) -> Option<Fact> {
        let args = place.args.iter().map(|arg| self.value(arg, time, locals)?.object());
        Some(Fact { variable: place.variable, args: args.collect::<Option<_>>()? })
    }

    fn value(&self, expr: &Expr, time: usize, locals: &[Value]) -> Option<Value> {
        let value = |part| self.value(part, time, locals);
        Some(match expr {
            Expr::Value(value) => *value,
            Expr::Local(local) => locals[*local as usize],
            Expr::Read(place) => match place.function() {
                None => self.read(&self.fact(place, time, locals)?, time),
                // A plan is valid whichever of a method's bindings it uses.
                Some(Function::Prefer(_)) => Value::Bool(true),
                Some(function) => {
                    let args = place.args.iter().map(|arg| value(arg)?.number());
                    Value::Number(function.of(&args.collect::<Option<Vec<_>>>()?)?)
                }
            },
            Expr::Not(inner) => Value::Bool(value(inner)? == Value::Bool(false)),
            Expr::And(parts) => all_or_any(true, parts.iter().map(value))?,
            Expr::Or(parts) => all_or_any(false, parts.iter().map(value))?,
            Expr::Binary(op, sides) => calculate(*op, value(&sides[0])?, value(&sides[1])?)?,
            Expr::Is(inner, sort) => {
                Value::Bool(self.domain[sort.id].contains(value(inner)?.object()?))
            }
            Expr::Quantified(each) => {
                let body_for = |&object| {
                    self.value(&each.body, time, &with(locals, &each.binder, Value::Object(object)))
                };
                all_or_any(each.all, self.domain[each.binder.sort.id].objects.iter().map(body_for))?
            }
        })
    }

    /// Records an action's effects, adds to the count of `changes`, and returns the action's cost.
    fn apply(
        &mut self,
        action: &Action,
        time: usize,
        args: &[Value],
        changes: &mut usize,
    ) -> Option<Number> {
        let mut writes = Vec::new();
        for effect in &action.effects {
            let unbound = effect.scope.as_ref().map_or(&[][..], |scope| &scope.each);
            self.gather(effect, unbound, time, args, &mut writes)?;
        }
        // Writes of `true` go last, so that a fact that is both deleted and added holds afterwards.
        writes.sort_by_key(|&(_, _, operand)| operand == Value::Bool(true));
        for (fact, op, operand) in writes {
            let value = match op {
                EffectOp::Assign => operand,
                EffectOp::Increase => {
                    calculate(BinaryOp::Add, self.read(&fact, time + 1), operand)?
                }
                EffectOp::Decrease => {
                    calculate(BinaryOp::Subtract, self.read(&fact, time + 1), operand)?
                }
            };
            if value != self.read(&fact, time + 1) {
                self.values.entry(fact).or_default().push((time + 1, value));
                *changes += 1;
            }
        }
        self.value(&action.cost, time, args)?.number().filter(|&cost| cost >= Number::ZERO)
    }

    fn gather(
        &self,
        effect: &Effect,
        unbound: &[Binder],
        time: usize,
        locals: &[Value],
        writes: &mut Vec<(Fact, EffectOp, Value)>,
    ) -> Option<()> {
        if let [binder, rest @ ..] = unbound {
            let mut objects = self.domain[binder.sort.id].objects.iter();
            return objects.try_for_each(|&object| {
                let locals = with(locals, binder, Value::Object(object));
                self.gather(effect, rest, time, &locals, writes)
            });
        }
        let mut conditions = effect.scope.iter().flat_map(|scope| &scope.when);
        if conditions.all(|clause| self.holds(clause, time, locals)) {
            let fact = self.fact(&effect.place, time, locals)?;
            writes.push((fact, effect.op, self.value(&effect.value, time, locals)?));
        }
        Some(())
    }
}
