//! Variables in scope, and the conditions that are written with them.

use planscope_htn::{BinaryOp, Binder, Expr, Kind, Parameter, Place, Quantifier, TypeId, Value};

use super::{
    Read, Reader,
    forms::{Form, typed_groups},
    names::Names,
};
use crate::{Expected, Hddl, Mistake, NameKind};

/// How many combinations of objects nested quantifiers may range over.
const MAX_INSTANCES: usize = 10_000_000;
/// How many facts all the conditions of one action, method or goal may test. A fact inside
/// quantifiers counts once for each combination of their objects. One step of the search may test
/// them all, and cannot be interrupted.
const MAX_TESTS: usize = 30_000_000;
/// The four spellings of a constraint on a variable's type.
const TYPE_TESTS: [&str; 4] = ["sortof", "typeof", "sort", "type"];
/// The words of PDDL's conditions and effects that this reader does not support.
const UNSUPPORTED: [&str; 18] = [
    "<",
    "<=",
    ">",
    ">=",
    "+",
    "-",
    "*",
    "/",
    "assign",
    "decrease",
    "scale-up",
    "scale-down",
    "preference",
    "always",
    "sometime",
    "oneof",
    "probabilistic",
    "unknown",
];

#[derive(Clone)]
pub(super) struct Locals {
    /// Each variable's position among the locals, and its type.
    pub names: Names<(u32, TypeId)>,
    pub count: u32,
    /// How many combinations of objects the enclosing quantifiers range over.
    instances: usize,
    /// How many facts the conditions that have been read so far may test.
    pub tests: usize,
}

impl Default for Locals {
    fn default() -> Self {
        Self { names: Names::default(), count: 0, instances: 1, tests: 0 }
    }
}

impl Locals {
    pub fn push(&mut self, name: &Form, kind: TypeId) -> Read<Parameter> {
        self.names.declare(name, (self.count, kind))?;
        self.count += 1;
        Ok(Parameter { name: name.text().into(), kind: Kind::Object(kind) })
    }

    /// Adds to the count of tests. If that passes the limit, the mistake is placed at `form`.
    pub fn count_tests(&mut self, tests: usize, form: &Form) -> Read<()> {
        self.tests += tests;
        if self.tests > MAX_TESTS {
            Err(Hddl::TooManyInstances(MAX_TESTS).at(form.span))
        } else {
            Ok(())
        }
    }
}

pub(super) fn equal(left: Expr, right: Expr) -> Expr {
    Expr::Binary(BinaryOp::Equal, Box::new([left, right]))
}

fn negated(condition: Expr) -> Expr {
    match condition {
        Expr::Binary(BinaryOp::Equal, sides) => Expr::Binary(BinaryOp::NotEqual, sides),
        Expr::Not(inner) => *inner,
        other => Expr::Not(Box::new(other)),
    }
}

