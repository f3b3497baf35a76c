//! "Find the gaps": the starting states that have no plan, and the methods that no plan uses.

use std::rc::Rc;

use planscope_draw::{
    Button, Drawing, Path,
    measure::{self, SMALL},
};
use planscope_figure::{
    Abilities, Block, Busy, Cell, Facts, Kind, Lane, PanelOffer, Panels, Run, Setup, Stage,
    Stopped, Work, panel,
};
use planscope_htn::{Fact, GapVerdict, MethodId, Value};
use planscope_htn_report::{GapSearch, Phrases, Start, as_given};
use planscope_htn_runs::{LoadedProblem, chips};
use planscope_spec::{Cursor, Error, Spec, patch};
use planscope_words::{Words, key, plain, say};

const MAX_ROWS: usize = 7;
const MAX_METHODS: usize = 40;
const MAX_VALUES: usize = 8;

struct GapFinding {
    loaded: LoadedProblem,
    words: Rc<Words>,
    gaps: GapSearch,
    /// The finder's steps so far, and the most that it may make.
    steps: u32,
    step_limit: u32,
    /// The patch that shows this domain's search, before any change to its state.
    opener: String,
}

/// A search for starting states that have no plan.
pub const GAPS: Kind = Kind { name: "gaps", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let loaded = LoadedProblem::load(setup)?;
    let options = loaded.options(setup.settings)?;
    let max_states = setup.settings.whole("states", 2000, 1..=100_000)? as usize;
    let own = Spec { source: None, ..setup.spec.clone() }.for_another_run();
    let mut search =
        Spec { scenario: "playground".into(), cursor: Some(Cursor::End), ..own.clone() };
    search.settings.remove("states");
    Ok(Box::new(GapFinding {
        gaps: GapSearch::new(&loaded.problem, &options, max_states),
        words: Rc::clone(setup.words),
        steps: 0,
        step_limit: setup.settings.limit("stopped.searches")?.unwrap_or(u32::MAX),
        // `view.gap` is the way back to this list.
        opener: format!("{search}&{}", patch("view.gap", &own.to_string())),
        loaded,
    }))
}

/// The class that `marks.css` has for a verdict.
fn name(verdict: GapVerdict) -> &'static str {
    match verdict {
        GapVerdict::Planned => "planned",
        GapVerdict::Unknown => "unknown",
        GapVerdict::Gap => "gap",
    }
}

impl GapFinding {
    fn unused_panel(&self) -> Vec<Block> {
        let chip = |(label, nearest): (String, Option<Start>)| {
            Cell::new(label, "method").command(self.opening(nearest.as_ref()))
        };
        vec![chips(
            &self.phrases(),
            self.unused().into_iter().take(MAX_METHODS).map(chip).collect(),
        )]
    }

    fn tried_panel(&self) -> Vec<Block> {
        let (problem, tried) = self.gaps.values_tried();
        let phrases = Phrases::new(&problem.domain, &self.words);
        let row = |(fact, values): (Fact, Vec<Value>)| {
            let mut shown: Vec<String> = values
                .iter()
                .take(MAX_VALUES)
                .map(|&value| phrases.notation.value(value))
                .collect();
            shown.extend((values.len() > MAX_VALUES).then(|| "…".into()));
            (phrases.notation.fact(&fact), shown.join(", "))
        };
        vec![Block::pairs(tried.into_iter().map(row))]
    }

    fn phrases(&self) -> Phrases<'_> {
        Phrases::new(&self.loaded.problem.domain, &self.words)
    }

    fn is_done(&self) -> bool {
        self.gaps.is_done() || self.steps >= self.step_limit
    }

    fn opening(&self, start: Option<&Start>) -> String {
        let settings = start.into_iter().flat_map(Start::settings);
        settings.fold(self.opener.clone(), |so_far, (key, value)| {
            format!("{so_far}&{}", patch(&key, &value))
        })
    }

    fn told(&self, start: &Start) -> String {
        let changes = Phrases::new(&start.problem.domain, &self.words).changes(&start.changes);
        let objects =
            start.objects().into_iter().filter_map(|(key, names)| as_given(&key, &names, ""));
        let parts: Vec<String> =
            Some(changes).filter(|own| !own.is_empty()).into_iter().chain(objects).collect();
        if parts.is_empty() { say!(self.words, "gaps-start") } else { parts.join(", ") }
    }

    /// The name of each method that no plan uses, with the state in which it came nearest to being
    /// used.
    fn unused(&self) -> Vec<(String, Option<Start>)> {
        let (domain, phrases) = (&self.loaded.problem.domain, self.phrases());
        // Methods of the tasks that the HDDL reader makes up are left out, as the author did not
        // write them.
        let is_authors = |(method, _): &(MethodId, _)| {
            (domain[*method].task.0 as usize) < self.loaded.root.first_wrapper
        };
        let named = |(method, nearest): (MethodId, Option<_>)| {
            let task = self.words.name(&domain[domain[method].task].name);
            (format!("{task}: {}", phrases.method(method, &[])), nearest)
        };
        self.gaps.unused_methods().into_iter().filter(is_authors).map(named).collect()
    }

    fn caption(&self) -> String {
        say!(
            self.words,
            "gaps",
            tried = self.gaps.tried(),
            all = self.gaps.is_exhaustive(),
            gaps = self.gaps.count(GapVerdict::Gap),
            unknown = self.gaps.count(GapVerdict::Unknown),
            unused = self.unused().len()
        )
    }

    /// One bar for all the states, divided by their verdicts.
    fn draw_shares(&self, drawing: &mut Drawing, margin: f64, width: f64) {
        let total = if self.is_done() { self.gaps.tried() } else { self.gaps.planned_total() };
        let labels = [
            (GapVerdict::Planned, key!("gaps-planned"), "small start", 0.0),
            (GapVerdict::Unknown, key!("gaps-unknown"), "small", 0.5),
            (GapVerdict::Gap, key!("gaps-gap"), "small end", 1.0),
        ];
        let mut left = margin;
        for (verdict, message, class, across) in labels {
            let (name, count) = (name(verdict), self.gaps.count(verdict));
            let span = width * count as f64 / total.max(1) as f64;
            drawing
                .mark(name, format!("share {name}"), (0.0, 0.0))
                .path("body", Path::new().rect((left, 34.0), (span, 18.0), 0.0))
                .text(
                    class,
                    (margin + width * across, 20.0),
                    say!(self.words, message, count = count),
                );
            left += span;
        }
    }
}

