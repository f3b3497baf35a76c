//! The values that each fact may be given. A number's values can depend on those of the numbers
//! that are declared before it.

use std::{collections::BTreeMap, rc::Rc};

use super::{facts::VariedFacts, thresholds::Thresholds};
use crate::{Kind, Value};

#[derive(Clone, Debug)]
pub(super) struct Choices {
    /// For each fact, its values while every other fact is as in the problem. No list is empty.
    values: Vec<Rc<[Value]>>,
    /// For each fact, whether its values depend on another fact, or another's values depend on it.
    is_linked: Vec<bool>,
}

impl Choices {
    pub fn new(facts: &VariedFacts, thresholds: &Thresholds) -> Self {
        // A type can have very many objects, so its facts share one list.
        let (domain, mut by_type) = (&facts.problem.domain, BTreeMap::new());
        let mut values = Vec::new();
        for (fact, &own) in facts.all().iter().zip(facts.own_values()) {
            values.push(match domain[fact.variable].kind {
                Kind::Bool => Rc::from([Value::Bool(false), Value::Bool(true)]),
                Kind::Object(id) if !domain[id].objects.is_empty() => {
                    let objects = domain[id].objects.iter().copied().map(Value::Object);
                    Rc::clone(by_type.entry(id).or_insert_with(|| objects.collect()))
                }
                _ => Rc::from([own]),
            });
        }
        let mut choices = Self { is_linked: vec![false; values.len()], values };
        choices.update(facts, thresholds);
        choices
    }

    /// Works out each number's values again, after the thresholds have changed.
    pub fn update(&mut self, facts: &VariedFacts, thresholds: &Thresholds) {
        for (fact, own) in facts.own_values().iter().enumerate() {
            if own.number().is_some() {
                self.values[fact] = thresholds.values(fact, facts.own_values()).into();
                for earlier in thresholds.dependencies(fact) {
                    (self.is_linked[earlier], self.is_linked[fact]) = (true, true);
                }
            }
        }
    }

    /// The values for a fact when no other is changed.
    pub fn when_alone(&self, fact: usize) -> &[Value] {
        &self.values[fact]
    }

    /// The values for a fact when the earlier ones have their values in `start`.
    pub fn given(&self, fact: usize, start: &[Value], thresholds: &Thresholds) -> Rc<[Value]> {
        if self.is_linked[fact] {
            thresholds.values(fact, start).into()
        } else {
            Rc::clone(&self.values[fact])
        }
    }

    /// How many combinations there are, or some number above `limit` if there are more than that.
    pub fn count(&self, facts: &VariedFacts, thresholds: &Thresholds, limit: usize) -> usize {
        let (linked, free): (Vec<usize>, Vec<usize>) =
            (0..self.values.len()).partition(|&fact| self.is_linked[fact]);
        let of_free =
            free.iter().map(|&fact| self.values[fact].len()).fold(1, usize::saturating_mul);
        let mut start = facts.own_values().to_vec();
        of_free.saturating_mul(count_linked(&linked, &mut start, thresholds, limit / of_free))
    }
}

fn count_linked(
    linked: &[usize],
    start: &mut [Value],
    thresholds: &Thresholds,
    limit: usize,
) -> usize {
    let Some((&fact, later)) = linked.split_first() else { return 1 };
    let mut count = 0;
    for value in thresholds.values(fact, start) {
        start[fact] = value;
        count += count_linked(later, start, thresholds, limit - count);
        if count > limit {
            break;
        }
    }
    count
}
