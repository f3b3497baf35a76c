//! A scenario file chooses a figure's runs, controls and panels. `docs/formats.md` describes it.
//!
//! The comments on its fields are also the descriptions in its JSON Schema.

use std::collections::BTreeMap;

use planscope_spec::{
    Error, Literal, Spec,
    address::{HERE, beside, names_a_domain, names_a_file},
    by_name, read_versioned,
};
use serde::{Deserialize, Deserializer, de};

use crate::resources::{AuthorsFiles, OwnGame, Resources};

const LATEST_VERSION: u32 = 1;
/// The scenario for a domain that comes without one.
const FOR_A_DOMAIN: &str = "domain";

/// A figure's runs, controls and panels.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// The address of this format's JSON Schema, for an editor.
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// The format's version, which is 1.
    #[serde(rename = "version")]
    _version: Option<u32>,
    /// The figure's accessible name.
    #[serde(default)]
    pub title: String,
    /// A line above the drawing, such as what the reader can touch in it.
    #[serde(default)]
    pub hint: String,
    /// Two runs stand side by side, on one timeline.
    #[serde(deserialize_with = "at_least_one")]
    #[cfg_attr(feature = "schema", schemars(length(min = 1)))]
    pub runs: Vec<RunEntry>,
    /// Defaults for all the runs, which a spec may override.
    #[serde(default, deserialize_with = "settings")]
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, Literal>"))]
    pub settings: BTreeMap<String, String>,
    /// The opening frame: a number, or `end`.
    pub step: Option<Literal>,
    /// What stands above the drawing.
    #[serde(default)]
    pub controls: Vec<ControlEntry>,
    /// Controls that wait behind a button.
    #[serde(default)]
    pub more: Vec<ControlEntry>,
    #[serde(default)]
    pub transport: TransportStyle,
    /// What `planscope test` is to check. No reader sees these.
    #[serde(default)]
    pub claims: Vec<ClaimEntry>,
    /// Whether an author wrote it, so that it fits whatever domain they give it.
    #[serde(skip)]
    pub is_authors: bool,
}

/// How much of the transport a figure has. With less than the whole of it, the figure is a toy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum TransportStyle {
    #[default]
    Whole,
    /// Only the button that pauses and plays.
    Pause,
    None,
}

/// One run. It names its files by addresses that are relative to the scenario.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RunEntry {
    /// Such as `htn`, `rehearsal`, `episode` or `mcts`.
    pub kind: String,
    /// A heading, to tell it from the run beside it.
    pub label: Option<String>,
    /// An `.htn` file, or one with an HDDL domain and its problem.
    pub domain: Option<String>,
    /// A file of plain words for the domain's names.
    pub phrases: Option<String>,
    /// The mapping of an illustrated world.
    pub scene: Option<String>,
    /// A behaviour tree and GOAP's goals. Only the shipped scenarios have these.
    pub brains: Option<String>,
    /// What makes this run differ from the one beside it, so a spec cannot override it.
    #[serde(default, deserialize_with = "settings")]
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, Literal>"))]
    pub settings: BTreeMap<String, String>,
    /// The boxes under the drawing, such as `state` and `plan`.
    #[serde(default)]
    pub panels: Vec<String>,
    /// It has no drawing or caption of its own. Such runs come last.
    #[serde(default, rename = "panels-only")]
    pub panels_only: bool,
}

/// One control, which has a `key` or `presets`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ControlEntry {
    pub label: Option<String>,
    /// One setting, a list of switches, a prefix such as `state.*`, or one of a run's own controls.
    #[serde(default)]
    pub key: String,
    /// The least value, the greatest and the step of a slider.
    pub range: Option<[f64; 3]>,
    /// The values on offer.
    #[serde(default)]
    pub options: Vec<Literal>,
    /// Labels, each with a patch.
    #[serde(default)]
    pub presets: Vec<(String, String)>,
}

/// Something that is to stay true of the scenario.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ClaimEntry {
    /// Such as `state.ammo=0`. The claim is about the last frame, unless this has a `step`.
    #[serde(default)]
    pub patch: String,
    /// Such as `plan = DrawKnife, Stab; cost < 4`.
    pub claim: String,
}

fn at_least_one<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<RunEntry>, D::Error> {
    let runs = Vec::deserialize(from)?;
    if runs.is_empty() { Err(de::Error::invalid_length(0, &"at least one run")) } else { Ok(runs) }
}

fn settings<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<String, String>, D::Error> {
    let written = BTreeMap::<String, Literal>::deserialize(from)?;
    Ok(by_name(written.into_iter().map(|(key, value)| (key, value.0))))
}

impl Scenario {
    /// The scenario that the spec names, or the usual one for an author's own domain or game. The
    /// names of its runs' files are resolved, so they can be passed straight to [`Resources`].
    pub fn of(spec: &Spec, resources: &Resources) -> Result<Self, Error> {
        match (spec.scenario.as_str(), &spec.source) {
            ("", Some(_)) => Self::shipped(FOR_A_DOMAIN, spec, resources),
            ("", None) if resources.attached::<OwnGame>().is_some() => {
                Self::shipped("game", spec, resources)
            }
            ("", None) => Err(Error::NoScenario),
            (name, _) if names_a_file(name) && resources.attached::<AuthorsFiles>().is_some() => {
                Self::authors(&beside(HERE, name), spec, resources)
            }
            (name, _) => Self::shipped(name, spec, resources),
        }
    }

    fn shipped(name: &str, spec: &Spec, resources: &Resources) -> Result<Self, Error> {
        // A link must not be able to name a file outside the folder.
        if !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
            return Err(Error::BadScenarioName(name.into()));
        }
        let mut scenario = Self::read(&format!("scenarios/{name}.json"), resources)?;
        // If the spec replaces the domain, drop the phrases and the scene, as they name the old
        // domain's facts and actions.
        for run in scenario.runs.iter_mut().filter(|_| spec.source.is_some()) {
            (run.phrases, run.scene) = (None, None);
        }
        Ok(scenario)
    }

    /// The address is that of a scenario, or of a domain alone.
    fn authors(address: &str, spec: &Spec, resources: &Resources) -> Result<Self, Error> {
        if names_a_domain(address) {
            let mut scenario = Self::shipped(FOR_A_DOMAIN, spec, resources)?;
            scenario.runs[0].domain = Some(address.into());
            return Ok(scenario);
        }
        Ok(Self { is_authors: true, ..Self::read(address, resources)? })
    }

    fn read(path: &str, resources: &Resources) -> Result<Self, Error> {
        let mut scenario: Self = read_versioned(path, resources.get(path)?, LATEST_VERSION)?;
        for RunEntry { domain, phrases, scene, brains, .. } in &mut scenario.runs {
            for name in [domain, phrases, scene, brains].into_iter().flatten() {
                *name = beside(path, name);
            }
        }
        Ok(scenario)
    }
}
