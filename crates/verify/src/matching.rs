//! Matches the tasks that a plan lists under a method with that method's subtasks, and so finds the
//! values of the method's variables.
//!
//! The listed order is tried first. Any other is accepted too, as planners differ in how they list
//! unordered subtasks. Identical subtasks can be matched in several ways, of which only some may
//! suit the conditions further down, so a [`Matcher`] can be asked for one matching after another.

mod untaken;

use planscope_formats::Notation;
use planscope_htn::{BinaryOp, Domain, Expr, Network, Parameter, Value};

use self::untaken::{Skip, Untaken};
use crate::{
    Flaw,
    budget::Budget,
    tree::{Node, Tree},
};

/// A method, or the problem's own tasks.
pub struct Rule<'a> {
    pub name: Option<&'a str>,
    /// The task's parameters, then the free variables.
    pub locals: Vec<&'a Parameter>,
    pub when: &'a [Expr],
    pub network: &'a Network,
}

/// The match of one subtask.
struct Choice {
    /// The position, among the listed tasks, of the one that the subtask is matched with.
    listed: usize,
    /// The variables that this match bound.
    bound: Vec<usize>,
    /// When the last action of this subtask, or of any before it, ends; and which listed task has
    /// that action.
    end: (usize, usize),
}

enum Phase<'a> {
    NotStarted,
    InListedOrder,
    Searching(Untaken<'a>),
}

pub struct Matcher<'a> {
    domain: &'a Domain,
    pub rule: Rule<'a>,
    tree: &'a Tree,
    listed: &'a [usize],
    /// For each subtask, the subtasks that are ordered directly before it.
    pub earlier: Vec<Vec<usize>>,
    pub locals: Vec<Option<Value>>,
    /// The subtasks in the order that they are matched. Those that no ordering mentions come last,
    /// where it no longer matters which of two identical tasks each one gets.
    order: Vec<usize>,
    /// For each subtask, its match if it has one yet.
    choices: Vec<Option<Choice>>,
    /// How many subtasks are matched.
    matched: usize,
    /// The listed tasks that have actions and are not yet matched, each as the time at which its
    /// actions begin and its position. The earliest is last. `None` unless the subtasks are totally
    /// ordered.
    due: Option<Vec<(usize, usize)>>,
    phase: Phase<'a>,
    /// The flaw to report if no matching works, with its rank, which `is_furthest` compares.
    flaw: Option<(usize, Flaw)>,
}

impl<'a> Matcher<'a> {
    /// There must be as many `listed` tasks as the rule has subtasks.
    pub fn new(
        domain: &'a Domain,
        rule: Rule<'a>,
        tree: &'a Tree,
        listed: &'a [usize],
        args: &[Value],
    ) -> Self {
        let subtasks = &rule.network.subtasks;
        let mut earlier = vec![Vec::new(); listed.len()];
        for (position, subtask) in subtasks.iter().enumerate() {
            subtask.before.iter().for_each(|&later| earlier[later as usize].push(position));
        }
        let mut order: Vec<usize> = (0..listed.len()).collect();
        order.sort_by_key(|&own| subtasks[own].before.is_empty() && earlier[own].is_empty());
        let mut locals: Vec<Option<Value>> = args.iter().copied().map(Some).collect();
        locals.resize(rule.locals.len(), None);
        let start = |own: usize| Some((tree.nodes[listed[own]].actions.as_ref()?.start, own));
        let due = rule.network.is_totally_ordered().then(|| {
            let mut starts: Vec<_> = (0..listed.len()).filter_map(start).collect();
            starts.sort_unstable_by(|a, b| b.cmp(a));
            starts
        });
        Self {
            domain,
            rule,
            tree,
            listed,
            earlier,
            locals,
            order,
            choices: listed.iter().map(|_| None).collect(),
            matched: 0,
            due,
            phase: Phase::NotStarted,
            flaw: None,
        }
    }

    pub fn is_totally_ordered(&self) -> bool {
        self.due.is_some()
    }

    /// Whether the current matching has given any variable its value.
    pub fn has_bound_variables(&self) -> bool {
        self.choices.iter().flatten().any(|choice| !choice.bound.is_empty())
    }

