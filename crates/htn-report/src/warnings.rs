//! A domain's warnings, in words and with their places.

use planscope_formats::{Document, Format, Span};
use planscope_htn::{TaskRef, Warning};
use planscope_spec::describe_mistake;
use planscope_words::{Words, say};

/// In source order.
pub fn warnings(
    Document { problem, spans, format, doubts, .. }: &Document,
    words: &Words,
) -> Vec<(Span, String)> {
    let domain = &problem.domain;
    let told = |warning| match warning {
        Warning::Unreachable(task) => {
            let (span, action) = (spans.of_task(task), matches!(task, TaskRef::Action(_)));
            (span, say!(words, "warning-unreachable", name = domain.name_of(task), action = action))
        }
        Warning::Impossible(id) => (
            spans.methods[id.0 as usize],
            say!(words, "warning-impossible", name = &domain[id].name),
        ),
        Warning::Shadowed { method, by } => (
            spans.methods[method.0 as usize],
            say!(
                words,
                "warning-shadowed",
                name = &domain[method].name,
                earlier = &domain[by].name
            ),
        ),
        Warning::Unused(id) => {
            (spans.variables[id.0 as usize], say!(words, "warning-unused", name = &domain[id].name))
        }
        Warning::NoProgress(id) => (
            spans.methods[id.0 as usize],
            say!(
                words,
                "warning-no-progress",
                name = &domain[id].name,
                task = &domain[domain[id].task].name
            ),
        ),
    };
    // An HDDL domain serves many problems, and its methods are in no order of preference.
    let applies = |warning: &Warning| {
        *format == Format::Htn || matches!(warning, Warning::Impossible(_) | Warning::Unused(_))
    };
    let mut found: Vec<_> = problem.warnings().into_iter().filter(applies).map(told).collect();
    for id in problem.idle_preferences() {
        let message = say!(words, "warning-idle-preference", name = &domain[id].name);
        found.push((spans.methods[id.0 as usize], message));
    }
    found.extend(doubts.iter().map(|doubt| (doubt.span, describe_mistake(&doubt.mistake, words))));
    tiny_sort::stable::sort(&mut found);
    found
}
