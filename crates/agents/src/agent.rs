//! The [`Executor`] in a real game, where the game's own code carries the actions out.

use std::rc::Rc;

use planscope_htn::{
    ActionId, Answers, Call, Domain, Expr, Fact, Fault, Problem, Renumbering, Search, State, Value,
    VariableId,
};

use crate::{
    Event, Executor, Notice, Operator, Policy, Reason, Recall, Status, World, world::action,
};

type Ask = dyn Fn(&Domain, &Fact) -> Option<Value>;

/// The game's side of the actions.
pub trait Operators {
    /// Carries out one tick of an action.
    fn run(&mut self, action: &Underway) -> Status;

    /// The action was running, and will get no more ticks. This is the chance to clean up.
    fn interrupt(&mut self, _action: &Underway) {}
}

/// An action that has started.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Underway {
    /// The problem as it was when the action started. The object ids in `call` refer to this
    /// problem.
    pub problem: Rc<Problem>,
    /// The action and its arguments.
    pub call: Call,
    /// Whether this is its first tick.
    pub is_starting: bool,
}

impl Underway {
    /// The action's name.
    pub fn name(&self) -> &str {
        self.problem.domain.name_of(self.call.task)
    }

    /// The name of one of its arguments. `None` unless that is an object.
    pub fn object(&self, position: usize) -> Option<&str> {
        Some(&self.problem.domain[self.call.args.get(position)?.object()?])
    }
}

/// The search that gave an agent its plan, or that found it none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decision {
    /// Why it was run.
    pub reason: Reason,
    /// The finished search. Its state holds any answers that the game gave.
    pub search: Rc<Search>,
}

/// Why a tick could not be finished. The agent has dropped its plan, and can be ticked again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trouble {
    /// Some arithmetic in the domain had no answer.
    Arithmetic(Fault),
    /// The game failed to answer for this fact.
    Unanswered(Fact),
}

/// A character in a game. Tell it what it senses, and tick it on every frame.
///
/// It decides as an [`Executor`] does, with two differences. Whatever its policy, it checks an action's
/// needs before starting it. And when it has nothing to do, it waits for something to change.
#[derive(Clone)]
pub struct Agent {
    /// The executor's belief is the agent's state. Its world is used only to hold the operators'
    /// compensations.
    executor: Executor,
    /// The variables that have a sensor. `None` if every variable has one.
    sensors: Option<Vec<VariableId>>,
    ask: Option<Rc<Ask>>,
    underway: Option<Underway>,
    decision: Option<Decision>,
    news: News,
    is_idle: bool,
}

/// What has happened since an agent last decided.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "any of them can happen together")]
struct News {
    has_changed: bool,
    sensor_fired: bool,
    action_failed: bool,
    must_replan: bool,
}

impl Agent {
    /// An agent in the problem's starting state, with no plan yet.
    pub fn new(problem: Rc<Problem>, policy: Policy) -> Self {
        let world = World { state: problem.start.clone(), operators: Rc::default() };
        Self {
            executor: Executor::new(problem, world, policy),
            sensors: None,
            ask: None,
            underway: None,
            decision: None,
            news: News::default(),
            is_idle: false,
        }
    }

    /// Under [`Notice::Sensors`], only a change to one of these variables makes it look at its plan.
    pub fn set_sensors(&mut self, variables: Vec<VariableId>) {
        self.sensors = Some(variables);
    }

    /// Whether a change to this variable makes it look at its plan.
    fn senses(&self, variable: VariableId) -> bool {
        self.executor.policy().notice == Notice::Sensors
            && self.sensors.as_ref().is_none_or(|sensors| sensors.contains(&variable))
    }

    /// `ask` answers for the variables of the domain's `ask` block. Until it is set, they have the
    /// values that are written there.
    pub fn set_answers(&mut self, ask: impl Fn(&Domain, &Fact) -> Option<Value> + 'static) {
        self.ask = Some(Rc::new(ask));
    }

