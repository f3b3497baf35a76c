//! Choices: the places that a search can go back to, and what is left to try at each.

use super::{Search, plan_so_far::PlanMark};
use crate::{
    Domain, Event, Expr, MethodId, NodeId, TaskId, Value,
    bindings::{Bindings, Candidate},
    task_stack::{StackMark, TaskStack},
};

/// Enough to undo everything that happens later. Undoing the plan's changes restores the state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Snapshot {
    pub plan: PlanMark,
    pub stack: StackMark,
}

#[derive(Clone, Debug)]
pub(super) struct Choice {
    /// The task that was taken.
    pub node: NodeId,
    /// Its position among the tasks that were ready.
    pub slot: usize,
    pub alternatives: Alternatives,
    pub snapshot: Snapshot,
    /// The step that made the choice.
    pub step: u64,
    /// How many branches had been left unexplored by that step. If the count has risen by the time
    /// that the choice is dropped, its task has not been shown to fail.
    unexplored_before: u64,
    /// How many scored bindings the earlier choices hold.
    scored_before: u64,
}

#[derive(Clone, Debug)]
pub(super) enum Alternatives {
    /// The task is compound, and can use another method.
    Methods(Methods),
    /// Several unordered tasks were ready, and another of them may go first instead. The number is
    /// the end of the range of slots that they are in.
    Orders(usize),
}

/// How far the loop over one task's methods has got.
#[derive(Clone, Debug)]
pub(super) struct Methods {
    pub task: TaskId,
    /// The position of the method being tried, in the pass's order.
    pub index: usize,
    /// How far that method has got with binding its free variables.
    pub bindings: Bindings,
    /// Whether the condition of any method has held.
    pub any_applied: bool,
    /// Whether other tasks may come in between the task's subtasks.
    pub may_be_interrupted: bool,
}

impl Choice {
    pub fn has_untried(&self, domain: &Domain) -> bool {
        match &self.alternatives {
            Alternatives::Methods(Methods { task, index, bindings, .. }) => {
                index + 1 < domain[*task].methods.len() || bindings.has_next()
            }
            Alternatives::Orders(end) => self.slot + 1 < *end,
        }
    }

    /// How many scored bindings this choice and the earlier ones hold.
    pub fn scored_so_far(&self) -> u64 {
        let ranking = self.methods().and_then(|methods| methods.bindings.ranking());
        self.scored_before + ranking.map_or(0, |ranking| ranking.scored().len() as u64)
    }

    /// `None` if this is a choice of order.
    pub fn methods(&self) -> Option<&Methods> {
        if let Alternatives::Methods(methods) = &self.alternatives { Some(methods) } else { None }
    }
}

impl Methods {
    #[inline]
    pub fn new(task: TaskId, args: &[Value], seed: u32, may_be_interrupted: bool) -> Self {
        let bindings = Bindings::new(args, seed);
        Self { task, index: 0, bindings, any_applied: false, may_be_interrupted }
    }

    /// The method to try: the current one while it has bindings left, and then the one after it.
    /// `args` gives the task's arguments.
    pub fn advance<'a>(
        &mut self,
        in_order: &[MethodId],
        args: impl Fn() -> &'a [Value],
    ) -> Option<MethodId> {
        if !self.bindings.has_next() {
            self.index += 1;
            self.bindings.reset(args());
        }
        in_order.get(self.index).copied()
    }

    /// The event for a binding that failed this `clause` of the recipe. There is no clause if a
    /// variable had no object to be bound to.
    pub fn skip_event(
        &self,
        node: NodeId,
        method: MethodId,
        candidate: Candidate,
        clause: Option<usize>,
    ) -> Event {
        let (unmet, needed_by) =
            clause.map(|clause| self.bindings.check(candidate, clause)).unzip();
        let bound = self.bindings.bound(candidate);
        Event::Skip { node, method, bound, unmet, needed_by: needed_by.flatten() }
    }

    /// The event for a binding that met the method's condition. Its subtasks must be on the stack.
    pub fn choose_event(
        &self,
        node: NodeId,
        method: MethodId,
        candidate: Candidate,
        stack: &TaskStack,
    ) -> Event {
        let (state, locals) = (candidate.state, self.bindings.locals());
        let foreseen = candidate.recipe.foreseen.iter().map(|need| &need.clause);
        Event::Choose {
            node,
            method,
            bound: self.bindings.bound(candidate),
            met: Expr::check_all(candidate.method.condition(), state, locals),
            foreseen: Expr::check_all(foreseen, state, locals),
            subtasks: stack.subtask_calls(node),
        }
    }
}

impl Search {
    pub(super) fn push_choice(
        &mut self,
        node: NodeId,
        slot: usize,
        alternatives: Alternatives,
        snapshot: Snapshot,
    ) {
        let (step, unexplored_before) = (self.steps, self.memory.unexplored_branches);
        let scored_before = self.choices.last().map_or(0, Choice::scored_so_far);
        self.choices.push(Choice {
            node,
            slot,
            alternatives,
            snapshot,
            step,
            unexplored_before,
            scored_before,
        });
    }

    /// Drops the latest choice. `has_failed` says that every alternative was tried, and failed.
    pub(super) fn pop_choice(&mut self, has_failed: bool) {
        if let Some(Choice { alternatives: Alternatives::Methods(_), unexplored_before, .. }) =
            self.choices.pop()
        {
            let is_hopeless = has_failed && unexplored_before == self.memory.unexplored_branches;
            self.memory.leave(is_hopeless && self.options.remember);
        }
    }

    /// Drops the latest choices for as long as they have nothing left to try. The choice of an
    /// unfinished task is kept even then. The failure happened inside that task, and the trace
    /// should show it being passed up one task at a time.
    pub(super) fn pop_spent_choices(&mut self) {
        while self.choices.last().is_some_and(|choice| {
            let is_behind = choice.methods().is_none() || self.stack.is_finished(choice.node);
            is_behind && !choice.has_untried(&self.problem.domain)
        }) {
            self.pop_choice(true);
        }
    }
}
