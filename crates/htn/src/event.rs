//! What a search reports: exactly one event for each step. Events carry data, never sentences.

use crate::{Call, Change, Check, MethodId, NodeId, Number, TaskRef, Value};

/// What one step of a search did. `node` is always the task that the step was about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A compound task is taken; its methods are tried next.
    Open { node: NodeId },
    /// The condition of `method` does not hold. Nothing was changed, so nothing is undone.
    ///
    /// `bound` has the free variables that were bound so far. `unmet` is the clause that failed, or
    /// `None` if a variable's type has no objects. If that clause came from looking ahead,
    /// `needed_by` is the subtask that would have failed.
    Skip {
        node: NodeId,
        method: MethodId,
        bound: Vec<Value>,
        unmet: Option<Check>,
        needed_by: Option<TaskRef>,
    },
    /// `method` applies, and its `subtasks` replace the task.
    ///
    /// `bound` has the values of its free variables, and `met` the clauses of its condition.
    /// `foreseen` is what looking ahead required as well, which may have decided `bound`.
    Choose {
        node: NodeId,
        method: MethodId,
        bound: Vec<Value>,
        met: Vec<Check>,
        /// What looking ahead required as well, which may have decided `bound`.
        foreseen: Vec<Check>,
        subtasks: Vec<(NodeId, Call)>,
    },
    /// An action joins the plan at this `cost`. Its needs were `met`, and its effects made these
    /// `changes` to the simulated state.
    Apply { node: NodeId, met: Vec<Check>, changes: Vec<Change>, cost: Number },
    /// An action's need is unmet.
    Block { node: NodeId, unmet: Check },
    /// A task has no method left, so the search goes back to an earlier choice.
    Exhaust { node: NodeId },
    /// A task is not worth attempting.
    Prune { node: NodeId, reason: Prune },
    /// Everything since the task chose `method` is undone. `reopened` says that the task had
    /// finished, which makes this backtracking.
    RollBack { node: NodeId, method: MethodId, reopened: bool },
    /// Everything since `first` was taken is undone, so that `instead` can be taken before it. The
    /// two tasks are unordered.
    Reorder { first: NodeId, instead: NodeId },
    /// A finished task gives up its untried methods.
    Commit { node: NodeId },
    /// A clause of the goal is `unmet`. Either every task is done, or it is `foreseen` that no
    /// remaining task can meet it.
    MissGoal { unmet: Check, foreseen: bool },
    /// The cheapest search has a new best plan, and goes on.
    Improve { cost: Number },
    /// The search starts again, allowing deeper recursion.
    Deepen { nesting: u32 },
    /// The search starts again, letting unordered tasks interleave.
    Interleave,
    /// The search has rolled back too often, and starts again in another order.
    Restart { order: Order },
    /// The search has its result.
    Finish,
}

impl Event {
    /// The task that the event is about.
    pub fn node(&self) -> Option<NodeId> {
        match *self {
            Self::Open { node }
            | Self::Skip { node, .. }
            | Self::Choose { node, .. }
            | Self::Apply { node, .. }
            | Self::Block { node, .. }
            | Self::Exhaust { node }
            | Self::Prune { node, .. }
            | Self::RollBack { node, .. }
            | Self::Reorder { instead: node, .. }
            | Self::Commit { node } => Some(node),
            Self::MissGoal { .. }
            | Self::Improve { .. }
            | Self::Deepen { .. }
            | Self::Interleave
            | Self::Restart { .. }
            | Self::Finish => None,
        }
    }

    /// The method that the event is about.
    pub fn method(&self) -> Option<MethodId> {
        match *self {
            Self::Skip { method, .. }
            | Self::Choose { method, .. }
            | Self::RollBack { method, .. } => Some(method),
            _ => None,
        }
    }

    /// Whether the search has to turn back.
    pub fn is_failure(&self) -> bool {
        matches!(
            self,
            Self::Block { .. } | Self::Exhaust { .. } | Self::Prune { .. } | Self::MissGoal { .. }
        )
    }
}

/// Why a task is not worth attempting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prune {
    /// The search had the same state and remaining tasks earlier on its current path.
    Repeat,
    /// The same state and remaining tasks have failed before.
    Remembered,
    /// This pass has already reached the same state and remaining tasks, at no greater cost.
    Seen,
    /// The task is nested in itself, with nothing changed, more often than this pass allows.
    Nested(u32),
    /// The task already lies below this many compound tasks, which is the limit.
    TooDeep(u32),
    /// With this action the plan would cost `total`, which is no less than the `best` plan does.
    TooCostly { total: Number, best: Number },
}

/// The order in which a pass tries methods and objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// As they were declared.
    Written,
    /// The methods that can finish in the fewest tasks first.
    Shortest,
    /// In an order that looks random, but is the same on every run.
    Shuffled,
}

impl Order {
    /// The word for it in traces and messages.
    pub fn name(self) -> &'static str {
        ["written", "shortest", "shuffled"][self as usize]
    }
}

/// Receives events. They are built lazily, so `()` observes nothing and costs nothing.
pub trait Observer {
    /// True only if [`Self::on`] does nothing, so that a search need not call it.
    fn ignores_events(&self) -> bool {
        false
    }

    /// Called once in each step. Call `event` to have the event built.
    fn on(&mut self, event: impl FnOnce() -> Event);
}

impl Observer for () {
    fn ignores_events(&self) -> bool {
        true
    }

    fn on(&mut self, _: impl FnOnce() -> Event) {}
}

/// Keeps the latest event.
impl Observer for Option<Event> {
    fn on(&mut self, event: impl FnOnce() -> Event) {
        *self = Some(event());
    }
}

impl Observer for Vec<Event> {
    fn on(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
