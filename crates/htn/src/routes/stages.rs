//! Cuts each method into stages, so that no variable is bound before something needs it.
//!
//! A stage does one subtask, and hands the rest of the method to a task of its own. It passes on
//! only the variables that later stages use. The first line here becomes the other three:
//!
//! ```text
//! Reach(to)      for any a, b:  Reach(a), Ride(a, b), Ride(b, to)
//!
//! Reach(to)      for any a:     Reach(a), Second(to, a)
//! Second(to, a)  for any b:     Ride(a, b), Third(to, b)
//! Third(to, b)                  Ride(b, to)
//! ```
//!
//! The method's condition belongs to the first stage, as it is tested in the state there. A clause
//! about facts that never change is the exception, and waits until its variables are bound.

use crate::{
    Domain, Expr, Method, MethodId, Network, Parameter, Subtask, Task, TaskId, TaskRef, VariableId,
};

/// A stage lists the variables that it passes on, so the work is a method's subtasks times its
/// variables. No domain that needs more than this could be grounded anyway.
const MAX_WORK: usize = 2_000_000;

/// A domain in which each method has been replaced by its stages.
pub(super) struct Stages {
    /// The original tasks keep their ids, and the tasks for later stages follow them.
    pub domain: Domain,
    /// Indexed like the methods of `domain`.
    pub origins: Vec<Origin>,
    /// For each state variable, whether some action writes to it.
    changes: Vec<bool>,
}

/// Which part of which method a stage is.
pub(super) struct Origin {
    pub method: MethodId,
    /// How many free variables that method has.
    pub variables: usize,
    /// For each variable that the stage binds, its position among the method's free variables.
    pub binds: Vec<usize>,
    pub is_first: bool,
    pub is_last: bool,
}

/// The stages from the one that binds a local to the last one that uses it.
#[derive(Clone, Copy)]
struct Lifetime {
    first: usize,
    last: usize,
}

impl Stages {
    /// `None` if the methods are too large to cut up.
    pub fn of(original: &Domain) -> Option<Self> {
        let size = |method: &Method| {
            let locals = original[method.task].parameters.len() + method.free.len();
            locals.saturating_mul(method.network.subtasks.len())
        };
        if original.methods.iter().map(size).fold(0, usize::saturating_add) > MAX_WORK {
            return None;
        }
        let mut changes = vec![false; original.variables.len()];
        for effect in original.actions.iter().flat_map(|action| &action.effects) {
            changes[effect.place.variable.0 as usize] = true;
        }
        let mut stages = Self { domain: original.clone(), origins: Vec::new(), changes };
        stages.domain.methods.clear();
        stages.domain.tasks.iter_mut().for_each(|task| task.methods.clear());
        for &id in original.tasks.iter().flat_map(|task| &task.methods) {
            stages.add_stages_of(id, original);
        }
        Some(stages)
    }

    /// Whether some action writes to the variable.
    pub fn can_change(&self, variable: VariableId) -> bool {
        self.changes.get(variable.0 as usize) == Some(&true)
    }

    /// Whether the expression has the same value in every state that a plan can reach.
    pub fn is_constant(&self, expr: &Expr) -> bool {
        let mut is_constant = true;
        expr.visit(&mut |part| {
            is_constant &= !matches!(part, Expr::Read(place) if self.can_change(place.variable));
        });
        is_constant
    }

