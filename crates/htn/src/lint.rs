//! Warnings about what is probably a mistake in a domain, although the planner accepts it. Nothing
//! here depends on the starting state, since a game will plan from many.

mod shadowing;

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use self::shadowing::SureMethods;
use crate::{
    Action, ActionId, Domain, Effect, EffectOp, Expr, Method, MethodId, Place, Problem, TaskId,
    TaskRef, Value, VariableId,
};

/// Something in a domain that is allowed, but was probably not meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// None of the tasks to plan can lead to this task or action.
    Unreachable(TaskRef),
    /// Its condition can never hold.
    Impossible(MethodId),
    /// `method` is never needed. The earlier one, `by`, applies whenever it does and cannot fail.
    Shadowed { method: MethodId, by: MethodId },
    /// No condition, cost, argument or effect reads it.
    Unused(VariableId),
    /// It can lead back to its own task with the state and arguments unchanged.
    NoProgress(MethodId),
}

impl Problem {
    /// Every likely mistake in the domain. It runs no search.
    pub fn warnings(&self) -> Vec<Warning> {
        let domain = &self.domain;
        let (reached, read, certain) =
            (self.reachable(), self.variables_read(), certain_tasks(domain));
        let unreached = domain.task_refs().filter(|task| !reached.contains(task));
        let mut warnings: Vec<Warning> = unreached.map(Warning::Unreachable).collect();
        for task in &domain.tasks {
            let mut sure = SureMethods::default();
            for &id in &task.methods {
                let method = &domain[id];
                let clauses: FxHashSet<&Expr> = method.when.iter().collect();
                if is_contradictory(&clauses) {
                    warnings.push(Warning::Impossible(id));
                } else if let Some(by) = sure.implied_by(&clauses) {
                    warnings.push(Warning::Shadowed { method: id, by });
                } else if cannot_fail(domain, method, &certain) {
                    sure.add(id, method.condition());
                }
            }
        }
        let variables = (0..domain.variables.len() as u32).map(VariableId);
        warnings.extend(variables.filter(|id| !read.contains(id)).map(Warning::Unused));
        warnings.extend(methods_without_progress(domain).into_iter().map(Warning::NoProgress));
        warnings
    }

    /// The methods whose preference gives every binding the same score, as it uses none of their
    /// free variables.
    pub fn idle_preferences(&self) -> impl Iterator<Item = MethodId> {
        self.preferences().map(|(id, _)| id).filter(|&id| {
            let (method, mut is_idle) = (&self.domain[id], true);
            let given = self.domain[method.task].parameters.len();
            if let Some((_, score)) = method.preference() {
                score.visit(&mut |part| {
                    is_idle &= !matches!(part, Expr::Local(local) if *local as usize >= given);
                });
            }
            is_idle
        })
    }

    /// The compound tasks that have no method, and so can never be done.
    pub fn tasks_without_methods(&self) -> impl Iterator<Item = TaskId> {
        let tasks = (0..).map(TaskId).zip(&self.domain.tasks);
        tasks.filter(|(_, task)| task.methods.is_empty()).map(|(id, _)| id)
    }

    /// The actions that give one fact two values at once, each with the first such fact.
    pub fn contradictory_effects(&self) -> impl Iterator<Item = (ActionId, &Place)> {
        let actions = (0..).map(ActionId).zip(&self.domain.actions);
        actions.filter_map(|(id, action)| Some((id, contradicted_fact(action)?)))
    }

    fn reachable(&self) -> FxHashSet<TaskRef> {
        let (mut reached, mut pending) = (FxHashSet::default(), vec![&self.network]);
        while let Some(network) = pending.pop() {
            for subtask in &network.subtasks {
                if let (true, TaskRef::Compound(id)) = (reached.insert(subtask.task), subtask.task)
                {
                    pending.extend(
                        self.domain[id].methods.iter().map(|&method| &self.domain[method].network),
                    );
                }
            }
        }
        reached
    }

    fn variables_read(&self) -> BTreeSet<VariableId> {
        let networks =
            self.domain.methods.iter().map(|method| &method.network).chain([&self.network]);
        let args = networks.flat_map(|network| &network.subtasks).flat_map(|subtask| &subtask.args);
        let effects = self.domain.actions.iter().flat_map(|action| &action.effects);
        let operands = effects.flat_map(|effect| {
            let conditions = effect.scope.iter().flat_map(|scope| &scope.when);
            effect.place.args.iter().chain([&effect.value]).chain(conditions)
        });
        let mut read = BTreeSet::new();
        let costs = self.domain.actions.iter().map(|action| &action.cost);
        for expr in self.clauses().chain(args).chain(operands).chain(costs) {
            expr.visit(&mut |part| {
                if let Expr::Read(place) = part {
                    read.insert(place.variable);
                }
            });
        }
        read
    }
}

fn is_contradictory(clauses: &FxHashSet<&Expr>) -> bool {
    clauses.iter().any(|&clause| match clause {
        Expr::Not(inner) => clauses.contains(&**inner),
        other => *other == Expr::Value(Value::Bool(false)),
    })
}

