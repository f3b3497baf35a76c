//! What the playground's editor needs to know about a text.

use std::rc::Rc;

use planscope_figure::Resources;
use planscope_formats::{Diagnostic, Document, Span};
use planscope_htn_report::warnings;
use planscope_htn_runs::read_document;
use planscope_spec::{Error, describe_mistake};
use planscope_words::Words;
use serde::Serialize;

const MAX_NOTES: usize = 30;

/// A message about a span of the text. Its offsets count UTF-16 units, as an editor in a browser
/// does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Note {
    pub from: usize,
    pub to: usize,
    pub line: usize,
    pub severity: &'static str,
    pub message: String,
}

impl Note {
    pub(crate) fn at(source: &str, span: Span, severity: &'static str, message: String) -> Self {
        let [from, to] =
            [span.start, span.end].map(|offset| source[..offset as usize].encode_utf16().count());
        Self { from, to, line: span.position(source).line, severity, message }
    }

    pub(crate) fn of_mistake(source: &str, found: &Diagnostic, words: &Words) -> Self {
        Self::at(source, found.span, "error", describe_mistake(&found.mistake, words))
    }
}

/// What the editor shows of a text: its errors or warnings, and its names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Review {
    pub notes: Vec<Note>,
    /// Each declared name with its kind, for completion. `None` if the text has errors.
    pub names: Option<Vec<(String, &'static str)>>,
}

impl Review {
    /// Reviews a text. The notes are its errors if it has any, and otherwise its warnings.
    pub fn of(source: &Rc<str>, resources: &Resources, words: &Words) -> Self {
        match read_document(resources, None, source) {
            Ok(document) => {
                let notes = warnings(&document, words)
                    .into_iter()
                    .take(MAX_NOTES)
                    .map(|(span, message)| Note::at(source, span, "warning", message))
                    .collect();
                Self { notes, names: Some(names(&document)) }
            }
            Err(error) => {
                let mistakes = if let Error::BadDomain { mistakes, .. } = error {
                    mistakes
                } else {
                    Vec::new()
                };
                let notes = mistakes.iter().map(|own| Note::of_mistake(source, &own.found, words));
                Self { notes: notes.collect(), names: None }
            }
        }
    }
}

fn names(Document { problem, .. }: &Document) -> Vec<(String, &'static str)> {
    let domain = &problem.domain;
    let types = domain.types.iter().map(|declared| (&declared.name, "type"));
    let values = domain
        .objects
        .iter()
        .map(|name| (name, "constant"))
        .chain(domain.variables.iter().map(|variable| (&variable.name, "variable")));
    let tasks = domain
        .tasks
        .iter()
        .map(|task| (&task.name, "class"))
        .chain(domain.actions.iter().map(|action| (&action.name, "function")));
    types.chain(values).chain(tasks).map(|(name, kind)| (name.clone(), kind)).collect()
}

/// The value of `view.break` for breakpoints on these lines. Each belongs to the last task, method
/// or action that starts on or before it.
pub fn breakpoints(source: &Rc<str>, resources: &Resources, lines: &[usize]) -> String {
    let Some(document) = read_document(resources, None, source).ok().filter(|_| !lines.is_empty())
    else {
        return String::new();
    };
    let Document { problem, spans, .. } = &*document;
    let domain = &problem.domain;
    let tasks = spans.tasks.iter().zip(domain.tasks.iter().map(|task| task.name.clone()));
    let methods = spans.methods.iter().zip(
        domain.methods.iter().map(|method| format!("{}.{}", domain[method.task].name, method.name)),
    );
    let actions = spans.actions.iter().zip(domain.actions.iter().map(|action| action.name.clone()));
    let declared: Vec<_> = tasks.chain(methods).chain(actions).collect();
    let on = |&line: &usize| {
        let end: usize = source.split_inclusive('\n').take(line).map(str::len).sum();
        declared
            .iter()
            .filter(|(span, _)| (span.start as usize) < end)
            .max()
            .map(|(_, name)| name.as_str())
    };
    lines.iter().filter_map(on).collect::<Vec<_>>().join(",")
}