    /// For each subtask, the node of the tree that it is matched with.
    pub fn nodes(&self) -> Vec<usize> {
        self.choices.iter().flatten().map(|choice| self.listed[choice.listed]).collect()
    }

    /// A clause for each subtask's argument that is neither a variable nor a constant. It says that
    /// the argument equals the value that the plan gives.
    pub fn computed_arguments(&self) -> Vec<Expr> {
        let pairs = self.rule.network.subtasks.iter().zip(self.choices.iter().flatten());
        let args = pairs.flat_map(|(subtask, choice)| {
            subtask.args.iter().zip(&self.node(choice.listed).call.args)
        });
        args.filter(|(arg, _)| !matches!(arg, Expr::Local(_) | Expr::Value(_)))
            .map(|(arg, &value)| {
                Expr::Binary(BinaryOp::Equal, Box::new([arg.clone(), Expr::Value(value)]))
            })
            .collect()
    }

    /// The locals as text: a value where one is known, or else the variable's name.
    pub fn names(&self) -> Vec<String> {
        let name = |(value, local): (&Option<Value>, &&Parameter)| {
            value
                .map_or_else(|| local.name.clone(), |value| Notation::new(self.domain).value(value))
        };
        self.locals.iter().zip(&self.rule.locals).map(name).collect()
    }

    /// Why the matching that came furthest failed.
    pub fn take_flaw(&mut self) -> Flaw {
        self.flaw.take().map_or(Flaw::GaveUp, |(_, flaw)| flaw)
    }

    /// Moves on to the next matching, and returns whether there is one. `culprit` is a subtask that
    /// made the current matching fail. If it is given, every matching that agrees with the current
    /// one up to and including that subtask is passed over.
    pub fn advance(&mut self, culprit: Option<usize>, budget: &mut Budget) -> Result<bool, Flaw> {
        budget.spend(self.listed.len())?;
        if matches!(self.phase, Phase::NotStarted) {
            self.phase = Phase::InListedOrder;
            if (0..self.listed.len()).all(|index| self.take(self.order[index]).is_ok()) {
                return Ok(true);
            }
        }
        let mut rejected = None;
        if matches!(self.phase, Phase::InListedOrder) {
            while self.undo().is_some() {}
            let nodes = self.listed.iter().map(|&index| &self.tree.nodes[index]);
            self.phase = Phase::Searching(Untaken::new(nodes.collect()));
        } else {
            while rejected.is_none() || culprit.is_some_and(|own| self.choices[own].is_some()) {
                let Some(listed) = self.undo() else { return Ok(false) };
                rejected = Some(listed);
            }
        }
        while self.matched < self.listed.len() {
            if self.choose_after(rejected.take(), budget)? {
                continue;
            }
            let Some(listed) = self.undo() else { return Ok(false) };
            rejected = Some(listed);
        }
        Ok(true)
    }

