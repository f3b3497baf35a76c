//! A figure: the runs that a [`Spec`] describes, on one timeline.

mod compose;
mod fitting;
mod forgiving;

use std::rc::Rc;

use planscope_spec::{
    Cursor, Error, Setting, Settings, Spec, TRACE_VERSION, Trace, lapses_with_frame,
    lapses_with_run,
};
use planscope_words::Words;

pub use self::compose::Room;
use self::fitting::{panels, refuse_idle_controls, refuse_unread};
use crate::{
    abilities::RunTrace,
    frame::Busy,
    naming::Naming,
    resources::Resources,
    run::{Facts, Kind, Run, Setup},
    scenario::Scenario,
    stage::Stage,
    work::{Stopped, Work},
};

/// The scenarios with this prefix share one domain: the reader's.
pub const PLAYGROUND: &str = "playground";

/// The runs that a spec describes, on one timeline.
pub struct Figure {
    spec: Spec,
    scenario: Scenario,
    words: Rc<Words>,
    /// The words of the first run that has a domain, for the controls that name its facts.
    domain_words: Rc<Words>,
    /// Whether names are in words or in code. `None` if the reader cannot switch, as the setting
    /// `naming` fixes it or there is no domain.
    naming: Option<Naming>,
    runs: Vec<Box<dyn Run>>,
    /// For each run: which of the panels that it offers are on show.
    panels: Vec<Vec<usize>>,
    in_force: Vec<Setting>,
    opening: Cursor,
    /// The part of the timeline that is on show.
    steps: (u64, u64),
    /// The progress of the first run that is still being computed, as of the last slice of work.
    busy: Option<Busy>,
    time_limit: Option<f64>,
}

impl Figure {
    /// Short runs are complete at once. For the rest, call [`Figure::work`].
    pub fn new(spec: Spec, resources: &Resources, words: Rc<Words>) -> Result<Self, Error> {
        let scenario = Scenario::of(&spec, resources)?;
        let words = if scenario.is_authors { words.without_names() } else { words };
        let mut own = Settings::new(&[&scenario.settings, &spec.settings]);
        let first = own.whole("first-step", 0, 0..=u32::MAX)?;
        let last = own.whole("last-step", u32::MAX, first..=u32::MAX)?;
        let chosen = own.text("panels", "");
        let fixed_naming = Naming::fixed_by(&mut own)?;
        let naming = fixed_naming.unwrap_or(Naming::of(&words));
        let (mut runs, mut in_force, mut domain_words) = (Vec::new(), own.in_force, None);
        for entry in &scenario.runs {
            let run_words = naming.words_for(entry, &spec, resources, &words)?;
            if entry.domain.is_some() || spec.source.is_some() {
                domain_words.get_or_insert_with(|| Rc::clone(&run_words));
            }
            let mut settings =
                Settings::new(&[&scenario.settings, &spec.settings, &entry.settings]);
            let mut setup =
                Setup { entry, spec: &spec, resources, words: &run_words, settings: &mut settings };
            let kind: &Kind = resources.engine(&entry.kind)?;
            runs.push((kind.build)(&mut setup)?);
            if scenario.is_authors {
                refuse_unread(&entry.settings, &settings.in_force)?;
            }
            let is_new = |setting: &Setting| {
                !entry.settings.contains_key(&setting.key)
                    && in_force.iter().all(|known| known.key != setting.key)
            };
            let new: Vec<Setting> = settings.in_force.into_iter().filter(is_new).collect();
            in_force.extend(new);
        }
        refuse_unread(&spec.settings, &in_force)?;
        // Only an author's scenario is checked this strictly. A shipped one may be given another
        // domain, and then ignores the settings and controls that no longer fit.
        if scenario.is_authors {
            refuse_unread(&scenario.settings, &in_force)?;
            refuse_idle_controls(&scenario, &runs, &in_force)?;
        }
        let mut figure = Self {
            busy: None,
            time_limit: None,
            panels: panels(&scenario, &runs, &chosen, &spec)?,
            opening: scenario
                .step
                .as_ref()
                .map_or(Ok(Cursor::At(0)), |step| Cursor::read(&step.0))?,
            steps: (first.into(), if last == u32::MAX { u64::MAX } else { last.into() }),
            spec,
            scenario,
            naming: (fixed_naming.is_none() && domain_words.is_some()).then_some(naming),
            domain_words: domain_words.unwrap_or_else(|| Rc::clone(&words)),
            words,
            runs,
            in_force,
        };
        figure.work();
        Ok(figure)
    }

    /// What it is showing.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The spec with its frame named, so that it does not depend on the scenario's opening one.
    pub fn pinned(&self) -> Spec {
        Spec { cursor: self.spec.cursor.or(Some(self.opening)), ..self.spec.clone() }
    }

    /// The spec that a command leads to from here.
    pub fn after(&self, command: &str) -> Result<Spec, Error> {
        let settings = Settings::new(&[&self.scenario.settings, &self.spec.settings]);
        let stage = Stage { size: planscope_draw::Size::default(), settings: &settings };
        let resolved =
            form_urlencoded::parse(command.as_bytes()).next().and_then(|(key, value)| {
                self.runs
                    .iter()
                    .find_map(|run| run.abilities().controls?.resolve(&key, &value, stage))
            });
        let command = resolved.as_deref().unwrap_or(command);
        let mut next = self.spec.patched(command)?;
        if next.scenario.starts_with(PLAYGROUND) && next.source.is_none() {
            next.source.clone_from(&self.spec.source);
        }
        let has_lapsed = match next.same_runs(&self.spec) {
            true if next.cursor == self.spec.cursor => return Ok(next),
            true => lapses_with_frame,
            false => lapses_with_run,
        };
        let named: Vec<_> =
            form_urlencoded::parse(command.as_bytes()).map(|(key, _)| key).collect();
        next.settings.retain(|key, _| !has_lapsed(key) || named.iter().any(|name| name == key));
        Ok(next)
    }

