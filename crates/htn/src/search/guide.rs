//! How the search shares its effort with the [route finder](crate::routes).
//!
//! The route finder makes no steps of its own. Instead, the steps that the search wastes on dead
//! ends earn it *turns*, each a fixed amount of work. So it never runs on a problem that the search
//! solves at once. It also gets turns when the search has found a plan that looks roundabout.

use std::{cell::RefCell, rc::Rc};

use super::{Next, Search};
use crate::{
    Observer, Options, Plan, Problem, State, Strategy,
    routes::{FindsRoutes, Report, Route, Work, route_finder},
};

/// The first so many wasted steps earn no turns, so that a short search is never interrupted.
const HEAD_START: u64 = 4096;
const WORK_PER_TURN: Work = 20_000;
/// Each early turn is earned by this many steps, which gives the route finder nearly all the time.
pub(super) const STEPS_PER_TURN: u64 = 64;
const EARLY_TURNS: u64 = 1_000;
/// Later turns come less often. The search keeps about a third of the time, as it may yet succeed.
const STEPS_PER_LATER_TURN: u64 = 512;
/// The most turns that one step gives. They take about a hundredth of a second.
const MAX_TURNS_AT_ONCE: usize = 200;
/// If a plan has fewer actions than this, no shorter one is looked for.
const SHORT_PLAN: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Guide {
    finder: Rc<RefCell<SharedFinder>>,
    /// How many turns this copy of the search has given.
    turns: usize,
    /// What the route finder knew after that many turns.
    report: Report,
    /// Once a plan or a route is known, the turn at which to stop looking for a shorter one.
    last_turn: Option<usize>,
    has_handed_over: bool,
}

/// Copies of a search share one route finder. A copy that is behind reads what it had reported by
/// then, so going over the same steps again gives the same events, and takes no work.
#[derive(Debug)]
struct SharedFinder {
    finder: Box<dyn FindsRoutes>,
    reports: Vec<Report>,
}

impl Guide {
    /// `None` unless both the problem and the options allow route finding.
    pub fn new(problem: &Rc<Problem>, start: &State, options: &Options) -> Option<Box<Self>> {
        let finder =
            options.restarts().then(|| route_finder(problem, start, options.max_memory / 2))??;
        Some(Box::new(Self {
            finder: Rc::new(RefCell::new(SharedFinder { finder, reports: Vec::new() })),
            turns: 0,
            report: Report::default(),
            last_turn: None,
            has_handed_over: false,
        }))
    }

    pub fn estimated_bytes(&self) -> u64 {
        self.report.bytes + self.turns as u64 * 48
    }

    fn is_done(&self) -> bool {
        self.report.is_final || self.last_turn.is_some_and(|last| self.turns >= last)
    }

    fn give_turns(&mut self, turns: usize) {
        let route_length = |report: &Report| report.route.as_ref().map(|route| route.actions);
        for _ in 0..turns {
            if self.is_done() {
                return;
            }
            let (known, report) = (route_length(&self.report), self.next_report());
            (self.report, self.turns) = (report, self.turns + 1);
            if let Some(actions) = route_length(&self.report).filter(|&new| Some(new) != known) {
                self.allow_for_shortening(actions);
            }
        }
    }

    fn next_report(&self) -> Report {
        let SharedFinder { finder, reports } = &mut *self.finder.borrow_mut();
        if reports.len() == self.turns {
            reports.push(finder.work(WORK_PER_TURN));
        }
        reports[self.turns].clone()
    }

    /// Sets how long to go on looking for a shorter plan. That is more worthwhile the longer the
    /// known plan is, and the longer it took to find.
    fn allow_for_shortening(&mut self, actions: usize) {
        let for_length = actions.saturating_mul(4).clamp(MAX_TURNS_AT_ONCE, 16_000);
        self.last_turn = Some(self.turns + self.turns.min(2_000) + for_length);
    }

