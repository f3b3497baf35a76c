//! Recognises a text in a related format, such as SHOP or plain PDDL, or a problem that is for
//! another domain. Either would cause all the other mistakes, so it is reported first.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::{
    Definition,
    forms::{self, Form},
    names::lowercase,
};
use crate::{Diagnostic, Hddl};

/// Words that open a list only in another format, with the name of that format.
const TELLTALES: [(&str, &str); 9] = [
    ("defdomain", Hddl::SHOP),
    ("defproblem", Hddl::SHOP),
    ("make-problem", Hddl::SHOP),
    (":operator", Hddl::SHOP),
    (":tasks-goal", Hddl::HPDL),
    (":durative-action", ":durative-action"),
    (":durative-method", ":durative-method"),
    (":process", ":process"),
    (":event", ":event"),
];

/// The first sign that a text which could not be read is in another format.
pub(super) fn other_format(source: &str) -> Option<Diagnostic> {
    let mut follows_bracket = false;
    forms::tokens(source).find_map(|(word, span)| {
        let opens_list = std::mem::replace(&mut follows_bracket, word == "(");
        let (_, format) = TELLTALES.iter().find(|(own, _)| word.eq_ignore_ascii_case(own))?;
        opens_list.then(|| Hddl::Unsupported((*format).into()).at(span))
    })
}

/// Reports plain PDDL: a domain that has actions but no tasks or methods, and whose problem has no
/// `:htn`. If there is no problem, requiring `:hierarchy` is enough to count as HDDL.
pub(super) fn plain_pddl(domain: Definition, problem: Option<Definition>) -> Option<Diagnostic> {
    let has = |definition: Definition, keyword| definition.named(keyword).next().is_some();
    let mut requirements = domain.contents(":requirements").flatten();
    let is_hierarchical = has(domain, ":task")
        || has(domain, ":method")
        || problem
            .map_or_else(|| requirements.any(|own| own.is(":hierarchy")), |own| has(own, ":htn"));
    (has(domain, ":action") && !is_hierarchical)
        .then(|| Hddl::Unsupported(Hddl::PLAIN_PDDL.into()).at(domain.name.span))
}

/// The mistake of a problem that names some other domain than this one.
pub(super) fn other_domain(domain: Definition, problem: Definition) -> Option<Diagnostic> {
    let wanted = problem.named(":domain").next()?.items().get(1)?;
    let names = || Hddl::OtherDomain { wanted: wanted.shown(), given: domain.name.shown() };
    (lowercase(wanted.text()) != lowercase(domain.name.text())).then(|| names().at(wanted.span))
}

/// Whether most of the types, tasks and predicates that a problem uses are unknown to the domain.
/// Problems often misname their domain, so the name alone says little.
pub(super) fn is_problem_for_another_domain(domain: Definition, problem: Definition) -> bool {
    let (mut known, mut used) = (FxHashSet::default(), FxHashSet::default());
    let declared = [":task", ":action"].into_iter().flat_map(|keyword| domain.contents(keyword));
    known.extend(declared.filter_map(<[Form]>::first).map(|name| lowercase(name.text())));
    domain.contents(":predicates").flatten().for_each(|form| add_atoms(form, &mut known));
    for keyword in [":htn", ":init", ":goal"] {
        problem.contents(keyword).flatten().for_each(|form| add_atoms(form, &mut used));
    }
    known.extend(domain.contents(":types").flatten().map(|name| lowercase(name.text())));
    for pair in problem.contents(":objects").flat_map(|items| items.windows(2)) {
        used.extend(pair[0].is("-").then(|| lowercase(pair[1].text())));
    }
    used.difference(&known).count() * 2 > used.len()
}

/// Adds the name at the head of each innermost list.
fn add_atoms<'a>(form: &Form<'a>, names: &mut FxHashSet<Cow<'a, str>>) {
    match form.items() {
        items if items.iter().any(Form::is_list) => {
            for item in items {
                add_atoms(item, names);
            }
        }
        [name, ..] if name.text().starts_with(char::is_alphabetic) => {
            names.insert(lowercase(name.text()));
        }
        _ => {}
    }
}
