//! What can be worked out once a search has ended.

use std::rc::Rc;

use planscope_figure::{Block, Cell, Timeline};
use planscope_htn::{Change, Diagnosis, Outcome, Repairs, Search};
use planscope_htn_report::Phrases;
use planscope_words::{Words, say};

use crate::{
    history::{self, History},
    loaded::LoadedProblem,
    replay::HtnReplay,
};

pub(super) struct Hindsight {
    pub history: Option<History>,
    /// The search at the step that found its best plan. A search for the cheapest plan goes on to
    /// rule out the rest, so its last frame shows this moment instead of its end.
    pub at_best: Option<Search>,
    pub diagnosis: Option<Diagnosis>,
    pub repairs: Option<Repairs>,
}

impl Hindsight {
    pub fn of(timeline: &Timeline<HtnReplay>, loaded: &LoadedProblem, words: &Words) -> Self {
        let ended = timeline.scout();
        let failed = matches!(ended.result(), Some(Ok(Outcome::NoPlan | Outcome::Limit(_))));
        let dead_end = ended.dead_end().filter(|_| failed);
        Self {
            history: (timeline.last_step() <= history::MAX_STEPS)
                .then(|| History::record(timeline.at(0), words))
                .flatten(),
            at_best: ended.improved_at().map(|step| timeline.at(step)),
            diagnosis: dead_end
                .and_then(|end| Diagnosis::replay(timeline.at(end.first_step() - 1), end)),
            repairs: (matches!(ended.result(), Some(Ok(Outcome::NoPlan)))
                && loaded.has_fact_settings())
            .then(|| Repairs::new(Rc::clone(&loaded.problem), ended.options())),
        }
    }

    /// Why there is no plan, and the changes that would give one.
    pub fn failure(&self, phrases: &Phrases) -> Option<Vec<Block>> {
        let reasons = phrases.diagnosis(self.diagnosis.as_ref()?).into_iter().map(Block::Line);
        Some(reasons.chain(self.repairs(phrases)).collect())
    }

    /// The smallest changes to the starting state that give a plan, each as a button.
    pub fn repairs(&self, phrases: &Phrases) -> Vec<Block> {
        let Some(repairs) = self.repairs.as_ref().filter(|repairs| repairs.is_done()) else {
            return Vec::new();
        };
        let chip = |changes: &Vec<Change>| {
            Cell::new(phrases.changes(changes), "repair").command(phrases.starting_with(changes))
        };
        vec![
            Block::Heading(say!(phrases.words, "repairs", count = repairs.found().len())),
            Block::Chips(repairs.found().iter().map(chip).collect()),
        ]
    }
}
