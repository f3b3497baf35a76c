//! When a search ends, and what it may then claim.

use std::rc::Rc;

use super::{Next, Search};
use crate::{
    DeadEnd, Event, Fault, Limit, MethodId, NodeId, Observer, Outcome, Plan, Strategy, call::Writes,
};

/// What a search has found out. No rollback or restart undoes any of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Findings {
    /// The best plan so far, in a search that goes on to look for a cheaper or shorter one.
    pub best: Option<Rc<Plan>>,
    /// The step that found it.
    pub improved_at: Option<u64>,
    /// The failure that came closest to a plan.
    pub dead_end: Option<DeadEnd>,
    /// Why some alternatives were never tried, so that finding no plan would not prove anything.
    pub untried: Option<Limit>,
    /// If arithmetic ended the search, the task and the method that it was at.
    pub place_of_fault: Option<(NodeId, Option<MethodId>)>,
    pub result: Option<Rc<Result<Outcome, Fault>>>,
}

impl Search {
    /// Replaces [`Options::max_steps`](crate::Options::max_steps). Passing the number of steps
    /// made so far ends the search at its next step. That is how callers turn a deadline or a
    /// cancel button into something that can be replayed.
    pub fn limit_steps(&mut self, steps: u64) {
        self.options.max_steps = Some(steps);
    }

    /// The limit on steps or on memory, if this step would go past it.
    pub(super) fn limit_reached(&self) -> Option<Limit> {
        let options = &self.options;
        let steps = options.max_steps.filter(|&max| self.steps > max).map(Limit::Steps);
        steps.or_else(|| {
            // Memory grows mostly just before a task is taken, so only then is it checked.
            let takes_task = matches!(self.next, Next::TakeNextTask | Next::TakeTask(_));
            let is_full = takes_task && self.memory() > options.max_memory;
            is_full.then_some(Limit::Memory(options.max_memory))
        })
    }

    /// Whether an action's writes fit in the memory that is left. One `forall` can write a million
    /// facts, and while it is applied each is held in several places.
    pub(super) fn has_room_for(&self, writes: &Writes) -> bool {
        self.memory() + writes.beyond_few() as u64 * 320 <= self.options.max_memory
    }

    /// Ends with the best plan, if there is one. Without a `limit`, everything has been tried.
    pub(super) fn stop(&mut self, limit: Option<Limit>, observer: &mut impl Observer) -> Next {
        let outcome = match (self.findings.best.take(), limit) {
            (Some(best), _) => {
                // Only the cheapest search promises anything about its plan's cost.
                let unproven = limit.filter(|_| self.options.strategy == Strategy::Cheapest);
                Outcome::Plan(Box::new(Plan { unproven, ..Rc::unwrap_or_clone(best) }))
            }
            (None, Some(limit)) => Outcome::Limit(limit),
            (None, None) => Outcome::NoPlan,
        };
        self.finish(Ok(outcome), observer)
    }

    /// Ends because this step met arithmetic that has no answer.
    #[cold]
    pub(super) fn stop_at_fault(&mut self, fault: Fault, observer: &mut impl Observer) -> Next {
        let task_in = |slot: usize| self.stack.ready().get(slot).map(|&node| (node, None));
        self.findings.place_of_fault = match self.next {
            Next::TakeNextTask => task_in(0),
            Next::TakeTask(slot) => task_in(slot as usize),
            _ => self.choices.last().and_then(|choice| {
                let trying = choice.methods()?;
                Some((choice.node, self.methods(trying.task).get(trying.index).copied()))
            }),
        };
        self.finish(Err(fault), observer)
    }

    pub(super) fn finish(
        &mut self,
        result: Result<Outcome, Fault>,
        observer: &mut impl Observer,
    ) -> Next {
        self.findings.result = Some(Rc::new(result));
        observer.on(|| Event::Finish);
        Next::Nothing
    }
}
