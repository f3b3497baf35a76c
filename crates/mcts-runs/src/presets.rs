//! The presets of a search, as engines. A page downloads one only if a figure asks for it.

use planscope_figure::{Engine, Resources};
use planscope_mcts_report::{Preset, read_preset};
use planscope_spec::{Error, Settings};

/// A value of the setting `preset` that a program offers.
pub struct PresetEngine(Preset);

/// The engine behind `preset=strongest`.
pub const STRONGEST: PresetEngine = PresetEngine(planscope_mcts_report::STRONGEST);

impl Engine for PresetEngine {
    fn name(&self) -> &'static str {
        self.0.name
    }
}

/// The preset that the settings name, if any.
pub(crate) fn read(
    settings: &mut Settings,
    resources: &Resources,
) -> Result<Option<&'static Preset>, Error> {
    read_preset(settings)?.map(|name| Ok(&resources.engine::<PresetEngine>(name)?.0)).transpose()
}
