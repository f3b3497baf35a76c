//! The route finder: a second search, for problems whose methods give little guidance.
//!
//! The lesson's search binds all of a method's variables at once, and goes depth first. That is
//! quick when the methods know the way. When they do not, it guesses variables that nothing has
//! narrowed down yet, or wanders for thousands of actions. The route finder works differently:
//!
//! 1. [`stages`] cuts each method into one stage for each subtask, so that a variable stays unbound
//!    until some stage needs it, and is forgotten after the last stage that does.
//! 2. [`grounding`] fills in the objects. That gives a [`grammar`], which has no variables.
//! 3. [`chart`] searches the grammar. It works on each task only once in each state, however many
//!    methods ask for it, so recursion is never exponential.
//! 4. An [`explorer`] decides where to search next: by depth, or by the [`distance`] that is left.
//!
//! The result is only a [`Route`]: which method to use for each task. The lesson's search then
//! follows it and tests every condition itself, so a bug here cannot produce an invalid plan.

mod chart;
mod condition;
mod distance;
mod explorer;
mod grammar;
mod grounding;
mod rule_index;
mod stages;

use std::{collections::VecDeque, fmt::Debug, rc::Rc};

use self::{
    distance::Relaxation,
    explorer::{Explorer, Priority, Progress},
    grammar::Grammar,
    grounding::Grounding,
    stages::Stages,
};
use crate::{MethodId, Problem, State, Value};

/// Effort, counted and not timed, so that a search is the same on every machine. One unit is about
/// as much as looking at one fact.
pub(crate) type Work = u64;

/// The method for each compound task of a plan, in the order that the tasks come up.
#[derive(Debug)]
pub(crate) struct Route {
    /// Each method, with the values of its free variables.
    pub methods: Vec<(MethodId, Vec<Value>)>,
    /// How many actions the plan has.
    pub actions: usize,
}

/// What a route finder knows so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    /// The shortest route that it has found.
    pub route: Option<Rc<Route>>,
    /// Whether more work would change nothing.
    pub is_final: bool,
    /// Whether it has tried everything, and found that there is no plan.
    pub rules_out_plan: bool,
    /// An estimate of the memory that it holds.
    pub bytes: u64,
}

/// The route finder, behind a trait so that only programs which ask for it carry its code.
pub(crate) trait FindsRoutes: Debug {
    /// Does about this much more work.
    fn work(&mut self, work: Work) -> Report;
}

struct RouteFinding {
    start: fn(Rc<Problem>, State, u64) -> Box<dyn FindsRoutes>,
}

/// A route finder that may use up to `max_bytes`. `None` unless `start` allows route finding.
pub(crate) fn route_finder(
    problem: &Rc<Problem>,
    start: &State,
    max_bytes: u64,
) -> Option<Box<dyn FindsRoutes>> {
    let finding: &RouteFinding = start.route_finding?.downcast_ref()?;
    Some((finding.start)(Rc::clone(problem), start.clone(), max_bytes))
}

impl Problem {
    /// Lets a search that has [restarts](crate::Options::restart) look for a short route when the
    /// methods give it little guidance. The HDDL reader does this for every problem, as the order
    /// of HDDL's methods states no preference.
    pub fn allow_route_finding(&mut self) {
        self.start.route_finding = Some(&RouteFinding {
            start: |problem, start, max_bytes| {
                Box::new(RouteFinder {
                    problem,
                    start,
                    max_bytes,
                    phase: Phase::Unprepared,
                    work_given: 0,
                    work_done: 0,
                    report: Report::default(),
                })
            },
        });
    }
}

/// Preparing cannot be paused, so it waits until this much work has been given for each object,
/// fact and subtask of the problem.
const WORK_TO_PREPARE: Work = 200;
/// Following a route takes about this much memory for each rule that it uses. A chart stores a
/// task's work once however often a route repeats it, so a small chart can hold a route that is too
/// long for any memory.
const BYTES_PER_RULE: u64 = 256;

#[derive(Debug)]
struct RouteFinder {
    problem: Rc<Problem>,
    start: State,
    max_bytes: u64,
    phase: Phase,
    work_given: Work,
    work_done: Work,
    report: Report,
}

enum Phase {
    Unprepared,
    Grounding(Box<Grounding>),
    /// The explorers take turns, as each is the best of them on some problems.
    Exploring {
        grammar: Rc<Grammar>,
        stages: Rc<Stages>,
        explorers: VecDeque<Explorer>,
    },
    Ended,
}

impl Debug for Phase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Phase").finish_non_exhaustive()
    }
}

