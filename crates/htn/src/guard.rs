//! What keeps a search from going round in circles, or failing the same way twice.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{NodeId, Number, Prune, State, agenda::Agenda, fingerprint::Fingerprint};

/// The opening of a compound task, as the guard knows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    /// The state and all remaining tasks.
    situation: Fingerprint,
    /// The state and this task alone.
    call: Fingerprint,
    /// The nearest ancestor with the same call.
    outer: Option<Opening>,
    /// The opening that this one hides in [`Guard::latest`].
    hidden: Option<Opening>,
}

#[derive(Clone, Copy, Debug)]
struct Opening {
    node: NodeId,
    /// How many of its ancestors have the same call.
    nesting: u32,
    /// Its index in [`Guard::path`].
    index: u32,
}

/// The maps are only ever looked up, so their order reaches no trace.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guard {
    path: Vec<Visit>,
    on_path: FxHashSet<Fingerprint>,
    latest: FxHashMap<Fingerprint, Opening>,
    failed: FxHashSet<Fingerprint>,
    /// The least cost at which this pass has reached each situation.
    seen: FxHashMap<Fingerprint, Number>,
}

impl Guard {
    /// Puts a task on the current path, unless there is a reason not to open it. `skip_seen_at` is
    /// the cost so far, if situations that have been seen are to be skipped.
    pub fn enter(
        &mut self,
        agenda: &Agenda,
        node: NodeId,
        state: &State,
        max_nesting: u32,
        skip_seen_at: Option<Number>,
    ) -> Result<(), Prune> {
        let situation = state.print().with(agenda.print(node));
        if self.failed.contains(&situation) {
            return Err(Prune::Remembered);
        }
        if self.on_path.contains(&situation) {
            return Err(Prune::Repeat);
        }
        let call = state.print().call(agenda.node(node).task, agenda.args(node));
        let hidden = self.latest.get(&call).copied();
        let outer = self.enclosing(agenda, node, hidden);
        // A call in last place leaves no more to do than before, so what has been seen bounds it.
        let deepens =
            |outer: Opening| skip_seen_at.is_none() || !agenda.have_same_sequel(outer.node, node);
        let nesting = outer.map_or(0, |outer| outer.nesting + u32::from(deepens(outer)));
        if nesting > max_nesting {
            return Err(Prune::Nested(max_nesting));
        }
        if skip_seen_at.is_some_and(|cost| self.has_seen(situation, cost)) {
            return Err(Prune::Seen);
        }
        self.on_path.insert(situation);
        self.latest.insert(call, Opening { node, nesting, index: self.path.len() as u32 });
        self.path.push(Visit { situation, call, outer, hidden });
        Ok(())
    }

    /// Takes the last task off the path, and remembers it if it is known to be hopeless.
    pub fn leave(&mut self, hopeless: bool) {
        let Some(visit) = self.path.pop() else { return };
        self.on_path.remove(&visit.situation);
        match visit.hidden {
            Some(hidden) => self.latest.insert(visit.call, hidden),
            None => self.latest.remove(&visit.call),
        };
        if hopeless {
            self.failed.insert(visit.situation);
        }
    }

    /// Notes the situation, unless it has been reached at no greater cost.
    pub fn has_seen(&mut self, situation: Fingerprint, cost: Number) -> bool {
        match self.seen.entry(situation) {
            Entry::Occupied(seen) if *seen.get() <= cost => true,
            entry => {
                entry.insert_entry(cost);
                false
            }
        }
    }

    /// Forgets all but what is known to fail.
    pub fn begin_pass(&mut self) {
        *self = Self { failed: std::mem::take(&mut self.failed), ..Self::default() };
    }

    pub fn memory(&self) -> u64 {
        self.path.len() as u64 * 160 + self.failed.len() as u64 * 40 + self.seen.len() as u64 * 64
    }

    /// Among `candidate` and the earlier openings of its call, the innermost that contains `node`.
    fn enclosing(
        &self,
        agenda: &Agenda,
        node: NodeId,
        mut candidate: Option<Opening>,
    ) -> Option<Opening> {
        let mut above = agenda.node(node).parent;
        while let Some(opening) = candidate {
            let visit = &self.path[opening.index as usize];
            let finished = agenda.node(opening.node).finished;
            if !finished {
                // Interleaved branches can have the same call open without containing each other.
                while above
                    .is_some_and(|id| agenda.node(id).depth > agenda.node(opening.node).depth)
                {
                    above = above.and_then(|id| agenda.node(id).parent);
                }
                if above == Some(opening.node) {
                    return Some(opening);
                }
                above = agenda.node(node).parent;
            }
            // With one task ready, every unfinished opening is an ancestor, which saves a long walk.
            candidate =
                if finished && agenda.ready().len() == 1 { visit.outer } else { visit.hidden };
        }
        None
    }
}
