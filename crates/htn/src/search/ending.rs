//! When a search ends, and what it may then claim.

use std::rc::Rc;

use super::{Next, Search};
use crate::{Event, Fault, Limit, Observer, Outcome, Plan};

impl Search {
    pub(super) fn limit_reached(&self) -> Option<Limit> {
        let options = &self.options;
        let steps = options.max_steps.filter(|&max| self.steps > max).map(Limit::Steps);
        steps.or_else(|| {
            (self.memory() > options.max_memory).then_some(Limit::Memory(options.max_memory))
        })
    }

    /// No choice is left. If recursion was cut, a deeper pass may still find something.
    pub(super) fn end_pass(&mut self, observer: &mut impl Observer) {
        if !self.cut {
            return self.stop(self.incomplete, observer);
        }
        if self.nesting >= self.options.max_nesting {
            return self.stop(Some(Limit::Nesting(self.nesting)), observer);
        }
        self.nesting += 1;
        self.cut = false;
        self.restore(self.start);
        self.next = Next::TakeTask(None);
        observer.on(|| Event::Deepen { nesting: self.nesting });
    }

    /// Ends with the best plan, if there is one. Without a `limit`, the search was exhaustive.
    pub(super) fn stop(&mut self, limit: Option<Limit>, observer: &mut impl Observer) {
        let outcome = match (self.best.take(), limit) {
            (Some(best), _) => Outcome::Plan(Plan { unproven: limit, ..Rc::unwrap_or_clone(best) }),
            (None, Some(limit)) => Outcome::Limit(limit),
            (None, None) => Outcome::NoPlan,
        };
        self.finish(Ok(outcome), observer);
    }

    pub(super) fn finish(&mut self, result: Result<Outcome, Fault>, observer: &mut impl Observer) {
        self.result = Some(Rc::new(result));
        observer.on(|| Event::Finish);
    }

    /// Given the steps made so far, this ends the search at its next. That is how callers turn a
    /// deadline or a cancel button into something that can be replayed.
    pub fn limit_steps(&mut self, steps: u64) {
        self.options.max_steps = Some(steps);
    }
}
