//! What an implementation of HTN has to decide, and the limits that those decisions set.

use crate::MethodId;

/// Which alternatives a search goes back to, and when it stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// Rolls a failed method back but never reopens a finished task, so it can miss a plan.
    FirstMethod,
    /// Depth first in written order, reopening earlier choices.
    #[default]
    Backtrack,
    /// Branch and bound for the least total cost.
    Cheapest,
}

impl Strategy {
    /// Every strategy, simplest first.
    pub const ALL: [Self; 3] = [Self::FirstMethod, Self::Backtrack, Self::Cheapest];

    /// The word for it in settings and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::FirstMethod => "first-method",
            Self::Backtrack => "backtrack",
            Self::Cheapest => "cheapest",
        }
    }

    /// The strategy that has this [name](Self::name), if any does.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|strategy| strategy.name() == name)
    }
}

/// How a search goes. The default is the lessons' plain backtracking.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Options {
    /// Which alternatives to go back to, and when to stop.
    pub strategy: Strategy,
    /// If false, the first method that cannot finish ends the search.
    pub rollback: bool,
    /// If false, unordered subtasks run as written. `FirstMethod` never reorders them.
    pub interleave: bool,
    /// Skip a pair of state and remaining tasks that has already failed.
    pub remember: bool,
    /// Bind variables by matching the state, skip a method whose subtasks are sure to fail, and
    /// turn back once no remaining task can meet the goal.
    pub look_ahead: bool,
    /// Skip a pair of state and remaining tasks that this pass has reached before, by any path.
    pub skip_seen: bool,
    /// After many rollbacks, start again in another order.
    pub restart: bool,
    /// How many compound tasks may be nested, one inside another.
    pub max_depth: Option<u32>,
    /// How many steps may be made before the one that ends the search.
    pub max_steps: Option<u64>,
    /// How often a task may be nested in itself with the same arguments and state.
    pub max_nesting: u32,
    /// In bytes, as [`Search::memory`](crate::Search::memory) estimates them.
    pub max_memory: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            strategy: Strategy::default(),
            rollback: true,
            interleave: true,
            remember: false,
            look_ahead: false,
            skip_seen: false,
            restart: false,
            max_depth: None,
            max_steps: None,
            max_nesting: 32,
            max_memory: 4 << 30,
        }
    }
}

impl Options {
    /// The default, with the looking ahead, skipping and restarts that real problems need. They
    /// hide steps that a lesson would want to show.
    pub fn pruning() -> Self {
        Self { look_ahead: true, skip_seen: true, restart: true, ..Self::default() }
    }

    /// Whether restarts are asked for, in a search that is able to go back.
    pub(crate) fn restarts(&self) -> bool {
        self.restart && self.rollback && self.strategy != Strategy::FirstMethod
    }
}

/// Why a search ended without having tried everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// It made this many steps.
    Steps(u64),
    /// It pruned a task for being inside this many compound tasks.
    Depth(u32),
    /// It pruned a task for being nested in itself more often than this.
    Nesting(u32),
    /// It needed more than this many bytes.
    Memory(u64),
    /// A finished task had methods that were never tried.
    UntriedMethods,
    /// Unordered tasks were tried in one order only.
    UntriedOrders,
    /// With rollback off, this method could not finish.
    NoRollback(MethodId),
}