impl FindsRoutes for RouteFinder {
    fn work(&mut self, work: Work) -> Report {
        self.work_given += work;
        while self.work_done < self.work_given && !self.report.is_final {
            self.advance();
            self.report.is_final = matches!(self.phase, Phase::Ended);
        }
        self.report.clone()
    }
}

impl RouteFinder {
    fn advance(&mut self) {
        let phase = std::mem::replace(&mut self.phase, Phase::Ended);
        self.report.bytes = 0;
        self.phase = match phase {
            Phase::Unprepared if self.work_done == 0 => {
                self.work_done = WORK_TO_PREPARE * (1 + self.size_of_problem());
                Some(Phase::Unprepared)
            }
            Phase::Unprepared => Grounding::new(&self.problem, &self.start)
                .map(|grounding| Phase::Grounding(Box::new(grounding))),
            Phase::Grounding(grounding) => self.ground(grounding),
            Phase::Exploring { grammar, stages, explorers } => {
                self.explore(grammar, stages, explorers)
            }
            Phase::Ended => None,
        }
        .unwrap_or(Phase::Ended);
    }

    fn size_of_problem(&self) -> u64 {
        let domain = &self.problem.domain;
        let networks = domain.methods.iter().map(|method| &method.network);
        let subtasks = networks.chain([&self.problem.network]).map(|own| own.subtasks.len());
        let facts = (0..domain.variables.len() as u32).map(crate::VariableId);
        let facts = facts.map(|variable| self.start.count(variable));
        (domain.objects.len() + subtasks.chain(facts).sum::<usize>()) as u64
    }

    fn ground(&mut self, mut grounding: Box<Grounding>) -> Option<Phase> {
        self.work_done += grounding.advance(self.work_given - self.work_done)?;
        // Half of the memory is kept for the explorers.
        if grounding.bytes() > self.max_bytes / 2 {
            return None;
        }
        self.report.bytes = grounding.bytes();
        if !grounding.is_done() {
            return Some(Phase::Grounding(grounding));
        }
        let (mut grammar, stages) = grounding.finish();
        self.work_done += distance::drop_unusable_rules(&mut grammar);
        let (relaxation, grammar) = (Rc::new(Relaxation::of(&grammar)), Rc::new(grammar));
        let explorer = |priority| Explorer::new(priority, &grammar, &relaxation);
        let explorers = Priority::FIRST.map(explorer).into();
        Some(Phase::Exploring { grammar, stages, explorers })
    }

    fn explore(
        &mut self,
        grammar: Rc<Grammar>,
        stages: Rc<Stages>,
        mut explorers: VecDeque<Explorer>,
    ) -> Option<Phase> {
        const TURN: Work = 20_000;
        let mut explorer = explorers.pop_front()?;
        let shortest = self.report.route.as_ref().map_or(usize::MAX, |route| route.actions);
        let progress = explorer.explore(TURN, shortest);
        let work = std::mem::take(&mut explorer.chart.work);
        self.work_done += work;
        match progress {
            Progress::Searching => {
                // One estimate can take far longer than a turn. So the explorer that has worked
                // least goes next, which lets the others catch up.
                explorer.work_so_far += work * explorer.handicap();
                let place =
                    explorers.partition_point(|own| own.work_so_far <= explorer.work_so_far);
                explorers.insert(place, explorer);
            }
            Progress::Found(plan) => {
                if let Some(rules) = explorer.chart.rules_of(plan, self.max_bytes / BYTES_PER_RULE)
                {
                    self.report.route = Some(Rc::new(grammar.route(&rules, &stages)));
                }
                if explorer.priority == Priority::Shortest {
                    return None;
                }
                if let Some(successor) = explorer.successor() {
                    explorers.push_front(successor);
                }
            }
            Progress::TriedEverything if self.report.route.is_none() => {
                // Unordered subtasks were only tried in their written order, so this proves that
                // there is no plan only under total order.
                self.report.rules_out_plan = self.problem.is_totally_ordered();
                return None;
            }
            Progress::TriedEverything => {}
        }
        let bytes = |explorers: &VecDeque<Explorer>| {
            grammar.bytes() + explorers.iter().map(Explorer::bytes).sum::<u64>()
        };
        while bytes(&explorers) > self.max_bytes {
            let largest = (0..explorers.len()).max_by_key(|&index| explorers[index].bytes())?;
            explorers.remove(largest);
        }
        self.report.bytes = bytes(&explorers);
        Some(Phase::Exploring { grammar, stages, explorers })
    }
}
