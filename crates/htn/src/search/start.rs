//! Starting a search, and starting it again.

use std::rc::Rc;

use super::{Findings, Guide, LookAhead, Memory, Next, PlanSoFar, Restarts, Search, Snapshot};
use crate::{Event, Observer, Options, Problem, State, paged::Paged, task_stack::TaskStack};

impl Search {
    /// A search from the problem's own starting state, before its first step.
    pub fn new(problem: Rc<Problem>, options: Options) -> Self {
        let state = problem.start.clone();
        Self::from_state(problem, state, options)
    }

    /// A search from any `state` of the problem's domain. If the arguments of the tasks to plan
    /// cannot be worked out there, the search has already ended with that [`Fault`](crate::Fault).
    pub fn from_state(problem: Rc<Problem>, state: State, options: Options) -> Self {
        let look_ahead = LookAhead::new(&problem, &state, &options);
        Self::prepared(problem, state, options, look_ahead)
    }

    /// A new search of the same problem, with the same options, from another state. It is the same
    /// as [`Self::from_state`] gives, but quicker to make.
    pub fn with_state(&self, state: State) -> Self {
        let (problem, options) = (Rc::clone(&self.problem), self.options.clone());
        // With look-ahead the recipes depend on the state. Without it they can be reused.
        if options.look_ahead {
            return Self::from_state(problem, state, options);
        }
        Self::prepared(problem, state, options, self.look_ahead.clone())
    }

    fn prepared(
        problem: Rc<Problem>,
        state: State,
        options: Options,
        mut look_ahead: LookAhead,
    ) -> Self {
        let (plan, mut findings) = (PlanSoFar::default(), Findings::default());
        let stack = TaskStack::new(&problem, &state)
            .inspect(|stack| look_ahead.note_subtasks(stack, None, &problem.network))
            .inspect_err(|&fault| findings.result = Some(Rc::new(Err(fault))))
            .unwrap_or_default();
        Self {
            start: Snapshot { plan: plan.mark(), stack: stack.mark() },
            guide: Guide::new(&problem, &state, &options),
            route: None,
            state,
            plan,
            stack,
            choices: Paged::default(),
            next: if findings.result.is_none() { Next::TakeNextTask } else { Next::Nothing },
            steps: 0,
            look_ahead,
            memory: Memory::new(&options),
            restarts: Restarts::new(&problem, &options),
            findings,
            problem,
            options,
        }
    }

    /// A new search of the same problem, from the same state and with the same options.
    pub fn restarted(&self) -> Self {
        self.with_state(self.state_after(0))
    }

    /// Begins the next pass of the schedule of restarts.
    pub(super) fn restart(&mut self, observer: &mut impl Observer) -> Next {
        let event = self.restarts.restart(&self.problem.domain);
        self.start_again(event, observer)
    }

    /// Undoes everything, for the pass that `restarts` has prepared and described as `event`.
    pub(super) fn start_again(&mut self, event: Event, observer: &mut impl Observer) -> Next {
        self.restore(self.start);
        self.choices.truncate(0);
        self.route = None;
        self.memory.begin_pass();
        observer.on(|| event);
        Next::TakeNextTask
    }
}
