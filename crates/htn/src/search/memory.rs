//! Memory: what keeps a search from going round in circles, or from failing the same way twice.
//!
//! A *situation* is a state together with all the remaining tasks. What can follow depends on
//! nothing else, so there is no use in meeting one twice. A *call* is a task with its arguments.

use crate::{
    NodeId, Number, Options, Prune, State, Strategy, fingerprint::Fingerprint,
    fingerprint_map::FingerprintMap, task_stack::TaskStack,
};

#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    /// The *path* is the tasks that the search can still go back to. This has the situation in which
    /// each of them was opened.
    path: FingerprintMap<()>,
    /// The tasks of the path again, in the same order, but keyed by only their state and their call.
    calls: FingerprintMap<Opening>,
    /// With [`Options::remember`], the situations that are known to lead to no plan.
    failed: FingerprintMap<()>,
    /// With [`Options::skip_seen`], the least cost at which this pass has reached each situation.
    seen: FingerprintMap<Number>,
    /// How many branches have been left without being shown to fail. If this rises while a task is
    /// open, the task's failure proves nothing, and must not be remembered.
    pub unexplored_branches: u64,
    skips_seen: bool,
    /// Whether a situation that has been seen is worth another look at a lower cost.
    compares_costs: bool,
}

/// A task on the path. It refers to others by their indices in [`Memory::calls`].
#[derive(Clone, Copy, Debug)]
struct Opening {
    node: NodeId,
    /// How many of its ancestors were opened with the same call in the same state.
    nesting: u32,
    /// The nearest of those ancestors.
    enclosing: Option<u32>,
    /// The latest task before it with the same call and state, whether an ancestor or not.
    previous: Option<u32>,
}

impl Memory {
    pub fn new(options: &Options) -> Self {
        let compares_costs = options.strategy == Strategy::Cheapest;
        Self { skips_seen: options.skip_seen, compares_costs, ..Self::default() }
    }

    /// Puts a compound task on the path, unless there is a reason not to open it. `cost` is that of
    /// the plan so far.
    pub fn enter(
        &mut self,
        node: NodeId,
        stack: &TaskStack,
        state: &State,
        cost: Number,
        max_nesting: u32,
    ) -> Result<(), Prune> {
        let situation = state.fingerprint().with(stack.fingerprint(node));
        if self.failed.find(situation).is_some() {
            return Err(Prune::Remembered);
        }
        if self.path.find(situation).is_some() {
            return Err(Prune::Repeat);
        }
        let call = state.fingerprint().with(stack.node(node).call);
        let previous = self.calls.find(call);
        let enclosing = self.enclosing(stack, node, previous);
        let nesting = enclosing.map(|index| self.calls.at(index)).map_or(0, |outer| {
            // A task that recurs as the last of its own subtasks leaves no more to do than before.
            // Skipping seen situations puts an end to that, so it need not count as nesting.
            let is_bounded = self.skips_seen && stack.have_same_tasks_after(outer.node, node);
            outer.nesting + u32::from(!is_bounded)
        });
        if nesting > max_nesting {
            return Err(Prune::Nested(max_nesting));
        }
        if self.has_seen(|| situation, cost) {
            return Err(Prune::Seen);
        }
        self.path.push(situation, ());
        self.calls.push(call, Opening { node, nesting, enclosing, previous });
        Ok(())
    }

    /// Takes the latest task off the path, and if asked remembers its situation as failed.
    pub fn leave(&mut self, remember_failure: bool) {
        self.calls.pop();
        if let Some(situation) = self.path.pop().filter(|_| remember_failure) {
            self.failed.push(situation, ());
        }
    }

    /// Whether a situation should be skipped, because this pass has reached it at no greater cost.
    /// If not, it counts as reached from here on.
    pub fn has_seen(&mut self, situation: impl FnOnce() -> Fingerprint, cost: Number) -> bool {
        let Some(situation) = self.skips_seen.then(situation) else { return false };
        let cost = if self.compares_costs { cost } else { Number::ZERO };
        let is_seen = self.seen.find(situation).is_some_and(|index| *self.seen.at(index) <= cost);
        if !is_seen {
            self.seen.push(situation, cost);
        }
        is_seen
    }

    /// Forgets everything except the failures, which are just as true in any other pass.
    pub fn begin_pass(&mut self) {
        (self.path, self.calls, self.seen) = Default::default();
    }

    pub fn estimated_bytes(&self) -> u64 {
        self.path.len() as u64 * 96 + (self.failed.len() + self.seen.len()) as u64 * 48
    }

    pub fn own_bytes(&self) -> usize {
        self.path.own_bytes()
            + self.calls.own_bytes()
            + self.failed.own_bytes()
            + self.seen.own_bytes()
    }

    /// Finds the innermost ancestor of `node` among `candidate` and the earlier openings of the
    /// same call.
    fn enclosing(
        &self,
        stack: &TaskStack,
        node: NodeId,
        mut candidate: Option<u32>,
    ) -> Option<u32> {
        let mut above = stack.node(node).parent;
        while let Some(opening) = candidate.map(|index| self.calls.at(index)) {
            let finished = stack.is_finished(opening.node);
            if !finished {
                // Interleaved branches can have the same call open without containing each other.
                while above.is_some_and(|id| stack.node(id).depth > stack.node(opening.node).depth)
                {
                    above = above.and_then(|id| stack.node(id).parent);
                }
                if above == Some(opening.node) {
                    return candidate;
                }
                above = stack.node(node).parent;
            }
            // With one task ready, every unfinished opening is an ancestor. So the openings
            // between a finished one and the one that encloses it are finished, and can be skipped.
            candidate = if finished && stack.ready().len() == 1 {
                opening.enclosing
            } else {
                opening.previous
            };
        }
        None
    }
}
