//! How hard a figure's search works: its settings, and the limits that a figure adds to them.

use planscope_figure::Resources;
use planscope_mcts_report::{MAX_ITERATIONS, Preset, Situation, read_settings_with};
use planscope_spec::{Error, Settings};

use crate::presets;

const MAX_SEEDS: u32 = 64;

pub(super) struct Budget {
    pub preset: Option<&'static Preset>,
    pub settings: planscope_mcts::Settings,
    /// The budget of time, in milliseconds. `None` once the setting `spent` records how many
    /// iterations that time allowed.
    pub time_limit: Option<f64>,
    /// If the tree of the turn before is kept: the iterations of that turn's search.
    pub reuse: Option<u32>,
    pub seeds: u32,
}

impl Budget {
    pub fn read(
        given: &mut Settings,
        resources: &Resources,
        situation: &Situation,
    ) -> Result<Self, Error> {
        let preset = presets::read(given, resources)?;
        let usual = match preset {
            Some(preset) => preset.usual_settings(situation)?,
            None => situation.position.usual_settings(),
        };
        let mut settings = read_settings_with(given, &usual, MAX_ITERATIONS)?;
        let milliseconds = given.whole("milliseconds", 0, 0..=60_000)?;
        let is_timed = milliseconds > 0 && given.given("spent").is_none();
        let allowed = if is_timed { MAX_ITERATIONS } else { settings.iterations };
        settings.iterations = given.whole("spent", allowed, 0..=MAX_ITERATIONS)?;
        let earlier = given.whole("stopped.earlier", settings.iterations, 0..=MAX_ITERATIONS)?;
        let seeds = given.whole("seeds", 1, 1..=MAX_SEEDS)?;
        Ok(Self {
            preset,
            settings,
            time_limit: is_timed.then_some(milliseconds.into()),
            reuse: given.switch("reuse", false)?.then_some(earlier),
            seeds: given.whole("stopped.seeds", seeds, 1..=MAX_SEEDS)?,
        })
    }
}
