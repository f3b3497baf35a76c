//! Depth-first decomposition as a resumable state machine. It is the lessons' pseudocode:
//!
//! ```text
//! take the next task                       take_task
//! if it is an action:                      apply_action
//!   if a need is unmet: go back
//!   apply its effects, add it to the plan
//! otherwise, for each method:              try_method
//!   if its condition fails: skip it
//!   put its subtasks in front
//! to go back: undo the latest choice       go_back
//! no tasks left: return the plan           complete_plan
//! ```
//!
//! There is no recursion: each open choice is an entry on a stack, with a mark to undo to.

mod choice;
mod ending;
mod view;

use std::rc::Rc;

use self::choice::{Alternatives, Choice, Snapshot};
pub use self::view::NodeView;
use crate::{
    ActionId, Change, Check, DeadEnd, Event, Expr, Fault, Limit, NodeId, Number, Observer, Options,
    Outcome, Plan, Problem, Prune, State, Strategy, TaskId, TaskRef, Value,
    agenda::Agenda,
    bindings::{Bindings, Stages, Verdict},
    guard::Guard,
};

#[derive(Clone, Copy, Debug)]
enum Next {
    /// Take the ready task in this slot, or the first with the others as alternatives.
    TakeTask(Option<usize>),
    TryMethod,
    GoBack,
}

#[derive(Clone, Debug)]
pub struct Search {
    problem: Rc<Problem>,
    stages: Rc<[Stages]>,
    options: Options,

    state: State,
    trail: Vec<Change>,
    agenda: Agenda,
    plan: Vec<NodeId>,
    /// For each action of the plan, where its changes end on the trail.
    trail_ends: Vec<usize>,
    cost: Number,

    choices: Vec<Choice>,
    guard: Guard,
    next: Next,
    steps: u64,
    start: Snapshot,

    /// How often this pass lets a task be nested in itself.
    nesting: u32,
    /// Whether this pass has cut a branch for that reason.
    cut: bool,
    /// Why failing would not prove that there is no plan.
    incomplete: Option<Limit>,
    /// Counts the branches given up without being refuted. A failure above one is not remembered.
    doubts: u64,
    best: Option<Rc<Plan>>,
    improved_at: Option<u64>,
    dead_end: Option<DeadEnd>,
    result: Option<Rc<Result<Outcome, Fault>>>,
}

impl Search {
    /// A search from the problem's own starting state.
    pub fn new(problem: Rc<Problem>, options: Options) -> Self {
        let state = problem.start.clone();
        Self::from_state(problem, state, options)
    }

    pub fn from_state(problem: Rc<Problem>, state: State, options: Options) -> Self {
        let (agenda, result) = match Agenda::new(&problem, &state) {
            Ok(agenda) => (agenda, None),
            Err(fault) => (Agenda::default(), Some(Rc::new(Err(fault)))),
        };
        let domain = &problem.domain;
        Self {
            stages: domain.methods.iter().map(|method| Stages::of(domain, method)).collect(),
            start: Snapshot { agenda: agenda.mark(), trail: 0, plan: 0, cost: Number::ZERO },
            problem,
            options,
            state,
            trail: Vec::new(),
            agenda,
            plan: Vec::new(),
            trail_ends: Vec::new(),
            cost: Number::ZERO,
            choices: Vec::new(),
            guard: Guard::default(),
            next: Next::TakeTask(None),
            steps: 0,
            nesting: 1,
            cut: false,
            incomplete: None,
            doubts: 0,
            best: None,
            improved_at: None,
            dead_end: None,
            result,
        }
    }

    /// Makes one decision and reports it as one event. Returns false if the search had ended.
    pub fn step(&mut self, observer: &mut impl Observer) -> bool {
        if self.result.is_some() {
            return false;
        }
        self.steps += 1;
        let problem = Rc::clone(&self.problem);
        let stepped = match (self.limit_reached(), self.next) {
            (Some(limit), _) => {
                self.stop(Some(limit), observer);
                Ok(())
            }
            (None, Next::TakeTask(slot)) => self.take_task(&problem, slot, observer),
            (None, Next::TryMethod) => self.try_method(&problem, observer),
            (None, Next::GoBack) => {
                self.go_back(observer);
                Ok(())
            }
        };
        if let Err(fault) = stepped {
            self.finish(Err(fault), observer);
        }
        true
    }

    /// Steps to the end.
    pub fn run(&mut self, observer: &mut impl Observer) -> &Result<Outcome, Fault> {
        while self.step(observer) {}
        self.result().unwrap_or(&Ok(Outcome::NoPlan))
    }

    fn take_task(
        &mut self,
        problem: &Problem,
        slot: Option<usize>,
        observer: &mut impl Observer,
    ) -> Result<(), Fault> {
        if self.agenda.ready().is_empty() {
            return self.complete_plan(problem, observer);
        }
        if slot.is_none() {
            if let Some(node) = self.commit_finished() {
                observer.on(|| Event::Commit { node });
                return Ok(());
            }
            self.offer_other_orders();
        }
        let slot = slot.unwrap_or(0);
        let node = self.agenda.ready()[slot];
        match self.agenda.node(node).task {
            TaskRef::Action(action) => self.apply_action(problem, slot, action, observer),
            TaskRef::Compound(task) => {
                self.open_task(slot, task, observer);
                Ok(())
            }
        }
    }

