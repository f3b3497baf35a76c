//! The HTN search. It is the pseudocode of step 6, and the functions below follow it in order:
//!
//! ```text
//! repeat: take the top task off the stack     take_next_task
//!   an action that cannot be done: go back    try_action
//!   other actions: apply, add to the plan     try_action
//!   a compound task: try its next method      open_task
//!     if its condition is false: skip it      try_next_method
//!     else: snapshot, stack its subtasks      try_next_method, snapshot
//!     if no method is left: go back           give_up_task
//! to go back: restore, try the next method    go_back, restore
//! if no task is left: return the plan         return_plan
//! if no snapshot is left: no plan             return_no_plan
//! ```
//!
//! The search has to pause after every decision, so it is a state machine and not a recursion.
//! [`Search::step`] runs one line, which reports one [`Event`] and returns the line that is
//! [`Next`]. What a recursive planner keeps on the call stack is kept on a stack of [`Choice`]s.
//!
//! The loop consults four parts that real problems need. None is needed to follow it:
//!
//! - [`look_ahead`] knows what subtasks will need, and whether the goal can still be met.
//! - [`memory`] knows where the search has been, so that it does not go round in circles.
//! - [`restarts`] knows when to begin again, and in which order to try methods then.
//! - [`guide`] runs a second search where the methods give no help, and [`route`] follows that.
//!
//! The lesson's variations are in [`strategies`] (first method, cheapest plan) and [`unordered`].

mod choice;
mod ending;
mod failure;
mod guide;
mod look_ahead;
mod memory;
mod plan_so_far;
mod restarts;
mod route;
mod skipping;
mod start;
mod strategies;
mod unordered;
mod view;

use std::rc::Rc;

pub use self::view::NodeView;
use self::{
    choice::{Alternatives, Choice, Methods, Snapshot},
    ending::Findings,
    guide::{Guide, STEPS_PER_TURN},
    look_ahead::LookAhead,
    memory::Memory,
    plan_so_far::PlanSoFar,
    restarts::Restarts,
    route::PlaceOnRoute,
};
use crate::{
    ActionId, Event, Expr, Fault, Limit, Observer, Options, Outcome, Problem, State, Strategy,
    TaskId, TaskRef,
    bindings::{Applicability, Candidate},
    call::Writes,
    paged::Paged,
    task_stack::TaskStack,
};

/// A depth-first search for a plan, which can be paused after any step.
///
/// A clone goes on independently, and is cheap however long the plan has become. The same problem,
/// state and options always give the same events, on every target.
#[derive(Clone, Debug)]
pub struct Search {
    problem: Rc<Problem>,
    options: Options,

    /// The simulated state. It, the plan and the stack are what a snapshot restores.
    state: State,
    plan: PlanSoFar,
    stack: TaskStack,
    /// The places that the search can go back to, latest last. Each has a snapshot.
    choices: Paged<Choice>,
    next: Next,
    steps: u64,

    look_ahead: LookAhead,
    memory: Memory,
    restarts: Restarts,
    guide: Option<Box<Guide>>,
    /// How far along its route this pass is. `None` unless the pass follows a route.
    route: Option<PlaceOnRoute>,
    /// The snapshot from before the first step, which a restart goes back to.
    start: Snapshot,
    findings: Findings,
}

/// The line of the pseudocode that the next step will run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    TakeNextTask,
    /// Take the task in this slot, which is one of several that could go first.
    TakeTask(u32),
    TryNextMethod,
    /// In a pass that follows a route, this takes the place of trying the next method.
    UseMethodOfRoute,
    GoBack,
    /// The search has its result.
    Nothing,
}

impl Search {
    /// Makes one decision and reports it as one event. If the search had already ended, it reports
    /// nothing and returns false.
    pub fn step(&mut self, observer: &mut impl Observer) -> bool {
        if self.next == Next::Nothing {
            return false;
        }
        self.steps += 1;
        let limit = self.limit_reached();
        if self.steps.is_multiple_of(STEPS_PER_TURN)
            && limit.is_none()
            && let Some(next) = self.consult_guide(observer)
        {
            self.next = next;
            return true;
        }
        let next = match (self.next, limit) {
            (Next::TakeNextTask, None) => self.take_next_task(observer),
            (Next::TakeTask(slot), None) => self.take_task(slot as usize, observer),
            (Next::TryNextMethod, None) => self.try_next_method(observer),
            (Next::UseMethodOfRoute, None) => self.use_method_of_route(observer),
            (Next::GoBack, None) => Ok(self.go_back(observer)),
            (_, limit) => Ok(self.stop(limit, observer)),
        };
        self.next = next.unwrap_or_else(|fault| self.stop_at_fault(fault, observer));
        true
    }