    /// Hands the route over once the route finder is done. A plan that the search has found respects
    /// the author's order of methods, so it is kept unless the route saves a third of its actions.
    fn take_route(&mut self, known: Option<&Plan>) -> Option<Rc<Route>> {
        let is_worthwhile = |route: &Rc<Route>| {
            known.is_none_or(|plan| route.actions * 3 <= plan.actions.len() * 2)
        };
        let route = self.report.route.clone().filter(is_worthwhile).filter(|_| self.is_done())?;
        (!std::mem::replace(&mut self.has_handed_over, true)).then_some(route)
    }
}

impl Search {
    /// Gives the route finder the turns that it has earned. If it then has a route, or has shown
    /// that there is no plan, acting on that takes the place of this step.
    #[cold]
    pub(super) fn consult_guide(&mut self, observer: &mut impl Observer) -> Option<Next> {
        let guide = self.guide.as_mut().filter(|_| self.route.is_none())?;
        // Each task that is still in the tree accounts for about four useful steps. But a search
        // that is lost in endless recursion undoes nothing, so an eighth of all steps always count.
        let wasted = self.steps.saturating_sub(4 * self.stack.len() as u64).max(self.steps / 8);
        // One step that finishes or undoes a deep recursion takes as long as many ordinary ones.
        let effort = wasted.max(self.stack.undone() / 16);
        let effort = effort.saturating_sub(HEAD_START);
        let earned = (effort / STEPS_PER_TURN).min(EARLY_TURNS + effort / STEPS_PER_LATER_TURN);
        let owed = (earned as usize).saturating_sub(guide.turns);
        let least = if guide.last_turn.is_some() { 2 } else { 0 };
        guide.give_turns(owed.clamp(least, MAX_TURNS_AT_ONCE));
        self.take_advice(observer)
    }

    /// Called when the search is about to give up at its limit on nesting. It keeps the search going
    /// for as long as the route finder has work to do, and returns `None` once that has none.
    pub(super) fn wait_for_guide(&mut self, observer: &mut impl Observer) -> Option<Next> {
        let guide = self.guide.as_mut().filter(|_| self.restarts.limit_reached().is_some())?;
        guide.give_turns(MAX_TURNS_AT_ONCE);
        let is_done = guide.is_done();
        self.take_advice(observer).or_else(|| (!is_done).then(|| self.restart(observer)))
    }

    /// Called when the search is about to return a plan. If a task in the plan contains itself,
    /// there may be a much shorter one. The plan is then kept as the best so far, and the search
    /// goes on. Returns `None` if the plan should be returned as it is.
    pub(super) fn look_for_shorter(
        &mut self,
        plan: &Plan,
        observer: &mut impl Observer,
    ) -> Option<Next> {
        let guide = self.guide.as_mut().filter(|_| self.route.is_none())?;
        if self.findings.best.is_none() {
            let tasks = self.problem.domain.tasks.len();
            if plan.actions.len() < SHORT_PLAN || !plan.has_task_inside_itself(tasks) {
                return None;
            }
            if guide.last_turn.is_none() {
                guide.allow_for_shortening(plan.actions.len());
            }
            guide.give_turns(MAX_TURNS_AT_ONCE);
        }
        if !guide.is_done() {
            return Some(self.look_for_cheaper(plan.clone(), observer));
        }
        let route = guide.take_route(Some(plan))?;
        (self.findings.best, self.findings.improved_at) =
            (Some(Rc::new(plan.clone())), Some(self.steps - 1));
        Some(self.start_route(route, observer))
    }

    fn take_advice(&mut self, observer: &mut impl Observer) -> Option<Next> {
        let (guide, best) = (self.guide.as_mut()?, self.findings.best.as_deref());
        if let Some(route) = guide.take_route(best) {
            return Some(self.start_route(route, observer));
        }
        let has_looked_enough =
            best.is_some() && guide.is_done() && self.options.strategy != Strategy::Cheapest;
        (has_looked_enough || guide.report.rules_out_plan).then(|| self.stop(None, observer))
    }
}
