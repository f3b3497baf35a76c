//! Finds the few rules of a task that might apply in a state, without testing all of them.

use rustc_hash::FxHashMap;

use super::grammar::{Grammar, RuleId};

/// Looking a fact up costs about as much as testing this many rules.
const RULES_PER_LOOKUP: usize = 4;

/// One task's rules, each filed under one fact that it needs.
pub(super) struct RuleIndex {
    /// In order of their facts.
    filed: Vec<(u32, RuleId)>,
    /// The rules that do not require any particular fact to be true. They are always candidates.
    others: Vec<RuleId>,
}

impl RuleIndex {
    pub fn is_worthwhile(rules: usize, facts_in_state: usize) -> bool {
        rules > RULES_PER_LOOKUP * (facts_in_state + 1)
    }

    /// Files each rule under whichever of its facts the fewest other rules need, so that a lookup
    /// finds as few rules as it can.
    pub fn of(rules: &[RuleId], grammar: &Grammar) -> Self {
        let needed_facts = |id: RuleId| {
            let rule = grammar.rule(id);
            let of_action = grammar.first_action(rule).into_iter().map(|action| &action.needs);
            let literals = of_action.chain([&rule.condition]).flat_map(|own| &own.literals);
            literals.filter(|literal| literal.holds()).map(|literal| literal.fact())
        };
        let mut uses = FxHashMap::<u32, u32>::default();
        for fact in rules.iter().flat_map(|&id| needed_facts(id)) {
            *uses.entry(fact).or_default() += 1;
        }
        let mut index = Self { filed: Vec::new(), others: Vec::new() };
        for &id in rules {
            match needed_facts(id).min_by_key(|fact| uses[fact]) {
                Some(fact) => index.filed.push((fact, id)),
                None => index.others.push(id),
            }
        }
        tiny_sort::stable::sort(&mut index.filed);
        index
    }

    /// The rules that might apply where these facts hold, in their original order.
    pub fn candidates(&self, facts: &[u32]) -> Vec<RuleId> {
        let mut found = self.others.clone();
        for &fact in facts {
            let from = self.filed.partition_point(|entry| entry.0 < fact);
            let matching = self.filed[from..].iter().take_while(|entry| entry.0 == fact);
            found.extend(matching.map(|entry| entry.1));
        }
        tiny_sort::stable::sort(&mut found);
        found
    }
}
