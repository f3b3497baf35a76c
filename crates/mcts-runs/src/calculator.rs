//! The UCB calculator: the search's own scoring, on numbers that the reader chooses.

use std::rc::Rc;

use planscope_draw::{Drawing, Size};
use planscope_figure::{
    Abilities, Block, Cell, Facts, Kind, Lane, PanelOffer, Panels, Run, Setup, Stage, panel,
};
use planscope_mcts::{Scorer, Settings};
use planscope_spec::{Error, list};
use planscope_words::{Words, plain, rounded, say};

use crate::bars::{self, Bar};

struct Calculator {
    words: Rc<Words>,
    exploration: f64,
    parent_visits: u32,
    /// The names of the moves as the settings spell them, before any translation.
    names: Vec<String>,
    visits: Vec<u32>,
    bars: Vec<Bar>,
}

/// The search's own scoring, on numbers that the reader chooses.
pub const CALCULATOR: Kind = Kind { name: "calculator", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let settings = &mut *setup.settings;
    let exploration =
        settings.decimal("exploration", Settings::default().exploration, 0.0..=100.0)?;
    let parent_visits = settings.whole("parent-visits", 1, 1..=u32::MAX)?;
    let (scorer, mut visits, mut bars) =
        (Scorer::new(exploration, parent_visits), Vec::new(), Vec::<Bar>::new());
    let names: Vec<String> =
        list(&settings.text("names", "")).into_iter().take(9).map(Into::into).collect();
    for name in &names {
        let count = settings.whole(&format!("visits.{name}"), 0, 0..=u32::MAX)?;
        let mean = settings.decimal(&format!("mean.{name}"), 0.5, 0.0..=1.0)?;
        visits.push(count);
        bars.push(Bar {
            label: setup.words.name(name),
            score: scorer.score(count, mean * f64::from(count)),
            chosen: false,
        });
    }
    if let Some(best) = bars.iter_mut().rev().max_by(|a, b| a.score.sum().total_cmp(&b.score.sum()))
    {
        best.chosen = true;
    }
    Ok(Box::new(Calculator {
        words: Rc::clone(setup.words),
        exploration,
        parent_visits,
        names,
        visits,
        bars,
    }))
}

impl Calculator {
    fn working(&self) -> Vec<Block> {
        let row = |(Bar { label, score, chosen }, visits): (&Bar, &u32)| {
            let working = match visits {
                0 => say!(self.words, "never-visited"),
                _ => format!(
                    "{} + {} × √(ln {} / {visits})",
                    self.words.decimal(score.mean, 2),
                    self.words.number(&self.exploration.to_string()),
                    self.parent_visits
                ),
            };
            vec![
                Cell::new(label, ""),
                Cell::new(working, ""),
                Cell::new(self.words.decimal(score.sum(), 3), if *chosen { "changed" } else { "" }),
            ]
        };
        vec![Block::Table {
            head: Vec::new(),
            rows: self.bars.iter().zip(&self.visits).map(row).collect(),
        }]
    }

    fn caption(&self) -> String {
        let Some((Bar { label, score, .. }, &visits)) =
            self.bars.iter().zip(&self.visits).find(|(bar, _)| bar.chosen)
        else {
            return String::new();
        };
        let [mean, bonus, score] =
            [score.mean, score.bonus, score.sum()].map(|term| self.words.decimal(term, 3));
        say!(
            self.words,
            "calculator",
            name = label,
            visits = visits,
            mean = mean,
            bonus = bonus,
            score = score
        )
    }
}

impl Run for Calculator {
    fn lane(&self, stage: Stage) -> Lane {
        let Size { width, height } = stage.size;
        let margin = if stage.is_narrow() { 10.0 } else { 36.0 };
        let bars = bars::draw(
            &self.bars,
            bars::USUAL_SCALE,
            Size { width: width - 2.0 * margin, height: height - 50.0 },
            &self.words,
        );
        let top = f64::midpoint(height - bars.size.height, 36.0);
        let mut drawing = Drawing::new(stage.size);
        drawing.mark("formula", "note", (width / 2.0, top - 22.0)).text(
            "",
            (0.0, 0.0),
            say!(self.words, "ucb-formula"),
        );
        drawing.place("bar", bars, (margin, top));
        let outline =
            bars::describe(&self.bars, &self.words).into_iter().map(|line| (0, line)).collect();
        Lane { outline, ..Lane::new("mcts", drawing, self.caption()) }
    }

    fn facts(&self) -> Facts {
        let named = || self.names.iter().zip(&self.bars);
        let mut facts = planscope_spec::by_name(
            named().map(|(name, bar)| (format!("score.{name}"), rounded(bar.score.sum(), 3))),
        );
        facts.extend(
            named().filter(|(_, bar)| bar.chosen).map(|(name, _)| ("action".into(), name.clone())),
        );
        facts.insert("caption".into(), plain(&self.caption()));
        facts
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { panels: Some(self), ..Abilities::default() }
    }
}

impl Panels for Calculator {
    fn panels(&self) -> Vec<PanelOffer<'_>> {
        vec![panel!("working", |_| self.working())]
    }
}
