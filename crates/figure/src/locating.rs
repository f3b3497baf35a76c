//! Says where in an author's files a mistake is.
//!
//! A run learns that a name is wrong long after the file was read, when its place has been forgotten.
//! So the name is looked for again, in the files that the figure has asked for.

use planscope_mistakes::Span;
use planscope_spec::{
    Error, Spec,
    address::{HERE, beside},
};
use planscope_words::{Words, say};

use crate::{resources::Resources, scenario::Scenario};

/// As [`Error::describe`], with the file, line and column if the mistake is in an author's scenario
/// or scene rather than in the spec.
pub fn describe_in_place(
    error: &Error,
    spec: &Spec,
    resources: &Resources,
    words: &Words,
) -> String {
    let message = error.describe(words);
    let place = culprit(error, spec).and_then(|culprit| find(culprit, &files_of(spec, resources)));
    let Some((file, text, start)) = place else { return message };
    let at = Span { start, end: start }.position(text);
    say!(words, "error-at", file = file, line = at.line, column = at.column, message = message)
}

/// The text that is wrong, and the JSON key that would come before it in a file. `None` if the
/// error names no text, or the mistake is in the spec itself.
fn culprit<'a>(error: &'a Error, spec: &Spec) -> Option<(&'a str, &'a str)> {
    let (wrong, key): (&str, &str) = match error {
        Error::UnknownSetting { key, .. } => (key, "key"),
        Error::NotAmong { key, value, .. }
        | Error::OutOfRange { key, value, .. }
        | Error::NotANumber { key, value } => (value, key),
        Error::BadSnippet { text, .. } => (text, "when"),
        Error::BadStep(text) => (text, "step"),
        _ => return None,
    };
    let is_in_spec = spec.settings.contains_key(wrong)
        || spec.settings.contains_key(key)
        || spec.inputs.iter().any(|input| input.sets == wrong);
    (!is_in_spec && !wrong.is_empty()).then_some((wrong, key))
}

/// The address and the text of an author's scenario, of its scenes, and of any pictures, in that order.
fn files_of<'a>(spec: &Spec, resources: &'a Resources) -> Vec<(&'a str, &'a str)> {
    let Some(scenario) = Scenario::of(spec, resources).ok().filter(|own| own.is_authors) else {
        return Vec::new();
    };
    let scenes = scenario.runs.into_iter().filter_map(|run| run.scene);
    let named = [beside(HERE, &spec.scenario)].into_iter().chain(scenes);
    let named = named.filter_map(|own| resources.authors_files().find(|(file, _)| *file == own));
    named
        .chain(resources.authors_files().filter(|(_, text)| text.trim_end().ends_with("</svg>")))
        .collect()
}

/// The likeliest place where the text stands as a whole word: after its key, as a piece of markup, or
/// in quotation marks. Of places that are equally likely, it is the first.
fn find<'a>(
    (wrong, key): (&str, &str),
    files: &[(&'a str, &'a str)],
) -> Option<(&'a str, &'a str, u32)> {
    let mut best = None;
    for &(file, text) in files {
        for (start, _) in text.match_indices(wrong) {
            let (before, after) = (&text[..start], &text[start + wrong.len()..]);
            let is_in_word = |letter: char| letter.is_alphanumeric() || "_-.".contains(letter);
            if before.ends_with(is_in_word) || after.starts_with(is_in_word) {
                continue;
            }
            let follows_key = before.trim_end_matches(['"', ':', '[', ' ']).ends_with(key);
            let is_quoted = before.ends_with('"') && after.starts_with('"');
            let is_markup = before.ends_with('<') || after.starts_with("=\"");
            let likelihood = (follows_key, is_markup, is_quoted);
            if best.is_none_or(|(so_far, _)| likelihood > so_far) {
                best = Some((likelihood, (file, text, start as u32)));
            }
        }
    }
    best.map(|(_, place)| place)
}
