//! Carries an HTN plan out. It is the lessons' tick loop:
//!
//! ```text
//! take in what changed in the world        disturb
//! if it is time to look, check the plan    look
//!   if it is broken: respond               respond
//!   if a better one applies: switch        reconsider
//! if there is no plan: make one            plan
//! run the current action for one tick      act
//!   if it fails: respond                   respond
//! ```

use std::rc::Rc;

use planscope_htn::{Call, Change, Effect, Fault, Network, Options, Problem, Search, State};

use crate::{Course, Flaw, Progress, Recall, World, apply, first_flaw, recall::Found};

/// When the executor looks for a broken plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notice {
    /// Checks the needs of each action as it starts, and nothing else.
    #[default]
    BeforeAction,
    /// Checks the whole plan, and looks for a better one, whenever the world changes.
    Sensors,
    /// Checks the whole plan, and looks for a better one, every so many ticks.
    Every(u32),
}

/// What the executor does about a broken plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Response {
    /// Plans the problem's own tasks again.
    #[default]
    Replan,
    /// Plans the nearest task above the current action again, then the one above that, and so on.
    HandUp,
    /// Runs the task declared for the action at fault, and only then replans.
    Compensate,
}

/// How an executor plans, and how it keeps its plan in step with the world.
#[derive(Clone, Debug, Default)]
pub struct Policy {
    /// When to look for a broken plan.
    pub notice: Notice,
    /// What to do about a broken plan.
    pub response: Response,
    /// Turns on a deliberate bug: the planner works on the agent's own state instead of a copy, so
    /// the agent believes that its plan has already happened.
    pub leak: bool,
    /// The options for every search that the executor runs.
    pub options: Options,
}

/// Why a search was run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// There was no plan, or it had finished.
    Afresh,
    /// The plan broke, and the problem's own tasks were planned again.
    Replan,
    /// The plan broke, and this task above the current action was planned again.
    HandUp(Call),
    /// The plan broke, and this task was planned to make up for it.
    Compensate(Call),
    /// A plan of higher priority became possible.
    TakeOver,
}

/// Something that happened during a tick. One tick can report several.
#[derive(Clone, Debug)]
pub enum Event {
    /// The rest of the game made these changes to the world.
    Disturbed(Vec<Change>),
    /// A `search` was run to its end for this `reason`. If it found a plan, that is the new course.
    Planned { reason: Reason, search: Rc<Search> },
    /// The plan is sound and nothing outranks it.
    Kept,
    /// A check of the plan found that it cannot run.
    Noticed(Flaw),
    /// An action had a tick. It was `wasted` if the action failed, or if the plan could no longer
    /// succeed in the real world.
    Acted { call: Call, progress: Progress, wasted: bool },
    /// There is no plan, or it is empty.
    Idled,
}

/// Running totals, for comparing policies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many ticks have been run.
    pub ticks: u32,
    /// How many [`Event::Acted`] events were wasted.
    pub wasted: u32,
    /// Plans dropped before their end.
    pub replans: u32,
    /// How many searches have been run.
    pub searches: u32,
    /// The steps of all those searches.
    pub steps: u64,
}

/// An agent that plans with HTN, carries the plan out, and plans again when it has to.
#[derive(Clone, Debug)]
pub struct Executor {
    pub(crate) problem: Rc<Problem>,
    policy: Rc<Policy>,
    /// The world that it acts in.
    pub world: World,
    /// What the agent takes the real state to be. Only a leak makes it differ.
    pub belief: State,
    /// The plan that it is following. `None` before its first search, and if the last found none.
    pub course: Option<Course>,
    /// What it has done so far.
    pub tally: Tally,
    /// The last tick on which it planned from the top.
    planned_at: u32,
    /// Its latest search from the top, which makes the next one quicker to start.
    latest: Option<Rc<Search>>,
    pub(crate) recall: Option<Recall>,
}

type Report<'a> = &'a mut dyn FnMut(&Executor, Event);

impl Executor {
    /// An agent with no plan yet, which believes the world's state. The problem's own starting
    /// state is not used.
    pub fn new(problem: Rc<Problem>, world: World, policy: Policy) -> Self {
        Self {
            problem,
            policy: Rc::new(policy),
            belief: world.state.clone(),
            world,
            course: None,
            tally: Tally::default(),
            planned_at: 0,
            latest: None,
            recall: None,
        }
    }

