//! HTN events and results as data, with names in place of ids.

use std::collections::BTreeMap;

use planscope_htn::{Check, Diagnosis, Event, Limit, Outcome, Prune, Search};
use planscope_spec::MAX_TRACE_EVENTS;
use planscope_words::{Words, plain};
use serde::Serialize;

use crate::{captions::Moment, phrases::Phrases};

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct HtnEvent {
    pub kind: HtnEventKind,
    /// The task's id in the decomposition. Ids are reused after a rollback.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<String>,
    /// The clause that did not hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unmet: Option<String>,
    /// Why a task was pruned, what looking ahead foresaw, or the order after a restart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<&'static str>,
    /// The facts that were read, with their values, and any scores, as `score of method(object)`.
    pub read: BTreeMap<String, String>,
    /// The facts that were changed, with their new values.
    pub changed: BTreeMap<String, String>,
    /// For people. Its wording may change between releases.
    pub caption: String,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum HtnEventKind {
    Open,
    Skip,
    Choose,
    Apply,
    Block,
    Exhaust,
    Prune,
    RollBack,
    Backtrack,
    Reorder,
    Commit,
    MissGoal,
    Improve,
    Deepen,
    LookAhead,
    Interleave,
    Restart,
    #[default]
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum HtnOutcome {
    Plan,
    NoPlan,
    Limit,
    /// Arithmetic in the domain had no answer.
    Error,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct HtnResult {
    pub outcome: HtnOutcome,
    /// The plan. Empty unless there is one.
    pub actions: Vec<String>,
    pub cost: f64,
    /// The decomposition. Parents come before their children.
    pub tree: Vec<HtnNode>,
    /// The limit that ended the search, or that kept a plan from being proven cheapest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<&'static str>,
    pub steps: u64,
    /// For people, as is `diagnosis`. Their wording may change between releases.
    pub summary: String,
    pub diagnosis: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct HtnNode {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<u32>,
    pub name: String,
    pub args: Vec<String>,
    /// Absent for an action.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<String>,
}

impl HtnOutcome {
    /// As trace JSON and claims spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plan => "plan",
            Self::NoPlan => "no-plan",
            Self::Limit => "limit",
            Self::Error => "error",
        }
    }
}

/// One search, as a trace lists it.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename = "htn")]
pub struct HtnTrace {
    pub steps: u64,
    pub events: Vec<HtnEvent>,
    pub result: Option<HtnResult>,
}

/// Decides where a trace that is kept in memory has to stop.
#[derive(Debug, Default)]
pub struct TraceRoom {
    events: usize,
    changes: usize,
}

impl TraceRoom {
    /// One `forall` can change a million facts, and a trace names every one.
    const MAX_CHANGES: usize = 1_000_000;

    /// Counts an event, and returns whether there is still room for it.
    pub fn admits(&mut self, event: &Event) -> bool {
        self.events += 1;
        if let Event::Apply { changes, .. } = event {
            self.changes += changes.len();
        }
        self.events <= MAX_TRACE_EVENTS && self.changes <= Self::MAX_CHANGES
    }
}

impl HtnEvent {
    /// `None` before the first step.
    pub fn of(moment: &Moment) -> Option<Self> {
        use HtnEventKind as Kind;
        let (event, notation) = (moment.event?, &moment.phrases.notation);
        let mut told = Self {
            node: event.node().map(|node| node.0),
            parent: event
                .node()
                .and_then(|node| moment.search.node(node).parent)
                .map(|parent| parent.0),
            task: event.node().map(|node| moment.name_in_trace(node)),
            method: event.method().map(|method| moment.phrases.method_as_named(method, &[])),
            caption: plain(&moment.caption()),
            ..Self::default()
        };
        let readings = |checks: &[Check]| {
            let read = checks.iter().flat_map(|check| &check.readings);
            read.map(|(fact, value)| (notation.fact(fact), notation.value(*value)))
                .collect::<Vec<_>>()
        };
        let (kind, met, unmet): (_, &[Check], Option<&Check>) = match event {
            Event::Open { .. } => (Kind::Open, &[], None),
            Event::Skip { unmet, needed_by: None, .. } => (Kind::Skip, &[], unmet.as_ref()),
            Event::Skip { unmet, .. } => {
                told.reason = Some("subtask");
                (Kind::LookAhead, &[], unmet.as_ref())
            }
            Event::Choose { met, foreseen, .. } => {
                told.read.extend(readings(foreseen));
                if let Some(scores) = moment.scores() {
                    for scored in scores.for_trace() {
                        told.read.extend(readings(scores.check(scored).as_slice()));
                        let binding = moment.phrases.method(scores.method, &scored.bound);
                        told.read.insert(format!("score of {binding}"), scored.score.to_string());
                    }
                }
                (Kind::Choose, met, None)
            }
            Event::Apply { met, changes, .. } => {
                told.changed.extend(
                    changes
                        .iter()
                        .map(|change| (notation.fact(&change.fact), notation.value(change.to))),
                );
                (Kind::Apply, met, None)
            }
            Event::Block { unmet, .. } => (Kind::Block, &[], Some(unmet)),
            Event::Exhaust { .. } => (Kind::Exhaust, &[], None),
            Event::Prune { reason, .. } => {
                told.reason = Some(prune_name(*reason));
                (Kind::Prune, &[], None)
            }
            Event::RollBack { reopened, .. } => {
                (if *reopened { Kind::Backtrack } else { Kind::RollBack }, &[], None)
            }
            Event::Reorder { .. } => (Kind::Reorder, &[], None),
            Event::Commit { .. } => (Kind::Commit, &[], None),
            Event::MissGoal { unmet, foreseen: false } => (Kind::MissGoal, &[], Some(unmet)),
            Event::MissGoal { unmet, .. } => {
                told.reason = Some("goal");
                (Kind::LookAhead, &[], Some(unmet))
            }
            Event::Interleave => (Kind::Interleave, &[], None),
            Event::Restart { order } => {
                told.reason = Some(order.name());
                (Kind::Restart, &[], None)
            }
            Event::Improve { .. } => (Kind::Improve, &[], None),
            Event::Deepen { .. } => (Kind::Deepen, &[], None),
            Event::Finish => (Kind::Finish, &[], None),
        };
        told.read.extend(readings(unmet.map_or(met, std::slice::from_ref)));
        Some(Self { kind, unmet: unmet.map(|check| notation.expr(&check.clause)), ..told })
    }
}

impl HtnResult {
    /// `None` until the search has ended.
    pub fn of(search: &Search, diagnosis: Option<&Diagnosis>, words: &Words) -> Option<Self> {
        let (mut result, phrases) = (
            Self::without_tree(search, diagnosis, words)?,
            Phrases::new(&search.problem().domain, words),
        );
        let node = |node: planscope_htn::PlanNode| HtnNode {
            parent: node.parent.map(|parent| parent.0),
            name: phrases.domain.name_of(node.task).into(),
            args: node.args.iter().map(|&arg| phrases.notation.value(arg)).collect(),
            method: node.method.map(|(method, bound)| phrases.method_as_named(method, bound)),
        };
        if let Some(Ok(Outcome::Plan(plan))) = search.result() {
            result.tree = plan.nodes().map(node).collect();
        }
        Some(result)
    }

    /// As [`Self::of`], but with an empty `tree`. The tree is most of a long plan's result, and
    /// most callers never read it.
    pub fn without_tree(
        search: &Search,
        diagnosis: Option<&Diagnosis>,
        words: &Words,
    ) -> Option<Self> {
        let mut result = Self::without_plan(search, diagnosis, words)?;
        if let Some(Ok(Outcome::Plan(plan))) = search.result() {
            let notation = Phrases::new(&search.problem().domain, words).notation;
            result.actions = plan.calls().map(|call| notation.call(&call)).collect();
        }
        Some(result)
    }

    /// Everything but the actions and the tree, for a caller that has its own way to list those.
    pub fn without_plan(
        search: &Search,
        diagnosis: Option<&Diagnosis>,
        words: &Words,
    ) -> Option<Self> {
        let (result, phrases) = (search.result()?, Phrases::new(&search.problem().domain, words));
        let (outcome, plan, limit) = match result {
            Ok(Outcome::Plan(plan)) => (HtnOutcome::Plan, Some(plan), plan.unproven),
            Ok(Outcome::NoPlan) => (HtnOutcome::NoPlan, None, None),
            Ok(Outcome::Limit(limit)) => (HtnOutcome::Limit, None, Some(*limit)),
            Err(_) => (HtnOutcome::Error, None, None),
        };
        Some(Self {
            outcome,
            actions: Vec::new(),
            cost: plan.map_or(0.0, |plan| plan.cost.to_f64()),
            tree: Vec::new(),
            limit: limit.map(limit_name),
            steps: search.steps(),
            summary: plain(&phrases.ending(search, diagnosis)?),
            diagnosis: diagnosis
                .iter()
                .flat_map(|found| phrases.diagnosis(found))
                .map(|line| plain(&line))
                .collect(),
        })
    }
}

fn prune_name(reason: Prune) -> &'static str {
    match reason {
        Prune::Repeat => "repeat",
        Prune::Remembered => "remembered",
        Prune::Seen => "seen",
        Prune::Nested(_) => "nesting",
        Prune::TooDeep(_) => "depth",
        Prune::TooCostly { .. } => "cost",
    }
}

fn limit_name(limit: Limit) -> &'static str {
    match limit {
        Limit::Steps(_) => "steps",
        Limit::Depth(_) => "depth",
        Limit::Nesting(_) => "nesting",
        Limit::Memory(_) => "memory",
        Limit::UntriedMethods => "untried-methods",
        Limit::UntriedOrders => "untried-orders",
        Limit::NoRollback(_) => "no-rollback",
    }
}
