//! Turns syntax into the model: declares every name, then checks each use of one.
//!
//! A rule that reports a mistake returns `None`, and its callers stay silent, so one slip gives
//! one message.

mod expressions;
mod networks;
pub mod objects;
pub mod snippets;
pub mod test_blocks;
mod world;

use std::collections::{BTreeMap, BTreeSet};

use planscope_htn::{
    Action, ActionId, Domain, Expr, Function, Kind, Method, MethodId, Network, Number, ObjectId,
    Parameter, Problem, Task, TaskId, TaskRef, TypeId, Value, VariableId,
};

use super::syntax::{self, File, Name};
use crate::{
    Diagnostic, Document, Format, Hddl, MAX_MISTAKES, MAX_SCORED, Mistake, NameKind, Root, Span,
    Spans,
};

/// What a name in an expression can mean, unless a local of the same name hides it.
#[derive(Clone, Copy)]
enum Global {
    Object(ObjectId, TypeId),
    Variable(VariableId),
    /// Its declaration was wrong, and has been reported.
    Broken,
}

#[derive(Default)]
struct Resolver<'a> {
    domain: Domain,
    spans: Spans,
    mistakes: Vec<Diagnostic>,
    types: BTreeMap<&'a str, Kind>,
    parents: Vec<Option<TypeId>>,
    /// The variables that the game answers for, in order.
    asked: Vec<VariableId>,
    globals: BTreeMap<&'a str, Global>,
    tasks: BTreeMap<&'a str, TaskRef>,
    /// Each local's position and kind. The kind is `None` if the name of its type was unknown.
    locals: BTreeMap<&'a str, (u32, Option<Kind>)>,
    /// How many pairs of subtasks have been put in order so far.
    orderings: usize,
}

pub fn resolve(file: &File) -> Result<Document, Vec<Diagnostic>> {
    let mut resolver = Resolver::default();
    resolver.declare_types(&file.types);
    let start = resolver.declare_state(&file.state);
    resolver.declare_tasks(file);
    // If a type is unknown, the bodies are not checked. A parameter of that type would cause a
    // further mistake at every call.
    let (mut network, mut goal) = (Network::default(), Vec::new());
    let is_unknown_type =
        |found: &Diagnostic| matches!(found.mistake, Mistake::Unknown { kind: NameKind::Type, .. });
    if !resolver.mistakes.iter().any(is_unknown_type) {
        resolver.define_tasks(file);
        resolver.locals.clear();
        goal = resolver.clauses(&file.goal);
        match &file.plan {
            Some(plan) => network = resolver.network(plan),
            None => resolver.report(Mistake::MissingPlan, file.end),
        }
    }
    let Resolver { domain, spans, mut mistakes, .. } = resolver;
    tiny_sort::stable::sort_by_key(&mut mistakes, |mistake| mistake.span);
    mistakes.dedup();
    if mistakes.is_empty() {
        let root =
            Root { network: network.clone(), first_wrapper: domain.tasks.len(), ..Root::default() };
        let problem = Problem { domain, start, network, goal };
        Ok(Document { problem, spans, format: Format::Htn, root, doubts: Vec::new() })
    } else {
        Err(mistakes)
    }
}

impl<'a> Resolver<'a> {
    fn report(&mut self, mistake: Mistake, span: Span) {
        if self.mistakes.len() < MAX_MISTAKES {
            self.mistakes.push(mistake.at(span));
        }
    }

    fn fail<T>(&mut self, mistake: Mistake, span: Span) -> Option<T> {
        self.report(mistake, span);
        None
    }

    fn unknown<T>(&mut self, kind: NameKind, name: &Name) -> Option<T> {
        if self.mistakes.len() == MAX_MISTAKES {
            return None;
        }
        let known: Vec<&str> = match kind {
            NameKind::Type => self.types.keys().copied().collect(),
            NameKind::Task => self.tasks.keys().copied().collect(),
            _ => {
                let declared = self.locals.keys().chain(self.globals.keys());
                declared.copied().chain(["true", "false"]).collect()
            }
        };
        self.fail(Mistake::unknown(kind, &name.text, known), name.span)
    }

