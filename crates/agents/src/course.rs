//! A plan under way: its actions, why each is there, and the execution cursor.

use std::rc::Rc;

use planscope_htn::{Call, Domain, MethodId, NodeId, Outcome, Plan, Search};

/// A compound task above an action.
#[derive(Clone, Debug)]
struct Ancestor {
    /// Tells two uses of one task apart.
    identity: (u32, NodeId),
    call: Call,
    /// Its method's place in the order of preference.
    rank: usize,
}

#[derive(Clone, Debug)]
struct Step {
    call: Call,
    node: NodeId,
    /// From the top down.
    above: Vec<Ancestor>,
}

#[derive(Clone, Debug)]
pub struct Course {
    /// The finished search that found it.
    pub search: Rc<Search>,
    steps: Rc<[Step]>,
    /// The rank of each method used, in the order that the planner chose them.
    ranks: Rc<[usize]>,
    /// How many actions are finished.
    pub cursor: usize,
    /// Ticks spent on the next one.
    pub ticks: u32,
}

fn rank(domain: &Domain, method: MethodId) -> usize {
    domain[domain[method].task].methods.iter().position(|&other| other == method).unwrap_or(0)
}

fn plan_of(search: &Search) -> Option<&Plan> {
    if let Some(Ok(Outcome::Plan(plan))) = search.result() { Some(plan) } else { None }
}

impl Course {
    /// `None` if the search found no plan. `serial` differs for each search.
    pub(crate) fn new(search: &Rc<Search>, serial: u32) -> Option<Self> {
        let (plan, domain) = (plan_of(search)?, &search.problem().domain);
        let ancestor = |node: NodeId| {
            let (method, _) = plan.node(node).method.as_ref()?;
            Some(Ancestor { identity: (serial, node), call: plan.node(node).call.clone(), rank: rank(domain, *method) })
        };
        let step = |&node: &NodeId| {
            let parents = std::iter::successors(plan.node(node).parent, |&parent| plan.node(parent).parent);
            let mut above: Vec<Ancestor> = parents.filter_map(ancestor).collect();
            above.reverse();
            Step { call: plan.node(node).call.clone(), node, above }
        };
        let (mut ranks, mut pending) = (Vec::new(), search.subtasks(None));
        pending.reverse();
        while let Some(node) = pending.pop() {
            ranks.extend(ancestor(node).map(|task| task.rank));
            pending.extend(search.subtasks(Some(node)).into_iter().rev());
        }
        Some(Self { search: Rc::clone(search), steps: plan.actions.iter().map(step).collect(), ranks: ranks.into(), cursor: 0, ticks: 0 })
    }

    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.steps.iter().map(|step| &step.call)
    }

    pub fn remaining(&self) -> impl Iterator<Item = &Call> {
        self.calls().skip(self.cursor)
    }

    /// Where an action is in the search's tree.
    pub fn node(&self, index: usize) -> Option<NodeId> {
        self.steps.get(index).map(|step| step.node)
    }

    /// Whether, where the two first chose different methods, this one chose the earlier.
    pub(crate) fn outranks(&self, other: &Self) -> bool {
        self.ranks.iter().zip(other.ranks.iter()).find(|(own, others)| own != others).is_some_and(|(own, others)| own < others)
    }

    /// How many compound tasks lie above the next action.
    pub(crate) fn depth(&self) -> usize {
        self.steps.get(self.cursor).map_or(0, |step| step.above.len())
    }

    /// The steps still to come that are no part of the next action's task at `level`.
    fn outside(&self, level: usize) -> impl Iterator<Item = &Step> {
        let task = self.steps[self.cursor].above[level].identity;
        self.steps[self.cursor..].iter().filter(move |step| step.above.get(level).is_none_or(|other| other.identity != task))
    }

    /// That task, to plan again, and then the rest of the plan as it is.
    pub(crate) fn reopened(&self, level: usize) -> Vec<Call> {
        let task = self.steps[self.cursor].above[level].call.clone();
        [task].into_iter().chain(self.outside(level).map(|step| step.call.clone())).collect()
    }

    /// Gives a plan for [`Course::reopened`] the tasks that lay above it, and their priority.
    pub(crate) fn graft(&self, level: usize, repair: Self) -> Self {
        let (trunk, kept) = (&self.steps[self.cursor].above[..level], self.outside(level).collect::<Vec<_>>());
        let fresh = repair.steps.len() - kept.len();
        let place = |(index, step): (usize, &Step)| Step {
            above: index.checked_sub(fresh).map_or_else(|| [trunk, &step.above].concat(), |old| kept[old].above.clone()),
            ..step.clone()
        };
        let ranks = trunk.iter().map(|task| task.rank).collect();
        Self { steps: repair.steps.iter().enumerate().map(place).collect(), ranks, ..repair }
    }

    /// As a compensation, which nothing outranks.
    pub(crate) fn unranked(self) -> Self {
        Self { ranks: [].into(), ..self }
    }
}
