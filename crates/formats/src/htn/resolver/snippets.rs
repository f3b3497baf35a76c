//! Checks an expression or effects against a domain that has already been read.

use planscope_htn::{Domain, Effect, Expr, Kind, TypeId, VariableId};

use super::{Global, Resolver};
use crate::{Diagnostic, Mistake, Span, htn::syntax};

impl<'a> Resolver<'a> {
    pub(super) fn within(domain: &'a Domain) -> Self {
        let mut resolver = Self { domain: domain.clone(), ..Self::default() };
        // A type is declared after its ancestors, so the last type that contains an object is the
        // one that declared it.
        for (id, declared) in (0..).map(TypeId).zip(&domain.types) {
            let first = declared.objects.first().map(|&object| domain[object].as_str());
            resolver.parents.push(match first.and_then(|name| resolver.globals.get(name)) {
                Some(&Global::Object(_, parent)) => Some(parent),
                _ => None,
            });
            for &object in &declared.objects {
                resolver.globals.insert(&domain[object], Global::Object(object, id));
            }
        }
        let variables = (0..).map(VariableId).zip(&domain.variables);
        resolver
            .globals
            .extend(variables.map(|(id, variable)| (variable.name.as_str(), Global::Variable(id))));
        resolver
    }

    fn outcome<T>(self, found: Option<T>) -> Result<T, Diagnostic> {
        match (self.mistakes.into_iter().next(), found) {
            (None, Some(found)) => Ok(found),
            (mistake, _) => Err(mistake.unwrap_or(Mistake::NotConstant.at(Span::default()))),
        }
    }
}

pub fn expression(
    syntax: &syntax::Expression,
    domain: &Domain,
    kind: Option<Kind>,
) -> Result<Expr, Diagnostic> {
    let mut resolver = Resolver::within(domain);
    let found = match kind {
        Some(kind) => resolver.typed(syntax, kind),
        None => resolver.expression(syntax).map(|(expr, _)| expr),
    };
    resolver.outcome(found)
}

pub fn effects(syntax: &[syntax::Effect], domain: &Domain) -> Result<Vec<Effect>, Diagnostic> {
    let mut resolver = Resolver::within(domain);
    let found = syntax.iter().map(|effect| resolver.effect(effect)).collect();
    resolver.outcome(found)
}