    /// Under [`Response::Compensate`](crate::Response::Compensate), the task that makes up for an
    /// action's failure. Its arguments cannot be objects that the game has supplied.
    pub fn set_compensation(&mut self, action: ActionId, task: Call) {
        let mut operators = self.executor.world.operators.to_vec();
        operators.resize(self.problem().domain.actions.len(), Operator::default());
        operators[action.0 as usize].compensation = Some(task);
        self.executor.world.operators = operators.into();
    }

    /// Lets it reuse the searches of every agent that is given a clone of the same `recall`.
    pub fn set_recall(&mut self, recall: Recall) {
        self.executor.recall = Some(recall);
    }

    /// Its problem, with the objects that it knows of now.
    pub fn problem(&self) -> &Rc<Problem> {
        &self.executor.problem
    }

    /// What it takes the world to be.
    pub fn state(&self) -> &State {
        &self.executor.belief
    }

    /// The actions of its plan that are not finished, next first.
    pub fn plan(&self) -> impl Iterator<Item = &Call> {
        self.executor.course.iter().flat_map(crate::Course::remaining)
    }

    /// The action that has started and not yet ended.
    pub fn underway(&self) -> Option<&Underway> {
        self.underway.as_ref()
    }

    /// Its latest decision. A look at the plan that changed nothing does not count as one.
    pub fn decision(&self) -> Option<&Decision> {
        self.decision.as_ref()
    }

    /// How many searches it has needed, including those that a [`Recall`] saved it from running.
    pub fn searches(&self) -> u32 {
        self.executor.tally.searches
    }

    /// Tells it the value of a fact.
    pub fn set(&mut self, fact: Fact, value: Value) {
        if let Some(change) = self.executor.belief.set(fact, value) {
            self.news.has_changed = true;
            self.news.sensor_fired |= self.senses(change.fact.variable);
        }
    }

    /// Tells it which objects there are now. `problem` must be made from the agent's own problem by
    /// [`Problem::with_objects`]. A plan that still needs an object which has gone is dropped.
    pub fn set_objects(&mut self, problem: Rc<Problem>) {
        let executor = &mut self.executor;
        let renumbering = Renumbering::between(&executor.problem.domain, &problem.domain);
        executor.belief = renumbering.state(&executor.belief, &problem);
        executor.course = executor.course.take().and_then(|old| old.renumbered(&renumbering));
        executor.problem = problem;
        (self.news.has_changed, self.news.sensor_fired) = (true, true);
    }

    /// Makes it plan afresh on its next tick. If the new plan starts with the action that is under
    /// way, that carries on.
    pub fn replan(&mut self) {
        self.news.must_replan = true;
    }

    /// Runs one tick: decides what to do, and gives that to the operators.
    pub fn tick(&mut self, operators: &mut impl Operators) -> Result<(), Trouble> {
        let now = self.executor.tally.ticks.wrapping_add(1);
        let was_underway = self.underway.is_some();
        self.decide(now, |dropped| operators.interrupt(&dropped))?;
        if was_underway && self.underway.is_none() {
            self.decide(now, drop)?;
        }
        match self.underway.as_ref().map(|action| operators.run(action)) {
            Some(status) => self.report(status),
            None => Ok(()),
        }
    }

    /// The first half of tick number `now`: chooses the action to run, which [`Self::underway`]
    /// then returns. If this interrupts an action it starts no other, as cleaning up may change
    /// what is possible. In that case, call it again with the same `now`.
    ///
    /// A caller may skip this call while an action runs or the agent is idle, provided that the
    /// agent would have had nothing to notice.
    pub fn decide(&mut self, now: u32, interrupt: impl FnOnce(Underway)) -> Result<(), Trouble> {
        let is_repeat = std::mem::replace(&mut self.executor.tally.ticks, now) == now;
        let mut decision = None;
        let outcome = self.with_answers(|agent| agent.think(is_repeat, &mut decision));
        // If the game failed to answer, the agent has not decided anything. It must try again on
        // the next tick, rather than go idle and wait for a change.
        let has_decided = !matches!(outcome, Err(Trouble::Unanswered(_)));
        self.decision = decision.filter(|_| has_decided).or(self.decision.take());
        self.is_idle = has_decided && self.plan().next().is_none();

        match (self.underway.take(), &mut self.executor.course) {
            (Some(action), Some(course)) if course.ticks > 0 => {
                self.underway = Some(Underway { is_starting: false, ..action });
            }
            (Some(action), _) => interrupt(action),
            (None, Some(course)) => {
                let problem = Rc::clone(&self.executor.problem);
                let start =
                    |call: &Call| Underway { problem, call: call.clone(), is_starting: true };
                self.underway = course.remaining().next().map(start);
                course.ticks = u32::from(self.underway.is_some());
            }
            (None, None) => {}
        }
        outcome
    }

