//! A tree search with no figure around it, for the command line and the JavaScript API.

use std::rc::Rc;

use planscope_games::{Position, Searcher};
use planscope_mcts::Ending;
use planscope_spec::{Error, Settings};
use planscope_words::Words;

use crate::{
    captions::Moment,
    options::{Situation, read_settings_with},
    preset::{STRONGEST, read_preset},
    trace::{MctsEvent, MctsResult},
};

/// How many iterations run between looks at the clock. In Connect Four they take about a tenth of a
/// millisecond.
pub const ITERATIONS_PER_SLICE: u32 = 128;

/// Runs one slice. Returns whether the search has ended.
pub fn advance(search: &mut dyn Searcher) -> bool {
    let goal = search.iterations().saturating_add(ITERATIONS_PER_SLICE);
    search.skip(u64::MAX, goal);
    search.iterations() < goal
}

/// A search under one or more seeds, with its settings read from text.
pub struct Deliberation {
    root: Rc<dyn Position>,
    settings: planscope_mcts::Settings,
    seeds: u32,
    search: Box<dyn Searcher>,
}

impl Deliberation {
    /// `own` is an author's game, which stands in for the built-in ones.
    pub fn new(
        given: &mut Settings,
        own: Option<&Rc<dyn Position>>,
        max_memory: u64,
    ) -> Result<Self, Error> {
        let mut situation = Situation::read(given, own)?;
        let mut usual = situation.position.usual_settings();
        if read_preset(given)?.is_some() {
            usual = STRONGEST.usual_settings(&situation)?;
            STRONGEST.apply_to(&mut situation)?;
        }
        let settings =
            planscope_mcts::Settings { max_memory, ..read_settings_with(given, &usual, u32::MAX)? };
        let (root, seeds) =
            (situation.simulated(&situation.position), given.whole("seeds", 1, 1..=64)?);
        given.refuse_unread()?;
        Ok(Self { search: root.search(settings.clone()), root, settings, seeds })
    }

    /// One event of the first seed's search, or `None` once that has ended.
    pub fn step(&mut self, words: &Words) -> Option<MctsEvent> {
        let event = self.search.step()?;
        MctsEvent::of(&Moment::new(
            self.search.as_ref(),
            Some(&event),
            Rc::clone(&self.root),
            words,
        ))
    }

    /// Why the first seed's search ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.search.record().ending
    }

    /// Searches to the end, or until `is_late` returns true. That is called after each slice, with
    /// the iterations so far. Seeds take turns, so all of them have spent the same budget when time
    /// runs out.
    pub fn run(&mut self, mut is_late: impl FnMut(u32) -> bool, words: &Words) -> MctsResult {
        let other = |offset| {
            self.root.search(planscope_mcts::Settings {
                seed: self.settings.seed.wrapping_add(offset),
                ..self.settings.clone()
            })
        };
        let mut others: Vec<_> = (1..self.seeds).map(other).collect();
        let mut all: Vec<_> = [&mut self.search].into_iter().chain(&mut others).collect();
        while all.iter_mut().map(|search| usize::from(!advance(search.as_mut()))).sum::<usize>() > 0
        {
            let done = all.iter().map(|search| search.iterations()).max().unwrap_or(0);
            if is_late(done) {
                for search in &mut all {
                    search.limit_iterations(done);
                }
            }
        }
        let mut moment = Moment::new(self.search.as_ref(), None, Rc::clone(&self.root), words);
        for search in &others {
            moment.record.merge(&search.record());
        }
        MctsResult::of(&moment)
    }
}
