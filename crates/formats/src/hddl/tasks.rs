//! Tasks, actions and methods.

use planscope_htn::{
    Action, ActionId, Expr, Method, MethodId, Parameter, Task, TaskId, TaskRef, TypeId,
};

use super::{
    Definition, Read, Reader,
    conditions::{Locals, equal},
    forms::{Field, Form, Parts},
    names::Names,
    networks::{ORDERING, SUBTASKS, type_of},
};
use crate::{Diagnostic, Expected, Hddl, MAX_SOURCE, Mistake, NameKind, Span};

pub(super) const PARAMETERS: &[&str] = &[":parameters"];
pub(super) const CONSTRAINTS: &[&str] = &[":constraints"];
const PRECONDITION: &[&str] = &[":precondition"];
const EFFECT: &[&str] = &[":effect"];

/// The name of `(:keyword name …)`, and what follows it.
fn named<'a>(section: &'a Form<'a>) -> Read<(&'a Form<'a>, Parts<'a>)> {
    let mut parts = section.parts(Expected::Section)?;
    parts.next(Expected::Section)?;
    Ok((parts.name()?, parts))
}

/// The mistake of an `:effect` on a task or a method, unless it is empty.
fn misplaced_effect(field: Option<Field>) -> Option<Diagnostic> {
    let field = field.filter(|field| !field.value.conjuncts().is_empty())?;
    Some(Hddl::OnlyActions(field.key.shown()).at(field.key.span))
}

/// What is needed of a task's declaration to read its methods.
pub(super) struct DeclaredTask<'a> {
    /// Its parameters, under its own names for them.
    locals: Locals,
    /// The precondition must hold where the task starts, so it is added to each method's condition.
    precondition: Option<&'a Form<'a>>,
}

impl Reader {
    pub(super) fn parameters(
        &self,
        field: Option<Field>,
        locals: &mut Locals,
    ) -> Read<Vec<Parameter>> {
        let variables = self.typed_variables(field.map_or(&[], |field| field.value.items()))?;
        variables.into_iter().map(|(name, kind)| locals.push(name, kind)).collect()
    }

