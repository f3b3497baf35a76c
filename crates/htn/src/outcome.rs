//! How a search ends.

use crate::{Limit, Plan};

/// The answer of a search that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The first plan found, or for the cheapest search the best.
    Plan(Box<Plan>),
    /// Every alternative was tried, so the methods allow no plan.
    NoPlan,
    /// No plan was found, but one may exist.
    Limit(Limit),
}

/// The failure that came closest to a plan. Only its position is kept while searching; replaying
/// to it gives a [`crate::Diagnosis`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    /// The step that reported the failure.
    pub step: u64,
    /// The step that opened the task in which it happened, or 0 if it was outside any task.
    pub opened: u64,
    /// How many actions were planned, and how deep the failure lay. Greater is closer to a plan.
    pub(crate) progress: (usize, u32),
}
