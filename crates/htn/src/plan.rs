//! A plan and its decomposition.

use crate::{Call, Limit, MethodId, NodeId, Number, TaskRef, Value, task_stack::TaskStack};

/// The actions to carry out, and the tree of tasks and methods that led to them.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The search's own stack, with every task finished. It holds the tree.
    pub(crate) stack: TaskStack,
    /// The nodes that are actions, in order of execution.
    pub actions: Vec<NodeId>,
    /// The sum of the actions' costs.
    pub cost: Number,
    /// For the cheapest search: the limit that kept it from proving this plan the cheapest.
    pub unproven: Option<Limit>,
}

/// One task or action in a plan's tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlanNode<'a> {
    /// Its place in the plan's tree.
    pub id: NodeId,
    /// Which task or action it is.
    pub task: TaskRef,
    /// One for each parameter.
    pub args: &'a [Value],
    /// The task whose method it belongs to. `None` for one of the tasks to plan.
    pub parent: Option<NodeId>,
    /// For a compound task: its method, and the values of that method's free variables.
    pub method: Option<(MethodId, &'a [Value])>,
}

impl PlanNode<'_> {
    /// Its task and arguments, no longer borrowed from the plan.
    pub fn call(self) -> Call {
        Call { task: self.task, args: self.args.to_vec() }
    }
}

impl Plan {
    /// Looks a node up. It panics if the plan has no such id.
    pub fn node(&self, id: NodeId) -> PlanNode<'_> {
        let (stack, node) = (&self.stack, self.stack.node(id));
        PlanNode {
            id,
            task: node.task,
            args: stack.args(id),
            parent: node.parent,
            method: stack.method(id),
        }
    }

    /// The whole decomposition, by id. Parents come before their children.
    pub fn nodes(&self) -> impl Iterator<Item = PlanNode<'_>> {
        (0..self.stack.len() as u32).map(|id| self.node(NodeId(id)))
    }

    /// The subtasks of a task, or with `None` the tasks to plan.
    pub fn subtasks(&self, of: Option<NodeId>) -> Vec<NodeId> {
        self.stack.subtasks(of)
    }

    /// The actions with their arguments, in order of execution.
    pub fn calls(&self) -> impl Iterator<Item = Call> {
        self.actions.iter().map(|&id| self.node(id).call())
    }

    /// Whether some task comes up again among its own subtasks, at any depth. Only with such
    /// recursion can a poor choice of methods make a plan arbitrarily long.
    pub(crate) fn has_task_inside_itself(&self, tasks_in_domain: usize) -> bool {
        let (mut above, mut is_above) = (Vec::new(), vec![false; tasks_in_domain]);
        let mut pending = self.subtasks(None);
        while let Some(id) = pending.pop() {
            let node = self.stack.node(id);
            let TaskRef::Compound(task) = node.task else { continue };
            above.drain(node.depth as usize..).for_each(|left: usize| is_above[left] = false);
            if std::mem::replace(&mut is_above[task.0 as usize], true) {
                return true;
            }
            above.push(task.0 as usize);
            pending.extend(self.stack.children(id));
        }
        false
    }
}

impl PartialEq for Plan {
    fn eq(&self, other: &Self) -> bool {
        (&self.actions, self.cost, self.unproven) == (&other.actions, other.cost, other.unproven)
            && self.nodes().eq(other.nodes())
    }
}

impl Eq for Plan {}