    /// The policy that it was made with.
    pub fn policy(&self) -> &Policy {
        &self.policy
    }

    /// Runs one tick. `disturbances` are what the rest of the game did since the last. `report` is
    /// given each event as it happens, with the executor as it is at that moment.
    pub fn tick(&mut self, disturbances: &[&[Effect]], report: Report) -> Result<(), Fault> {
        self.tally.ticks += 1;
        let mut changed = false;
        for effects in disturbances {
            changed |= self.disturb(effects, report)?;
        }
        self.look(changed, report)?;
        if self.next_action().is_none() && self.planned_at != self.tally.ticks {
            self.plan(Reason::Afresh, report);
        }
        self.act(report)
    }

    /// The action that is under way or about to start. `None` if the plan has none left.
    pub fn next_action(&self) -> Option<&Call> {
        self.course.as_ref()?.remaining().next()
    }

    fn disturb(&mut self, effects: &[Effect], report: Report) -> Result<bool, Fault> {
        let changes = apply(effects, &mut self.world.state, &[])?;
        self.learn(&changes);
        let has_changed = !changes.is_empty();
        report(self, Event::Disturbed(changes));
        Ok(has_changed)
    }

    fn learn(&mut self, changes: &[Change]) {
        for change in changes {
            self.belief.set(change.fact.clone(), change.to);
        }
    }

    fn look(&mut self, changed: bool, report: Report) -> Result<(), Fault> {
        let is_starting = self.course.as_ref().is_some_and(|course| course.ticks == 0);
        if self.looks_at_whole_plan(changed) {
            self.check(usize::MAX, report)
        } else if self.policy.notice == Notice::BeforeAction && is_starting {
            self.check(1, report)
        } else {
            Ok(())
        }
    }

    pub(crate) fn looks_at_whole_plan(&self, changed: bool) -> bool {
        match self.policy.notice {
            Notice::BeforeAction => false,
            Notice::Sensors => changed,
            Notice::Every(period) => self.tally.ticks.is_multiple_of(period.max(1)),
        }
    }

    /// Checks that the next `ahead` actions can run, and responds if one cannot. If they can, and
    /// `ahead` is more than one, it also looks for a better plan.
    pub(crate) fn check(&mut self, ahead: usize, report: Report) -> Result<(), Fault> {
        let Some(course) = self.course.clone().filter(|_| self.next_action().is_some()) else {
            return Ok(());
        };
        if let Some(flaw) =
            first_flaw(&self.problem.domain, &self.belief, course.remaining().take(ahead))?
        {
            report(self, Event::Noticed(flaw.clone()));
            self.respond(&flaw.call, report);
        } else if ahead > 1 {
            self.reconsider(&course, report);
        }
        Ok(())
    }

    fn reconsider(&mut self, running: &Course, report: Report) {
        let (search, found) = self.search(None);
        match found
            .filter(|found| found.outranks(running) && !found.remaining().eq(running.remaining()))
        {
            Some(better) => {
                self.tally.replans += 1;
                self.adopt(Reason::TakeOver, search, Some(better), report);
            }
            None => report(self, Event::Kept),
        }
    }

    pub(crate) fn respond(&mut self, at_fault: &Call, report: Report) {
        self.tally.replans += 1;
        let compensation =
            self.world.operator(at_fault).and_then(|operator| operator.compensation.clone());
        match (self.policy.response, self.course.clone(), compensation) {
            (Response::HandUp, Some(broken), _) => {
                // Level 0, the top task, is left to the full replan below.
                for level in (1..broken.depth()).rev() {
                    let tasks = broken.tasks_to_replan(level);
                    let (search, repair) = self.search(Some(&tasks));
                    let repair = repair.map(|repair| broken.with_repair(level, repair));
                    if self.adopt(Reason::HandUp(tasks[0].clone()), search, repair, report) {
                        return;
                    }
                }
            }
            (Response::Compensate, _, Some(task)) => {
                let (search, found) = self.search(Some(std::slice::from_ref(&task)));
                if self.adopt(Reason::Compensate(task), search, found, report) {
                    return;
                }
            }
            _ => {}
        }
        self.plan(Reason::Replan, report);
    }

