//! Running a search without reporting its events. That is faster, as many bindings in a row that
//! fail can be counted together instead of being stepped through.

use super::{Alternatives, Choice, Next, STEPS_PER_TURN, Search};
use crate::{Fault, Observer, Outcome, bindings::Candidate};

impl Search {
    /// Steps to the end, and returns the result. A search with no limits may never end.
    pub fn run(&mut self, observer: &mut impl Observer) -> &Result<Outcome, Fault> {
        if observer.ignores_events() {
            self.skip(u64::MAX);
        }
        while self.step(observer) {}
        self.result().unwrap_or(&Ok(Outcome::NoPlan))
    }

    /// Makes up to so many steps without reporting them. Returns how many it made.
    // A generic method is compiled in its caller's crate, which may be optimised for size. This one
    // is not generic and is never inlined, so it is optimised for speed with the rest of this crate.
    #[inline(never)]
    pub fn skip(&mut self, steps: u64) -> u64 {
        let (first, last) = (self.steps, self.steps.saturating_add(steps));
        while self.steps < last && self.step(&mut ()) {
            if self.next == Next::TryNextMethod {
                self.pass_over_failing_bindings(last);
            }
        }
        self.steps - first
    }

    /// Counts a step for each of the next bindings that would only be skipped, up to step `last`.
    #[inline]
    fn pass_over_failing_bindings(&mut self, last: u64) {
        let Some(Choice { alternatives: Alternatives::Methods(methods), .. }) =
            self.choices.last_mut()
        else {
            return;
        };
        if !methods.bindings.has_next_object() {
            return;
        }
        let mut last = last.min(self.options.max_steps.unwrap_or(u64::MAX));
        if self.guide.is_some() {
            last = last.min((self.steps + 1).next_multiple_of(STEPS_PER_TURN) - 1);
        }
        let domain = &self.problem.domain;
        let id = self.restarts.methods(domain, methods.task)[methods.index];
        let recipe = self.look_ahead.recipe(id, methods.may_be_interrupted);
        let candidate = Candidate { domain, method: &domain[id], recipe, state: &self.state };
        self.steps +=
            methods.bindings.pass_over_failing(candidate, last.saturating_sub(self.steps));
    }
}
