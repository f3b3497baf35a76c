//! A figure's settings can override the starting values in its domain's text. If the reader then
//! edits such a value in the text, the edit wins.

use std::rc::Rc;

use planscope_figure::{Facts, Resources};
use planscope_formats::{Document, Notation};
use planscope_htn_report::setting_of;
use planscope_htn_runs::read_document;
use planscope_spec::{Spec, by_name};

/// The most facts to compare, which is as many as a figure has controls for.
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

/// The domain's starting values, each under the key of the setting that would override it.
pub(crate) fn starting_values(Document { problem, .. }: &Document) -> Facts {
    let notation = Notation::new(&problem.domain);
    let setting = |fact| setting_of(&fact, problem.start.get(&fact), &notation);
    by_name(problem.domain.facts().take(MAX_FACTS).map(setting))
}
