//! Finds when a method's condition first holds, for some values of the variables that the plan does
//! not mention.

use std::ops::RangeInclusive;

use planscope_htn::{Expr, ObjectId, Place, Value};

use crate::{Flaw, budget::Budget, history::History, matching::Rule};

/// What is reported as the unmet clause when a variable's type has no objects to try.
const NO_OBJECTS: &Expr = &Expr::Value(Value::Bool(false));

/// A method's clauses, with an order in which to bind its open variables: those to which the plan
/// gives no value.
pub struct Condition<'a> {
    rule: &'a Rule<'a>,
    /// The value of each of the method's variables. An open variable holds a placeholder.
    locals: Vec<Value>,
    /// Each open variable, with a fact that mentions it and must hold, if there is one.
    open: Vec<(usize, Option<&'a Place>)>,
    /// `clauses[n]` can be tested once `n` of the open variables are bound.
    clauses: Vec<Vec<&'a Expr>>,
}

/// Why a condition fails at some time. `clause` is the one that failed with the most variables
/// bound, and `until` is the first time at which any of the clauses that failed might hold.
struct Failure<'a> {
    clause: &'a Expr,
    until: usize,
}

impl<'a> Condition<'a> {
    pub fn new(
        rule: &'a Rule,
        clauses: impl Iterator<Item = &'a Expr>,
        known: &[Option<Value>],
    ) -> Self {
        let lacking = |clause: &'a Expr| {
            let mut open = Vec::new();
            clause.visit(&mut |expr| match *expr {
                Expr::Local(local) if known.get(local as usize) == Some(&None) => {
                    open.push(local as usize);
                }
                _ => {}
            });
            (clause, open)
        };
        let mut waiting: Vec<_> = clauses.map(lacking).collect();
        let locals = known.iter().map(|value| value.unwrap_or(Value::Bool(false))).collect();
        let mut condition = Self { rule, locals, open: Vec::new(), clauses: Vec::new() };
        let mut unbound: Vec<usize> =
            (0..known.len()).filter(|&local| known[local].is_none()).collect();
        loop {
            let testable = waiting.extract_if(.., |(_, open)| open.is_empty());
            condition.clauses.push(testable.map(|(clause, _)| clause).collect());
            // A fact that must hold narrows down the objects to try, so its variables come first.
            let nearest = waiting
                .iter()
                .min_by_key(|(clause, open)| (required_fact(clause).is_none(), open.len()));
            let Some(next) = nearest.map(|(_, open)| open[0]).or(unbound.last().copied()) else {
                return condition;
            };
            condition.open.push((next, nearest.and_then(|(clause, _)| required_fact(clause))));
            unbound.retain(|&local| local != next);
            for (_, open) in &mut waiting {
                open.retain(|&local| local != next);
            }
        }
    }

    /// The first of `times` at which the condition holds, or else a clause that is unmet.
    pub fn first_time(
        &self,
        times: RangeInclusive<usize>,
        history: &History,
        budget: &mut Budget,
    ) -> Result<Result<usize, &'a Expr>, Flaw> {
        let (mut time, mut unmet) = (*times.start(), NO_OBJECTS);
        while time <= *times.end() {
            let Some(failure) = self.failure_at(time, history, budget)? else {
                return Ok(Ok(time));
            };
            (time, unmet) = (failure.until, failure.clause);
        }
        Ok(Err(unmet))
    }

    /// Why the condition fails at `time`, or `None` if some objects for the open variables make
    /// every clause hold.
    fn failure_at(
        &self,
        time: usize,
        history: &History,
        budget: &mut Budget,
    ) -> Result<Option<Failure<'a>>, Flaw> {
        let mut failure = Failure { clause: NO_OBJECTS, until: usize::MAX };
        let (mut locals, mut deepest) = (self.locals.clone(), 0);
        // For each variable that is bound, the objects that it has still to try.
        let mut untried: Vec<std::vec::IntoIter<ObjectId>> = Vec::new();
        loop {
            budget.spend(1)?;
            let depth = untried.len();
            let fails = |&clause| Some((clause, history.fails_until(clause, time, &locals)?));
            match self.clauses[depth].iter().find_map(fails) {
                Some((clause, until)) => {
                    failure.until = failure.until.min(until);
                    if depth >= deepest {
                        (deepest, failure.clause) = (depth, clause);
                    }
                }
                None if depth == self.open.len() => return Ok(None),
                None => {
                    untried.push(self.objects_for(depth, &locals, history, budget)?.into_iter());
                }
            }
            loop {
                let Some(objects) = untried.last_mut() else { return Ok(Some(failure)) };
                if let Some(object) = objects.next() {
                    locals[self.open[untried.len() - 1].0] = Value::Object(object);
                    break;
                }
                untried.pop();
            }
        }
    }

    /// The objects worth trying for the next open variable, once the first `bound` are bound.
    fn objects_for(
        &self,
        bound: usize,
        locals: &[Value],
        history: &History,
        budget: &mut Budget,
    ) -> Result<Vec<ObjectId>, Flaw> {
        let (local, required) = self.open[bound];
        let kind = self.rule.locals[local].kind;
        let of_its_type = history.domain.objects_of(kind);
        let required =
            required.filter(|own| history.domain[own.variable].default == Value::Bool(false));
        let wanted = Expr::Local(local as u32);
        let position = required.and_then(|place| place.args.iter().position(|arg| *arg == wanted));
        let Some((place, position)) = required.zip(position) else {
            // If no clause mentions the variable, one object is as good as another.
            let is_mentioned = self.clauses[bound + 1..].iter().any(|own| !own.is_empty());
            let objects = of_its_type.iter().take(if is_mentioned { usize::MAX } else { 1 });
            return Ok(objects.copied().collect());
        };
        let is_open = |other: u32| self.open[bound..].iter().any(|own| own.0 == other as usize);
        let known_object = |arg: &Expr| match *arg {
            Expr::Local(other) if !is_open(other) => locals[other as usize].object(),
            Expr::Value(value) => value.object(),
            _ => None,
        };
        let known: Vec<Option<ObjectId>> = place.args.iter().map(known_object).collect();
        let facts = history.facts_like(place.variable, &known);
        budget.spend(facts.len())?;
        let fitting = facts.iter().filter(|fact| {
            fact.args.iter().zip(&known).all(|(own, known)| known.is_none_or(|known| known == *own))
        });
        let mut objects: Vec<ObjectId> = fitting.map(|fact| fact.args[position]).collect();
        objects.retain(|object| of_its_type.binary_search(object).is_ok());
        objects.sort_unstable();
        objects.dedup();
        // With nothing to try, no clause would fail and none could be reported. So one object is
        // tried, although it is sure to fail.
        if objects.is_empty() {
            objects.extend(of_its_type.first());
        }
        Ok(objects)
    }
}

fn required_fact(clause: &Expr) -> Option<&Place> {
    match clause {
        Expr::Read(place) if place.function().is_none() => Some(place),
        _ => None,
    }
}
