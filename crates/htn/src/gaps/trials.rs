//! Plans from one starting state at a time, and keeps what each search shows.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    GapVerdict,
    facts::{Edit, VariedFacts, fingerprint_of},
    follower::Follower,
    methods::MethodUse,
    thresholds::Thresholds,
};
use crate::{Options, Outcome, Search, fingerprint::Fingerprint};

const STEPS_PER_SEARCH: u64 = 5_000;

/// The result of planning from one state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub verdict: GapVerdict,
    /// A digest of how each comparison of a starting number came out.
    pub comparisons: Fingerprint,
}

#[derive(Clone, Debug)]
pub(super) struct Trials {
    facts: Rc<VariedFacts>,
    options: Options,
    results: FxHashMap<Fingerprint, Trial>,
    thresholds: Thresholds,
    methods: MethodUse,
}

impl Trials {
    pub fn new(facts: Rc<VariedFacts>, options: &Options) -> Self {
        let max_steps = options.max_steps.or(Some(STEPS_PER_SEARCH));
        Self {
            options: Options { max_steps, ..options.clone() },
            results: FxHashMap::default(),
            thresholds: Thresholds::new(Rc::clone(&facts)),
            methods: MethodUse::new(&facts.problem.domain),
            facts,
        }
    }

    pub fn thresholds(&self) -> &Thresholds {
        &self.thresholds
    }

    pub fn methods(&self) -> &MethodUse {
        &self.methods
    }

    /// The result for a state that has been planned from before.
    pub fn known(&self, edits: &[Edit]) -> Option<Trial> {
        self.results.get(&fingerprint_of(edits)).copied()
    }

    pub fn run(&mut self, edits: &[Edit]) -> Trial {
        let (problem, state) = (Rc::clone(&self.facts.problem), self.facts.state_with(edits));
        let mut search =
            Search::from_state(problem, state.without_route_finding(), self.options.clone());
        let has_numbers = self.facts.own_values().iter().any(|own| own.number().is_some());
        let mut follower =
            has_numbers.then(|| Follower::new(&self.facts, &mut self.thresholds, &search));

        let (shared_edits, mut latest) = (Rc::from(edits), None);
        while search.step(&mut latest) {
            let Some(event) = latest.take() else { continue };
            self.methods.note_event(&event, &search, &shared_edits);
            if let Some(follower) = &mut follower {
                follower.follow(event, &search);
            }
        }
        let verdict = match search.result() {
            Some(Ok(Outcome::Plan(plan))) => {
                self.methods.note_plan(plan, &shared_edits);
                GapVerdict::Planned
            }
            Some(Ok(Outcome::Limit(_))) | None => GapVerdict::Unknown,
            Some(Ok(Outcome::NoPlan) | Err(_)) => GapVerdict::Gap,
        };
        let comparisons = follower.as_ref().map(Follower::comparisons).unwrap_or_default();
        let trial = Trial { verdict, comparisons };
        self.results.insert(fingerprint_of(edits), trial);
        trial
    }
}