    /// Whether the spec makes the same runs, even if one of the two spells out a default.
    pub fn has_runs_of(&self, spec: Spec, resources: &Resources) -> bool {
        let of_runs = |setting: &&Setting| !setting.key.starts_with("view.");
        let is_alike = |other: Self| {
            (&other.spec.scenario, &other.spec.inputs) == (&self.spec.scenario, &self.spec.inputs)
                && other.in_force.iter().filter(of_runs).eq(self.in_force.iter().filter(of_runs))
        };
        spec.same_runs(&self.spec)
            || Self::new(spec, resources, Rc::clone(&self.words)).is_ok_and(is_alike)
    }

    /// On an error, the figure stays as it was.
    pub fn show(&mut self, spec: Spec, resources: &Resources) -> Result<(), Error> {
        if spec.same_runs(&self.spec) {
            self.spec = spec;
        } else {
            *self = Self::new(spec, resources, Rc::clone(&self.words))?;
        }
        Ok(())
    }

    /// Computes for about a millisecond. Returns whether more is left.
    pub fn work(&mut self) -> bool {
        self.works().for_each(Work::work);
        self.note_progress();
        self.is_busy()
    }

    /// Whether any run is still being computed.
    pub fn is_busy(&self) -> bool {
        self.busy.is_some()
    }

    /// If a run has a budget of time, the milliseconds of work after which the caller should call
    /// [`Figure::run_out_of_time`].
    pub fn time_limit(&self) -> Option<f64> {
        self.time_limit
    }

    /// Does all the remaining work, however long that takes.
    pub fn finished(mut self) -> Self {
        while self.work() {}
        self
    }

    /// Stops computing, and records in the spec how far the runs got, so that it can reproduce
    /// them.
    pub fn stop(&mut self) {
        self.limit_busy_runs(|work| work.stop());
    }

    /// Records in the spec how much work the budget of time allowed. Any further seeds are still to
    /// be searched, each with that much.
    pub fn run_out_of_time(&mut self) {
        self.limit_busy_runs(|work| work.run_out_of_time());
    }

    fn limit_busy_runs(&mut self, limit: fn(&mut dyn Work) -> Stopped) {
        let limits: Stopped =
            self.works().filter(|work| work.busy().is_some()).flat_map(limit).collect();
        for (key, value) in limits {
            self.spec.settings.insert(key.into(), value.to_string());
        }
        self.note_progress();
    }

    fn works(&mut self) -> impl Iterator<Item = &mut dyn Work> {
        self.runs.iter_mut().filter_map(|run| run.as_work())
    }

    fn note_progress(&mut self) {
        let busy = self.works().find_map(|work| work.busy());
        let time_limit = self.works().find_map(|work| work.time_limit());
        (self.busy, self.time_limit) = (busy, time_limit);
    }

    /// The first and last cursor.
    pub fn bounds(&self) -> (u64, u64) {
        let last = self.runs.iter().map(|run| run.last_step()).max().unwrap_or(0).min(self.steps.1);
        (self.steps.0.min(last), last)
    }

    /// The step on show, which is within [`Figure::bounds`].
    pub fn cursor(&self) -> u64 {
        let (first, last) = self.bounds();
        match self.spec.cursor.unwrap_or(self.opening) {
            Cursor::At(step) => step.clamp(first, last),
            Cursor::End => last,
        }
    }

    /// The command that moves to a cursor. At the last one, the figure stays at the end of
    /// whatever run the next change of settings makes.
    pub fn go_to(&self, cursor: u64) -> String {
        if cursor >= self.bounds().1 && !self.is_busy() {
            "step=end".into()
        } else {
            planscope_spec::step_patch(cursor)
        }
    }

    /// The facts of all the runs up to the cursor. The names of the second run's facts start with
    /// `2.`, and so on.
    pub fn facts(&mut self) -> Facts {
        self.seek();
        let mut facts = Facts::new();
        for (number, run) in (1..).zip(&self.runs) {
            let prefix = if number == 1 { String::new() } else { format!("{number}.") };
            facts.extend(
                self.words
                    .verbatim(|| run.facts())
                    .into_iter()
                    .map(|(name, value)| (format!("{prefix}{name}"), value)),
            );
        }
        facts
    }

    /// The events and results of each run that can export them. Fails if the spec is too long for a
    /// link.
    pub fn trace(&self) -> Result<Trace<Box<dyn RunTrace>>, Error> {
        let link = self.spec.link()?;
        let runs = self.words.verbatim(|| {
            self.runs.iter().filter_map(|run| Some(run.abilities().export?.trace())).collect()
        });
        Ok(Trace { version: TRACE_VERSION, spec: link, runs })
    }

    /// The plan as a file, or why there is none. `None` unless a run is a search that has ended.
    pub fn plan_text(&self) -> Option<Result<String, String>> {
        self.words.verbatim(|| self.runs.iter().find_map(|run| run.abilities().export?.plan_text()))
    }

    /// Whether it shows names in words or in code. `None` if the reader's choice makes no
    /// difference to this figure.
    pub fn naming(&self) -> Option<Naming> {
        self.naming
    }

    /// The scenario that its spec names.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    fn seek(&mut self) {
        let cursor = self.cursor();
        self.runs.iter_mut().for_each(|run| run.seek(cursor.min(run.last_step())));
    }
}