    /// "Take the top task off the stack."
    fn take_next_task(&mut self, observer: &mut impl Observer) -> Result<Next, Fault> {
        if self.stack.ready().is_empty() {
            return self.return_plan(observer);
        }
        if self.commit_to_finished_task(observer) {
            return Ok(Next::TakeNextTask);
        }
        if let Some(clause) = self.look_ahead.goal_out_of_reach(&self.stack) {
            return Ok(self.miss_goal(clause, observer));
        }
        match self.stack.ready() {
            _ if self.is_following_route() => self.follow_route(observer),
            [_only] => self.take_task(0, observer),
            _ => self.take_one_of_several(observer),
        }
    }

    /// `slot` says which of the ready tasks to take. Unless some are unordered, there is only one.
    fn take_task(&mut self, slot: usize, observer: &mut impl Observer) -> Result<Next, Fault> {
        match self.stack.node(self.stack.ready()[slot]).task {
            TaskRef::Action(id) => self.try_action(slot, id, observer),
            TaskRef::Compound(id) => Ok(self.open_task(slot, id, observer)),
        }
    }

    /// "An action that cannot be done: go back. Other actions: apply, add to the plan."
    fn try_action(
        &mut self,
        slot: usize,
        id: ActionId,
        observer: &mut impl Observer,
    ) -> Result<Next, Fault> {
        let (node, action) = (self.stack.ready()[slot], &self.problem.domain[id]);
        let args = self.stack.args(node);
        if let Some(unmet) = Expr::first_unmet(&action.needs, &self.state, args)? {
            observer.on(|| Event::Block { node, unmet: unmet.check(&self.state, args) });
            self.note_dead_end(Some(node));
            return Ok(Next::GoBack);
        }
        let cost = action.cost_in(&self.state, args)?;
        let total = self.plan.cost.checked_add(cost).ok_or(Fault::Overflow)?;
        if let Some(reason) = self.too_costly(total) {
            return Ok(self.prune(node, reason, observer));
        }

        let mut writes = Writes::default();
        for effect in &action.effects {
            writes.gather(effect, &self.state, args)?;
            if effect.scope.is_some() && !self.has_room_for(&writes) {
                return Ok(self.stop(Some(Limit::Memory(self.options.max_memory)), observer));
            }
        }
        self.plan.wide_changes += writes.beyond_few();
        observer.on(|| {
            let met = Expr::check_all(&action.needs, &self.state, args);
            Event::Apply { node, met, changes: writes.changes_to(&self.state), cost }
        });
        for change in writes.apply_to(&mut self.state) {
            self.look_ahead.note_value(&change.fact, change.to);
            self.plan.changes.push(change);
        }
        self.restarts.note_state(&self.state);
        self.plan.push_action(node, total);
        self.stack.pop_action(&self.problem, slot);
        Ok(Next::TakeNextTask)
    }

    /// "A compound task: try its next method." This pushes a choice, which keeps track of the
    /// next method. Every method starts from the same point, so one snapshot serves them all.
    fn open_task(&mut self, slot: usize, task: TaskId, observer: &mut impl Observer) -> Next {
        let node = self.stack.ready()[slot];
        if let Err(reason) = self.enter_unless_pruned(node) {
            return self.prune(node, reason, observer);
        }
        let seed = self.restarts.binding_seed(self.steps);
        let methods = Methods::new(task, self.stack.args(node), seed, self.may_be_interrupted());
        self.push_choice(node, slot, Alternatives::Methods(methods), self.snapshot());
        self.note_if_kept_apart();
        observer.on(|| Event::Open { node });
        Next::TryNextMethod
    }

