//! The actions that a search has applied, and what each did to the simulated state.

use crate::{Change, NodeId, Number, Plan, paged::Paged, task_stack::TaskStack};

#[derive(Clone, Debug, Default)]
pub(super) struct PlanSoFar {
    pub actions: Vec<NodeId>,
    pub cost: Number,
    /// Every change to the state, in order. A rollback undoes them from the end.
    pub changes: Paged<Change>,
    /// For each action, how many changes had been made once it was applied.
    pub change_counts: Paged<u32>,
    /// How many facts its actions wrote beyond the usual few, as a `forall` does. Each of those may
    /// have made the state larger.
    pub wide_changes: usize,
}

/// How long a plan was at some moment.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlanMark {
    actions: usize,
    pub changes: usize,
    wide_changes: usize,
    cost: Number,
}

impl PlanSoFar {
    /// Adds an action whose changes have been pushed. `total` is the cost of the plan with it.
    pub fn push_action(&mut self, action: NodeId, total: Number) {
        self.actions.push(action);
        self.change_counts.push(self.changes.len() as u32);
        self.cost = total;
    }

    pub fn mark(&self) -> PlanMark {
        PlanMark {
            actions: self.actions.len(),
            changes: self.changes.len(),
            wide_changes: self.wide_changes,
            cost: self.cost,
        }
    }

    /// Drops the actions after the mark, whose changes must have been popped.
    pub fn restore(&mut self, mark: PlanMark) {
        self.actions.truncate(mark.actions);
        self.change_counts.truncate(mark.actions);
        (self.wide_changes, self.cost) = (mark.wide_changes, mark.cost);
    }

    /// The whole plan, given a stack on which every task is finished.
    pub fn finished(&self, stack: &TaskStack) -> Plan {
        Plan {
            stack: stack.clone(),
            actions: self.actions.clone(),
            cost: self.cost,
            unproven: None,
        }
    }

    pub fn own_bytes(&self) -> usize {
        size_of_val(&self.actions[..]) + self.changes.own_bytes() + self.change_counts.own_bytes()
    }
}
