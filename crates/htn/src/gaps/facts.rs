//! The facts that are varied, and starting states written as edits to them.

use std::rc::Rc;

use crate::{Change, Fact, Problem, State, Value, fingerprint::Fingerprint};

const MAX_FACTS: usize = 200;

/// A new starting value for one fact. A starting state is a list of these in the order of their
/// facts, with none for a fact that keeps the problem's own value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edit {
    /// An index into the varied facts.
    pub fact: usize,
    pub to: Value,
}

pub(super) fn fingerprint_of(edits: &[Edit]) -> Fingerprint {
    let add = |so_far: Fingerprint, edit: &Edit| so_far.word(edit.fact as u64).value(edit.to);
    edits.iter().fold(Fingerprint::default(), add)
}

#[derive(Debug)]
pub(super) struct VariedFacts {
    pub problem: Rc<Problem>,
    /// In declaration order, which is also their sorted order.
    facts: Vec<Fact>,
    own_values: Vec<Value>,
    is_complete: bool,
}

impl VariedFacts {
    pub fn of(problem: Rc<Problem>) -> Self {
        let mut facts: Vec<Fact> = problem.domain.facts().take(MAX_FACTS + 1).collect();
        let is_complete = facts.len() <= MAX_FACTS;
        facts.truncate(MAX_FACTS);
        let own_values = facts.iter().map(|fact| problem.start.get(fact)).collect();
        Self { problem, facts, own_values, is_complete }
    }

    pub fn all(&self) -> &[Fact] {
        &self.facts
    }

    /// The value of each varied fact in the problem's own starting state.
    pub fn own_values(&self) -> &[Value] {
        &self.own_values
    }

    /// Whether every fact of the domain is varied.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn index_of(&self, fact: &Fact) -> Option<usize> {
        self.facts.binary_search(fact).ok()
    }

    /// The edits that give each fact its value in `values`.
    pub fn edits_to(&self, values: &[Value]) -> Vec<Edit> {
        let edits = values.iter().enumerate().map(|(fact, &to)| Edit { fact, to });
        edits.filter(|edit| edit.to != self.own_values[edit.fact]).collect()
    }

    pub fn changes(&self, edits: &[Edit]) -> Vec<Change> {
        let change = |edit: &Edit| Change {
            fact: self.facts[edit.fact].clone(),
            from: self.own_values[edit.fact],
            to: edit.to,
        };
        edits.iter().map(change).collect()
    }

    pub fn state_with(&self, edits: &[Edit]) -> State {
        let mut state = self.problem.start.clone();
        for edit in edits {
            state.set(self.facts[edit.fact].clone(), edit.to);
        }
        state.at_version_zero()
    }
}
