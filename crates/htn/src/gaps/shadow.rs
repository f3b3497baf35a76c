//! A copy of a search's state that also has a formula for each number.

use std::collections::BTreeMap;

use super::{facts::VariedFacts, linear::Linear, quantity::Quantity};
use crate::{BinaryOp, Change, EffectOp, Fact, State, Value};

/// One effect on a number, with its place and its operand worked out.
pub(super) struct Write {
    pub fact: Fact,
    pub op: EffectOp,
    pub operand: Quantity,
}

/// How to take back one action.
struct Undo {
    changes: Vec<Change>,
    overwritten: Vec<(Fact, Option<Quantity>)>,
}

pub(super) struct Shadow<'a> {
    facts: &'a VariedFacts,
    /// The starting values of the varied facts.
    pub start: Vec<Value>,
    pub state: State,
    /// The formula of each number that the plan so far has written.
    written: BTreeMap<Fact, Quantity>,
    /// One for each action of the plan so far.
    undos: Vec<Undo>,
}

impl<'a> Shadow<'a> {
    pub fn new(facts: &'a VariedFacts, state: State) -> Self {
        let start = facts.all().iter().map(|fact| state.get(fact)).collect();
        Self { facts, start, state, written: BTreeMap::new(), undos: Vec::new() }
    }

    /// The formula for a fact, if it is a number.
    pub fn read(&self, fact: &Fact) -> Option<Quantity> {
        let number = self.state.get(fact).number()?;
        let starting = || self.facts.index_of(fact).map(|index| Linear::fact(index).into());
        Some(self.written.get(fact).cloned().or_else(starting).unwrap_or_else(|| number.into()))
    }

    /// Carries out one action. Its `writes` update the formulas, and the `changes` that the search
    /// made update the state.
    pub fn apply(&mut self, writes: Vec<Write>, changes: Vec<Change>) {
        let mut overwritten = Vec::new();
        for Write { fact, op, operand } in writes {
            let combined = |op| self.read(&fact)?.apply(op, &operand, &self.start);
            let result = match op {
                EffectOp::Assign => None,
                EffectOp::Increase => combined(BinaryOp::Add),
                EffectOp::Decrease => combined(BinaryOp::Subtract),
            };
            // An assignment stores the operand. So does a sum that overflows, as it has no true
            // formula.
            let earlier = self.written.insert(fact.clone(), result.unwrap_or(operand));
            overwritten.push((fact, earlier));
        }
        for change in &changes {
            self.state.set(change.fact.clone(), change.to);
        }
        self.undos.push(Undo { changes, overwritten });
    }

    /// Takes back all but the first `actions`.
    pub fn roll_back_to(&mut self, actions: usize) {
        for undo in self.undos.drain(actions.min(self.undos.len())..).rev() {
            undo.changes.iter().rev().for_each(|change| self.state.undo(change));
            for (fact, earlier) in undo.overwritten.into_iter().rev() {
                match earlier {
                    Some(quantity) => self.written.insert(fact, quantity),
                    None => self.written.remove(&fact),
                };
            }
        }
    }
}