impl Run for GapFinding {
    /// The bar, and under it the simplest of the states without a plan.
    fn lane(&self, stage: Stage) -> Lane {
        const MARGIN: f64 = 18.0;
        const ROW: f64 = 34.0;
        let (width, mut drawing) = (stage.size.width - 2.0 * MARGIN, Drawing::new(stage.size));
        self.draw_shares(&mut drawing, MARGIN, width);
        let simplest =
            |verdict| self.gaps.simplest(verdict).into_iter().map(move |start| (verdict, start));
        let listed: Vec<_> =
            [GapVerdict::Gap, GapVerdict::Unknown].into_iter().flat_map(simplest).collect();
        let heading = say!(
            self.words,
            "gaps-heading",
            count = listed.len() + self.gaps.count(GapVerdict::Gap)
        );
        drawing.mark("heading", "note", (MARGIN, 76.0)).text(
            "small start strong",
            (0.0, 0.0),
            measure::fit(&heading, SMALL, width),
        );
        let rows = (((stage.size.height - 92.0) / ROW) as usize).min(MAX_ROWS);
        for (row, (verdict, start)) in listed.iter().take(rows).enumerate() {
            let (label, at) =
                (self.told(start), (stage.size.width / 2.0, 108.0 + row as f64 * ROW));
            let mark =
                drawing.mark(format!("state {row}"), format!("offer share {}", name(*verdict)), at);
            mark.path("target", Path::centred(width, ROW - 6.0, 6.0)).text(
                "small start",
                (10.0 - width / 2.0, 0.0),
                measure::fit(&label, SMALL, width - 20.0),
            );
            mark.button = Some(Button::new(label, self.opening(Some(start))));
        }
        let outline = listed.iter().map(|(_, start)| (0, self.told(start))).collect();
        Lane { outline, ..Lane::new("htn", drawing, self.caption()) }
    }

    fn facts(&self) -> Facts {
        let unused: Vec<String> = self.unused().into_iter().map(|(name, _)| name).collect();
        let simplest: Vec<String> =
            self.gaps.simplest(GapVerdict::Gap).iter().map(|start| self.told(start)).collect();
        let facts = [
            ("states", self.gaps.tried().to_string()),
            ("gaps", self.gaps.count(GapVerdict::Gap).to_string()),
            ("simplest", simplest.join(" | ")),
            ("unused", unused.join(", ")),
            ("caption", plain(&self.caption())),
        ];
        facts.map(|(name, value)| (name.to_owned(), value)).into()
    }

    fn as_work(&mut self) -> Option<&mut dyn Work> {
        Some(self)
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { panels: Some(self), ..Abilities::default() }
    }
}

impl Panels for GapFinding {
    fn panels(&self) -> Vec<PanelOffer<'_>> {
        vec![panel!("unused", |_| self.unused_panel()), panel!("tried", |_| self.tried_panel())]
    }
}

impl Work for GapFinding {
    fn work(&mut self) {
        if !self.is_done() {
            self.gaps.step();
            self.steps += 1;
        }
    }

    fn busy(&self) -> Option<Busy> {
        (!self.is_done()).then(|| {
            let (done, wanted) = (self.gaps.tried(), self.gaps.planned_total());
            Busy {
                label: say!(self.words, "busy-gaps", done = done, wanted = wanted),
                share: Some(done as f64 / wanted as f64),
            }
        })
    }

    fn stop(&mut self) -> Stopped {
        self.step_limit = self.steps;
        vec![("stopped.searches", self.steps.into())]
    }
}
