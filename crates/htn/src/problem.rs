//! A domain, with where to start and what to plan.

use crate::{Action, Domain, Effect, Expr, MethodId, Network, Scope, State, expr::total_width};

/// Everything that a search needs to know.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The variables, tasks, methods and actions.
    pub domain: Domain,
    /// The state before the first action.
    pub start: State,
    /// The tasks to plan.
    pub network: Network,
    /// Clauses that must hold after the last action.
    pub goal: Vec<Expr>,
}

impl Problem {
    /// Whether the tasks to plan, and the subtasks of every method, have only one order.
    pub fn is_totally_ordered(&self) -> bool {
        let of_methods = self.domain.methods.iter().map(|method| &method.network);
        of_methods.chain([&self.network]).all(Network::is_totally_ordered)
    }

    /// Every method condition and preference, action need and goal clause.
    pub fn clauses(&self) -> impl Iterator<Item = &Expr> {
        let conditions = self.domain.methods.iter().flat_map(|method| &method.when);
        conditions
            .chain(self.domain.actions.iter().flat_map(|action| &action.needs))
            .chain(&self.goal)
    }

    /// The most combinations of objects that any one condition, effect or preference visits.
    pub fn widest_quantifier(&self) -> usize {
        let effects = self.domain.actions.iter().flat_map(|action| &action.effects);
        let scopes = effects.filter_map(|effect| effect.scope.as_deref()).map(Scope::instances);
        let clauses = self.clauses().map(Expr::instances);
        clauses
            .chain(scopes)
            .chain(self.preferences().map(|(_, bindings)| bindings))
            .max()
            .unwrap_or(1)
    }

    /// The most facts that one step may have to read or write. A step cannot be interrupted, so
    /// this says how long one may take.
    pub fn widest_step(&self) -> usize {
        let of_effect = |effect: &Effect| {
            let repeated = |own: &Scope| own.instances().saturating_mul(1 + total_width(&own.when));
            effect.scope.as_deref().map_or(1, repeated)
        };
        let of_action = |action: &Action| {
            action
                .effects
                .iter()
                .map(of_effect)
                .fold(total_width(&action.needs), usize::saturating_add)
        };
        let of_methods = self.domain.methods.iter().map(|method| total_width(&method.when));
        let scored = self.preferences().map(|(_, bindings)| bindings);
        let all = self.domain.actions.iter().map(of_action).chain(of_methods).chain(scored);
        all.fold(total_width(&self.goal), usize::max).max(1)
    }

    /// Each method that has a preference, with the number of bindings that it may have to score.
    pub fn preferences(&self) -> impl Iterator<Item = (MethodId, usize)> {
        let methods = (0..).map(MethodId).zip(&self.domain.methods);
        methods
            .filter(|(_, method)| method.preference().is_some())
            .map(|(id, method)| (id, self.domain.bindings_of(method)))
    }
}
