//! A figure may open with only some of its controls and panels. The rest wait under "Look inside".

use planscope_spec::{Error, Settings, list};

use crate::scenario::{ControlEntry, Scenario};

const KEY: &str = "view.show";
/// The name by which `view.show` refers to the transport's buttons for longer steps.
pub(crate) const STRIDES: &str = "strides";
/// The name by which `view.show` refers to a control that has presets, as that has no key.
const PRESETS: &str = "presets";
const NOTHING: &str = "none";

/// What `view.show` and `view.inside` ask for.
pub(crate) struct Layers<'a> {
    /// The controls and panels that `view.show` names, which are on show from the start. `None` if
    /// it is not set, so that the figure hides nothing.
    named: Option<Vec<&'a str>>,
    pub is_open: bool,
}

impl<'a> Layers<'a> {
    pub fn read(settings: &'a Settings) -> Self {
        Self {
            named: settings.given(KEY).map(list),
            is_open: settings.given("view.inside") == Some("true"),
        }
    }

    /// Fails on a name that is none of the scenario's controls, and none of these panels.
    pub fn check(&self, scenario: &Scenario, panels: &[&str]) -> Result<(), Error> {
        let controls = scenario.controls.iter().chain(&scenario.more).flat_map(names_of);
        let known: Vec<&str> =
            panels.iter().copied().chain(controls).chain([STRIDES, NOTHING]).collect();
        let unknown = self.named.iter().flatten().find(|name| !known.contains(name));
        unknown.map_or(Ok(()), |name| Err(Error::not_among(KEY, name, &known)))
    }

    pub fn is_layered(&self) -> bool {
        self.named.is_some()
    }

    /// Whether the control or panel with this name is on show before the reader looks inside.
    pub fn is_outside(&self, name: &str) -> bool {
        self.named.as_ref().is_none_or(|named| named.contains(&name))
    }

    /// Whether the control or panel with this name is on show now.
    pub fn shows(&self, name: &str) -> bool {
        self.is_open || self.is_outside(name)
    }

    /// The controls that `view.show` names if `are_named` is true, and otherwise the rest. An entry
    /// that lists several keys may be split between the two.
    pub fn controls(&self, entries: &[ControlEntry], are_named: bool) -> Vec<ControlEntry> {
        let part = |entry: &ControlEntry| {
            let mut names = names_of(entry);
            names.retain(|name| self.is_outside(name) == are_named);
            let key = if entry.presets.is_empty() { names.join(", ") } else { String::new() };
            (!names.is_empty()).then(|| ControlEntry { key, ..entry.clone() })
        };
        entries.iter().filter_map(part).collect()
    }
}

fn names_of(entry: &ControlEntry) -> Vec<&str> {
    if entry.presets.is_empty() { list(&entry.key) } else { vec![PRESETS] }
}