    pub(crate) fn plan(&mut self, reason: Reason, report: Report) {
        self.planned_at = self.tally.ticks;
        let (search, found) = self.search(None);
        self.adopt(reason, search, found, report);
    }

    /// Plans these tasks, or else the problem's own.
    fn search(&mut self, tasks: Option<&[Call]>) -> Found {
        self.tally.searches += 1;
        let found = match tasks {
            None => self.search_from_top(),
            Some(tasks) => {
                let problem =
                    Problem { network: Network::in_order(tasks), ..Problem::clone(&self.problem) };
                let search =
                    Search::from_state(problem.into(), self.start(), self.policy.options.clone());
                finished(search, self.tally.searches)
            }
        };
        self.tally.steps += found.0.steps();
        found
    }

    fn search_from_top(&mut self) -> Found {
        let (problem, options) = (&self.problem, &self.policy.options);
        if let Some(found) =
            self.recall.as_ref().and_then(|own| own.find(problem, options, &self.belief))
        {
            return found;
        }
        let search = match self.latest.take().filter(|own| Rc::ptr_eq(own.problem(), problem)) {
            Some(latest) => latest.with_state(self.start()),
            None => Search::from_state(Rc::clone(problem), self.start(), options.clone()),
        };
        // The number only has to differ among the searches within one course. A course holds just
        // one search from the top, so every such search can be number 0.
        let found = finished(search, 0);
        self.latest = Some(Rc::clone(&found.0));
        self.recall.iter().for_each(|own| own.keep(&self.belief, &found));
        found
    }

    fn start(&self) -> State {
        self.belief.clone().at_version_zero()
    }

    /// Makes `found` the plan to follow, and reports the search. Returns whether there is a plan.
    fn adopt(
        &mut self,
        reason: Reason,
        search: Rc<Search>,
        mut found: Option<Course>,
        report: Report,
    ) -> bool {
        if let Some(course) = &mut found {
            // An action that both plans start with carries on.
            if course.remaining().next() == self.next_action() {
                course.ticks = self.course.as_ref().map_or(0, |running| running.ticks);
            }
            if self.policy.leak {
                self.belief = search.state().clone();
            }
        }
        self.course = found;
        report(self, Event::Planned { reason, search });
        self.course.is_some()
    }

    fn act(&mut self, report: Report) -> Result<(), Fault> {
        while self.run_action(report)? {}
        Ok(())
    }

    /// Runs one tick of the next action. Returns whether it took no time, so that the action after
    /// it can follow in the same tick.
    fn run_action(&mut self, report: Report) -> Result<bool, Fault> {
        let (Some(call), Some(course)) = (self.next_action().cloned(), &mut self.course) else {
            report(self, Event::Idled);
            return Ok(false);
        };
        let domain = &self.problem.domain;
        let cannot_succeed = first_flaw(domain, &self.world.state, course.remaining())?.is_some();
        let progress = self.world.run(domain, &call, course.ticks + 1)?;
        let failed = matches!(progress, Progress::Failed(_) | Progress::Mishap(_));
        course.ticks = if let Progress::Working { done, .. } = progress { done } else { 0 };
        course.cursor += usize::from(matches!(progress, Progress::Finished(_)));
        if let Progress::Finished(changes) | Progress::Mishap(changes) = &progress {
            self.learn(changes);
        }
        self.tally.wasted += u32::from(cannot_succeed || failed);
        report(
            self,
            Event::Acted { call: call.clone(), progress, wasted: cannot_succeed || failed },
        );
        if failed {
            self.respond(&call, report);
        }
        let is_instant = self.world.operator(&call).is_some_and(|operator| operator.instant);
        Ok(!failed && is_instant && self.next_action().is_some_and(|next| *next != call))
    }
}

/// Runs a search to its end. `number` is the `search_number` of [`Course::new`].
fn finished(mut search: Search, number: u32) -> Found {
    search.skip(u64::MAX);
    let search = Rc::new(search);
    let course = Course::new(&search, number);
    (search, course)
}
