//! Objects, predicates, functions, the starting state and the goal.

use planscope_htn::{
    Expr, Kind, Number, ObjectId, Sort, State, TypeId, Value, Variable, VariableId,
};

use super::{
    Definition, Read, Reader,
    conditions::Locals,
    forms::{Form, typed_groups},
};
use crate::{Expected, Hddl, Mistake};

/// The most objects that all the types may hold together. An object counts in each of its types.
const MAX_MEMBERS: usize = 20_000_000;

/// Whether a form is `total-cost`, which files write both with brackets and without.
pub(super) fn is_total_cost(form: &Form) -> bool {
    form.is("total-cost") || form.starts_with("total-cost")
}

impl Reader {
    /// An object that is declared again is of both types.
    pub(super) fn declare_objects<'a>(&mut self, sections: impl Iterator<Item = &'a [Form<'a>]>) {
        let mut declared: Vec<(ObjectId, TypeId, &Form)> = Vec::new();
        self.each(sections, |reader, items| {
            for (names, kind) in typed_groups(items)? {
                let kind = reader.type_named(kind.as_ref())?;
                for name in names {
                    let next = ObjectId(reader.domain.objects.len() as u32);
                    let object = reader.objects.get(name.as_name()?.text()).unwrap_or(next);
                    if object == next {
                        reader.objects.insert(name.text(), next);
                        reader.domain.objects.push(name.text().into());
                    }
                    declared.push((object, kind, name));
                }
            }
            Ok(())
        });
        tiny_sort::stable::sort_by_key(&mut declared, |found| found.0);
        let (mut members, mut pending) = (0, Vec::new());
        for (object, kind, name) in declared {
            pending.push(kind);
            while let Some(kind) = pending.pop() {
                members += 1;
                if self.domain[kind].objects.last() != Some(&object) {
                    self.domain[kind].objects.push(object);
                    pending.extend(&self.hierarchy.parents[kind.0 as usize]);
                }
            }
            if members > MAX_MEMBERS {
                return self.mistakes.push(Hddl::TooManyInstances(MAX_MEMBERS).at(name.span));
            }
        }
        self.sorts = (0..self.domain.types.len() as u32)
            .map(|id| Sort::of(&self.domain, TypeId(id)))
            .collect();
    }

    pub(super) fn declare_variables(&mut self, domain: Definition) {
        self.each(domain.contents(":predicates").flatten(), |reader, predicate| {
            reader.declare_variable(predicate, Kind::Bool, Value::Bool(false))
        });
        let zero = Value::Number(Number::ZERO);
        self.each(domain.contents(":functions"), |reader, items| {
            for (functions, kind) in typed_groups(items)? {
                if let Some(kind) = kind.filter(|kind| !kind.is("number")) {
                    let (expected, found) = ("number".into(), kind.shown());
                    return Err(Mistake::WrongType { expected, found }.at(kind.span));
                }
                for function in functions {
                    if is_total_cost(function) {
                        reader.declares_costs = true;
                    } else {
                        reader.declare_variable(function, Kind::Number, zero)?;
                    }
                }
            }
            Ok(())
        });
    }

    fn declare_variable(&mut self, form: &Form, kind: Kind, default: Value) -> Read<()> {
        let mut parts = form.parts(Expected::Symbol("("))?;
        let name = parts.name()?;
        // Only the types matter here, and some domains use one variable's name twice.
        let parameters =
            self.typed_variables(parts.rest())?.into_iter().map(|(_, kind)| kind).collect();
        self.variables.declare(name, VariableId(self.domain.variables.len() as u32))?;
        self.spans.variables.push(name.span);
        let name = name.text().into();
        self.domain.variables.push(Variable { name, parameters, kind, default });
        Ok(())
    }

    pub(super) fn start(&mut self, problem: Definition) -> State {
        let mut state = State::new(&self.domain);
        let facts = problem.contents(":init").flatten().flat_map(Form::conjuncts);
        self.each(facts, |reader, form| {
            let (atom, value) = match form.items() {
                [sign, function, _] if sign.is("=") && is_total_cost(function) => {
                    return Ok(());
                }
                [sign, function, value] if sign.is("=") => {
                    (function, Value::Number(value.as_number()?))
                }
                [not, atom] if not.is("not") => (atom, Value::Bool(false)),
                [at, _, timed] if at.is("at") && timed.is_list() => return Err(at.unsupported()),
                _ => (form, Value::Bool(true)),
            };
            let kind = if value.number().is_some() { Kind::Number } else { Kind::Bool };
            let place = reader.place(atom, kind, &Locals::default())?;
            let Ok(fact) = place.fact(&state, &[]) else { return Ok(()) };
            state.set(fact, value);
            Ok(())
        });
        self.each(problem.named(":metric"), |_, metric| match metric.items() {
            [_, aim, what] if aim.is("minimize") && is_total_cost(what) => Ok(()),
            _ => Err(Hddl::OtherMetric.at(metric.span)),
        });
        state.at_version_zero()
    }

    pub(super) fn goal(&mut self, problem: Definition) -> Vec<Expr> {
        let (mut goal, mut locals) = (Vec::new(), Locals::default());
        self.each(problem.contents(":goal").flatten(), |reader, form| {
            reader.add_clauses(form, &mut locals, &mut goal)
        });
        goal
    }
}