    fn duplicate(&mut self, name: &Name) {
        self.report(Mistake::Duplicate(name.text.clone()), name.span);
    }

    fn kind(&mut self, name: &Name) -> Option<Kind> {
        self.types.get(name.text.as_str()).copied().or_else(|| self.unknown(NameKind::Type, name))
    }

    /// Brings parameters into scope, after those that already are.
    fn bind(&mut self, parameters: &'a [syntax::Parameter]) -> Vec<Parameter> {
        let bind = |syntax::Parameter { name, kind }: &'a syntax::Parameter| {
            let kind = self.kind(kind);
            if self.locals.insert(&name.text, (self.locals.len() as u32, kind)).is_some() {
                self.duplicate(name);
            }
            Parameter { name: name.text.clone(), kind: kind.unwrap_or(Kind::Bool) }
        };
        parameters.iter().map(bind).collect()
    }

    fn declare_task(
        &mut self,
        name: &'a Name,
        parameters: &'a [syntax::Parameter],
        task: TaskRef,
    ) -> Vec<Parameter> {
        if *self.tasks.entry(&name.text).or_insert(task) != task {
            self.duplicate(name);
        }
        self.locals.clear();
        self.bind(parameters)
    }

    fn declare_tasks(&mut self, file: &'a File) {
        for (id, task) in (0..).map(TaskId).zip(&file.tasks) {
            let parameters = self.declare_task(&task.name, &task.parameters, TaskRef::Compound(id));
            let name = task.name.text.clone();
            self.domain.tasks.push(Task { name, parameters, methods: Vec::new() });
            self.spans.tasks.push(task.name.span);
        }
        for (id, action) in (0..).map(ActionId).zip(&file.actions) {
            let parameters =
                self.declare_task(&action.name, &action.parameters, TaskRef::Action(id));
            let cost = Expr::Value(Value::Number(Number::ONE));
            let (name, needs, effects) = (action.name.text.clone(), Vec::new(), Vec::new());
            self.domain.actions.push(Action { name, parameters, needs, effects, cost });
            self.spans.actions.push(action.name.span);
        }
    }

    fn define_tasks(&mut self, file: &'a File) {
        for (id, task) in (0..).map(TaskId).zip(&file.tasks) {
            self.locals.clear();
            self.bind(&task.parameters);
            let mut names = BTreeSet::new();
            for method in &task.methods {
                if !names.insert(&method.name.text) {
                    self.duplicate(&method.name);
                }
                self.define_method(id, method);
            }
        }
        for (id, action) in (0..).map(ActionId).zip(&file.actions) {
            self.locals.clear();
            self.bind(&action.parameters);
            self.domain[id].needs = self.clauses(&action.needs);
            self.domain[id].effects =
                action.effects.iter().filter_map(|effect| self.effect(effect)).collect();
            if let Some(cost) = action.cost.as_ref().and_then(|cost| self.cost(cost)) {
                self.domain[id].cost = cost;
            }
        }
    }

    fn define_method(&mut self, task: TaskId, method: &'a syntax::Method) {
        let free = self.bind(&method.free);
        for parameter in &method.free {
            self.enumerable(&parameter.kind);
        }
        let mut when = self.clauses(&method.when);
        if let Some((preference, score)) = &method.preference {
            let score = self.typed(score, Kind::Number);
            when.extend(score.map(|score| Function::Prefer(*preference).call(vec![score])));
        }
        let network = self.network(&method.body);
        for parameter in &free {
            self.locals.remove(parameter.name.as_str());
        }
        let id = MethodId(self.domain.methods.len() as u32);
        self.domain[task].methods.push(id);
        let name = method.name.text.clone();
        self.domain.methods.push(Method { name, task, free, when, network });
        if method.preference.is_some() && self.domain.bindings_of(&self.domain[id]) > MAX_SCORED {
            self.report(Mistake::Hddl(Hddl::TooManyInstances(MAX_SCORED)), method.name.span);
        }
        self.spans.methods.push(method.name.span);
    }
}
