//! The reasons to go back other than an unmet need, and which failure came closest to a plan.

use super::{Next, Search, choice::Choice};
use crate::{DeadEnd, Event, Fault, Limit, NodeId, Observer, Prune};

impl Search {
    /// Puts a compound task in the memory, unless it is too deep or the memory rules it out.
    pub(super) fn enter_unless_pruned(&mut self, node: NodeId) -> Result<(), Prune> {
        self.check_depth(node)?;
        let max_nesting = self.restarts.allowed.nesting;
        self.memory.enter(node, &self.stack, &self.state, self.plan.cost, max_nesting)
    }

    pub(super) fn check_depth(&self, node: NodeId) -> Result<(), Prune> {
        let exceeded = self.options.max_depth.filter(|&max| self.stack.node(node).depth >= max);
        exceeded.map_or(Ok(()), |max| Err(Prune::TooDeep(max)))
    }

    /// Goes back from a task without attempting it.
    pub(super) fn prune(
        &mut self,
        node: NodeId,
        reason: Prune,
        observer: &mut impl Observer,
    ) -> Next {
        observer.on(|| Event::Prune { node, reason });
        match reason {
            Prune::Nested(_) => self.restarts.has_cut_nesting = true,
            Prune::TooDeep(depth) => self.findings.untried = Some(Limit::Depth(depth)),
            Prune::Repeat | Prune::Remembered | Prune::Seen | Prune::TooCostly { .. } => {}
        }
        // Only a remembered failure is known to fail wherever it is met.
        self.memory.unexplored_branches += u64::from(reason != Prune::Remembered);
        // In these two cases the search has been here before, and noted any dead end then.
        if !matches!(reason, Prune::Remembered | Prune::Seen) {
            self.note_dead_end(Some(node));
        }
        Next::GoBack
    }

    /// Goes back from the task of the latest choice, which has no method left.
    pub(super) fn give_up_task(&mut self, node: NodeId, observer: &mut impl Observer) -> Next {
        observer.on(|| Event::Exhaust { node });
        // If a method applied, the real obstacle lay further on and has been noted.
        if self.choices.last().and_then(Choice::methods).is_some_and(|own| !own.any_applied) {
            self.note_dead_end(Some(node));
        }
        self.pop_choice(true);
        Next::GoBack
    }

    /// The index of the first clause of the goal that does not hold.
    pub(super) fn unmet_goal(&self) -> Result<Option<usize>, Fault> {
        for (index, clause) in self.problem.goal.iter().enumerate() {
            if !clause.holds(&self.state, &[])? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// Goes back because this clause of the goal is unmet, and no remaining task could meet it.
    pub(super) fn miss_goal(&mut self, clause: usize, observer: &mut impl Observer) -> Next {
        let (clause, foreseen) = (&self.problem.goal[clause], !self.stack.ready().is_empty());
        observer.on(|| Event::MissGoal { unmet: clause.check(&self.state, &[]), foreseen });
        self.note_dead_end(None);
        Next::GoBack
    }

    /// Keeps this failure of `node`, or with `None` of the goal, if it is the closest to a plan so
    /// far: the one after the most actions, and among those the deepest.
    pub(super) fn note_dead_end(&mut self, node: Option<NodeId>) {
        let depth = node.map_or(u32::MAX, |id| self.stack.node(id).depth);
        let progress = (self.plan.actions.len(), depth);
        if self.findings.dead_end.is_none_or(|known| progress > known.progress) {
            let opens = |choice: &Choice, task| choice.node == task && choice.methods().is_some();
            // If none of a task's methods applied, that task is blamed. Otherwise its parent is.
            let task = node
                .filter(|&id| self.choices.last().is_some_and(|choice| opens(choice, id)))
                .or_else(|| self.stack.node(node?).parent);
            let choice = task.and_then(|task| self.choices.iter().rfind(|own| opens(own, task)));
            let opened = choice.map_or(0, |choice| choice.step);
            self.findings.dead_end = Some(DeadEnd { step: self.steps, opened, progress });
        }
    }
}
