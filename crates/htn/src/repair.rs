//! The smallest changes to a starting state that give a plan, each confirmed by replanning.
//!
//! It tries changing each single fact, then each pair, then each set of three, and stops at the
//! first size that works. A number is moved as little as it can be, in whole steps.

use std::rc::Rc;

use crate::{Change, Fact, Number, Options, Outcome, Problem, Search, Value};

const MAX_CHANGES: usize = 3;
const MAX_FACTS: usize = 200;
const MAX_REPAIRS: usize = 4;
const STEPS_PER_TRIAL: u64 = 5_000;
const STEPS_PER_METHOD: u64 = 50;
const TOTAL_STEPS: u64 = 1_000_000;
/// A plan may subtract from a number several times, so the number is also tried at this many times
/// the largest of its other values.
const AMPLE_FACTOR: i32 = 1000;

/// A resumable search for changes to the starting state that would give a plan.
///
/// It changes up to three of the first 200 facts and has a budget of steps, so finding nothing does
/// not prove that no change would help.
#[derive(Clone, Debug)]
pub struct Repairs {
    problem: Rc<Problem>,
    options: Options,
    /// Every single change to try, grouped by fact. A number's nearest values come first.
    edits: Vec<Change>,
    /// The combination of edits to try next, as rising indices.
    next: Option<Vec<usize>>,
    steps: u64,
    found: Vec<Vec<Change>>,
}

impl Repairs {
    /// Prepares the search. Each trial plans with `options`, but with a limit of 5,000 steps.
    pub fn new(problem: Rc<Problem>, options: &Options) -> Self {
        let facts = problem.domain.facts().take(MAX_FACTS);
        let edits: Vec<Change> = facts.flat_map(|fact| edits_of(&problem, &fact)).collect();
        Self {
            next: (!edits.is_empty()).then(|| vec![0]),
            options: Options { max_steps: Some(STEPS_PER_TRIAL), ..options.clone() },
            problem,
            edits,
            steps: 0,
            found: Vec::new(),
        }
    }

    /// Tries one combination. Returns false once there is none left to try.
    pub fn step(&mut self) -> bool {
        let Some(indices) = self.next.take() else { return false };
        let mut changes: Vec<Change> =
            indices.iter().map(|&index| self.edits[index].clone()).collect();
        let facts = |changes: &[Change]| {
            changes.iter().map(|change| change.fact.clone()).collect::<Vec<_>>()
        };
        let distinct = changes.windows(2).all(|pair| pair[0].fact != pair[1].fact);
        self.steps += 1;
        if distinct
            && self.found.iter().all(|known| facts(known) != facts(&changes))
            && self.gives_plan(&changes)
        {
            (0..changes.len()).for_each(|index| self.shrink(&mut changes, index));
            self.found.push(changes);
        }
        if self.steps < TOTAL_STEPS && self.found.len() < MAX_REPAIRS {
            self.next = self.after(indices);
        }
        true
    }

    /// Whether there is nothing left to try.
    pub fn is_done(&self) -> bool {
        self.next.is_none()
    }

    /// Up to four repairs that have been confirmed so far. Each changes the same number of facts.
    pub fn found(&self) -> &[Vec<Change>] {
        &self.found
    }

    /// The next combination of the same size, or the first of the next size if none has worked.
    fn after(&self, mut indices: Vec<usize>) -> Option<Vec<usize>> {
        let (size, count) = (indices.len(), self.edits.len());
        let Some(place) = (0..size).rfind(|&place| indices[place] + size - place < count) else {
            return (self.found.is_empty() && size < MAX_CHANGES.min(count))
                .then(|| (0..=size).collect());
        };
        let first = indices[place] + 1;
        indices.truncate(place);
        indices.extend(first..first + size - place);
        Some(indices)
    }

    fn gives_plan(&mut self, changes: &[Change]) -> bool {
        let mut state = self.problem.start.clone().without_route_finding();
        for change in changes {
            state.set(change.fact.clone(), change.to);
        }
        let mut search = Search::from_state(Rc::clone(&self.problem), state, self.options.clone());
        let planned = matches!(search.run(&mut ()), Ok(Outcome::Plan(_)));
        // Looking ahead analyses every method before the first step, and that takes time too.
        let analysed = if self.options.look_ahead { self.problem.domain.methods.len() } else { 0 };
        self.steps += search.steps() + STEPS_PER_METHOD * analysed as u64;
        planned
    }

    /// Makes the change to a number as small as it can, by bisecting between the starting value,
    /// which fails, and the new one, which works.
    fn shrink(&mut self, changes: &mut [Change], index: usize) {
        let (Value::Number(mut fails), Value::Number(mut works)) =
            (changes[index].from, changes[index].to)
        else {
            return;
        };
        loop {
            let halfway = fails.millionths().midpoint(works.millionths());
            let middle =
                Number::from_millionths(halfway - halfway.rem_euclid(Number::ONE.millionths()));
            if middle <= fails.min(works) || middle >= fails.max(works) {
                return changes[index].to = Value::Number(works);
            }
            changes[index].to = Value::Number(middle);
            *if self.gives_plan(changes) { &mut works } else { &mut fails } = middle;
        }
    }
}

fn edits_of(problem: &Problem, fact: &Fact) -> Vec<Change> {
    let (from, mut values) = (problem.start.get(fact), problem.values_to_try(fact));
    if let (Some(own), [_, .., Value::Number(most)]) = (from.number(), &values[..]) {
        values.extend(most.checked_mul(AMPLE_FACTOR.into()).map(Value::Number));
        tiny_sort::stable::sort_by_key(&mut values, |value| {
            value.number().map(|other| other.millionths().abs_diff(own.millionths()))
        });
    }
    values.retain(|&to| to != from);
    values.into_iter().map(|to| Change { fact: fact.clone(), from, to }).collect()
}
