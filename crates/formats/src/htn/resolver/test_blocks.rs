//! Checks a file's `test` blocks against the domain that has been read from it.

use std::collections::BTreeSet;

use planscope_htn::{Call, Domain, Fact, Kind, Problem, TaskRef, TypeId, Value};

use super::{Resolver, objects::supply};
use crate::{
    Diagnostic, Mistake, NameKind, Span,
    htn::syntax::{self, Entry, Reference},
};

/// A starting state, and the plan that a domain should find from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    pub name: String,
    /// Where its name is.
    pub span: Span,
    /// The objects that the test adds. The ids in `given` and `expected` refer to the problem
    /// [with these objects](Problem::with_objects).
    pub objects: Vec<(TypeId, String)>,
    /// The facts that start with other values than the file gives them.
    pub given: Vec<(Fact, Value)>,
    /// The plan's actions. `None` if there should be no plan.
    pub expected: Option<Vec<Call>>,
}

pub fn resolve(tests: &[syntax::Test], problem: &Problem) -> Result<Vec<Test>, Vec<Diagnostic>> {
    let mut resolver = Resolver::for_tests(&problem.domain);
    let (mut names, mut read) = (BTreeSet::new(), Vec::new());
    for test in tests {
        if !names.insert(&test.name.text) {
            resolver.duplicate(&test.name);
        }
        if test.objects.is_empty() {
            read.push(resolver.test(test));
        } else if let Some(wider) = resolver.with_objects_of(test, problem) {
            let mut own = Resolver::for_tests(&wider.domain);
            let objects = wider.supplied_objects().into_iter().map(|(id, name)| (id, name.into()));
            read.push(Test { objects: objects.collect(), ..own.test(test) });
            own.mistakes.into_iter().for_each(|found| resolver.report(found.mistake, found.span));
        }
    }
    if resolver.mistakes.is_empty() { Ok(read) } else { Err(resolver.mistakes) }
}

impl<'a> Resolver<'a> {
    fn for_tests(domain: &'a Domain) -> Self {
        let mut resolver = Self::within(domain);
        resolver.tasks.extend(domain.task_refs().map(|task| (domain.name_of(task), task)));
        let kinds = (0..).map(|id| Kind::Object(TypeId(id)));
        resolver.types.extend(domain.types.iter().map(|own| own.name.as_str()).zip(kinds));
        resolver
    }

    fn with_objects_of(&mut self, test: &syntax::Test, problem: &Problem) -> Option<Problem> {
        let (mut objects, mut spans) = (Vec::new(), Vec::new());
        for (kind, names) in &test.objects {
            let id = self.enumerable(kind)?;
            objects.extend(names.iter().map(|name| (id, name.text.as_str())));
            spans.extend(names.iter().map(|name| name.span));
        }
        supply(problem, &objects)
            .map_err(|(index, mistake)| self.report(mistake, spans[index]))
            .ok()
    }

    fn test(&mut self, syntax::Test { name, given, expected, .. }: &syntax::Test) -> Test {
        Test {
            name: name.text.clone(),
            span: name.span,
            objects: Vec::new(),
            given: given.iter().filter_map(|entry| self.given(entry)).collect(),
            expected: expected
                .as_ref()
                .map(|calls| calls.iter().filter_map(|call| self.expected_action(call)).collect()),
        }
    }

    fn given(&mut self, entry: &Entry) -> Option<(Fact, Value)> {
        if !self.globals.contains_key(entry.name.text.as_str()) {
            return self.unknown(NameKind::Value, &entry.name);
        }
        self.fact(entry)
    }

    fn expected_action(&mut self, Reference { name, args }: &Reference) -> Option<Call> {
        let known = self.tasks.get(name.text.as_str()).copied();
        let task = known.or_else(|| self.unknown(NameKind::Task, name))?;
        if matches!(task, TaskRef::Compound(_)) {
            let (expected, found) = ("action".into(), "task".into());
            return self.fail(Mistake::WrongType { expected, found }, name.span);
        }
        let parameters = self.domain.parameters_of(task).to_vec();
        self.arity(name, parameters.len(), args.len())?;
        let values = args.iter().zip(parameters).map(|(arg, own)| self.constant(arg, own.kind));
        Some(Call { task, args: values.collect::<Option<_>>()? })
    }
}