    fn apply_action(
        &mut self,
        problem: &Problem,
        slot: usize,
        action: ActionId,
        observer: &mut impl Observer,
    ) -> Result<(), Fault> {
        let (node, action) = (self.agenda.ready()[slot], &problem.domain[action]);
        let args = self.agenda.args(node);
        if let Some(unmet) = Expr::first_unmet(&action.needs, &self.state, args)? {
            observer.on(|| Event::Block { node, unmet: unmet.check(&self.state, args) });
            self.fail_at(Some(node));
            return Ok(());
        }
        let cost = action.cost_in(&self.state, args)?;
        let total = self.cost.checked_add(cost).ok_or(Fault::Overflow)?;
        if let Some(best) = self.best.as_ref().map(|plan| plan.cost).filter(|&best| total >= best) {
            self.prune(node, Prune::TooCostly { total, best }, observer);
            return Ok(());
        }

        let earlier = self.trail.len();
        action.apply(&mut self.state, args, &mut self.trail)?;
        observer.on(|| {
            // The needs were read before the effects, so look back for them.
            let changes = self.trail[earlier..].to_vec();
            changes.iter().rev().for_each(|change| self.state.undo(change));
            let met = checks(&action.needs, &self.state, args);
            for change in &changes {
                self.state.set(change.fact.clone(), change.to);
            }
            Event::Apply { node, met, changes, cost }
        });
        self.cost = total;
        self.plan.push(node);
        self.trail_ends.push(self.trail.len());
        self.agenda.complete(problem, slot);
        self.next = Next::TakeTask(None);
        Ok(())
    }

    fn open_task(&mut self, slot: usize, task: TaskId, observer: &mut impl Observer) {
        let node = self.agenda.ready()[slot];
        let entered = match self.options.max_depth {
            Some(depth) if self.agenda.node(node).depth >= depth => Err(Prune::TooDeep(depth)),
            _ => self.guard.enter(&self.agenda, node, &self.state, self.nesting),
        };
        if let Err(reason) = entered {
            return self.prune(node, reason, observer);
        }
        let bindings = Bindings::new(self.agenda.args(node));
        self.push_choice(
            node,
            slot,
            Alternatives::Methods { task, index: 0, bindings, applied: false },
        );
        observer.on(|| Event::Open { node });
        self.next = Next::TryMethod;
    }

    fn try_method(&mut self, problem: &Problem, observer: &mut impl Observer) -> Result<(), Fault> {
        let domain = &problem.domain;
        let Some(Choice {
            node,
            slot,
            alternatives: Alternatives::Methods { task, index, bindings, applied },
            ..
        }) = self.choices.last_mut()
        else {
            unreachable!("a method is only tried for an open task");
        };
        let (node, methods) = (*node, &domain[*task].methods);
        if methods.get(*index).is_some_and(|&id| !bindings.has_next(domain, &domain[id])) {
            *index += 1;
            *bindings = Bindings::new(self.agenda.args(node));
        }
        let Some(&method) = methods.get(*index) else {
            observer.on(|| Event::Exhaust { node });
            if !*applied {
                self.fail_at(Some(node));
            }
            self.drop_choice(true);
            self.next = Next::GoBack;
            return Ok(());
        };

        let unmet = match bindings.next(
            domain,
            &domain[method],
            &self.stages[method.0 as usize],
            &self.state,
        )? {
            Verdict::Unmet(clause) => Some(clause),
            Verdict::Unbindable => None,
            Verdict::Applies => {
                *applied = true;
                self.agenda.decompose(problem, *slot, method, &self.state, bindings.locals())?;
                observer.on(|| Event::Choose {
                    node,
                    method,
                    bound: bindings.bound().to_vec(),
                    met: checks(&domain[method].when, &self.state, bindings.locals()),
                    subtasks: self
                        .agenda
                        .children(node)
                        .map(|id| (id, self.agenda.call(id)))
                        .collect(),
                });
                self.next = Next::TakeTask(None);
                return Ok(());
            }
        };
        observer.on(|| Event::Skip {
            node,
            method,
            bound: bindings.bound().to_vec(),
            unmet: unmet.map(|clause| clause.check(&self.state, bindings.locals())),
        });
        Ok(())
    }

    fn complete_plan(
        &mut self,
        problem: &Problem,
        observer: &mut impl Observer,
    ) -> Result<(), Fault> {
        if let Some(unmet) = Expr::first_unmet(&problem.goal, &self.state, &[])? {
            if let Some(node) = self.commit_finished() {
                observer.on(|| Event::Commit { node });
            } else {
                observer.on(|| Event::MissGoal { unmet: unmet.check(&self.state, &[]) });
                self.fail_at(None);
            }
            return Ok(());
        }
        let plan = Plan {
            tree: self.agenda.tree(),
            actions: self.plan.clone(),
            cost: self.cost,
            unproven: None,
        };
        if self.options.strategy != Strategy::Cheapest {
            self.finish(Ok(Outcome::Plan(plan)), observer);
            return Ok(());
        }
        self.doubts += 1;
        self.next = Next::GoBack;
        if self.best.as_ref().is_some_and(|best| best.cost <= plan.cost) {
            self.go_back(observer);
        } else {
            observer.on(|| Event::Improve { cost: plan.cost });
            (self.best, self.improved_at) = (Some(Rc::new(plan)), Some(self.steps));
        }
        Ok(())
    }

    fn prune(&mut self, node: NodeId, reason: Prune, observer: &mut impl Observer) {
        observer.on(|| Event::Prune { node, reason });
        match reason {
            Prune::Nested(_) => self.cut = true,
            Prune::TooDeep(depth) => self.incomplete = Some(Limit::Depth(depth)),
            Prune::Repeat | Prune::Remembered | Prune::TooCostly { .. } => {}
        }
        if reason == Prune::Remembered {
            self.next = Next::GoBack;
        } else {
            self.doubts += 1;
            self.fail_at(Some(node));
        }
    }
}

fn checks(clauses: &[Expr], state: &State, locals: &[Value]) -> Vec<Check> {
    clauses.iter().map(|clause| clause.check(state, locals)).collect()
}
