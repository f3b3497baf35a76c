//! Checks that what a spec and its scenario ask for is something that their runs have.

use std::collections::BTreeMap;

use planscope_spec::{Error, Setting, Settings, Spec, list, offered};

use crate::{
    controls::is_named_by,
    layers::Layers,
    panels::Panels,
    run::Run,
    scenario::{RunEntry, Scenario},
    stage::Stage,
};

/// Fails on a setting that no run has read. Those that start with `view.` are exempt, as they are
/// not read until a frame is drawn.
pub(super) fn refuse_unread(
    given: &BTreeMap<String, String>,
    in_force: &[Setting],
) -> Result<(), Error> {
    let is_known = |key: &&String| {
        key.starts_with("view.") || in_force.iter().any(|setting| setting.key == **key)
    };
    given.keys().find(|key| !is_known(key)).map_or(Ok(()), |key| Err(unknown(key, in_force)))
}

/// Fails on a control whose key is neither a setting nor one of a run's own controls.
pub(super) fn refuse_idle_controls(
    scenario: &Scenario,
    runs: &[Box<dyn Run>],
    in_force: &[Setting],
) -> Result<(), Error> {
    let stage = Stage { size: planscope_draw::Size::default(), settings: &Settings::default() };
    let is_known = |key: &&str| {
        in_force.iter().any(|setting| is_named_by(key, setting))
            || runs.iter().any(|run| {
                run.abilities().controls.and_then(|own| own.control(key, stage)).is_some()
            })
    };
    let mut keys =
        scenario.controls.iter().chain(&scenario.more).flat_map(|entry| list(&entry.key));
    keys.find(|key| !is_known(key)).map_or(Ok(()), |key| Err(unknown(key, in_force)))
}

fn unknown(key: &str, in_force: &[Setting]) -> Error {
    Error::UnknownSetting { key: key.into(), known: offered(in_force) }
}

/// For each run, the indices of the panels to show, among those that it offers. `chosen` lists them
/// by name. If it is empty, the scenario's list is used.
pub(super) fn panels(
    scenario: &Scenario,
    runs: &[Box<dyn Run>],
    chosen: &str,
    spec: &Spec,
) -> Result<Vec<Vec<usize>>, Error> {
    let wanted = |entry: &RunEntry| match chosen {
        "" => entry.panels.clone(),
        "none" => Vec::new(),
        _ => list(chosen).into_iter().map(Into::into).collect(),
    };
    let mut offered: Vec<Vec<&str>> = Vec::new();
    for run in runs {
        let offers = run.abilities().panels.map(Panels::panels).unwrap_or_default();
        offered.push(offers.iter().map(|offer| offer.name).collect());
    }
    let known = offered.concat();
    Layers::read(&Settings::new(&[&scenario.settings, &spec.settings])).check(scenario, &known)?;
    if let Some(name) =
        scenario.runs.iter().flat_map(wanted).find(|name| !known.contains(&name.as_str()))
    {
        return Err(Error::not_among("panels", &name, &known));
    }
    let available = |(entry, names): (&RunEntry, &Vec<&str>)| {
        let mut indices = Vec::new();
        for name in wanted(entry) {
            let index = names.iter().position(|offered| *offered == name);
            indices.extend(index.filter(|index| !indices.contains(index)));
        }
        indices
    };
    Ok(scenario.runs.iter().zip(&offered).map(available).collect())
}
