//! Partial order: when several tasks are ready, which of them goes first is a choice too.

use super::{Next, Search, choice::Alternatives};
use crate::{Event, Fault, Limit, Observer, Prune, Strategy};

impl Search {
    /// Takes the first ready task that may go next, and keeps the others as its alternatives.
    pub(super) fn take_one_of_several(
        &mut self,
        observer: &mut impl Observer,
    ) -> Result<Next, Fault> {
        if !self.options.interleave || self.options.strategy == Strategy::FirstMethod {
            self.findings.untried.get_or_insert(Limit::UntriedOrders);
            return self.take_task(0, observer);
        }
        let ready = self.stack.ready().len();
        let slots = if self.restarts.allowed.interleaving {
            0..ready
        } else {
            self.stack.innermost_ready()
        };
        if slots.len() < ready {
            self.restarts.has_kept_tasks_apart = true;
            self.memory.unexplored_branches += 1;
        }
        if slots.len() > 1 {
            let first = self.stack.ready()[slots.start];
            // Without the count, opening `first` would look like a second visit to this situation.
            let situation =
                || self.state.fingerprint().with(self.stack.fingerprint(first)).word(ready as u64);
            if self.memory.has_seen(situation, self.plan.cost) {
                return Ok(self.prune(first, Prune::Seen, observer));
            }
            self.push_choice(first, slots.start, Alternatives::Orders(slots.end), self.snapshot());
        }
        self.take_task(slots.start, observer)
    }

    /// Goes back to the latest choice, which is one of order, to put the next ready task first.
    pub(super) fn try_another_order(&mut self, observer: &mut impl Observer) -> Next {
        let Some(choice) = self.choices.last().filter(|_| self.options.rollback) else {
            return self.stop(Some(Limit::UntriedOrders), observer);
        };
        let (first, slot) = (choice.node, choice.slot + 1);
        self.restore(choice.snapshot);
        let instead = self.stack.ready()[slot];
        if let Some(choice) = self.choices.last_mut() {
            (choice.node, choice.slot) = (instead, slot);
        }
        observer.on(|| Event::Reorder { first, instead });
        Next::TakeTask(slot as u32)
    }

    /// Whether other tasks may come in between the subtasks of one that is opened at this step.
    pub(super) fn may_be_interrupted(&self) -> bool {
        self.restarts.allowed.interleaving && self.stack.ready().len() > 1
    }

    /// Called after a task is opened. If this pass forbids the other ready tasks to interrupt it,
    /// look-ahead may skip a method that they would have made possible. The pass has then left
    /// something out, so a failure proves nothing.
    pub(super) fn note_if_kept_apart(&mut self) {
        let is_forbidden = self.options.interleave && !self.restarts.allowed.interleaving;
        self.restarts.has_kept_tasks_apart |= is_forbidden && self.stack.ready().len() > 1;
        self.memory.unexplored_branches += u64::from(self.restarts.has_kept_tasks_apart);
    }
}
