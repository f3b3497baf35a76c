//! Where the other two strategies depart from plain backtracking.
//!
//! The first-method search is the lesson's short version, which never reopens a finished task. The
//! cheapest search goes on after each plan, and drops any branch that already costs as much.

use std::rc::Rc;

use super::{Next, Search};
use crate::{Event, Limit, Number, Observer, Plan, Prune, Strategy};

impl Search {
    /// In the first-method search, drops the choices of finished tasks. Giving up methods that were
    /// never tried is a decision that the trace should show. So at the first choice that has any,
    /// this reports an event and returns true.
    pub(super) fn commit_to_finished_task(&mut self, observer: &mut impl Observer) -> bool {
        while self.options.strategy == Strategy::FirstMethod
            && let Some(choice) = self.choices.last().filter(|own| self.stack.is_finished(own.node))
        {
            let (node, has_untried) = (choice.node, choice.has_untried(&self.problem.domain));
            self.pop_choice(false);
            if has_untried {
                self.memory.unexplored_branches += 1;
                self.findings.untried = Some(Limit::UntriedMethods);
                observer.on(|| Event::Commit { node });
                return true;
            }
        }
        false
    }

    /// In the cheapest search, the reason to prune a plan so far that would cost `total`.
    pub(super) fn too_costly(&self, total: Number) -> Option<Prune> {
        let best = self.findings.best.as_ref()?.cost;
        (total >= best).then_some(Prune::TooCostly { total, best })
    }

    /// In the cheapest search, keeps a complete plan if it is the best so far, and goes back.
    pub(super) fn look_for_cheaper(&mut self, plan: Plan, observer: &mut impl Observer) -> Next {
        // The tasks above a plan have not failed, although the search goes back through them.
        self.memory.unexplored_branches += 1;
        if self.too_costly(plan.cost).is_some() {
            // Every step reports one event. This plan is not worth one, so go back in the same step.
            return self.go_back(observer);
        }
        observer.on(|| Event::Improve { cost: plan.cost });
        (self.findings.best, self.findings.improved_at) = (Some(Rc::new(plan)), Some(self.steps));
        Next::GoBack
    }
}
