//! One position searched under many seeds and budgets, with and without one change of setting.
//!
//! A move is right if exhaustive search of the true game finds none better. A smaller budget is the
//! start of the same search, so each seed is run once and read off along the way.

mod view;

use std::rc::Rc;

use planscope_figure::{
    Abilities, Block, Busy, Facts, Kind, Lane, PanelOffer, Panels, Run, Setup, Stage, Stopped,
    Work, busy_with_trials, panel, read_trials, stop_after_trials,
};
use planscope_games::{Position, Searcher};
use planscope_mcts::{Action, Record};
use planscope_mcts_report::{MAX_ITERATIONS, Names, Situation, read_settings};
use planscope_spec::{Error, Settings, list};
use planscope_words::{Words, plain};

const ITERATIONS_PER_SLICE: u32 = 256;

struct Variant {
    label: String,
    root: Rc<dyn Position>,
    settings: planscope_mcts::Settings,
    /// The result of each search, by seed and then by budget.
    records: Vec<Vec<Record>>,
}

struct Sweep {
    words: Rc<Words>,
    position: Rc<dyn Position>,
    /// The moves that exhaustive search finds best. `None` until the first slice of work.
    right: Option<Vec<Action>>,
    /// The baseline to compare with, if there is one, and then the settings as given.
    variants: Vec<Variant>,
    compares_faults: bool,
    budgets: Vec<u32>,
    trials: usize,
    /// The search in progress, and its records so far.
    running: Option<(Box<dyn Searcher>, Vec<Record>)>,
}

impl Variant {
    fn read(label: String, settings: &mut Settings) -> Result<Self, Error> {
        let situation = Situation::read(settings, None)?;
        Ok(Self {
            label,
            root: situation.simulated(&situation.position),
            settings: read_settings(settings)?,
            records: Vec::new(),
        })
    }
}

/// One position searched under many seeds and budgets.
pub const SWEEP: Kind = Kind { name: "sweep", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let (given, words) = (&mut *setup.settings, setup.words);
    let mut variants = vec![Variant::read(String::new(), given)?];
    let compare = given.text("compare", "");
    if let Some((key, baseline)) = compare.split_once(':') {
        let label = |value: &str| {
            words.optional(&format!("line-{key}-{value}")).unwrap_or_else(|| value.into())
        };
        let own = given
            .in_force
            .iter()
            .find(|setting| setting.key == key)
            .ok_or_else(|| Error::not_among("compare", key, &["fault"]))?;
        variants[0].label = label(&own.value);
        if own.value != baseline {
            variants.insert(0, Variant::read(label(baseline), &mut given.with(key, baseline))?);
        }
    }
    let text = given.text("budgets", &variants[0].settings.iterations.to_string());
    let budget = |text: &str| {
        Settings::default().with("budgets", text).whole("budgets", 1, 1..=MAX_ITERATIONS)
    };
    let mut budgets =
        list(&text).into_iter().take(12).map(budget).collect::<Result<Vec<u32>, _>>()?;
    tiny_sort::stable::sort(&mut budgets);
    budgets.dedup();
    if budgets.is_empty() {
        return Err(Error::NotANumber { key: "budgets".into(), value: text });
    }
    Ok(Box::new(Sweep {
        words: Rc::clone(words),
        position: Situation::read(given, None)?.position,
        right: None,
        compares_faults: compare.starts_with("fault:"),
        variants,
        budgets,
        trials: read_trials(given, 20, 1000)?,
        running: None,
    }))
}

impl Sweep {
    fn as_panel(&self, stage: Stage) -> Vec<Block> {
        vec![Block::Drawing { label: plain(&self.caption()), drawing: self.draw(stage.size, 0.0) }]
    }

    /// The seeds that every variant has finished.
    fn done(&self) -> usize {
        self.variants.iter().map(|variant| variant.records.len()).min().unwrap_or(0)
    }

    fn right(&self) -> &[Action] {
        self.right.as_deref().unwrap_or_default()
    }

    /// How many seeds chose one of `moves`, at a budget.
    fn chose(&self, variant: &Variant, budget: usize, moves: &[Action]) -> usize {
        let choices =
            variant.records[..self.done()].iter().filter_map(|records| records[budget].best());
        choices.filter(|best| moves.contains(&best.action)).count()
    }
}

impl Run for Sweep {
    fn lane(&self, stage: Stage) -> Lane {
        Lane {
            accent: "mcts",
            drawing: self.draw(stage.size, 12.0),
            outline: self.outline(),
            caption: self.caption(),
            ..Lane::default()
        }
    }

    fn facts(&self) -> Facts {
        let short = |&action: &Action| Names::short(self.position.as_ref(), action);
        let mut facts = Facts::new();
        for (variant, name) in self.variants.iter().rev().zip(["right", "baseline"]) {
            let tally = |(index, budget)| {
                (format!("{name}.{budget}"), self.chose(variant, index, self.right()).to_string())
            };
            facts.extend(self.budgets.iter().enumerate().map(tally));
        }
        let (own, last) = (&self.variants[self.variants.len() - 1], self.budgets.len() - 1);
        facts.extend(self.position.actions().iter().map(|action| {
            (format!("chose.{}", short(action)), self.chose(own, last, &[*action]).to_string())
        }));
        facts.insert("best".into(), self.right().iter().map(short).collect::<Vec<_>>().join(", "));
        facts.insert("caption".into(), plain(&self.caption()));
        facts
    }

    fn as_work(&mut self) -> Option<&mut dyn Work> {
        Some(self)
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { panels: Some(self), ..Abilities::default() }
    }
}

impl Panels for Sweep {
    fn panels(&self) -> Vec<PanelOffer<'_>> {
        vec![
            panel!("sweep", |stage| self.as_panel(stage)),
            panel!("spread", |stage| self.as_panel(stage)),
        ]
    }
}

impl Work for Sweep {
    fn work(&mut self) {
        if self.right.is_none() {
            let worth = self.position.solve();
            let best = worth.iter().map(|(_, bounds)| bounds.at_most).fold(f64::MIN, f64::max);
            return self.right = Some(
                worth
                    .iter()
                    .filter(|(_, bounds)| bounds.at_most > best - 1e-9)
                    .map(|(action, _)| *action)
                    .collect(),
            );
        }
        let (done, budgets) = (self.done(), &self.budgets);
        let Some(variant) = self
            .variants
            .iter_mut()
            .find(|variant| variant.records.len() == done && done < self.trials)
        else {
            return;
        };
        let (search, records) = self.running.get_or_insert_with(|| {
            let (seed, iterations) = (done as u32 + 1, budgets[budgets.len() - 1]);
            (
                variant.root.search(planscope_mcts::Settings {
                    seed,
                    iterations,
                    ..variant.settings.clone()
                }),
                Vec::new(),
            )
        });
        let goal = budgets[records.len()].min(search.iterations() + ITERATIONS_PER_SLICE);
        search.skip(u64::MAX, goal);
        if search.iterations() < goal || goal == budgets[records.len()] {
            records.push(search.record());
        }
        if records.len() == budgets.len() {
            variant.records.extend(self.running.take().map(|(_, records)| records));
        }
    }

    fn busy(&self) -> Option<Busy> {
        busy_with_trials(self.done(), self.trials, &self.words)
    }

    fn stop(&mut self) -> Stopped {
        stop_after_trials(self.done(), &mut self.trials)
    }
}