    /// "If its condition is false: skip it. Else: stack its subtasks." A method with free
    /// variables is tried once for each way of binding them.
    fn try_next_method(&mut self, observer: &mut impl Observer) -> Result<Next, Fault> {
        let Some(Choice { node, slot, alternatives: Alternatives::Methods(methods), .. }) =
            self.choices.last_mut()
        else {
            unreachable!("a method is only tried for an open task");
        };
        let (node, domain) = (*node, &self.problem.domain);
        let in_order = self.restarts.methods(domain, methods.task);
        let Some(id) = methods.advance(in_order, || self.stack.args(node)) else {
            return Ok(self.give_up_task(node, observer));
        };
        let recipe = self.look_ahead.recipe(id, methods.may_be_interrupted);
        let candidate = Candidate { domain, method: &domain[id], recipe, state: &self.state };

        if let Applicability::Unmet(clause) = methods.bindings.test_next(candidate)? {
            observer.on(|| methods.skip_event(node, id, candidate, clause));
            return Ok(Next::TryNextMethod);
        }
        methods.any_applied = true;
        let locals = methods.bindings.locals();
        self.stack.push_subtasks(&self.problem, *slot, id, &self.state, locals)?;
        observer.on(|| methods.choose_event(node, id, candidate, &self.stack));
        self.look_ahead.note_subtasks(&self.stack, Some(node), &domain[id].network);
        Ok(Next::TakeNextTask)
    }

    /// "Snapshot." Nothing is copied: the plan and the stack log their changes, and a snapshot
    /// notes how long the logs are.
    fn snapshot(&self) -> Snapshot {
        Snapshot { plan: self.plan.mark(), stack: self.stack.mark() }
    }

    /// "To go back: restore, try the next method." It restores the latest choice's snapshot.
    fn go_back(&mut self, observer: &mut impl Observer) -> Next {
        if self.is_following_route() {
            return self.restart(observer);
        }
        self.pop_spent_choices();
        let Some(choice) = self.choices.last() else {
            return self.return_no_plan(observer);
        };
        if !self.restarts.schedule.allows_rollback(self.stack.finished_roots()) {
            return self.restart(observer);
        }
        let Alternatives::Methods(methods) = &choice.alternatives else {
            return self.try_another_order(observer);
        };
        let (node, method) = (choice.node, self.methods(methods.task)[methods.index]);
        if !self.options.rollback {
            return self.stop(Some(Limit::NoRollback(method)), observer);
        }
        observer.on(|| Event::RollBack { node, method, reopened: self.stack.is_finished(node) });
        self.restore(choice.snapshot);
        Next::TryNextMethod
    }

    /// Puts the state, the plan and the stack back as they were: a rollback.
    fn restore(&mut self, snapshot: Snapshot) {
        while let Some(change) = self.plan.changes.pop_above(snapshot.plan.changes) {
            self.state.undo(&change);
            self.look_ahead.note_value(&change.fact, change.from);
        }
        self.plan.restore(snapshot.plan);
        self.stack.restore(snapshot.stack);
    }

    /// "If no task is left: return the plan", provided that it meets any goal of the problem.
    fn return_plan(&mut self, observer: &mut impl Observer) -> Result<Next, Fault> {
        if let Some(unmet) = self.unmet_goal()? {
            if self.commit_to_finished_task(observer) {
                return Ok(Next::TakeNextTask);
            }
            return Ok(self.miss_goal(unmet, observer));
        }
        let plan = self.plan.finished(&self.stack);
        if self.options.strategy == Strategy::Cheapest {
            return Ok(self.look_for_cheaper(plan, observer));
        }
        if let Some(next) = self.look_for_shorter(&plan, observer) {
            return Ok(next);
        }
        self.findings.improved_at = None;
        Ok(self.finish(Ok(Outcome::Plan(Box::new(plan))), observer))
    }

    /// "If no snapshot is left: no plan", unless a wider pass might still find one.
    fn return_no_plan(&mut self, observer: &mut impl Observer) -> Next {
        if let Some(event) = self.restarts.widen() {
            return self.start_again(event, observer);
        }
        self.wait_for_guide(observer).unwrap_or_else(|| {
            self.stop(self.restarts.limit_reached().or(self.findings.untried), observer)
        })
    }
}
