//! Why a search found no plan. The reason is found by replaying the search, so that searching need
//! not record it.

use crate::{Call, Check, DeadEnd, Event, MethodId, NodeId, Outcome, Prune, Search, State};

/// The most steps of one task that are replayed to find out what stopped each of its methods.
const MAX_REPLAY: u64 = 200_000;

/// The failure that came closest to a plan, and what else was tried there.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    /// The task in which the search came closest to a plan. `None` if that was outside any task.
    pub task: Option<Call>,
    /// Each method of that task that was tried, and what stopped it.
    pub attempts: Vec<Attempt>,
    /// What stopped the search there.
    pub obstacle: Obstacle,
    /// The simulated state at that moment. Its version counts the changes that led to it.
    pub state: State,
}

/// One method that was tried, and did not lead to a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The method.
    pub method: MethodId,
    /// What stopped it, at the furthest that it got.
    pub obstacle: Obstacle,
}

/// Why a search had to skip a method or go back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// This clause of the method's condition was unmet. `None` if a free variable had no objects.
    Condition(Option<Check>),
    /// This action had this need unmet.
    Need(Call, Check),
    /// This task had no method left.
    NoMethod(Call),
    /// This task was not attempted, for this reason.
    Pruned(Call, Prune),
    /// This clause of the goal was unmet.
    Goal(Check),
}

impl Search {
    /// Why a search that has ended found no plan. It runs the search again, as far as its dead end.
    /// Returns `None` unless the search has ended without a plan, and met a failure on the way.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        let failed = matches!(self.result(), Some(Ok(Outcome::NoPlan | Outcome::Limit(_))));
        Diagnosis::replay(self.restarted(), self.dead_end().filter(|_| failed)?)
    }
}

impl Obstacle {
    /// The failure that `event` reports, if it reports one. `search` has just made that step.
    pub fn of(event: &Event, search: &Search) -> Option<Self> {
        Some(match event {
            Event::Skip { unmet, .. } => Self::Condition(unmet.clone()),
            Event::Block { node, unmet } => Self::Need(search.call(*node), unmet.clone()),
            Event::Exhaust { node } => Self::NoMethod(search.call(*node)),
            Event::Prune { node, reason } => Self::Pruned(search.call(*node), *reason),
            Event::MissGoal { unmet, .. } => Self::Goal(unmet.clone()),
            _ => return None,
        })
    }
}

impl DeadEnd {
    /// The first step that a diagnosis has to watch: the one that opened the failing task, or the
    /// failure itself if there was no such task or it was opened too long before.
    pub fn first_step(self) -> u64 {
        if self.opened == 0 || self.step - self.opened > MAX_REPLAY {
            self.step
        } else {
            self.opened
        }
    }
}

impl Diagnosis {
    /// Steps `search` through `dead_end`, which an identical search found. `search` must not yet
    /// have made [`DeadEnd::first_step`]. Returns `None` if the dead end's step reports no failure.
    pub fn replay(mut search: Search, dead_end: DeadEnd) -> Option<Self> {
        let (first, step) = (dead_end.first_step(), dead_end.step);
        let opened = if first == dead_end.opened { first } else { 0 };
        while search.steps() + 1 < first && search.step(&mut ()) {}

        let mut subject: Option<(NodeId, Call)> = None;
        let mut attempts: Vec<(usize, Attempt)> = Vec::new();
        let (mut event, mut trying, mut found) = (None, None, None);
        while (found.is_none()
            || search.is_open_since(opened) && search.steps() < first + MAX_REPLAY)
            && search.step(&mut event)
        {
            let event = event.take()?;
            let is_subject = |node: NodeId| subject.as_ref().is_some_and(|(id, _)| *id == node);
            // When a subtask skips a method, it may still have another, so that does not count as
            // an obstacle. Only skips of the diagnosed task's own methods count.
            let mut counts = !matches!(event, Event::Skip { .. });
            match event {
                Event::Open { node } if search.steps() == opened => {
                    subject = Some((node, search.call(node)));
                }
                Event::Skip { node, method, .. } | Event::Choose { node, method, .. }
                    if is_subject(node) =>
                {
                    (trying, counts) = (Some(method), true);
                }
                Event::Exhaust { node } if is_subject(node) => trying = None,
                _ => {}
            }
            let Some(obstacle) = Obstacle::of(&event, &search) else { continue };
            if search.steps() == step {
                found = Some((obstacle.clone(), search.state().clone()));
            }
            if let Some(method) = trying.filter(|_| counts) {
                let progress = search.plan_so_far().len()
                    + usize::from(!matches!(obstacle, Obstacle::Condition(_)));
                let attempt = (progress, Attempt { method, obstacle });
                match attempts.last_mut().filter(|(_, last)| last.method == method) {
                    Some(last) if progress > last.0 => *last = attempt,
                    Some(_) => {}
                    None => attempts.push(attempt),
                }
            }
        }
        let (obstacle, state) = found?;
        let attempts = attempts.into_iter().map(|(_, attempt)| attempt).collect();
        Some(Self { task: subject.map(|(_, call)| call), attempts, obstacle, state })
    }
}
