//! The conditions that must already hold when a method is chosen, if its subtasks are to succeed.
//!
//! A task needs what all of its methods need. A method needs its own condition, and each need of a
//! subtask that no subtask before it can bring about.

use std::{cell::RefCell, collections::VecDeque};

use rustc_hash::FxHashMap;

use super::{Effects, Literal, Term};
use crate::{BinaryOp, Domain, Expr, Method, Network, TaskRef, TypeId};

/// A set of subtasks is stored as the bits of one `u64`. For a method with more subtasks than that,
/// the only needs that are foreseen are those that no action at all can bring about.
const MAX_SUBTASKS: usize = u64::BITS as usize;
const MAX_NEEDS: usize = 96;
/// A need is not foreseen if earlier subtasks might meet it in more ways than this, as the test for
/// them all would cost too much.
const MAX_EXCEPTIONS: usize = 8;

/// A clause that a method's subtask is sure to need.
#[derive(Clone, Debug)]
pub(crate) struct Foreseen {
    pub clause: Expr,
    pub needed_by: TaskRef,
    /// Whether it must hold when the method is chosen even if other tasks may come in between.
    pub holds_when_interleaved: bool,
}

pub(crate) struct Needs<'a> {
    domain: &'a Domain,
    effects: &'a Effects,
    of_actions: Vec<Vec<Literal>>,
    /// The needs of each compound task. `None` while no way to finish the task is known.
    of_tasks: Vec<Option<Vec<Literal>>>,
    overlaps: RefCell<FxHashMap<(TypeId, TypeId), bool>>,
}

struct Need {
    literal: Literal,
    by: TaskRef,
    /// Conditions on the method's variables under which an earlier subtask might meet it.
    exceptions: Vec<Expr>,
}

fn literals(clauses: &[Expr]) -> impl Iterator<Item = Literal> {
    clauses.iter().filter_map(Literal::of).take(MAX_NEEDS)
}

impl<'a> Needs<'a> {
    pub fn of(domain: &'a Domain, effects: &'a Effects) -> Self {
        let of_actions = domain.actions.iter().map(|own| literals(&own.needs).collect()).collect();
        let of_tasks = vec![None; domain.tasks.len()];
        let mut needs =
            Self { domain, effects, of_actions, of_tasks, overlaps: RefCell::default() };
        let methods: Vec<&Method> = domain.methods_in_use().collect();
        let mut users = vec![Vec::new(); domain.tasks.len()];
        for (index, method) in methods.iter().enumerate() {
            method.network.compound_subtasks().for_each(|task| users[task].push(index));
        }
        // Once known, a task's needs only ever shrink, so this loop ends.
        let (mut pending, mut is_pending): (VecDeque<usize>, _) =
            ((0..methods.len()).collect(), vec![true; methods.len()]);
        while let Some(index) = pending.pop_front() {
            is_pending[index] = false;
            if needs.narrow(methods[index]) {
                let waiting = users[methods[index].task.0 as usize].iter().copied();
                pending.extend(
                    waiting.filter(|&user| !std::mem::replace(&mut is_pending[user], true)),
                );
            }
        }
        needs
    }

    /// What the method's subtasks need, beyond its own condition.
    pub fn foreseen(&self, method: &Method) -> Vec<Foreseen> {
        let foreseen = |Need { literal, by, exceptions }| {
            let (own, holds_when_interleaved) =
                (literal.expr(self.domain)?, self.effects.is_beyond_any_action(&literal));
            let clause = if exceptions.is_empty() {
                own
            } else {
                Expr::Or([own].into_iter().chain(exceptions).collect())
            };
            Some(Foreseen { clause, needed_by: by, holds_when_interleaved })
        };
        self.of_subtasks(method).into_iter().flatten().filter_map(foreseen).collect()
    }

    /// Keeps only those needs of the method's task that the method has too. Returns whether that
    /// changed them.
    fn narrow(&mut self, method: &Method) -> bool {
        let Some(of_subtasks) = self.of_subtasks(method) else { return false };
        let given = self.domain[method.task].parameters.len() as u32;
        let certain = of_subtasks.into_iter().filter(|need| need.exceptions.is_empty());
        let own: Vec<Literal> = literals(method.condition())
            .chain(certain.map(|need| need.literal))
            .filter(|need| {
                !need.terms.iter().any(|term| matches!(term, Term::Local(local) if *local >= given))
            })
            .collect();
        match &mut self.of_tasks[method.task.0 as usize] {
            Some(known) => known.extract_if(.., |need| !own.contains(need)).count() > 0,
            unknown => {
                *unknown = Some(own);
                true
            }
        }
    }