    fn add_stages_of(&mut self, id: MethodId, original: &Domain) {
        let (method, subtasks) = (&original[id], &original[id].network.subtasks);
        let given = original[method.task].parameters.len();
        let (lifetimes, stage_of_clause) = self.lifetimes(method, given);
        let locals_where = |wanted: &dyn Fn(Lifetime) -> bool| -> Vec<usize> {
            (0..lifetimes.len()).filter(|&local| wanted(lifetimes[local])).collect()
        };
        let parameters = |locals: &[usize]| -> Vec<Parameter> {
            locals.iter().map(|&local| original.local(method, local as u32).clone()).collect()
        };
        let (mut task, mut passed): (_, Vec<usize>) = (method.task, (0..given).collect());
        for stage in 0..subtasks.len().max(1) {
            let mut bound = locals_where(&|own| own.first == stage);
            bound.retain(|&local| local >= given);
            let in_scope = [&passed[..], &bound].concat();
            let renumber = |expr: &Expr| renumbered(expr, &in_scope);
            let clauses = method.when.iter().zip(&stage_of_clause);
            let when =
                clauses.filter(|(_, own)| **own == stage).map(|(clause, _)| renumber(clause));

            let (mut network, is_last) = (Network::default(), stage + 1 >= subtasks.len());
            if let Some(subtask) = subtasks.get(stage) {
                let args = subtask.args.iter().map(renumber).collect();
                let before = if is_last { Vec::new() } else { vec![1] };
                network.subtasks.push(Subtask { task: subtask.task, args, before });
            }
            passed = locals_where(&|own| own.first <= stage && own.last > stage);
            let rest = TaskId(self.domain.tasks.len() as u32);
            if !is_last {
                let (name, parameters) = (String::new(), parameters(&passed));
                self.domain.tasks.push(Task { name, parameters, methods: Vec::new() });
                let args = passed.iter().map(|&local| renumber(&Expr::Local(local as u32)));
                let (task, before) = (TaskRef::Compound(rest), Vec::new());
                network.subtasks.push(Subtask { task, args: args.collect(), before });
            }

            let (name, free, when) = (String::new(), parameters(&bound), when.collect());
            let stage_id = MethodId(self.domain.methods.len() as u32);
            self.domain[task].methods.push(stage_id);
            self.domain.methods.push(Method { name, task, free, when, network });
            self.origins.push(Origin {
                method: id,
                variables: method.free.len(),
                binds: bound.iter().map(|local| local - given).collect(),
                is_first: stage == 0,
                is_last,
            });
            task = rest;
        }
    }

    /// The lifetime of each of the method's locals, and the stage that tests each of its clauses.
    fn lifetimes(&self, method: &Method, given: usize) -> (Vec<Lifetime>, Vec<usize>) {
        let count = given + method.free.len();
        let mut lifetimes = vec![None; count];
        let mut note_use = |local: usize, stage: usize| {
            lifetimes[local].get_or_insert(Lifetime { first: stage, last: stage }).last = stage;
        };
        let changing = method.when.iter().filter(|clause| !self.is_constant(clause));
        for local in changing.flat_map(|clause| locals_in(clause, count)).chain(0..given) {
            note_use(local, 0);
        }
        for (stage, subtask) in method.network.subtasks.iter().enumerate() {
            for local in subtask.args.iter().flat_map(|arg| locals_in(arg, count)) {
                note_use(local, stage);
            }
        }
        let at_start = Lifetime { first: 0, last: 0 };
        let mut lifetimes: Vec<_> = lifetimes.iter().map(|own| own.unwrap_or(at_start)).collect();

        let mut stage_of_clause = Vec::new();
        for clause in &method.when {
            let locals = locals_in(clause, count);
            let stage = locals.iter().map(|&local| lifetimes[local].first).max().unwrap_or(0);
            for local in locals {
                lifetimes[local].last = lifetimes[local].last.max(stage);
            }
            stage_of_clause.push(stage);
        }
        (lifetimes, stage_of_clause)
    }
}

/// Which of a method's `count` locals an expression uses. Any higher ones belong to quantifiers.
fn locals_in(expr: &Expr, count: usize) -> Vec<usize> {
    let mut found = Vec::new();
    expr.visit(&mut |part| match part {
        Expr::Local(local) if (*local as usize) < count => found.push(*local as usize),
        _ => {}
    });
    found
}

/// The expression, with each local that is `in_scope` numbered by its position there.
fn renumbered(expr: &Expr, in_scope: &[usize]) -> Expr {
    fn renumber(expr: &mut Expr, in_scope: &[usize]) {
        if let Expr::Local(local) = expr
            && let Some(position) = in_scope.iter().position(|&own| own == *local as usize)
        {
            *local = position as u32;
        }
        expr.parts_mut().iter_mut().for_each(|part| renumber(part, in_scope));
    }
    let mut copy = expr.clone();
    renumber(&mut copy, in_scope);
    copy
}
