//! Which starting state to try next.
//!
//! The problem's own starting state comes first, and then those with one change, as the simplest
//! gaps are the most useful. After them comes every combination of values, or a sample if there are
//! too many. Each new threshold starts the list again, so a state can come up more than once.

use std::{collections::VecDeque, rc::Rc};

use super::{
    choices::Choices,
    facts::{Edit, VariedFacts},
    thresholds::Thresholds,
};
use crate::fingerprint::Fingerprint;

/// Sampling gives up after this many draws for each state that was asked for, in case it keeps
/// drawing states that have been tried.
const MAX_DRAWS_PER_STATE: u64 = 20;
/// Every other draw stays near the problem's own state, by varying about this many facts. In a
/// large world, a state drawn wholly at random seldom gets far into the domain.
const FACTS_VARIED_NEARBY: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Candidates {
    facts: Rc<VariedFacts>,
    max_states: usize,
    choices: Choices,
    /// The version of the thresholds that `choices` was made from.
    version: usize,
    /// How many combinations of values there are. Counting stops once it passes `max_states`.
    combinations: usize,
    simple_states: VecDeque<Vec<Edit>>,
    /// The next combination, as the position of each fact's value among its choices.
    positions: Option<Vec<usize>>,
    draws: u64,
}

impl Candidates {
    pub fn new(facts: Rc<VariedFacts>, thresholds: &Thresholds, max_states: usize) -> Self {
        let mut candidates = Self {
            choices: Choices::new(&facts, thresholds),
            facts,
            max_states,
            version: 0,
            combinations: 0,
            simple_states: VecDeque::new(),
            positions: None,
            draws: 0,
        };
        candidates.start_again(thresholds);
        candidates
    }

    pub fn combinations(&self) -> usize {
        self.combinations
    }

    pub fn is_sample(&self) -> bool {
        self.combinations > self.max_states
    }

    pub fn next(&mut self, thresholds: &Thresholds) -> Option<Vec<Edit>> {
        if self.version != thresholds.version() {
            self.choices.update(&self.facts, thresholds);
            self.start_again(thresholds);
        }
        if let Some(edits) = self.simple_states.pop_front() {
            Some(edits)
        } else if self.is_sample() {
            self.draw(thresholds)
        } else {
            self.next_combination(thresholds)
        }
    }

    fn start_again(&mut self, thresholds: &Thresholds) {
        self.version = thresholds.version();
        self.combinations = self.choices.count(&self.facts, thresholds, self.max_states);
        self.positions = Some(vec![0; self.facts.all().len()]);
        self.simple_states = self.list_simple_states();
    }

    /// The problem's own state, and then those with one change, which may use up to half of
    /// `max_states`. The facts take turns, so that one with very many values does not crowd out the
    /// rest.
    fn list_simple_states(&self) -> VecDeque<Vec<Edit>> {
        let own_values = self.facts.own_values();
        let choices = || (0..own_values.len()).map(|fact| (fact, self.choices.when_alone(fact)));
        let turns = choices().map(|(_, values)| values.len()).max().unwrap_or(0);
        let edits = (0..turns).flat_map(|turn| {
            choices().filter_map(move |(fact, values)| Some(Edit { fact, to: *values.get(turn)? }))
        });
        let changes = edits.filter(|edit| edit.to != own_values[edit.fact]).map(|edit| vec![edit]);
        std::iter::once(Vec::new()).chain(changes.take(self.max_states / 2)).collect()
    }

    /// Counts like an odometer, with the last fact fastest.
    fn next_combination(&mut self, thresholds: &Thresholds) -> Option<Vec<Edit>> {
        let mut positions = self.positions.take()?;
        let (mut start, mut last_with_more) = (self.facts.own_values().to_vec(), None);
        for (fact, &position) in positions.iter().enumerate() {
            let values = self.choices.given(fact, &start, thresholds);
            start[fact] = values[position];
            if position + 1 < values.len() {
                last_with_more = Some(fact);
            }
        }
        if let Some(fact) = last_with_more {
            positions[fact] += 1;
            positions[fact + 1..].fill(0);
            self.positions = Some(positions);
        }
        Some(self.facts.edits_to(&start))
    }

    fn draw(&mut self, thresholds: &Thresholds) -> Option<Vec<Edit>> {
        if self.draws / MAX_DRAWS_PER_STATE >= self.max_states as u64 {
            return None;
        }
        self.draws += 1;
        let (mut start, mut rolls) = (self.facts.own_values().to_vec(), 0);
        let mut roll_below = |bound: usize| {
            rolls += 1;
            Fingerprint::pseudo_random(self.draws, rolls) as usize % bound
        };
        let stays_nearby = self.draws.is_multiple_of(2);
        for fact in 0..start.len() {
            if !stays_nearby || roll_below(start.len()) < FACTS_VARIED_NEARBY {
                let values = self.choices.given(fact, &start, thresholds);
                start[fact] = values[roll_below(values.len())];
            }
        }
        Some(self.facts.edits_to(&start))
    }
}
