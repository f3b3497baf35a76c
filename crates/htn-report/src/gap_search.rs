//! The search for gaps in a domain whose game supplies some of its objects.
//!
//! A type that is declared with no objects may have none in the game, or several. So the gap finder
//! runs on the domain as it is, and again with two made-up objects, called stand-ins, in each such
//! type. Each of those runs is a round.

use std::rc::Rc;

use planscope_formats::{Notation, htn};
use planscope_htn::{Change, Fact, GapVerdict, Gaps, MethodId, Options, Problem, TypeId, Value};

use crate::settings::{objects_as_settings, setting_of};

/// How many stand-ins an empty type gets. With two, a preference has something to choose between.
const STAND_INS: usize = 2;
/// If several types are empty, up to this many each get a round in which only that type stays
/// empty.
const MAX_LEFT_EMPTY: usize = 4;

/// A starting state, given as changes to the start of `problem`. That problem may have stand-ins.
pub struct Start {
    pub problem: Rc<Problem>,
    pub changes: Vec<Change>,
    has_stand_ins: bool,
}

impl Start {
    /// The settings that supply its stand-ins.
    pub fn objects(&self) -> Vec<(String, String)> {
        if self.has_stand_ins { objects_as_settings(&self.problem) } else { Vec::new() }
    }

    /// The settings that give this start.
    pub fn settings(&self) -> Vec<(String, String)> {
        [self.objects(), self.facts()].concat()
    }

    fn facts(&self) -> Vec<(String, String)> {
        let notation = Notation::new(&self.problem.domain);
        self.changes.iter().map(|change| setting_of(&change.fact, change.to, &notation)).collect()
    }
}

/// A [`Gaps`] for each set of objects that is worth trying. Its methods combine their results.
pub struct GapSearch {
    /// The first has the problem as it is, and the last has the most stand-ins.
    rounds: Vec<(Rc<Problem>, Gaps)>,
    turn: usize,
}

impl GapSearch {
    /// The rounds share `max_states` equally.
    pub fn new(problem: &Rc<Problem>, options: &Options, max_states: usize) -> Self {
        let empty = empty_types(problem);
        let all_but = |left: &TypeId| empty.iter().copied().filter(|other| other != left).collect();
        let mut filled: Vec<Vec<TypeId>> = empty.iter().take(MAX_LEFT_EMPTY).map(all_but).collect();
        filled.push(empty);
        filled.retain(|types| !types.is_empty());
        let wider = filled.iter().filter_map(|types| with_stand_ins(problem, types)).map(Rc::new);
        let problems: Vec<_> =
            [Rc::clone(problem)].into_iter().chain(wider).take(max_states.max(1)).collect();
        let share = max_states / problems.len();
        let round = |own: Rc<Problem>| (Rc::clone(&own), Gaps::new(own, options, share));
        Self { rounds: problems.into_iter().map(round).collect(), turn: 0 }
    }

    /// Takes one step of the next round in turn. Returns false once there is nothing left to do.
    pub fn step(&mut self) -> bool {
        self.turn = (self.turn + 1) % self.rounds.len();
        self.rounds[self.turn].1.step();
        !self.is_done()
    }

    fn each(&self) -> impl Iterator<Item = &Gaps> {
        self.rounds.iter().map(|(_, gaps)| gaps)
    }

    pub fn is_done(&self) -> bool {
        self.each().all(Gaps::is_done)
    }

    /// Whether every case has been tried. That is never so if there are stand-ins, as a game may
    /// supply more objects than those.
    pub fn is_exhaustive(&self) -> bool {
        matches!(&self.rounds[..], [(_, only)] if only.is_exhaustive())
    }

    pub fn tried(&self) -> usize {
        self.each().map(Gaps::tried).sum()
    }

    pub fn planned_total(&self) -> usize {
        self.each().map(Gaps::planned_total).sum()
    }

    pub fn count(&self, verdict: GapVerdict) -> usize {
        self.each().map(|gaps| gaps.count(verdict)).sum()
    }

    /// The simplest starts with this verdict, from every round. A start that differs from an
    /// earlier one only by its stand-ins is left out.
    pub fn simplest(&self, verdict: GapVerdict) -> Vec<Start> {
        let (mut starts, mut listed) = (Vec::new(), Vec::new());
        for (round, gaps) in self.each().enumerate() {
            for start in gaps.simplest(verdict).into_iter().map(|own| self.start(round, own)) {
                let facts = start.facts();
                if !listed.contains(&facts) {
                    listed.push(facts);
                    starts.push(start);
                }
            }
        }
        starts
    }

    /// The methods that no plan of any round has used, each with the start of the last round in
    /// which it came nearest to being used.
    pub fn unused_methods(&self) -> Vec<(MethodId, Option<Start>)> {
        let mut lists: Vec<_> = self.each().map(Gaps::unused_methods).collect();
        let last = lists.pop().unwrap_or_default().into_iter();
        last.filter(|(id, _)| {
            lists.iter().all(|list| list.binary_search_by_key(id, |own| own.0).is_ok())
        })
        .map(|(id, nearest)| (id, nearest.map(|changes| self.start(lists.len(), changes))))
        .collect()
    }

    /// The problem of the round with the most stand-ins, and the values that it tried for each
    /// fact.
    pub fn values_tried(&self) -> (&Problem, Vec<(Fact, Vec<Value>)>) {
        let (problem, gaps) = &self.rounds[self.rounds.len() - 1];
        (problem, gaps.values_tried())
    }

    fn start(&self, round: usize, changes: Vec<Change>) -> Start {
        Start { problem: Rc::clone(&self.rounds[round].0), changes, has_stand_ins: round > 0 }
    }
}

/// The types that have no objects, and no subtypes either.
fn empty_types(problem: &Problem) -> Vec<TypeId> {
    let ids = || (0..problem.domain.types.len() as u32).map(TypeId);
    let mut is_parent = vec![false; problem.domain.types.len()];
    ids()
        .filter_map(|id| problem.lineage(id).nth(1))
        .for_each(|parent| is_parent[parent.0 as usize] = true);
    ids().filter(|&id| problem.domain[id].objects.is_empty() && !is_parent[id.0 as usize]).collect()
}

/// The problem with stand-ins in these types: `Bush` gets `bush_1` and `bush_2`. `None` if the
/// problem cannot take those objects.
fn with_stand_ins(problem: &Problem, types: &[TypeId]) -> Option<Problem> {
    let domain = &problem.domain;
    let is_free = |name: &String| {
        !domain.objects.contains(name) && Notation::new(domain).find_variable(name).is_none()
    };
    let mut names = Vec::new();
    for &id in types {
        let numbered = (1..).map(|number| format!("{}_{number}", domain[id].name.to_lowercase()));
        names.extend(numbered.filter(is_free).take(STAND_INS).map(|name| (id, name)));
    }
    let mut objects = problem.supplied_objects();
    objects.extend(names.iter().map(|(id, name)| (*id, name.as_str())));
    htn::with_objects(problem, &objects).ok()
}
