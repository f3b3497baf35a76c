//! How a search ends.

use crate::{MethodId, Plan};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Plan(Box<Plan>),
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