    fn node(&self, listed: usize) -> &'a Node {
        &self.tree.nodes[self.listed[listed]]
    }

    /// Matches the next subtask with the first task that fits, of those that follow `rejected`.
    fn choose_after(
        &mut self,
        mut rejected: Option<usize>,
        budget: &mut Budget,
    ) -> Result<bool, Flaw> {
        let position = self.order[self.matched];
        let subtask = &self.rule.network.subtasks[position];
        let known = |arg: &Expr| match *arg {
            Expr::Value(value) => Some(value),
            Expr::Local(local) => self.locals[local as usize],
            _ => None,
        };
        let leading_args: Vec<Value> = subtask.args.iter().map_while(known).collect();
        let skip = match (&self.earlier[position][..], &subtask.before[..]) {
            ([], []) => Skip::SameCall,
            _ if self.is_totally_ordered() => Skip::LaterWithSameCall,
            _ => Skip::SameShape,
        };
        while let Phase::Searching(untaken) = &self.phase
            && let Some(listed) = untaken.next(subtask.task, &leading_args, rejected, skip)
        {
            budget.spend(4)?;
            match self.take(listed) {
                Ok(()) => return Ok(true),
                Err(Some((first, second))) => self.note_misordered(first, second),
                Err(None) => {}
            }
            rejected = Some(listed);
        }
        if self.is_furthest(0) {
            let names = self.names();
            let subtask = Notation::with_names(self.domain, &names)
                .with_args(self.domain.name_of(subtask.task), &subtask.args);
            self.note(Flaw::MissingSubtask { method: self.rule.name.map(Into::into), subtask }, 0);
        }
        Ok(false)
    }

    /// Matches the next subtask with this listed task, if it fits. If the match would put two
    /// listed tasks the wrong way round, the error holds those two, in the order that the method
    /// requires.
    fn take(&mut self, listed: usize) -> Result<(), Option<(usize, usize)>> {
        let (position, node) = (self.order[self.matched], self.node(listed));
        let subtask = &self.rule.network.subtasks[position];
        let is_same_task = node.call.task == subtask.task;
        let bound = is_same_task.then(|| self.unify(&subtask.args, &node.call.args)).flatten();
        let bound = bound.ok_or(None)?;
        let before = self.earlier[position].iter().filter_map(|&own| self.choices[own].as_ref());
        let mut end = before.map(|choice| choice.end).max().unwrap_or_default();
        if let Some(actions) = &node.actions {
            let due = self.due.as_ref().and_then(|due| due.last()).map_or(listed, |own| own.1);
            if actions.start < end.0 || due != listed {
                self.unbind(&bound);
                return Err(Some(if due == listed { (end.1, listed) } else { (listed, due) }));
            }
            self.due.as_mut().and_then(Vec::pop);
            end = (actions.end, listed);
        }
        if let Phase::Searching(untaken) = &mut self.phase {
            untaken.remove(listed);
        }
        self.choices[position] = Some(Choice { listed, bound, end });
        self.matched += 1;
        Ok(())
    }

    /// Takes back the latest match, and returns the listed task that it had.
    fn undo(&mut self) -> Option<usize> {
        self.matched = self.matched.checked_sub(1)?;
        let Choice { listed, bound, .. } = self.choices[self.order[self.matched]].take()?;
        self.unbind(&bound);
        if let Some((actions, due)) = self.node(listed).actions.as_ref().zip(self.due.as_mut()) {
            due.push((actions.start, listed));
        }
        if let Phase::Searching(untaken) = &mut self.phase {
            untaken.insert(listed);
        }
        Some(listed)
    }

    /// Binds variables so that `args` equal `values`, and returns the variables that it bound. If
    /// they cannot be made equal, it binds nothing and returns `None`.
    fn unify(&mut self, args: &[Expr], values: &[Value]) -> Option<Vec<usize>> {
        let mut bound = Vec::new();
        let agrees = args.iter().zip(values).all(|(arg, &value)| match *arg {
            Expr::Value(constant) => constant == value,
            Expr::Local(local) => {
                let (local, kind) = (local as usize, self.rule.locals[local as usize].kind);
                let fits = kind
                    .type_id()
                    .zip(value.object())
                    .is_none_or(|(id, object)| self.domain[id].contains(object));
                bound.extend(self.locals[local].is_none().then_some(local));
                *self.locals[local].get_or_insert(value) == value && fits
            }
            _ => true,
        });
        if !agrees {
            self.unbind(&bound);
        }
        agrees.then_some(bound)
    }

    fn unbind(&mut self, locals: &[usize]) {
        for &local in locals {
            self.locals[local] = None;
        }
    }

    fn note_misordered(&mut self, first: usize, second: usize) {
        if !self.is_furthest(1) {
            return;
        }
        let name = |listed| Notation::new(self.domain).call(&self.node(listed).call);
        let start = self.node(second).actions.as_ref().map_or(0, |actions| actions.start);
        let early = self.tree.nodes[self.tree.actions[start]].id;
        let (method, first, second) = (self.rule.name.map(Into::into), name(first), name(second));
        self.note(Flaw::OutOfOrder { method, first, second, early }, 1);
    }

    /// Whether a flaw found now should replace the one that is kept. A flaw that is found with more
    /// subtasks matched ranks higher, and `weight` breaks a tie.
    fn is_furthest(&self, weight: usize) -> bool {
        self.flaw.as_ref().is_none_or(|(known, _)| self.matched * 2 + weight > *known)
    }

    fn note(&mut self, flaw: Flaw, weight: usize) {
        self.flaw = Some((self.matched * 2 + weight, flaw));
    }
}
