//! What each task might make true or false, however it is decomposed.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{Literal, Relation, Term};
use crate::{Action, Domain, Effect, Expr, Kind, Method, Subtask, TaskRef, Value};

/// A task with more ways than this to change one variable is taken to change any of its facts.
const MAX_PATTERNS: usize = 48;
/// The analysis may do this much work, plus some for each subtask, up to `MAX_WORK`. If that runs
/// out, any task is taken to be able to do anything that some action can. In a chain of tasks each
/// inherits the effects of all below it, so without a limit the work is quadratic.
const WORK_FOR_ANY_DOMAIN: usize = 50_000;
const WORK_FOR_EACH_SUBTASK: usize = 20;
const MAX_WORK: usize = 500_000;

/// A relation, and whether it is made true or false.
type Sign = (Relation, bool);

/// The possible effects of every task. The maps are only ever looked up, so hash order cannot
/// affect a trace.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    /// What each task might do to each relation, in terms of the task's own parameters.
    patterns: FxHashMap<(TaskRef, Sign), SmallVec<[Literal; 1]>>,
    signs: FxHashMap<TaskRef, Vec<Sign>>,
    achievable: FxHashSet<Sign>,
    /// Whether the work ran out before the patterns were complete. Then none are kept.
    pub is_incomplete: bool,
}

impl Effects {
    pub fn of(domain: &Domain) -> Self {
        let mut users: FxHashMap<TaskRef, Vec<(&Method, &Subtask)>> = FxHashMap::default();
        for method in domain.methods_in_use() {
            for subtask in &method.network.subtasks {
                users.entry(subtask.task).or_default().push((method, subtask));
            }
        }
        let (mut effects, mut pending) = (Self::default(), Vec::new());
        for (task, action) in domain.action_refs().zip(&domain.actions) {
            for pattern in action.effects.iter().flat_map(|effect| patterns(domain, action, effect))
            {
                effects.achievable.insert((pattern.relation, pattern.truth));
                pending.push((task, pattern));
            }
        }
        let subtasks: usize = users.values().map(Vec::len).sum();
        let (mut work, max_work) = (0, WORK_FOR_ANY_DOMAIN + WORK_FOR_EACH_SUBTASK * subtasks);
        while let Some((task, pattern)) = pending.pop() {
            let Some(pattern) = effects.add(task, pattern) else { continue };
            for (method, subtask) in users.get(&task).into_iter().flatten() {
                let given = domain[method.task].parameters.len();
                let hidden = |term| match term {
                    Term::Local(local) if local as usize >= given => {
                        Some(Term::Any(method.free[local as usize - given].kind.type_id()))
                    }
                    known => Some(known),
                };
                let lifted = seen_from(subtask, &pattern).map(hidden);
                pending.extend(lifted.map(|lifted| (TaskRef::Compound(method.task), lifted)));
                work += 1;
            }
            if work > max_work.min(MAX_WORK) {
                return Self {
                    achievable: effects.achievable,
                    is_incomplete: true,
                    ..Self::default()
                };
            }
        }
        effects
    }

    /// Whether no action can make the literal hold, so that it must hold already if it ever will.
    pub fn is_beyond_any_action(&self, literal: &Literal) -> bool {
        !self.achievable.contains(&(literal.relation, literal.truth))
    }

    /// The possible effects of a subtask that have the relation and truth of `literal`. They are in
    /// terms of the locals of the method that the subtask belongs to.
    pub fn resembling(
        &self,
        subtask: &Subtask,
        literal: &Literal,
    ) -> impl Iterator<Item = Literal> {
        let patterns = self.patterns.get(&(subtask.task, (literal.relation, literal.truth)));
        patterns.into_iter().flatten().map(|pattern| seen_from(subtask, pattern))
    }

    pub fn of_task(&self, task: TaskRef) -> impl Iterator<Item = &Literal> {
        let signs = self.signs.get(&task).into_iter().flatten();
        signs.flat_map(move |&sign| &self.patterns[&(task, sign)])
    }

    /// Notes a possible effect of a task. Returns it as noted, or `None` if it was already known.
    fn add(&mut self, task: TaskRef, mut pattern: Literal) -> Option<Literal> {
        let sign = (pattern.relation, pattern.truth);
        let known = self.patterns.entry((task, sign)).or_default();
        if known.is_empty() {
            self.signs.entry(task).or_default().push(sign);
        }
        if known.len() > MAX_PATTERNS || known.contains(&pattern) {
            return None;
        }
        if known.len() == MAX_PATTERNS {
            pattern.terms.fill(Term::Any(None));
        }
        known.push(pattern.clone());
        Some(pattern)
    }
}

/// Restates an effect of a subtask in terms of the locals of the method that it belongs to.
fn seen_from(subtask: &Subtask, pattern: &Literal) -> Literal {
    let passed = |term: &Term| term.passed(&subtask.args).unwrap_or(Term::Any(None));
    Literal { terms: pattern.terms.iter().map(passed).collect(), ..*pattern }
}

fn patterns(domain: &Domain, action: &Action, effect: &Effect) -> Vec<Literal> {
    let truths = match (domain[effect.place.variable].kind, &effect.value) {
        (_, Expr::Value(Value::Bool(truth))) => vec![*truth],
        (Kind::Bool, _) => vec![false, true],
        _ => Vec::new(),
    };
    let term = |arg: &Expr| match Term::of(arg) {
        Some(Term::Local(local)) if local as usize >= action.parameters.len() => {
            let binders = effect.scope.iter().flat_map(|scope| &scope.each);
            Term::Any(binders.rev().find(|binder| binder.local == local).map(|own| own.sort.id))
        }
        term => term.unwrap_or(Term::Any(None)),
    };
    let (relation, terms) =
        (Relation::Fact(effect.place.variable), effect.place.args.iter().map(term));
    truths
        .into_iter()
        .map(|truth| Literal { relation, truth, terms: terms.clone().collect() })
        .collect()
}
