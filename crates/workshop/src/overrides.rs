//! A figure can start from other values than its text gives. Editing such a value in the text is
//! the later word on it.

use std::rc::Rc;

use planscope_figure::{Facts, Resources};
use planscope_formats::{Document, Notation};
use planscope_htn_report::setting_of;
use planscope_htn_runs::read_document;
use planscope_spec::{Spec, by_name};

/// As many as a figure has controls for.
const MAX_FACTS: usize = 200;

/// Gives the spec an edited domain, and drops its settings for the starting values that were edited.
pub fn with_edited_source(mut spec: Spec, edited: Rc<str>, resources: &Resources) -> Spec {
    let has_overrides = spec.settings.keys().any(|key| key.starts_with("state."));
    if let Some(earlier) =
        spec.source.as_ref().filter(|earlier| has_overrides && **earlier != edited)
    {
        let [before, after] = [earlier, &edited].map(|source| {
            read_document(resources, None, source)
                .map(|own| starting_values(&own))
                .unwrap_or_default()
        });
        spec.settings.retain(|key, _| before.get(key) == after.get(key));
    }
    Spec { source: Some(edited), ..spec }
}

/// By the keys of their settings.
pub(crate) fn starting_values(Document { problem, .. }: &Document) -> Facts {
    let notation = Notation::new(&problem.domain);
    let setting = |fact| setting_of(&fact, problem.start.get(&fact), &notation);
    by_name(problem.domain.facts().take(MAX_FACTS).map(setting))
}
