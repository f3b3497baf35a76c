//! Checks a file's `test` blocks against the domain that has been read from it.

use std::collections::BTreeSet;

use planscope_htn::{ActionId, Call, Domain, Fact, TaskId, TaskRef, Value};

use super::Resolver;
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
    /// The facts that start with other values than the file gives them.
    pub given: Vec<(Fact, Value)>,
    /// The plan's actions. `None` if there should be no plan.
    pub expected: Option<Vec<Call>>,
}

pub fn resolve(tests: &[syntax::Test], domain: &Domain) -> Result<Vec<Test>, Vec<Diagnostic>> {
    let mut resolver = Resolver::within(domain);
    let tasks = (0..domain.tasks.len() as u32).map(|id| TaskRef::Compound(TaskId(id)));
    let actions = (0..domain.actions.len() as u32).map(|id| TaskRef::Action(ActionId(id)));
    resolver.tasks.extend(tasks.chain(actions).map(|task| (domain.name_of(task), task)));
    let (mut names, mut read) = (BTreeSet::new(), Vec::new());
    for syntax::Test { name, given, expected } in tests {
        if !names.insert(&name.text) {
            resolver.duplicate(name);
        }
        read.push(Test {
            name: name.text.clone(),
            span: name.span,
            given: given.iter().filter_map(|entry| resolver.given(entry)).collect(),
            expected: expected.as_ref().map(|calls| {
                calls.iter().filter_map(|call| resolver.expected_action(call)).collect()
            }),
        });
    }
    if resolver.mistakes.is_empty() { Ok(read) } else { Err(resolver.mistakes) }
}

impl Resolver<'_> {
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
