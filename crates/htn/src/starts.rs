//! Starting states worth trying: every fact, with the values that the domain can tell apart.

use std::collections::BTreeSet;

use crate::{Domain, Expr, Fact, Kind, Number, Problem, Value, VariableId};

/// Only so many of the starting state's facts are looked at for thresholds.
const MAX_STARTING_FACTS: usize = 200;

impl Domain {
    /// Every variable with every combination of arguments, lazily: there can be very many.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        (0..).map(VariableId).zip(&self.variables).flat_map(move |(id, variable)| {
            let choices = || variable.parameters.iter().map(|&kind| &self[kind].objects);
            let count =
                choices().fold(1_usize, |count, objects| count.saturating_mul(objects.len()));
            (0..count).map(move |mut index| {
                let mut fact = Fact::of(id);
                for objects in choices().rev() {
                    fact.args.insert(0, objects[index % objects.len()]);
                    index /= objects.len();
                }
                fact
            })
        })
    }
}

impl Problem {
    /// The values of a fact that could send a search different ways.
    ///
    /// For a boolean or an object, that is all of them. For a number, it is the starting value, and
    /// those at and on either side of whatever it is compared with. Those are negative only if the
    /// starting value or something that it is compared with is.
    pub fn values_to_try(&self, fact: &Fact) -> Vec<Value> {
        match (self.domain[fact.variable].kind, self.start.get(fact)) {
            (Kind::Number, Value::Number(own)) => {
                let thresholds = self.thresholds(fact.variable);
                let allows_negative =
                    thresholds.iter().chain([&own]).any(|&threshold| threshold < Number::ZERO);
                let around = |&threshold: &Number| {
                    [
                        threshold.checked_sub(Number::ONE),
                        Some(threshold),
                        threshold.checked_add(Number::ONE),
                    ]
                };
                let mut values = BTreeSet::new();
                let near = thresholds.iter().flat_map(around).flatten();
                values.extend(
                    near.filter(|&value| allows_negative || value >= Number::ZERO).chain([own]),
                );
                values.into_iter().map(Value::Number).collect()
            }
            (kind @ Kind::Object(_), _) => {
                self.domain.objects_of(kind).iter().map(|&id| Value::Object(id)).collect()
            }
            _ => vec![Value::Bool(false), Value::Bool(true)],
        }
    }

    /// Zero, and the numbers that share a comparison with `variable`: constants, and the starting
    /// values of other variables. It is empty if the variable is never compared.
    fn thresholds(&self, variable: VariableId) -> BTreeSet<Number> {
        let (mut thresholds, mut compared_with) = (BTreeSet::new(), Vec::new());
        let mut note_beside = |comparison: &Expr| {
            let (mut mentioned, mut numbers, mut others) = (false, Vec::new(), Vec::new());
            comparison.visit(&mut |part| match part {
                Expr::Read(place) if place.variable == variable => mentioned = true,
                Expr::Read(place) => {
                    numbers.push(self.domain[place.variable].default);
                    others.push(place.variable);
                }
                Expr::Value(value) => numbers.push(*value),
                _ => {}
            });
            if mentioned {
                thresholds.insert(Number::ZERO);
                thresholds.extend(numbers.into_iter().filter_map(Value::number));
                compared_with.extend(others);
            }
        };
        for clause in self.clauses() {
            clause.visit(&mut |part| {
                if matches!(part, Expr::Binary(..)) {
                    note_beside(part);
                }
            });
        }
        let starting = self.start.facts().take(MAX_STARTING_FACTS);
        let relevant = starting.filter(|(fact, _)| compared_with.contains(&fact.variable));
        thresholds.extend(relevant.filter_map(|(_, value)| value.number()));
        thresholds
    }
}
