//! A sweep over budgets is a curve. At one budget it is a table of seeds against moves.

use planscope_draw::{
    Button, Drawing, Path, Size,
    chart::{Chart, Series, interval},
    measure::{self, SMALL},
};
use planscope_mcts_report::Names;
use planscope_spec::patch;
use planscope_words::{plain, say};

use crate::sweep::{Sweep, Variant};

impl Sweep {
    pub fn draw(&self, size: Size, margin: f64) -> Drawing {
        let inner = Size { width: size.width - 2.0 * margin, height: size.height - 2.0 * margin };
        let mut drawing = Drawing::new(size);
        drawing.place(
            "sweep",
            if self.budgets.len() > 1 {
                self.curve(inner, margin > 0.0)
            } else {
                self.spread(inner)
            },
            (margin, margin),
        );
        drawing
    }

    fn curve(&self, size: Size, titled: bool) -> Drawing {
        let done = self.done();
        let series = |(index, variant): (usize, &Variant)| {
            let hits = || {
                (0..self.budgets.len())
                    .filter(|_| done > 0)
                    .map(|budget| (budget, self.chose(variant, budget, self.right())))
            };
            Series {
                label: variant.label.clone(),
                class: [["hue-1", "hue-0"], ["sound", "faulty"]][usize::from(self.compares_faults)]
                    [index.min(1)]
                .into(),
                points: hits()
                    .map(|(budget, hits)| (budget as f64, hits as f64 / done as f64))
                    .collect(),
                band: hits().map(|(_, hits)| interval(hits, done)).collect(),
            }
        };
        let chart = Chart {
            series: self.variants.iter().enumerate().map(series).collect(),
            x_ticks: self
                .budgets
                .iter()
                .enumerate()
                .map(|(index, &budget)| (index as f64, self.words.brief(budget)))
                .collect(),
            y_ticks: [0.0, 0.5, 1.0].map(|share| (share, self.words.percent(share))).into(),
            title: if titled { say!(self.words, "sweep-axis") } else { String::new() },
        };
        chart.draw(size)
    }

    /// A column for each seed. A dot's area is the move's share of the visits; the chosen one is filled.
    fn spread(&self, size: Size) -> Drawing {
        let (variant, actions) = (&self.variants[self.variants.len() - 1], self.position.actions());
        let name = |action| {
            let name = Names(&self.words).action(self.position.as_ref(), action);
            if self.right().contains(&action) && self.right().len() < actions.len() {
                format!("✓ {name}")
            } else {
                name
            }
        };
        let left =
            actions.iter().map(|&action| measure::width(&name(action), SMALL)).fold(0.0, f64::max)
                + 8.0;
        let (across, down) = (
            (size.width - left - 30.0) / self.trials as f64,
            (size.height - 20.0) / actions.len().max(1) as f64,
        );
        let mut drawing = Drawing::new(size);
        for (row, &action) in actions.iter().enumerate() {
            let mark =
                drawing.mark(format!("move {row}"), "axes", (0.0, (row as f64 + 0.5) * down));
            mark.path("grid", Path::new().line(&[(left, 0.0), (size.width - 30.0, 0.0)])).text(
                "small start",
                (0.0, 0.0),
                name(action),
            );
            mark.text(
                "small end strong",
                (size.width, 0.0),
                self.chose(variant, 0, &[action]).to_string(),
            );
        }
        for (index, records) in variant.records[..self.done()].iter().enumerate() {
            let (record, seed) = (&records[0], index + 1);
            let mark = drawing.mark(
                format!("seed {seed}"),
                "trial",
                (left + (index as f64 + 0.5) * across, 0.0),
            );
            mark.path("target", Path::new().rect((-across / 2.0, 0.0), (across, size.height), 3.0));
            for (row, child) in record.children.iter().enumerate() {
                let share = f64::from(child.visits) / f64::from(record.settings.iterations.max(1));
                let class = if record.best() == Some(child) { "dot chosen" } else { "dot" };
                mark.path(
                    class,
                    Path::new().circle(
                        (0.0, (row as f64 + 0.5) * down),
                        1.0 + share.sqrt() * across.min(down) * 0.55,
                    ),
                );
            }
            if across >= 20.0 || seed.is_multiple_of((30.0 / across).ceil().max(5.0) as usize) {
                mark.text("small", (0.0, size.height - 9.0), seed.to_string());
            }
            mark.button = Some(Button::new(
                say!(self.words, "open-seed", seed = seed),
                patch("seed", &seed.to_string()),
            ));
        }
        drawing
    }

    fn tally(&self, budget: usize) -> String {
        let (own, baseline) = (&self.variants[self.variants.len() - 1], &self.variants[0]);
        let best = self.words.list(
            self.right()
                .iter()
                .map(|&action| Names(&self.words).action(self.position.as_ref(), action)),
        );
        say!(
            self.words,
            "sweep-tally",
            budget = self.budgets[budget],
            right = self.chose(own, budget, self.right()),
            trials = self.done(),
            best = best,
            compared = self.variants.len() > 1,
            baseline = self.chose(baseline, budget, self.right()),
            own = &own.label,
            other = &baseline.label,
        )
    }

    pub fn caption(&self) -> String {
        if self.done() == 0 {
            say!(self.words, "sweep-start", trials = self.trials)
        } else {
            self.tally(self.most_telling_budget())
        }
    }

    /// The index of the budget at which the chart's two lines are furthest apart, as that is what
    /// the chart is there to show. Ties go to the largest budget.
    fn most_telling_budget(&self) -> usize {
        let (own, baseline) = (&self.variants[self.variants.len() - 1], &self.variants[0]);
        let apart = |&budget: &usize| {
            self.chose(own, budget, self.right()).abs_diff(self.chose(
                baseline,
                budget,
                self.right(),
            ))
        };
        (0..self.budgets.len()).max_by_key(apart).unwrap_or(0)
    }

    pub fn outline(&self) -> Vec<(usize, String)> {
        (0..self.budgets.len())
            .filter(|_| self.done() > 0)
            .map(|budget| (0, plain(&self.tally(budget))))
            .collect()
    }
}