    pub(super) fn declare_tasks<'a>(&mut self, domain: Definition<'a>) -> Vec<DeclaredTask<'a>> {
        let mut declared = Vec::new();
        self.each(domain.named(":task"), |reader, section| {
            let (name, parts) = named(section)?;
            let [parameters, precondition, effect] =
                parts.fields([PARAMETERS, PRECONDITION, EFFECT])?;
            // Other planners take a task's effect as a hint, and do not apply it either.
            if let Some(doubt) = misplaced_effect(effect) {
                reader.doubt(doubt);
            }
            let (mut locals, precondition) = (Locals::default(), precondition.map(|own| own.value));
            let parameters = reader.parameters(parameters, &mut locals)?;
            if let Some(form) = precondition {
                reader.add_clauses(form, &mut locals.clone(), &mut Vec::new())?;
            }
            declared.push(DeclaredTask { locals, precondition });
            let id = reader.add_task(name.text().into(), parameters, name.span);
            reader.tasks.declare(name, TaskRef::Compound(id))
        });
        self.each(domain.named(":action"), |reader, section| {
            let ((name, parts), mut locals) = (named(section)?, Locals::default());
            let [parameters, precondition, effect] =
                parts.fields([PARAMETERS, PRECONDITION, EFFECT])?;
            let mut action = Action {
                name: name.text().into(),
                parameters: reader.parameters(parameters, &mut locals)?,
                needs: Vec::new(),
                effects: Vec::new(),
                cost: super::effects::UNSTATED,
            };
            reader
                .tasks
                .declare(name, TaskRef::Action(ActionId(reader.domain.actions.len() as u32)))?;
            let defined = precondition
                .map_or(Ok(()), |field| {
                    reader.add_clauses(field.value, &mut locals, &mut action.needs)
                })
                .and_then(|()| {
                    reader.set_effects(effect.map(|field| field.value), &mut locals, &mut action)
                });
            reader.domain.actions.push(action);
            reader.spans.actions.push(name.span);
            defined
        });
        declared
    }

    pub(super) fn add_task(
        &mut self,
        name: String,
        parameters: Vec<Parameter>,
        span: Span,
    ) -> TaskId {
        self.domain.tasks.push(Task { name, parameters, methods: Vec::new() });
        self.spans.tasks.push(span);
        TaskId(self.domain.tasks.len() as u32 - 1)
    }

    pub(super) fn add_method(&mut self, method: Method, span: Span) {
        let id = MethodId(self.domain.methods.len() as u32);
        self.domain[method.task].methods.push(id);
        self.domain.methods.push(method);
        self.spans.methods.push(span);
    }

    pub(super) fn define_methods(&mut self, domain: Definition, tasks: &[DeclaredTask]) {
        // Methods of different tasks may share a name.
        let mut names = vec![Names::default(); tasks.len()];
        let mut repeated_bytes = 0;
        self.each(domain.named(":method"), |reader, section| {
            let (name, parts) = named(section)?;
            let (mut method, mut locals) = reader.method(name, parts)?;
            names[method.task.0 as usize].declare(name, ())?;
            let task = &tasks[method.task.0 as usize];
            if let Some(precondition) = task.precondition {
                repeated_bytes += precondition.span.range().len();
                if repeated_bytes > MAX_SOURCE {
                    return Err(Mistake::TooLong(MAX_SOURCE).at(precondition.span));
                }
                locals.names = task.locals.names.clone();
                let own = std::mem::take(&mut method.when);
                reader.add_clauses(precondition, &mut locals, &mut method.when)?;
                method.when.extend(own);
            }
            reader.add_method(method, name.span);
            Ok(())
        });
    }

    /// Reads a method. HDDL unifies a method's `:task` with the task to be done, but the model has
    /// no unification. So the variables in `:task` become the task's parameters, and a constant, a
    /// repeated variable or a narrower type there becomes a clause of the method's condition.
    fn method(&self, name: &Form, parts: Parts) -> Read<(Method, Locals)> {
        let keys = [PARAMETERS, &[":task"], PRECONDITION, EFFECT, SUBTASKS, ORDERING, CONSTRAINTS];
        let [parameters, head, precondition, effect, subtasks, ordering, constraints] =
            parts.fields(keys)?;
        misplaced_effect(effect).map_or(Ok(()), Err)?;
        let variables =
            self.typed_variables(parameters.map_or(&[], |field| field.value.items()))?;
        let mut declared = Locals::default();
        variables.iter().try_for_each(|&(name, kind)| declared.push(name, kind).map(drop))?;

        let head = head.ok_or_else(|| Hddl::MissingField(":task").at(name.span))?;
        let mut head = head.value.parts(Expected::Name)?;
        let task_name = head.name()?;
        let TaskRef::Compound(task) = self.tasks.find(task_name, NameKind::Task)? else {
            return Err(Hddl::MethodOfAction(task_name.shown()).at(task_name.span));
        };
        let given = &self.domain[task].parameters;
        let terms = self.terms(task_name, head.rest(), given.iter().map(type_of), &declared)?;
        let (mut locals, mut when) = (Locals::default(), Vec::new());
        let mut types: Vec<TypeId> = given.iter().map(type_of).collect();
        for ((local, term), form) in (0..).zip(terms).zip(head.rest()) {
            match (term, locals.names.get(form.text())) {
                (_, Some((first, _))) => when.push(equal(Expr::Local(local), Expr::Local(first))),
                (Expr::Local(index), None) => {
                    let (own, wanted) = (types[local as usize], variables[index as usize].1);
                    locals.names.insert(form.text(), (local, wanted));
                    let clause = self.narrowing(local, own, wanted);
                    when.extend(clause.inspect(|_| types[local as usize] = wanted));
                }
                (constant, None) => when.push(equal(Expr::Local(local), constant)),
            }
        }
        locals.count = given.len() as u32;

        let (mut free, mut taken) = (Vec::new(), Names::default());
        for parameter in given {
            taken.insert(&parameter.name, ());
        }
        for &(name, kind) in &variables {
            if locals.names.get(name.text()).is_none() {
                let mut parameter = locals.push(name, kind)?;
                // The task's parameters are shown under the task's names for them, so a free
                // variable with one of those names gains a prime.
                parameter.name.extend(taken.get(name.text()).map(|()| '′'));
                free.push(parameter);
                types.push(kind);
            }
        }
        let network = self.network(subtasks, ordering, &locals)?;
        self.add_type_clauses(&network, &types, &mut when);
        for field in constraints.into_iter().chain(precondition) {
            self.add_clauses(field.value, &mut locals, &mut when)?;
        }
        Ok((Method { name: name.text().into(), task, free, when, network }, locals))
    }
}
