//! From a figure in a lesson to the same domain in the playground.

use planscope_figure::{Figure, PLAYGROUND, Resources};
use planscope_htn_report::is_search_setting;
use planscope_spec::{Spec, by_name};

/// The figure's last domain, with its settings, as the playground would show it.
pub fn in_playground(figure: &Figure, resources: &Resources) -> Option<Spec> {
    let entry = figure.scenario().runs.iter().rfind(|entry| entry.domain.is_some())?;
    let layers = [&figure.scenario().settings, &figure.spec().settings, &entry.settings];
    let mut settings = by_name(layers.into_iter().flat_map(Clone::clone));
    settings.retain(|key, _| key == "stopped.steps" || is_search_setting(key));
    Some(Spec {
        scenario: PLAYGROUND.into(),
        source: figure
            .spec()
            .source
            .clone()
            .or(resources.get(entry.domain.as_ref()?).ok().cloned()),
        settings,
        inputs: Vec::new(),
        // The step is kept only for the kinds of run that count their steps as the playground does.
        cursor: figure
            .pinned()
            .cursor
            .filter(|_| ["htn", "rehearsal"].contains(&entry.kind.as_str())),
    })
}
