//! HDDL, as the planning competitions of 2020 and 2023 use it. `docs/hddl.md` has the details.
//!
//! A text holds a domain and a problem, in either order. Each declaration is read up to its first
//! mistake.

mod conditions;
mod effects;
mod forms;
mod names;
mod neighbours;
mod networks;
mod root;
mod tasks;
mod types;
mod world;

use std::cell::RefCell;

use planscope_htn::{
    Domain, Expr, Network, ObjectId, Problem, Sort, State, TaskRef, TypeId, VariableId,
};

use self::{forms::Form, names::Names, neighbours::other_domain, types::Hierarchy};
use crate::{
    Diagnostic, Document, Expected, Format, Hddl, MAX_MISTAKES, Mistake, Root, Span, Spans,
};

type Read<T> = Result<T, Diagnostic>;

const DOMAIN_SECTIONS: [&str; 8] = [
    ":requirements",
    ":types",
    ":constants",
    ":predicates",
    ":functions",
    ":task",
    ":method",
    ":action",
];
const PROBLEM_SECTIONS: [&str; 7] =
    [":domain", ":requirements", ":objects", ":htn", ":init", ":goal", ":metric"];

/// `(define (domain name) sections…)`, or the same for a problem.
#[derive(Clone, Copy)]
struct Definition<'a> {
    span: Span,
    name: &'a Form<'a>,
    sections: &'a [Form<'a>],
}

#[derive(Default)]
struct Reader {
    domain: Domain,
    spans: Spans,
    mistakes: Vec<Diagnostic>,
    /// What looks wrong, but does not stop the reading.
    doubts: RefCell<Vec<Diagnostic>>,
    types: Names<TypeId>,
    objects: Names<ObjectId>,
    /// Predicates and functions.
    variables: Names<VariableId>,
    tasks: Names<TaskRef>,
    hierarchy: Hierarchy,
    /// For each type, its objects in the form that quantifiers and tests of type use.
    sorts: Vec<Sort>,
    /// Whether `total-cost` is declared.
    declares_costs: bool,
}

/// Whether a text starts as HDDL does. No `.htn` text can.
pub(crate) fn recognises(source: &str) -> bool {
    source.trim_start_matches(crate::is_blank).starts_with(['(', ';', '（', '；'])
}

/// Whether a text is an HDDL problem without its domain.
pub fn is_problem(text: &str) -> bool {
    forms::parse(text).is_ok_and(|forms| matches!(definitions(&forms), Ok([None, Some(_)])))
}

/// If `text` is an HDDL domain alone or a problem alone, joins it with the missing half from
/// `other`. If `other` holds both halves, its problem must name the domain that it is joined with.
/// In any other case `text` is returned as it is.
pub fn complete(text: &str, other: &str) -> String {
    let joined = || {
        let (own, others) = (forms::parse(text).ok()?, forms::parse(other).ok()?);
        let (domain, problem, is_domain) =
            match (definitions(&own).ok()?, definitions(&others).ok()?) {
                ([Some(domain), None], [_, Some(problem)]) => (domain, problem, true),
                ([None, Some(problem)], [Some(domain), _]) => (domain, problem, false),
                _ => return None,
            };
        let half = if is_domain { problem } else { domain };
        // If `other` holds only the missing half, the names are not compared, as problems often
        // misname their domain.
        (others.len() == 1 || other_domain(domain, problem).is_none()).then_some(())?;
        let half = if others.len() == 1 { other } else { &other[half.span.range()] };
        Some(if is_domain { [text, half] } else { [half, text] }.join("\n\n"))
    };
    joined().unwrap_or_else(|| text.into())
}

/// Reads an HDDL text. A domain with no problem has nothing to plan, and is a mistake if
/// `needs_problem`.
pub(crate) fn read(source: &str, needs_problem: bool) -> Result<Document, Vec<Diagnostic>> {
    read_definitions(source, needs_problem)
        .map_err(|mistakes| neighbours::other_format(source).map_or(mistakes, |cause| vec![cause]))
}

