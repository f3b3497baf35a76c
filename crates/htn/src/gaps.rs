//! Finds the gaps in a domain: starting states from which there is no plan.
//!
//! Booleans and objects have few values, but a number has too many to try. So each search is
//! watched, to learn which values of the starting numbers would have sent it another way:
//!
//! ```text
//! take a starting state that has not been tried        candidates
//! plan from it, following each number to its uses      follower
//! turn each comparison into a threshold                thresholds
//! choose values at and between the thresholds          numbers
//! if there was no plan, undo each needless change      shrinking
//! list the result, unless it repeats another           cases
//! ```
//!
//! This is known as concolic testing. What is learnt only suggests where to look: every verdict
//! comes from a real search.

mod candidates;
mod cases;
mod choices;
mod facts;
mod follower;
mod linear;
mod methods;
mod numbers;
mod quantity;
mod shadow;
mod shrinking;
mod thresholds;
mod trials;

use std::{collections::BTreeSet, rc::Rc};

use rustc_hash::FxHashSet;

use self::{
    candidates::Candidates,
    cases::Cases,
    facts::{Edit, VariedFacts, fingerprint_of},
    shrinking::Shrinking,
    trials::{Trial, Trials},
};
use crate::{Change, Fact, MethodId, Options, Problem, Value, fingerprint::Fingerprint};

/// A step ends after passing over this many states that were tried before, so that it stays short.
const MAX_REPEATS_PER_STEP: usize = 64;
/// Simplifying the cases of each verdict may take `max_states` searches, or this many if that is
/// more.
const MIN_SHRINKING_SEARCHES: usize = 500;

/// What came of planning from one starting state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GapVerdict {
    /// There is a plan.
    Planned,
    /// The search reached a limit, so a plan may exist.
    Unknown,
    /// There is no plan, or arithmetic with no answer stopped the search.
    Gap,
}

/// A resumable search for starting states that have no plan.
///
/// It varies the first 200 facts of the domain. The same problem, options and number of steps
/// always give the same results, and every result can be read between any two steps.
///
/// ```
/// use planscope_htn::{GapVerdict, Gaps, Options};
///
/// let source = "state { coins = 9 } action Pay { needs coins != 4 } plan Pay";
/// let problem = planscope_formats::read(source).unwrap().problem;
/// let mut gaps = Gaps::new(problem.into(), &Options::default(), 100);
/// while gaps.step() {}
///
/// let simplest = gaps.simplest(GapVerdict::Gap);
/// assert_eq!(simplest[0][0].to.number(), Some(4.into()));
/// ```
#[derive(Clone, Debug)]
pub struct Gaps {
    facts: Rc<VariedFacts>,
    max_states: usize,
    candidates: Candidates,
    trials: Trials,
    /// The states that count as tried. Those that only served to simplify a case do not.
    tried: FxHashSet<Fingerprint>,
    /// For each varied fact, the values that it has been given.
    values_tried: Vec<BTreeSet<Value>>,
    /// Indexed by [`GapVerdict`].
    tallies: [Tally; 3],
    shrinking: Option<Shrinking>,
    is_done: bool,
    is_exhaustive: bool,
}

/// What is known about the states that have one verdict.
#[derive(Clone, Debug, Default)]
struct Tally {
    count: usize,
    cases: Cases,
    shrinking_searches: usize,
}

impl Gaps {
    /// Prepares to try at most `max_states` states, and at least the problem's own. Each search
    /// gets 5,000 steps, unless `options` has a limit of its own.
    pub fn new(problem: Rc<Problem>, options: &Options, max_states: usize) -> Self {
        let (facts, max_states) = (Rc::new(VariedFacts::of(problem)), max_states.max(1));
        let trials = Trials::new(Rc::clone(&facts), options);
        Self {
            candidates: Candidates::new(Rc::clone(&facts), trials.thresholds(), max_states),
            values_tried: facts.own_values().iter().map(|&own| BTreeSet::from([own])).collect(),
            facts,
            max_states,
            trials,
            tried: FxHashSet::default(),
            tallies: Default::default(),
            shrinking: None,
            is_done: false,
            is_exhaustive: false,
        }
    }

    /// Runs at most one search. Returns false once there is nothing left to do.
    pub fn step(&mut self) -> bool {
        if let Some(shrinking) = self.shrinking.take() {
            self.continue_shrinking(shrinking);
        } else if !self.is_done {
            self.try_next_state();
        }
        !self.is_done
    }