impl Reader {
    pub(super) fn typed_variables<'a>(
        &self,
        items: &'a [Form<'a>],
    ) -> Read<Vec<(&'a Form<'a>, TypeId)>> {
        let mut variables = Vec::new();
        for (names, kind) in typed_groups(items)? {
            let kind = self.type_named(kind.as_ref())?;
            if let Some(name) = names.iter().find(|name| !name.text().starts_with('?')) {
                return Err(name.unexpected(Expected::Variable));
            }
            variables.extend(names.iter().map(|name| (name, kind)));
        }
        Ok(variables)
    }

    pub(super) fn term(&self, form: &Form, locals: &Locals) -> Read<Expr> {
        match form.items().first() {
            // A comparison of numbers, or a function that gives an object.
            Some(function)
                if !function.is_list() && self.variables.get(function.text()).is_some() =>
            {
                Err(Hddl::FunctionOutsideCost(function.shown()).at(function.span))
            }
            _ if form.is_list() => Err(form.unexpected(Expected::Name)),
            _ if form.text().starts_with('?') => {
                Ok(Expr::Local(locals.names.find(form, NameKind::Variable)?.0))
            }
            _ => Ok(Expr::Value(Value::Object(self.objects.find(form, NameKind::Object)?))),
        }
    }

    /// The arguments of `(name args…)`.
    pub(super) fn terms(
        &self,
        name: &Form,
        args: &[Form],
        types: impl ExactSizeIterator<Item = TypeId>,
        locals: &Locals,
    ) -> Read<Vec<Expr>> {
        let expected = types.len();
        if args.len() != expected {
            return Err(Mistake::WrongArity { name: name.shown(), expected, found: args.len() }
                .at(name.span));
        }
        let checked = |(form, wanted)| {
            self.term(form, locals).inspect(|term| self.check_type(form, term, wanted, locals))
        };
        args.iter().zip(types).map(checked).collect()
    }

    /// A predicate, or with `Kind::Number` a function, and its arguments.
    pub(super) fn place(&self, form: &Form, kind: Kind, locals: &Locals) -> Read<Place> {
        let mut parts = form.parts(Expected::Symbol("("))?;
        let name = parts.name()?;
        if self.variables.get(name.text()).is_none() && UNSUPPORTED.iter().any(|word| name.is(word))
        {
            return Err(name.unsupported());
        }
        let variable = self.variables.find(name, NameKind::Predicate)?;
        match self.domain[variable].kind {
            own if own == kind => {}
            Kind::Number => return Err(Hddl::FunctionOutsideCost(name.shown()).at(name.span)),
            _ => {
                return Err(Mistake::WrongType { expected: "number".into(), found: "bool".into() }
                    .at(name.span));
            }
        }
        let types = self.domain[variable].parameters.iter().copied();
        let args = self.terms(name, parts.rest(), types, locals)?;
        Ok(Place { variable, args })
    }

    /// Adds the parts of a conjunction one by one, so that a trace can say which failed.
    pub(super) fn add_clauses(
        &self,
        form: &Form,
        locals: &mut Locals,
        clauses: &mut Vec<Expr>,
    ) -> Read<()> {
        for part in form.conjuncts() {
            if part.starts_with("and") || part.is_list() && part.items().is_empty() {
                self.add_clauses(part, locals, clauses)?;
            } else {
                clauses.push(self.condition(part, locals)?);
            }
        }
        Ok(())
    }

    fn condition(&self, form: &Form, locals: &mut Locals) -> Read<Expr> {
        let (mut parts, any) = (form.parts(Expected::Symbol("("))?, Expected::Symbol("("));
        let Ok(head) = parts.next(any) else { return Ok(Expr::Value(Value::Bool(true))) };
        if !parts.rest().iter().any(Form::is_list) {
            locals.count_tests(locals.instances, form)?;
        }
        Ok(match head.text().to_ascii_lowercase().as_str() {
            word @ ("and" | "or") => {
                let mut members = Vec::new();
                for part in parts.rest() {
                    members.push(self.condition(part, locals)?);
                }
                match members.len() {
                    0 => Expr::Value(Value::Bool(word == "and")),
                    1 => members.remove(0),
                    _ if word == "and" => Expr::And(members),
                    _ => Expr::Or(members),
                }
            }
            "not" => negated(self.condition(&parts.exactly::<1>(any)?[0], locals)?),
            "imply" => {
                let [given, then] = parts.exactly(any)?;
                Expr::Or(vec![
                    negated(self.condition(given, locals)?),
                    self.condition(then, locals)?,
                ])
            }
            word @ ("forall" | "exists") => {
                let [variables, body] = parts.exactly(any)?;
                let (binders, body) =
                    self.quantified(variables, locals, |_, locals| self.condition(body, locals))?;
                let around = |body, binder| {
                    Expr::Quantified(Box::new(Quantifier { all: word == "forall", binder, body }))
                };
                binders.into_iter().rev().fold(body, around)
            }
            "=" => {
                let [left, right] = parts.exactly(Expected::Name)?;
                equal(self.term(left, locals)?, self.term(right, locals)?)
            }
            word if TYPE_TESTS.contains(&word) && self.is_type_test(word, parts.rest()) => {
                match &typed_groups(parts.rest())?[..] {
                    [([term], Some(kind)), ([], None)] => {
                        self.is(self.term(term, locals)?, self.type_named(Some(kind))?)
                    }
                    _ => return Err(head.unexpected(Expected::Symbol("sortof ?variable - type"))),
                }
            }
            _ => Expr::Read(self.place(form, Kind::Bool, locals)?),
        })
    }

    /// Whether a list that starts with one of `TYPE_TESTS` is a test of type. A domain may have a
    /// predicate of the same name, but a predicate's arguments never include a dash.
    fn is_type_test(&self, word: &str, args: &[Form]) -> bool {
        let is_undeclared = word.ends_with("of") && self.variables.get(word).is_none();
        is_undeclared || args.iter().any(|arg| arg.text().starts_with('-'))
    }

    pub(super) fn is(&self, term: Expr, kind: TypeId) -> Expr {
        Expr::Is(Box::new(term), self.sorts[kind.0 as usize].clone())
    }

    /// Reads a body with more variables in scope, which hide any of the same name.
    pub(super) fn quantified<T>(
        &self,
        variables: &Form,
        locals: &mut Locals,
        body: impl FnOnce(&[Binder], &mut Locals) -> Read<T>,
    ) -> Read<(Vec<Binder>, T)> {
        let (count, instances) = (locals.count, locals.instances);
        let (mut binders, mut hidden) = (Vec::new(), Vec::new());
        for (name, kind) in self.typed_variables(variables.parts(Expected::Symbol("("))?.rest())? {
            let sort = self.sorts[kind.0 as usize].clone();
            // Each variable counts for at least two, so that the limit also bounds the nesting.
            locals.instances = locals.instances.saturating_mul(sort.objects.len().max(2));
            if locals.instances > MAX_INSTANCES {
                return Err(Hddl::TooManyInstances(MAX_INSTANCES).at(name.span));
            }
            hidden.push(locals.names.insert(name.text(), (locals.count, kind)));
            binders.push(Binder { name: name.text().into(), local: locals.count, sort });
            locals.count += 1;
        }
        let read = body(&binders, locals)?;
        for (binder, meaning) in binders.iter().zip(hidden).rev() {
            locals.names.restore(&binder.name, meaning);
        }
        (locals.count, locals.instances) = (count, instances);
        Ok((binders, read))
    }
}
