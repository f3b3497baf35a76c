//! A problem with every object filled in. Like a grammar, it has symbols, and rules that replace
//! one symbol with up to two others. A plan is a sequence of actions that the rules derive from the
//! root, with each condition holding where it is reached.

use std::ops::Range;

use super::{
    Route,
    condition::{Condition, Literal, UnpackedState},
    stages::Stages,
};
use crate::{MethodId, Value};

/// A position among a grammar's symbols.
pub(super) type SymbolId = u32;
/// A position among a grammar's rules.
pub(super) type RuleId = u32;

pub(super) enum Symbol {
    Action(Box<GroundAction>),
    /// A compound task with its arguments, or the rest of a method. It has these rules.
    Task(Vec<RuleId>),
}

pub(super) struct GroundAction {
    pub needs: Condition,
    /// Each effect happens if its condition holds before the action.
    pub effects: Vec<(Condition, Literal)>,
}

/// One stage of a method, with objects for its variables.
pub(super) struct Rule {
    pub condition: Condition,
    /// The stage's subtask. `None` if the method has no subtasks.
    pub first: Option<SymbolId>,
    /// What is left of the method after that subtask.
    pub rest: Option<SymbolId>,
    /// The stage, and where the values of its free variables are in [`Grammar::values`]. The rules
    /// for the problem's own tasks and for its goal have none.
    pub stage: Option<(MethodId, Range<u32>)>,
}

#[derive(Default)]
pub(super) struct Grammar {
    pub symbols: Vec<Symbol>,
    pub rules: Vec<Rule>,
    pub values: Vec<Value>,
    /// The symbol for the problem's own tasks, followed by its goal. The symbols for what is left
    /// of those tasks were made from the goal backwards, so the fewer tasks are left, the lower the
    /// id.
    pub root: SymbolId,
    /// How many facts its conditions and effects mention.
    pub facts: usize,
    /// The facts that hold at the start, in rising order.
    pub start: Vec<u32>,
    /// How often its conditions and effects mention a fact.
    pub mentions: usize,
}

impl Symbol {
    pub fn rules(&self) -> &[RuleId] {
        if let Self::Task(rules) = self { rules } else { &[] }
    }
}

impl GroundAction {
    /// The facts that hold after the action, in rising order.
    pub fn result(&self, state: &UnpackedState) -> Vec<u32> {
        let mut facts = state.facts().to_vec();
        // Deleting comes first, as a fact that is both deleted and added holds afterwards.
        for adding in [false, true] {
            for (condition, literal) in &self.effects {
                if literal.holds() == adding && condition.holds_in(state) {
                    match facts.binary_search(&literal.fact()) {
                        Ok(place) if !adding => _ = facts.remove(place),
                        Err(place) if adding => facts.insert(place, literal.fact()),
                        _ => {}
                    }
                }
            }
        }
        facts
    }
}

impl Grammar {
    pub fn symbol(&self, id: SymbolId) -> &Symbol {
        &self.symbols[id as usize]
    }

    pub fn rule(&self, id: RuleId) -> &Rule {
        &self.rules[id as usize]
    }

    /// The action that a rule begins with, if it begins with one.
    pub fn first_action(&self, rule: &Rule) -> Option<&GroundAction> {
        if let Symbol::Action(action) = self.symbol(rule.first?) { Some(action) } else { None }
    }

    pub fn bytes(&self) -> u64 {
        (self.symbols.len() + self.rules.len()) as u64 * 128
            + self.values.len() as u64 * 16
            + self.mentions as u64 * 16
            + self.facts as u64 * 96
    }

    /// Joins stages into methods again. `rules` are those of a plan, in the order of their use.
    pub fn route(&self, rules: &[RuleId], stages: &Stages) -> Route {
        let mut route = Route { methods: Vec::new(), actions: 0 };
        // The methods that have stages still to come, innermost last.
        let mut unfinished = Vec::new();
        for rule in rules.iter().map(|&id| self.rule(id)) {
            route.actions += usize::from(self.first_action(rule).is_some());
            let Some((stage, values)) = &rule.stage else { continue };
            let origin = &stages.origins[stage.0 as usize];
            if origin.is_first {
                unfinished.push(route.methods.len());
                route.methods.push((origin.method, vec![Value::Bool(false); origin.variables]));
            }
            let (_, bound) = &mut route.methods[unfinished[unfinished.len() - 1]];
            for (&variable, value) in origin.binds.iter().zip(values.clone()) {
                bound[variable] = self.values[value as usize];
            }
            if origin.is_last {
                unfinished.pop();
            }
        }
        route
    }
}
