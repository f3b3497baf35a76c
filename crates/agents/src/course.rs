//! A plan under way: its actions, why each is there, and the execution cursor.

use std::rc::Rc;

use planscope_htn::{Call, Domain, MethodId, NodeId, Outcome, Plan, PlanNode, Renumbering, Search};

/// A compound task above an action.
#[derive(Clone, Debug)]
struct Ancestor {
    /// The number of the search that planned it, and its node there. This tells two uses of one
    /// task apart.
    identity: (u32, NodeId),
    call: Call,
    /// Its method's place in the order of preference.
    rank: usize,
}

#[derive(Clone, Debug)]
struct Step {
    call: Call,
    node: NodeId,
    /// The compound tasks above this action, from the top down.
    above: Vec<Rc<Ancestor>>,
}

/// A plan that is being carried out, and how far it has got.
#[derive(Clone, Debug)]
pub struct Course {
    /// The finished search that found it.
    pub search: Rc<Search>,
    steps: Rc<[Step]>,
    /// How many actions are finished.
    pub cursor: usize,
    /// How many ticks have been spent on the next action.
    pub ticks: u32,
}

fn rank(domain: &Domain, method: MethodId) -> usize {
    domain[domain[method].task].methods.iter().position(|&other| other == method).unwrap_or(0)
}

fn plan_of(search: &Search) -> Option<&Plan> {
    if let Some(Ok(Outcome::Plan(plan))) = search.result() { Some(plan) } else { None }
}

impl Course {
    /// `None` if the search found no plan. A repaired course joins the plans of several searches,
    /// and each of those must have a different `search_number`.
    pub(crate) fn new(search: &Rc<Search>, search_number: u32) -> Option<Self> {
        let (plan, domain) = (plan_of(search)?, &search.problem().domain);
        let ancestor = |node: PlanNode| {
            let rank = rank(domain, node.method?.0);
            Some(Rc::new(Ancestor { identity: (search_number, node.id), call: node.call(), rank }))
        };
        let ancestors: Vec<_> = plan.nodes().map(ancestor).collect();
        let step = |&node: &NodeId| {
            let parents =
                std::iter::successors(plan.node(node).parent, |&parent| plan.node(parent).parent);
            let mut above: Vec<_> =
                parents.filter_map(|node| ancestors[node.index()].clone()).collect();
            above.reverse();
            Step { call: plan.node(node).call(), node, above }
        };
        Some(Self {
            search: Rc::clone(search),
            steps: plan.actions.iter().map(step).collect(),
            cursor: 0,
            ticks: 0,
        })
    }

    /// All the plan's actions, finished or not.
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.steps.iter().map(|step| &step.call)
    }

    /// The actions that are not finished, next first.
    pub fn remaining(&self) -> impl Iterator<Item = &Call> {
        self.calls().skip(self.cursor)
    }

    /// Where the action at `index` is in the search's tree. `None` past the end of the plan.
    pub fn node(&self, index: usize) -> Option<NodeId> {
        self.steps.get(index).map(|step| step.node)
    }

    /// The rest of the course, once the domain's objects have changed. `None` if an action that is
    /// still to come uses an object that has gone. A compound task that uses such an object is
    /// dropped from the actions' ancestors, along with the tasks below it.
    pub(crate) fn renumbered(&self, renumbering: &Renumbering) -> Option<Self> {
        let ancestor = |old: &Rc<Ancestor>| {
            Some(Rc::new(Ancestor { call: renumbering.call(&old.call)?, ..**old }))
        };
        let step = |old: &Step| {
            let above = old.above.iter().map_while(ancestor).collect();
            Some(Step { call: renumbering.call(&old.call)?, node: old.node, above })
        };
        let steps = self.steps[self.cursor..].iter().map(step).collect::<Option<_>>()?;
        Some(Self { steps, cursor: 0, ..self.clone() })
    }

    /// Whether it uses an earlier method for a task that `running` is in the middle of. Finished
    /// tasks do not count: an agent's own progress often makes an earlier method apply to them.
    pub(crate) fn outranks(&self, running: &Self) -> bool {
        let (search, mut parent) = (&self.search, None);
        for task in running.steps.get(running.cursor).iter().flat_map(|step| &step.above) {
            parent =
                search.subtasks(parent).into_iter().find(|&node| search.call(node) == task.call);
            let Some((method, _)) = parent.and_then(|node| search.node(node).method) else { break };
            let own = rank(&search.problem().domain, method);
            if own != task.rank {
                return own < task.rank;
            }
        }
        false
    }

    /// How many compound tasks lie above the next action.
    pub(crate) fn depth(&self) -> usize {
        self.steps.get(self.cursor).map_or(0, |step| step.above.len())
    }

    /// The steps still to come that are no part of the next action's task at `level`.
    fn steps_outside(&self, level: usize) -> impl Iterator<Item = &Step> {
        let task = self.steps[self.cursor].above[level].identity;
        self.steps[self.cursor..]
            .iter()
            .filter(move |step| step.above.get(level).is_none_or(|other| other.identity != task))
    }

    /// The task at `level` above the next action, and then the actions that lie outside it.
    pub(crate) fn tasks_to_replan(&self, level: usize) -> Vec<Call> {
        let task = self.steps[self.cursor].above[level].call.clone();
        [task].into_iter().chain(self.steps_outside(level).map(|step| step.call.clone())).collect()
    }

    /// The course that follows `repair`, a plan for [`Self::tasks_to_replan`]. Its actions are put
    /// back under the tasks that lay above them, so that a later failure can be handed up to those.
    pub(crate) fn with_repair(&self, level: usize, repair: Self) -> Self {
        let (ancestors, kept) = (
            &self.steps[self.cursor].above[..level],
            self.steps_outside(level).collect::<Vec<_>>(),
        );
        let fresh = repair.steps.len() - kept.len();
        let place = |(index, step): (usize, &Step)| Step {
            above: index
                .checked_sub(fresh)
                .map_or_else(|| [ancestors, &step.above].concat(), |old| kept[old].above.clone()),
            ..step.clone()
        };
        Self { steps: repair.steps.iter().enumerate().map(place).collect(), ..repair }
    }
}