fn read_definitions(source: &str, needs_problem: bool) -> Result<Document, Vec<Diagnostic>> {
    let forms = forms::parse(source).map_err(|mistake| vec![mistake])?;
    let end = Span { start: source.len() as u32, end: source.len() as u32 };
    let (domain, problem) = match definitions(&forms).map_err(|mistake| vec![mistake])? {
        [Some(domain), None] if needs_problem => Err(neighbours::plain_pddl(domain, None)
            .unwrap_or_else(|| Hddl::MissingProblem.at(domain.name.span))),
        [Some(domain), problem] => Ok((domain, problem)),
        [None, Some(problem)] => Err(Hddl::MissingDomain.at(problem.name.span)),
        [None, None] => {
            Err(Mistake::Unexpected { expected: Expected::Symbol("(define"), found: None }.at(end))
        }
    }
    .map_err(|mistake| vec![mistake])?;
    let mut reader = Reader::default();
    let read = reader.read(domain, problem);
    let Reader { domain: model, spans, mut mistakes, doubts, .. } = reader;
    let mut doubts = doubts.into_inner();
    tiny_sort::stable::sort_by_key(&mut mistakes, |mistake| mistake.span);
    if let Some(cause) = neighbours::plain_pddl(domain, problem) {
        if !mistakes.is_empty() {
            return Err(vec![cause]);
        }
        doubts.insert(0, cause);
    }
    if let Some(problem) = problem
        && let Some(other) = other_domain(domain, problem)
    {
        if mistakes.is_empty() {
            doubts.insert(0, other);
        } else if neighbours::is_problem_for_another_domain(domain, problem) {
            mistakes.insert(0, other);
        }
    }
    match read.filter(|_| mistakes.is_empty()) {
        Some((start, goal, root, network)) => {
            let mut problem = Problem { domain: model, start, network, goal };
            problem.allow_route_finding();
            Ok(Document { problem, spans, format: Format::Hddl, root, doubts })
        }
        None => Err(mistakes),
    }
}

/// Finds the domain and the problem among a text's outermost forms, and returns them in that order.
fn definitions<'a>(forms: &'a [Form<'a>]) -> Read<[Option<Definition<'a>>; 2]> {
    let (mut domain, mut problem) = (None, None);
    // Files from the days of Lisp planners begin by naming a package.
    for form in forms.iter().filter(|form| !form.starts_with("in-package")) {
        let mut parts = form.parts(Expected::Symbol("(define"))?;
        parts.keyword(&["define"], Expected::Symbol("define"))?;
        let mut title = parts.next(Expected::DomainOrProblem)?.parts(Expected::DomainOrProblem)?;
        let is_domain =
            title.keyword(&["domain", "problem"], Expected::DomainOrProblem)? == "domain";
        let definition =
            Definition { span: form.span, name: title.name()?, sections: parts.rest() };
        title.end()?;
        if if is_domain { &mut domain } else { &mut problem }.replace(definition).is_some() {
            return Err(Hddl::SecondDefinition { is_domain }.at(definition.name.span));
        }
    }
    Ok([domain, problem])
}

impl<'a> Definition<'a> {
    fn named(self, keyword: &'static str) -> impl Iterator<Item = &'a Form<'a>> + Clone {
        self.sections.iter().filter(move |section| section.starts_with(keyword))
    }

    /// What follows the keyword, in every section that has it.
    fn contents(self, keyword: &'static str) -> impl Iterator<Item = &'a [Form<'a>]> + Clone {
        self.named(keyword).map(|section| &section.items()[1..])
    }
}

impl Reader {
    /// Reads the definitions in stages. It stops if a stage of declarations has a mistake, as later
    /// stages would report that again at each use of the name.
    fn read(
        &mut self,
        domain: Definition,
        problem: Option<Definition>,
    ) -> Option<(State, Vec<Expr>, Root, Network)> {
        let given = problem.unwrap_or(Definition { sections: &[], ..domain });
        for (definition, known) in [(domain, &DOMAIN_SECTIONS[..]), (given, &PROBLEM_SECTIONS)] {
            self.each(definition.sections, |_, section| {
                section.parts(Expected::Section)?.keyword(known, Expected::Section).map(drop)
            });
        }
        self.declare_types(domain);
        self.declare_objects(domain.contents(":constants").chain(given.contents(":objects")));
        self.mistakes.is_empty().then_some(())?;
        self.declare_variables(domain);
        let tasks = self.declare_tasks(domain);
        self.mistakes.is_empty().then_some(())?;
        self.fill_in_costs();
        self.define_methods(domain, &tasks);
        let (start, goal) = (self.start(given), self.goal(given));
        let (root, network) = match problem {
            Some(problem) => {
                self.root(problem).map_err(|mistake| self.mistakes.push(mistake)).ok()?
            }
            None => (
                Root { first_wrapper: self.domain.tasks.len(), ..Root::default() },
                Network::default(),
            ),
        };
        Some((start, goal, root, network))
    }

    /// Notes something that looks wrong. A task's precondition is read again for each of its
    /// methods, so the same doubt may come up twice.
    fn doubt(&self, doubt: Diagnostic) {
        let mut doubts = self.doubts.borrow_mut();
        if doubts.len() < MAX_MISTAKES && !doubts.contains(&doubt) {
            doubts.push(doubt);
        }
    }

    /// Reads each item, and notes the mistakes.
    fn each<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut read: impl FnMut(&mut Self, T) -> Read<()>,
    ) {
        for item in items {
            if self.mistakes.len() >= MAX_MISTAKES {
                return;
            }
            if let Err(mistake) = read(self, item) {
                self.mistakes.push(mistake);
            }
        }
    }
}
