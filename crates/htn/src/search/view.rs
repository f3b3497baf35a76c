//! What a search shows of itself between steps.

use std::rc::Rc;

use super::{Choice, PlanSoFar, Search};
use crate::{
    Call, DeadEnd, Fact, Fault, MethodId, NodeId, Number, Options, Outcome, Problem, Ranking,
    State, TaskId, Value,
};

/// A task of the decomposition as it stands.
#[derive(Clone, Copy, Debug)]
pub struct NodeView<'a> {
    /// The task whose method it belongs to. `None` for one of the tasks to plan.
    pub parent: Option<NodeId>,
    /// How many tasks lie above it.
    pub depth: u32,
    /// Whether it has been applied, or all its subtasks have finished.
    pub finished: bool,
    /// The method in use, and the values of its free variables.
    pub method: Option<(MethodId, &'a [Value])>,
}

impl Search {
    /// The problem that is being planned.
    pub fn problem(&self) -> &Rc<Problem> {
        &self.problem
    }

    /// The options in force, with any limit that [`Self::limit_steps`] has set.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The outcome, or the arithmetic that stopped the search. `None` until it has ended.
    pub fn result(&self) -> Option<&Result<Outcome, Fault>> {
        self.findings.result.as_deref()
    }

    /// If arithmetic ended the search: the task that it was at, and the method that it was trying.
    /// `None` also if the fault was in the goal.
    pub fn place_of_fault(&self) -> Option<(NodeId, Option<MethodId>)> {
        self.findings.place_of_fault
    }

    /// How many steps have been made, which is also how many events have been reported.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The simulated state: the starting state after the plan so far.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The actions that have been applied and not rolled back, in order.
    pub fn plan_so_far(&self) -> &[NodeId] {
        &self.plan.actions
    }

    /// The cost of the plan so far.
    pub fn cost_so_far(&self) -> Number {
        self.plan.cost
    }

    /// The tasks still to do, next first.
    pub fn task_stack(&self) -> impl Iterator<Item = NodeId> {
        self.stack.remaining()
    }

    /// A node's task and arguments. The node must not have been removed by a rollback.
    pub fn call(&self, node: NodeId) -> Call {
        self.stack.call(node)
    }

    /// A task's methods, in the order that they are being tried.
    pub fn methods(&self, task: TaskId) -> &[MethodId] {
        self.restarts.methods(&self.problem.domain, task)
    }

    /// The scores of the method that a task is using. `None` if that method has no preference, or if
    /// the search can no longer go back to the task.
    pub fn ranking(&self, node: NodeId) -> Option<&Ranking> {
        self.problem.domain[self.stack.method(node)?.0].preference()?;
        let mut own = self.choices.iter().rev().filter(|choice| choice.node == node);
        own.find_map(Choice::methods)?.bindings.ranking()
    }

    /// The failure that has come closest to a plan, if there has been any.
    pub fn dead_end(&self) -> Option<DeadEnd> {
        self.findings.dead_end
    }

    /// An estimate of the search's size in bytes. It is worked out from counts, so that a limit on
    /// memory ends a search at the same step on every target.
    pub fn memory(&self) -> u64 {
        self.stack.estimated_bytes()
            + self.memory.estimated_bytes()
            + self.restarts.estimated_bytes()
            + self.look_ahead.estimated_bytes()
            + self.guide.as_ref().map_or(0, |guide| guide.estimated_bytes())
            + self.plan.changes.len() as u64 * 64
            + self.plan.wide_changes as u64 * 96
            + self.choices.len() as u64 * 192
            + self.choices.last().map_or(0, Choice::scored_so_far) * 80
    }

    /// Roughly the bytes that are this copy's own. Clones share most of their data, and each is
    /// charged an equal part of what it shares.
    pub fn share(&self) -> u64 {
        let own = self.state.own_bytes() + self.plan.own_bytes() + self.stack.own_bytes();
        (own + self.choices.own_bytes() + self.memory.own_bytes()) as u64
            + self.look_ahead.estimated_bytes()
    }

    /// Where a node stands in the tree. It must not have been removed by a rollback.
    pub fn node(&self, id: NodeId) -> NodeView<'_> {
        let node = self.stack.node(id);
        NodeView {
            parent: node.parent,
            depth: node.depth,
            finished: self.stack.is_finished(id),
            method: self.stack.method(id),
        }
    }

    /// The subtasks of a task, or with `None` the tasks to plan.
    pub fn subtasks(&self, of: Option<NodeId>) -> Vec<NodeId> {
        self.stack.subtasks(of)
    }

    /// Among the first `actions` of the plan so far, the last that changed `fact`. There must be
    /// that many.
    pub fn last_to_change(&self, fact: &Fact, actions: usize) -> Option<NodeId> {
        let PlanSoFar { changes, change_counts, .. } = &self.plan;
        let end = change_counts[actions.checked_sub(1)?] as usize;
        let change = changes.range(0..end).rposition(|change| change.fact == *fact)?;
        Some(self.plan.actions[change_counts.partition_point(|&count| count as usize <= change)])
    }

    /// The simulated state after only the first `actions` of the plan so far. There must be that
    /// many.
    pub fn state_after(&self, actions: usize) -> State {
        let PlanSoFar { changes, change_counts, .. } = &self.plan;
        let kept = actions.checked_sub(1).map_or(0, |last| change_counts[last] as usize);
        let mut state = self.state.clone();
        changes.range(kept..changes.len()).rev().for_each(|change| state.undo(change));
        state
    }

    /// The step that found the best plan so far, if the search went on to look for a better one.
    pub fn improved_at(&self) -> Option<u64> {
        self.findings.improved_at
    }

    /// Whether the search can still go back to the task that it opened at `step`.
    pub(crate) fn is_open_since(&self, step: u64) -> bool {
        let place = self.choices.partition_point(|choice| choice.step < step);
        place < self.choices.len() && self.choices[place].step == step
    }
}
