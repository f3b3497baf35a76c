//! Restarts: when the search begins again, and what it does differently the next time.
//!
//! A *pass* is one depth-first walk from the tasks to plan. Another follows for one of two reasons:
//!
//! - The pass ran out of choices, but had left something out: it kept a task from nesting deeper
//!   in itself, or unordered tasks from interleaving. The next pass is *wider*, and allows that.
//! - The pass spent its budget of rollbacks. A depth-first search that chooses badly early on can
//!   stay below that choice for ever, so the next pass tries things in another order. This happens
//!   only with [`Options::restart`].

mod method_order;
mod schedule;

use std::rc::Rc;

use self::{method_order::arrange, schedule::Schedule};
use crate::{
    Domain, Event, Limit, MethodId, Options, Order, Problem, State, TaskId,
    fingerprint::Fingerprint, fingerprint_map::FingerprintMap,
};

/// Each deeper pass can cost many times the last, so deepening stops once this many passes in a row
/// have reached no new state.
const MAX_IDLE_PASSES: u32 = 2;

#[derive(Clone, Debug)]
pub(super) struct Restarts {
    /// What the current pass allows.
    pub allowed: Width,
    /// Whether the current pass has pruned a task for being nested too often in itself.
    pub has_cut_nesting: bool,
    /// Whether the current pass has kept unordered tasks from interleaving.
    pub has_kept_tasks_apart: bool,
    /// Says when the current pass has made too many rollbacks.
    pub schedule: Schedule,
    /// What a plan is known to need, because narrower passes ran out of choices without one.
    needed: Width,
    max_nesting: u32,
    /// Each task's methods in the current pass's order, unless that is the written one.
    method_order: Option<Rc<[Vec<MethodId>]>>,
    /// Used to notice that deeper passes find nothing new. It is kept only with
    /// [`Options::restart`], and not under partial order: there, a deeper pass can interleave tasks
    /// in new ways without reaching a new state.
    reached: Option<ReachedStates>,
}

/// How much of the search space a pass takes in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Width {
    /// How often a task may be nested in itself.
    pub nesting: u32,
    /// If false, unordered tasks still go in any order, but one that has begun finishes first.
    pub interleaving: bool,
}

/// The states that passes have reached since they began to deepen.
#[derive(Clone, Debug, Default)]
struct ReachedStates {
    states: FingerprintMap<()>,
    count_before_this_pass: usize,
    /// How many deeper passes in a row have added none.
    idle_passes: u32,
}

impl Restarts {
    pub fn new(problem: &Problem, options: &Options) -> Self {
        let is_on = options.restarts();
        // With restarts the first pass is as narrow as can be, since most problems need no more.
        let width = Width { nesting: u32::from(!is_on), interleaving: !is_on };
        Self {
            allowed: width,
            has_cut_nesting: false,
            has_kept_tasks_apart: false,
            needed: width,
            max_nesting: options.max_nesting,
            schedule: Schedule::new(is_on),
            method_order: None,
            reached: (is_on && problem.is_totally_ordered()).then(ReachedStates::default),
        }
    }

    /// A task's methods, in the order that the current pass tries them.
    pub fn methods<'a>(&'a self, domain: &'a Domain, task: TaskId) -> &'a [MethodId] {
        self.method_order.as_ref().map_or(&domain[task].methods, |order| &order[task.0 as usize])
    }

    /// The seed that decides which objects are tried first for a task that is opened at this step.
    /// It is 0, which means the declared order, in a pass in written order.
    pub fn binding_seed(&self, step: u64) -> u32 {
        let probes = self.schedule.probes.into();
        if self.method_order.is_none() { 0 } else { Fingerprint::pseudo_random(probes, step) }
    }

    /// Notes a state that the current pass has reached.
    pub fn note_state(&mut self, state: &State) {
        if let Some(reached) = self.reached.as_mut().filter(|_| self.needed.nesting > 0)
            && reached.states.find(state.fingerprint()).is_none()
        {
            reached.states.push(state.fingerprint(), ());
        }
    }

    /// Prepares the pass after one that has spent its budget, and returns the event that says so.
    pub fn restart(&mut self, domain: &Domain) -> Event {
        let mut order = Order::Written;
        self.allowed = self.needed;
        if let Some(probe) = self.schedule.next_pass() {
            order = [Order::Shortest, Order::Shuffled][probe as usize % 2];
            // Some probes are wider than is known to be needed, as a narrow pass may never end.
            // Each further level of nesting is a quarter as likely as the one before.
            let levels = Fingerprint::pseudo_random(probe.into(), 0).trailing_zeros() / 2;
            self.allowed.nesting =
                self.max_nesting.min(self.needed.nesting + levels.min(probe / 2));
            self.allowed.interleaving |= probe % 3 == 1;
        }
        self.method_order = arrange(domain, order, self.schedule.probes);
        (self.has_cut_nesting, self.has_kept_tasks_apart) = (false, false);
        Event::Restart { order }
    }

    /// Prepares a wider pass after one that has run out of choices, and returns the event that says
    /// so. Returns `None` if the pass left nothing out, or if going deeper is not worth it.
    pub fn widen(&mut self) -> Option<Event> {
        let event = if self.has_kept_tasks_apart {
            // If this pass never met its limit on nesting, it failed only for lack of
            // interleaving, so every later pass needs that.
            self.needed.interleaving |= !self.has_cut_nesting;
            self.allowed.interleaving = true;
            Event::Interleave
        } else if self.has_cut_nesting && self.is_worth_deepening() {
            self.needed.nesting = self.allowed.nesting + 1;
            self.allowed = self.needed;
            Event::Deepen { nesting: self.allowed.nesting }
        } else {
            return None;
        };
        (self.has_cut_nesting, self.has_kept_tasks_apart) = (false, false);
        Some(event)
    }

    /// The limit on nesting, if the current pass has run into it.
    pub fn limit_reached(&self) -> Option<Limit> {
        self.has_cut_nesting.then_some(Limit::Nesting(self.allowed.nesting))
    }

    pub fn estimated_bytes(&self) -> u64 {
        self.reached.as_ref().map_or(0, |reached| reached.states.len() as u64 * 48)
    }

    fn is_worth_deepening(&mut self) -> bool {
        let has_room = self.allowed.nesting < self.max_nesting;
        let Some(reached) = self.reached.as_mut().filter(|_| self.needed.nesting > 0) else {
            return has_room;
        };
        let is_idle = reached.states.len() == reached.count_before_this_pass;
        reached.idle_passes = if is_idle { reached.idle_passes + 1 } else { 0 };
        reached.count_before_this_pass = reached.states.len();
        has_room && reached.idle_passes < MAX_IDLE_PASSES
    }
}
