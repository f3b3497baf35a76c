//! A domain's warnings, in words and with their places.

use planscope_formats::{Diagnostic, Document, Format, Hddl, Mistake, Notation, Span};
use planscope_htn::{TaskRef, Warning};
use planscope_spec::describe_mistake;
use planscope_words::{Words, say};

/// Each of a document's warnings as a sentence with its span, in source order.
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
    for id in problem.tasks_without_methods() {
        let message = say!(words, "warning-no-method", name = &domain[id].name);
        found.push((spans.tasks[id.0 as usize], message));
    }
    for (id, place) in problem.contradictory_effects() {
        // The variables of a `forall` come after the action's own.
        let scopes =
            domain[id].effects.iter().filter(|effect| std::ptr::eq(&raw const effect.place, place));
        let binders = scopes.flat_map(|effect| &effect.scope).flat_map(|scope| &scope.each);
        let own = domain[id].parameters.iter().map(|parameter| parameter.name.clone());
        let names: Vec<String> = own.chain(binders.map(|binder| binder.name.clone())).collect();
        let fact = Notation::with_names(domain, &names)
            .with_args(&domain[place.variable].name, &place.args);
        let message = say!(words, "warning-contradiction", name = &domain[id].name, fact = fact);
        found.push((spans.actions[id.0 as usize], message));
    }
    found.extend(doubts.iter().map(|doubt| (doubt.span, describe_doubt(doubt, words))));
    tiny_sort::stable::sort(&mut found);
    found
}

/// Describes a mistake that did not stop the reading. Some need other words as a warning than as an
/// error.
fn describe_doubt(Diagnostic { mistake, .. }: &Diagnostic, words: &Words) -> String {
    match mistake {
        Mistake::WrongType { expected, found } => {
            say!(words, "warning-never-matches", expected = expected, found = found)
        }
        Mistake::Hddl(Hddl::OnlyActions(name)) => say!(words, "warning-task-effect", name = name),
        _ => describe_mistake(mistake, words),
    }
}
