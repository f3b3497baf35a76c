//! The problem's `:htn`.
//!
//! Only a method can bind a variable, so tasks with variables are wrapped in generated tasks whose
//! one method binds them. A variable that only one task uses is bound when the search reaches that
//! task. The others are bound at the start, as are all of them if there are `:constraints`.

use planscope_htn::{Expr, Method, Network, Subtask, TaskRef};

use super::{
    Definition, Read, Reader,
    conditions::Locals,
    networks::{ORDERING, SUBTASKS, type_of},
    tasks::{CONSTRAINTS, PARAMETERS},
};
use crate::{Expected, Hddl, Mistake, Notation, Root, Span};

fn locals_in<'a>(exprs: impl IntoIterator<Item = &'a Expr>) -> Vec<u32> {
    let mut found = Vec::new();
    for expr in exprs {
        expr.visit(&mut |part| {
            if let Expr::Local(local) = part {
                found.push(*local);
            }
        });
    }
    tiny_sort::stable::sort(&mut found);
    found.dedup();
    found
}

fn call(task: TaskRef, args: Vec<Expr>) -> Network {
    Network { subtasks: vec![Subtask { task, args, before: Vec::new() }] }
}

impl Reader {
    /// The tasks as they are written, and as the search takes them.
    pub(super) fn root(&mut self, problem: Definition) -> Read<(Root, Network)> {
        let mut sections = problem.named(":htn");
        let section =
            sections.next().ok_or_else(|| Hddl::MissingField(":htn").at(problem.name.span))?;
        if let Some(second) = sections.next() {
            return Err(Mistake::Duplicate(":htn".into()).at(second.span));
        }
        let (mut parts, mut locals) = (section.parts(Expected::Section)?, Locals::default());
        let span = parts.next(Expected::Section)?.span;
        let [parameters, subtasks, ordering, constraints] =
            parts.fields([PARAMETERS, SUBTASKS, ORDERING, CONSTRAINTS])?;
        let free = self.parameters(parameters, &mut locals)?;
        let (network, mut when) = (self.network(subtasks, ordering, &locals)?, Vec::new());
        if let Some(field) = constraints {
            self.add_clauses(field.value, &mut locals, &mut when)?;
        }
        let root = Root { free, when, network, first_wrapper: self.domain.tasks.len() };
        let network = self.wrapped(&root, span);
        Ok((root, network))
    }

    fn wrapped(&mut self, root: &Root, span: Span) -> Network {
        let mut users = vec![0; root.free.len()];
        for local in root.network.subtasks.iter().flat_map(|subtask| locals_in(&subtask.args)) {
            users[local as usize] += 1;
        }
        // Constraints are tested once, at the start, and refer to variables by their positions in
        // `root.free`. So if there are any, the outer wrapper binds every variable.
        let is_shared = |local: u32| users[local as usize] != 1 || !root.when.is_empty();
        let shared: Vec<u32> =
            (0..root.free.len() as u32).filter(|&local| is_shared(local)).collect();
        let mut network = root.network.clone();
        for subtask in &mut network.subtasks {
            let (given, own): (Vec<u32>, Vec<u32>) =
                locals_in(&subtask.args).into_iter().partition(|&local| is_shared(local));
            if !own.is_empty() {
                let inner = call(subtask.task, std::mem::take(&mut subtask.args));
                subtask.task = self.add_wrapper(None, root, [&given, &own], inner, span);
                subtask.args = given.into_iter().map(Expr::Local).collect();
            }
        }
        if shared.is_empty() && root.when.is_empty() {
            return network;
        }
        call(self.add_wrapper(Some(":htn"), root, [&[], &shared], network, span), Vec::new())
    }

    /// Adds a task that takes the root's `given` variables as parameters, and whose one method
    /// binds its `own` variables. If `name` is `None`, the task is named after the call that it
    /// wraps.
    fn add_wrapper(
        &mut self,
        name: Option<&str>,
        root: &Root,
        [given, own]: [&[u32]; 2],
        mut network: Network,
        span: Span,
    ) -> TaskRef {
        for arg in network.subtasks.iter_mut().flat_map(|subtask| &mut subtask.args) {
            if let Expr::Local(local) = arg {
                *local = given
                    .binary_search(local)
                    .unwrap_or_else(|_| given.len() + own.partition_point(|other| other < local))
                    as u32;
            }
        }
        let [given, free] = [given, own].map(|locals| {
            locals.iter().map(|&local| root.free[local as usize].clone()).collect::<Vec<_>>()
        });
        let mut when = root.when.clone();
        let types: Vec<_> = given.iter().chain(&free).map(type_of).collect();
        self.add_type_clauses(&network, &types, &mut when);
        let written = |Subtask { task, args, .. }: &Subtask| {
            Notation::with_locals(&self.domain, given.iter().chain(&free))
                .with_args(self.domain.name_of(*task), args)
        };
        let name = name.map_or_else(|| written(&network.subtasks[0]), Into::into);
        let task = self.add_task(name, given, span);
        self.add_method(Method { name: ":parameters".into(), task, free, when, network }, span);
        TaskRef::Compound(task)
    }
}