    /// The needs of the method's subtasks that can be tested when the method is chosen. `None` if
    /// there is a subtask that no known method can finish.
    fn of_subtasks(&self, method: &Method) -> Option<Vec<Need>> {
        let (own, later): (Vec<Literal>, _) =
            (literals(method.condition()).collect(), later(&method.network));
        let mut found: Vec<Need> = Vec::new();
        for (position, subtask) in method.network.subtasks.iter().enumerate() {
            let needs = match subtask.task {
                TaskRef::Action(id) => &self.of_actions[id.0 as usize],
                TaskRef::Compound(id) => self.of_tasks[id.0 as usize].as_ref()?,
            };
            for literal in
                needs.iter().filter_map(|need| need.map(|term| term.passed(&subtask.args)))
            {
                let is_new = found.len() < MAX_NEEDS
                    && !own.contains(&literal)
                    && found.iter().all(|need| need.literal != literal);
                let exceptions = match &later {
                    _ if !is_new => None,
                    _ if self.effects.is_beyond_any_action(&literal) => Some(Vec::new()),
                    Some(later) if !self.effects.is_incomplete => {
                        self.exceptions(method, &literal, later[position] | 1 << position)
                    }
                    _ => None,
                };
                found.extend(exceptions.map(|exceptions| Need {
                    literal,
                    by: subtask.task,
                    exceptions,
                }));
            }
        }
        Some(found)
    }

    /// The conditions under which an earlier subtask might bring the literal about. `too_late` has
    /// a bit for each subtask that cannot come earlier. Returns `None` if the need cannot be
    /// foreseen: some subtask might meet it whatever the bindings, or there are too many
    /// conditions.
    fn exceptions(&self, method: &Method, literal: &Literal, too_late: u64) -> Option<Vec<Expr>> {
        let in_time =
            (0..).zip(&method.network.subtasks).filter(|(index, _)| too_late >> index & 1 == 0);
        let mut exceptions = Vec::new();
        for effect in in_time.flat_map(|(_, subtask)| self.effects.resembling(subtask, literal)) {
            let pairs = || literal.terms.iter().copied().zip(effect.terms.iter().copied());
            if !pairs().all(|(needed, made)| self.may_coincide(method, needed, made)) {
                continue;
            }
            let same = |(a, b): (Term, Term)| {
                Some(Expr::Binary(BinaryOp::Equal, Box::new([a.expr()?, b.expr()?])))
            };
            let mut tests: Vec<Expr> = pairs().filter(|(a, b)| a != b).filter_map(same).collect();
            let exception = if tests.len() > 1 { Expr::And(tests) } else { tests.pop()? };
            if !exceptions.contains(&exception) {
                exceptions.push(exception);
            }
        }
        (exceptions.len() <= MAX_EXCEPTIONS).then_some(exceptions)
    }

    fn may_coincide(&self, method: &Method, a: Term, b: Term) -> bool {
        let typed = |term| match term {
            Term::Local(local) => Term::Any(self.domain.local(method, local).kind.type_id()),
            other => other,
        };
        match (typed(a), typed(b)) {
            (Term::Object(a), Term::Object(b)) => a == b,
            (Term::Object(object), Term::Any(Some(id)))
            | (Term::Any(Some(id)), Term::Object(object)) => self.domain[id].contains(object),
            (Term::Any(Some(a)), Term::Any(Some(b))) => {
                let shared =
                    || self.domain[a].objects.iter().any(|&own| self.domain[b].contains(own));
                *self.overlaps.borrow_mut().entry((a, b)).or_insert_with(shared)
            }
            _ => true,
        }
    }
}

/// For each subtask, a bit set of those that must come after it. `None` if there are too many.
fn later(network: &Network) -> Option<Vec<u64>> {
    let mut later = vec![0; Some(network.subtasks.len()).filter(|&count| count <= MAX_SUBTASKS)?];
    for (position, subtask) in network.subtasks.iter().enumerate().rev() {
        for &next in &subtask.before {
            later[position] |= 1 << next | later[next as usize];
        }
    }
    Some(later)
}