fn contradicted_fact(action: &Action) -> Option<&Place> {
    // Deleting and adding a fact that the action needs is how planning domains mark it as in use.
    let needed: FxHashSet<&Place> = (action.needs.iter())
        .filter_map(|need| if let Expr::Read(place) = need { Some(place) } else { None })
        .collect();
    let mut earlier: FxHashMap<_, &Effect> = FxHashMap::default();
    let contradicts = |effect: &&'_ Effect, first: &Effect| match (first.op, effect.op) {
        (EffectOp::Assign, EffectOp::Assign) => first.value != effect.value,
        // Changes by an amount add up, but assigning afterwards throws them away.
        (_, op) => op == EffectOp::Assign,
    };
    let found = action.effects.iter().find(|effect| {
        // Effects under different conditions may never happen together.
        let scope = effect.scope.as_ref().map(std::rc::Rc::as_ptr);
        let first = *earlier.entry((&effect.place, scope)).or_insert(effect);
        contradicts(effect, first) && !needed.contains(&effect.place)
    });
    found.map(|effect| &effect.place)
}

/// Whether a method is sure to succeed once its condition holds, given the `certain` tasks.
fn cannot_fail(domain: &Domain, method: &Method, certain: &[bool]) -> bool {
    method.free.is_empty()
        && method.network.subtasks.iter().all(|subtask| match subtask.task {
            TaskRef::Action(id) => domain[id].needs.is_empty(),
            TaskRef::Compound(id) => certain[id.0 as usize],
        })
}

/// Spreads a property upwards from subtasks to tasks, and returns whether each task has it.
/// `needed` says how many of a method's compound subtasks must have the property for the method's
/// task to have it, or is `None` if that method can never give it.
fn spread_to_tasks(domain: &Domain, needed: impl Fn(&Method) -> Option<usize>) -> Vec<bool> {
    let (mut users, mut pending) = (vec![Vec::new(); domain.tasks.len()], Vec::new());
    let mut lacking: Vec<Option<usize>> = domain.methods.iter().map(needed).collect();
    for (index, method) in domain.methods.iter().enumerate() {
        method.network.compound_subtasks().for_each(|task| users[task].push(index));
        pending.extend((lacking[index] == Some(0)).then_some(method.task.0 as usize));
    }
    let mut found = vec![false; domain.tasks.len()];
    while let Some(task) = pending.pop() {
        found[task] = true;
        for index in std::mem::take(&mut users[task]) {
            lacking[index] = lacking[index].and_then(|count| count.checked_sub(1));
            pending.extend(
                (lacking[index] == Some(0)).then_some(domain.methods[index].task.0 as usize),
            );
        }
    }
    found
}

/// For each compound task, whether it succeeds in every state.
fn certain_tasks(domain: &Domain) -> Vec<bool> {
    let if_all_were = vec![true; domain.tasks.len()];
    spread_to_tasks(domain, |method| {
        let depends_on_subtasks_alone =
            method.condition().is_empty() && cannot_fail(domain, method, &if_all_were);
        depends_on_subtasks_alone.then(|| method.network.compound_subtasks().count())
    })
}

fn methods_without_progress(domain: &Domain) -> Vec<MethodId> {
    let changes = |task: TaskRef, tasks: &[bool]| match task {
        TaskRef::Action(id) => !domain[id].effects.is_empty(),
        TaskRef::Compound(id) => tasks[id.0 as usize],
    };
    let if_none_did = vec![false; domain.tasks.len()];
    let changing = spread_to_tasks(domain, |method| {
        let acts =
            method.network.subtasks.iter().any(|subtask| changes(subtask.task, &if_none_did));
        Some(usize::from(!acts))
    });
    // An edge leads from a task to each subtask that can start with nothing changed.
    let mut edges: Vec<(MethodId, usize)> = Vec::new();
    for (id, method) in (0..).map(MethodId).zip(&domain.methods) {
        let parameters = domain[method.task].parameters.len();
        let is_passed_on = |arg: &Expr| {
            matches!(arg, Expr::Value(_))
                || matches!(arg, Expr::Local(index) if (*index as usize) < parameters)
        };
        for subtask in &method.network.subtasks {
            if let (TaskRef::Compound(task), true) =
                (subtask.task, subtask.args.iter().all(is_passed_on))
            {
                edges.push((id, task.0 as usize));
            }
            if changes(subtask.task, &changing) {
                break;
            }
        }
    }
    // An edge is part of a loop if both its ends lie in one strongly connected component.
    let mut components = vec![0; domain.tasks.len()];
    let links = edges.iter().map(|&(method, to)| (domain[method].task.0, to as u32));
    let graph = petgraph::Graph::<(), ()>::from_edges(links);
    for (component, tasks) in petgraph::algo::kosaraju_scc(&graph).into_iter().enumerate() {
        for task in tasks {
            components[task.index()] = component;
        }
    }
    edges.retain(|&(method, to)| components[domain[method].task.0 as usize] == components[to]);
    edges.dedup_by_key(|edge| edge.0);
    edges.into_iter().map(|edge| edge.0).collect()
}