    /// Whether there is nothing left to do.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// How many different states have been tried. Searches that simplify a case are not counted.
    pub fn tried(&self) -> usize {
        self.tried.len()
    }

    /// An estimate of how many states will have been tried in the end. It grows as thresholds are
    /// found, and is never less than [`Self::tried`].
    pub fn planned_total(&self) -> usize {
        if self.is_done {
            return self.tried();
        }
        self.candidates.combinations().max(self.tried() + 1).min(self.max_states)
    }

    /// Whether every combination of the values worth trying has been tried. It is false before the
    /// end, if only a sample of them was tried, and if any fact or threshold had to be left out.
    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// How many of the states tried had this verdict.
    pub fn count(&self, verdict: GapVerdict) -> usize {
        self.tallies[verdict as usize].count
    }

    /// Up to 12 states with this verdict, as changes to the problem's own starting state. Those
    /// with the fewest changes come first.
    ///
    /// Leaving out any one change gives another verdict. A state is listed only once that has been
    /// confirmed, which can be some steps after it is counted.
    pub fn simplest(&self, verdict: GapVerdict) -> Vec<Vec<Change>> {
        let cases = self.tallies[verdict as usize].cases.simplest(&self.facts);
        cases.into_iter().map(|edits| self.facts.changes(edits)).collect()
    }

    /// The methods that no plan has used, each with the state in which it came nearest to being
    /// used. The state is `None` if the method's task was never reached.
    pub fn unused_methods(&self) -> Vec<(MethodId, Option<Vec<Change>>)> {
        let unused = self.trials.methods().unused();
        unused.map(|(id, edits)| (id, edits.map(|edits| self.facts.changes(edits)))).collect()
    }

    /// Each varied fact with the values that it has been given, in rising order.
    pub fn values_tried(&self) -> Vec<(Fact, Vec<Value>)> {
        let values = self.values_tried.iter().map(|values| values.iter().copied().collect());
        self.facts.all().iter().cloned().zip(values).collect()
    }

    fn try_next_state(&mut self) {
        for _ in 0..MAX_REPEATS_PER_STEP {
            let Some(edits) = self.candidates.next(self.trials.thresholds()) else {
                self.is_done = true;
                self.is_exhaustive = !self.candidates.is_sample()
                    && self.facts.is_complete()
                    && self.trials.thresholds().is_complete();
                return;
            };
            if self.tried.contains(&fingerprint_of(&edits)) {
                continue;
            }
            if self.tried() == self.max_states {
                self.is_done = true;
            } else {
                self.try_state(edits);
            }
            return;
        }
    }

    fn try_state(&mut self, edits: Vec<Edit>) {
        let trial = self.trial(&edits);
        self.tried.insert(fingerprint_of(&edits));
        for edit in &edits {
            self.values_tried[edit.fact].insert(edit.to);
        }
        let tally = &mut self.tallies[trial.verdict as usize];
        tally.count += 1;
        let can_shrink = tally.shrinking_searches < self.max_states.max(MIN_SHRINKING_SEARCHES);
        if can_shrink && !tally.cases.has_part_of(&edits) {
            self.continue_shrinking_without_searching(Shrinking::new(edits, trial));
        }
    }

    /// Plans from a state, unless its result is already known.
    fn trial(&mut self, edits: &[Edit]) -> Trial {
        if let Some(known) = self.trials.known(edits) {
            return known;
        }
        let trial = self.trials.run(edits);
        for (verdict, tally) in self.tallies.iter_mut().enumerate() {
            if verdict != trial.verdict as usize {
                tally.cases.note_other_verdict(edits);
            }
        }
        trial
    }

    fn continue_shrinking(&mut self, mut shrinking: Shrinking) {
        if let Some(simpler) = shrinking.proposal() {
            self.tallies[shrinking.trial().verdict as usize].shrinking_searches += 1;
            shrinking.answer(self.trial(&simpler));
        }
        self.continue_shrinking_without_searching(shrinking);
    }

    /// Simplifies a case for as long as earlier searches have the results that it needs. If that
    /// finishes the job, the case is recorded. Otherwise the next step goes on with it.
    fn continue_shrinking_without_searching(&mut self, mut shrinking: Shrinking) {
        while let Some(simpler) = shrinking.proposal() {
            let Some(known) = self.trials.known(&simpler) else {
                self.shrinking = Some(shrinking);
                return;
            };
            shrinking.answer(known);
        }
        let trial = shrinking.trial();
        let cases = &mut self.tallies[trial.verdict as usize].cases;
        cases.add(shrinking.into_edits(), trial.comparisons, &self.facts);
    }
}