    /// The second half of a tick: how the action under way has got on. Only now, if it has succeeded,
    /// do its effects become facts.
    pub fn report(&mut self, status: Status) -> Result<(), Trouble> {
        if status == Status::Running || self.underway.take().is_none() {
            return Ok(());
        }
        let Some(course) = &mut self.executor.course else { return Ok(()) };
        course.ticks = 0;
        if status == Status::Failure {
            self.news.action_failed = true;
            return Ok(());
        }
        let mut changes = Vec::new();
        let outcome = self.with_answers(|agent| {
            let Executor { problem, belief, course: Some(course), .. } = &mut agent.executor else {
                return Ok(());
            };
            if let Some(call) = course.remaining().next() {
                action(&problem.domain, call)?.apply(belief, &call.args, &mut changes)?;
            }
            course.cursor += 1;
            Ok(())
        });
        if outcome.is_err() {
            changes.iter().rev().for_each(|change| self.executor.belief.undo(change));
        }
        outcome
    }

    /// Brings the plan up to date, and notes any search that changes it.
    fn think(&mut self, is_repeat: bool, decision: &mut Option<Decision>) -> Result<(), Fault> {
        let (news, executor) = (std::mem::take(&mut self.news), &mut self.executor);
        let mut note = |_: &Executor, event| {
            if let Event::Planned { reason, search } = event {
                *decision = Some(Decision { reason, search });
            }
        };
        // `decide` may be called twice in a tick, but a periodic check of the plan runs only once.
        let has_looked = is_repeat && executor.policy().notice != Notice::Sensors;
        let is_time_to_look = !has_looked && executor.looks_at_whole_plan(news.sensor_fired);
        let is_starting = executor.course.as_ref().is_some_and(|course| course.ticks == 0);
        match executor.next_action() {
            None => {
                // The game's answers can change without the agent being told.
                let may_have_changed = news.has_changed || (is_time_to_look && self.ask.is_some());
                if !self.is_idle || may_have_changed || news.must_replan {
                    executor.plan(Reason::Afresh, &mut note);
                }
            }
            Some(_) if news.must_replan => executor.plan(Reason::Replan, &mut note),
            Some(failed) if news.action_failed => executor.respond(&failed.clone(), &mut note),
            Some(_) if is_time_to_look => executor.check(usize::MAX, &mut note)?,
            // This is `check(1)`, without its copies of the plan and the state.
            Some(next) if is_starting => {
                let needs = &action(&executor.problem.domain, next)?.needs;
                if Expr::first_unmet(needs, &executor.belief, &next.args)?.is_some() {
                    executor.respond(&next.clone(), &mut note);
                }
            }
            Some(_) => {}
        }
        match decision.as_ref().and_then(|made| made.search.result()) {
            Some(&Err(fault)) => Err(fault),
            _ => Ok(()),
        }
    }

    /// Runs `work` with the game's answers attached to the agent's state. If the work fails, or a
    /// question goes unanswered, the plan is dropped.
    fn with_answers(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Trouble> {
        let answers = self.ask.clone().map(|ask| {
            let problem = Rc::clone(self.problem());
            Rc::new(Answers::new(move |fact| ask(&problem.domain, fact)))
        });
        self.executor.belief.answered_by(answers.clone());
        let result = work(self);
        self.executor.belief.answered_by(None);
        let outcome = match answers.and_then(|answers| answers.unanswered().cloned()) {
            Some(fact) => Err(Trouble::Unanswered(fact)),
            None => result.map_err(Trouble::Arithmetic),
        };
        if outcome.is_err() {
            self.executor.course = None;
        }
        outcome
    }
}
