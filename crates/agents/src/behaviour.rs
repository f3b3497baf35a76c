//! A reactive behaviour tree: it is walked from the root on every tick, and keeps no plan.

use std::rc::Rc;

use planscope_htn::{Call, Domain, Expr, Fault, Subtask};

use crate::{Progress, World, first_flaw};

/// One node of a behaviour tree. Children are indices into the tree's nodes.
#[derive(Clone, Debug)]
pub enum Behaviour {
    /// Succeeds, or runs, with the first child that does not fail.
    Selector(Vec<usize>),
    /// Fails, or runs, with the first child that does not succeed.
    Sequence(Vec<usize>),
    /// Succeeds if the expression holds, and otherwise fails.
    Condition(Expr),
    /// Fails if its needs are unmet. Otherwise it is running, and is given this tick.
    Action(Subtask),
}

/// What a tick of a node, or of a game's operator, came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The node has what it wants.
    Success,
    /// The node cannot do its job in this state.
    Failure,
    /// An action at or below the node was given this tick.
    Running,
}

/// An agent that chooses its action afresh on every tick.
#[derive(Clone, Debug)]
pub struct BehaviourTree {
    /// The root is first. Children are indices.
    nodes: Rc<[Behaviour]>,
    /// The status of each node on the last tick, or `None` if it was not visited.
    pub statuses: Vec<Option<Status>>,
    /// The action under way, and the ticks spent on it.
    pub running: Option<(Call, u32)>,
    /// How many nodes have been visited, over all ticks.
    pub visits: u64,
}

impl BehaviourTree {
    /// A tree that has not run yet. `nodes` must form a tree, with its root first.
    pub fn new(nodes: Rc<[Behaviour]>) -> Self {
        Self { statuses: vec![None; nodes.len()], nodes, running: None, visits: 0 }
    }

    /// Walks the tree, and runs one tick of the action that it comes to. Returns that action, if
    /// there is one. An action that is interrupted loses its progress.
    pub fn tick(
        &mut self,
        domain: &Domain,
        world: &mut World,
    ) -> Result<Option<(Call, Progress)>, Fault> {
        let mut chosen = None;
        self.statuses.fill(None);
        self.visit(0, domain, world, &mut chosen)?;
        let earlier = self.running.take();
        let Some(call) = chosen else { return Ok(None) };
        let spent = earlier.filter(|(running, _)| *running == call).map_or(0, |(_, ticks)| ticks);
        let progress = world.run(domain, &call, spent + 1)?;
        if let Progress::Working { done, .. } = progress {
            self.running = Some((call.clone(), done));
        }
        Ok(Some((call, progress)))
    }

    fn visit(
        &mut self,
        index: usize,
        domain: &Domain,
        world: &World,
        chosen: &mut Option<Call>,
    ) -> Result<Status, Fault> {
        self.visits += 1;
        let nodes = Rc::clone(&self.nodes);
        let mut until_not = |children: &[usize], passes: Status| {
            let mut statuses =
                children.iter().map(|&child| self.visit(child, domain, world, chosen));
            statuses.find(|status| *status != Ok(passes)).unwrap_or(Ok(passes))
        };
        let status = match &nodes[index] {
            Behaviour::Selector(children) => until_not(children, Status::Failure)?,
            Behaviour::Sequence(children) => until_not(children, Status::Success)?,
            Behaviour::Condition(condition) if condition.holds(&world.state, &[])? => {
                Status::Success
            }
            Behaviour::Condition(_) => Status::Failure,
            Behaviour::Action(Subtask { task, args, .. }) => {
                let args = args.iter().map(|arg| arg.value(&world.state, &[]));
                let call = Call { task: *task, args: args.collect::<Result<_, _>>()? };
                *chosen = first_flaw(domain, &world.state, [&call])?.is_none().then_some(call);
                if chosen.is_some() { Status::Running } else { Status::Failure }
            }
        };
        self.statuses[index] = Some(status);
        Ok(status)
    }
}
