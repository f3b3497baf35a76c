//! How a search ends.

use crate::{Call, MethodId, NodeId, Number, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Plan(Plan),
    /// Every alternative was tried.
    NoPlan,
    /// No plan was found, but one may exist.
    Limit(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Steps(u64),
    Depth(u32),
    Nesting(u32),
    Memory(u64),
    /// A finished task had methods that were never tried.
    UntriedMethods,
    /// Unordered tasks were tried in one order only.
    UntriedOrders,
    /// With rollback off, this method could not finish.
    NoRollback(MethodId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The decomposition, indexed by [`NodeId`]. Parents come before their children.
    pub tree: Vec<PlanNode>,
    /// In order of execution.
    pub actions: Vec<NodeId>,
    pub cost: Number,
    /// For the cheapest search: the limit that kept it from proving this plan the cheapest.
    pub unproven: Option<Limit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanNode {
    pub call: Call,
    pub parent: Option<NodeId>,
    /// For a compound task: its method, and the values of that method's free variables.
    pub method: Option<(MethodId, Vec<Value>)>,
}

impl Plan {
    pub fn node(&self, id: NodeId) -> &PlanNode {
        &self.tree[id.index()]
    }

    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.actions.iter().map(|&id| &self.node(id).call)
    }
}

/// The failure that came closest to a plan. Only its position is kept while searching; replaying
/// to it gives a [`crate::Diagnosis`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    /// The step that reported the failure.
    pub step: u64,
    /// The step that opened the task in which it happened, or 0 outside any.
    pub opened: u64,
    pub(crate) progress: (usize, u32),
}
