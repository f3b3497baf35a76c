//! The tasks that a search still has to do, and the decomposition that led to them.
//!
//! A task is *ready* when nothing has to come before it. With totally ordered methods one task is
//! ready at a time, and it is the top of the lesson's stack. With unordered subtasks several can
//! be, and a *slot* is a position in the list of them.
//!
//! Every change is logged, so going back costs only as much as what is undone.

use std::ops::Range;

use crate::{
    Call, Fault, MethodId, Network, Problem, State, TaskRef, Value, fingerprint::Fingerprint,
    paged::Paged,
};

/// A task in the decomposition. Ids are reused once a rollback has removed their node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub u32);

impl NodeId {
    /// The id as an index into a table of nodes.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub task: TaskRef,
    pub parent: Option<NodeId>,
    pub depth: u32,
    /// Where its arguments are in [`TaskStack::values`].
    args: Range<u32>,
    /// Its index among its siblings, which have consecutive ids.
    position: u32,
    /// Identifies the tasks that follow this one.
    tasks_after: Fingerprint,
    /// Identifies the task with its arguments.
    pub call: Fingerprint,
    decomposition: Option<Decomposition>,
}

impl Node {
    /// Identifies this task and what follows it.
    fn fingerprint(&self) -> Fingerprint {
        self.tasks_after.with(self.call)
    }
}

#[derive(Clone, Debug)]
struct Decomposition {
    method: MethodId,
    bound: Range<u32>,
    children: Range<u32>,
}

/// The part of a node that changes as other tasks finish.
///
/// These counts are kept apart from the nodes. The last action of a deep recursion finishes every
/// task above it, and if that wrote to every page of nodes, copies of a search could share none.
#[derive(Clone, Copy, Debug)]
struct Counts {
    /// How many unfinished siblings must come before it.
    waiting: u32,
    /// How many of its subtasks are unfinished. Until it is decomposed or applied, this is 1.
    unfinished: u32,
}

/// One change to the stack, as it is logged.
#[derive(Clone, Copy, Debug)]
enum Undo {
    /// A ready task was decomposed or applied.
    Taken { slot: u32, node: NodeId },
    /// A task became ready.
    Readied { slot: u32 },
    /// A sibling that this task waited for finished.
    Released(NodeId),
    /// A subtask of this task finished.
    FinishedPartOf(NodeId),
}

/// How the stack stood at some moment, for [`TaskStack::restore`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct StackMark {
    nodes: u32,
    values: u32,
    undo_log: usize,
    ready_fingerprint: Fingerprint,
    finished_roots: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TaskStack {
    nodes: Paged<Node>,
    counts: Paged<Counts>,
    /// The arguments of all nodes, and the values of their methods' free variables.
    values: Vec<Value>,
    /// Tasks that wait for nothing, in written order.
    ready: Vec<NodeId>,
    /// The sum of their fingerprints.
    ready_fingerprint: Fingerprint,
    /// The slot that a task was last taken from.
    last_slot: usize,
    undo_log: Paged<Undo>,
    /// How many of the tasks to plan are finished.
    finished_roots: u32,
    /// How many changes rollbacks have undone, in all.
    undone: u64,
}

impl TaskStack {
    pub fn new(problem: &Problem, state: &State) -> Result<Self, Fault> {
        let mut stack = Self::default();
        let roots = stack.add_nodes(&problem.network, None, u32::MAX, state, &[])?;
        stack.ready_those_not_waiting(roots, 0);
        Ok(stack)
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    pub fn is_finished(&self, id: NodeId) -> bool {
        self.counts[id.index()].unfinished == 0
    }

    pub fn finished_roots(&self) -> u32 {
        self.finished_roots
    }

    pub fn undone(&self) -> u64 {
        self.undone
    }

    pub fn have_same_tasks_after(&self, a: NodeId, b: NodeId) -> bool {
        self.node(a).tasks_after == self.node(b).tasks_after
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The slots of the ready tasks that belong to the task most recently begun, provided that no
    /// two have been interleaved.
    pub fn innermost_ready(&self) -> Range<usize> {
        // Subtasks take their task's slot, so depths rise to the slot last taken and fall after it.
        let depth = |id: &NodeId| self.node(*id).depth;
        let (before, after) = self.ready.split_at(self.last_slot.min(self.ready.len()));
        let deepest = before.last().into_iter().chain(after.first()).map(depth).max().unwrap_or(0);
        before.partition_point(|id| depth(id) < deepest)
            ..before.len() + after.partition_point(|id| depth(id) == deepest)
    }

    pub fn args(&self, id: NodeId) -> &[Value] {
        self.values(&self.node(id).args)
    }

    pub fn call(&self, id: NodeId) -> Call {
        Call { task: self.node(id).task, args: self.args(id).to_vec() }
    }

    /// The subtasks of a decomposed task, each with its arguments.
    pub fn subtask_calls(&self, id: NodeId) -> Vec<(NodeId, Call)> {
        self.children(id).map(|child| (child, self.call(child))).collect()
    }

    pub fn method(&self, id: NodeId) -> Option<(MethodId, &[Value])> {
        let chosen = self.node(id).decomposition.as_ref()?;
        Some((chosen.method, self.values(&chosen.bound)))
    }

    pub fn ready(&self) -> &[NodeId] {
        &self.ready
    }

    pub fn children(&self, id: NodeId) -> impl DoubleEndedIterator<Item = NodeId> + use<> {
        let chosen = self.node(id).decomposition.as_ref();
        chosen.map_or(0..0, |chosen| chosen.children.clone()).map(NodeId)
    }

    fn roots(&self) -> impl DoubleEndedIterator<Item = NodeId> {
        let count = self.nodes.iter().take_while(|node| node.parent.is_none()).count();
        (0..count as u32).map(NodeId)
    }

    /// The subtasks of a task, or with `None` the tasks to plan.
    pub fn subtasks(&self, of: Option<NodeId>) -> Vec<NodeId> {
        of.map_or_else(|| self.roots().collect(), |id| self.children(id).collect())
    }

    /// The tasks not yet done or decomposed, in written order.
    pub fn remaining(&self) -> impl Iterator<Item = NodeId> {
        // If only one task is ready, everything before it is done. The walk can then start at that
        // task and work outwards, instead of coming down from the roots.
        let mut above = if let [only] = self.ready[..] { Some(only) } else { None };
        let mut stack = above.map_or_else(|| self.roots().collect(), |only| vec![only]);
        stack.reverse();
        std::iter::from_fn(move || {
            loop {
                let Some(id) = stack.pop() else {
                    let id =
                        above.filter(|&id| self.node(id).tasks_after != Fingerprint::default())?;
                    above = self.node(id).parent;
                    let last = above.map_or_else(
                        || self.roots().next_back(),
                        |task| self.children(task).next_back(),
                    )?;
                    stack.extend((id.0 + 1..=last.0).rev().map(NodeId));
                    continue;
                };
                match self.node(id) {
                    _ if self.is_finished(id) => {}
                    Node { decomposition: None, .. } => return Some(id),
                    _ => stack.extend(self.children(id).rev()),
                }
            }
        })
    }

    /// Identifies all remaining tasks, their order, and that `next` is taken first.
    pub fn fingerprint(&self, next: NodeId) -> Fingerprint {
        self.ready_fingerprint.with(self.node(next).fingerprint())
    }

    pub fn estimated_bytes(&self) -> u64 {
        // Each value is counted at more than its size, as an open choice has a copy of it.
        self.nodes.len() as u64 * 96
            + self.values.len() as u64 * 48
            + self.undo_log.len() as u64 * 16
    }

    pub fn own_bytes(&self) -> usize {
        self.nodes.own_bytes()
            + self.counts.own_bytes()
            + self.undo_log.own_bytes()
            + size_of_val(&self.values[..])
    }

    /// Replaces the ready task at `slot` with a method's subtasks.
    pub fn push_subtasks(
        &mut self,
        problem: &Problem,
        slot: usize,
        method: MethodId,
        state: &State,
        locals: &[Value],
    ) -> Result<(), Fault> {
        let id = self.take(slot);
        let start = self.values.len() as u32;
        self.values.extend(&locals[self.node(id).args.len()..]);
        let bound = start..self.values.len() as u32;
        let children =
            self.add_nodes(&problem.domain[method].network, Some(id), method.0, state, locals)?;
        self.counts[id.index()].unfinished = children.len() as u32;
        self.nodes[id.index()].decomposition =
            Some(Decomposition { method, bound, children: children.clone() });
        if children.is_empty() {
            self.release_waiting_tasks(problem, id, slot);
        }
        self.ready_those_not_waiting(children, slot);
        Ok(())
    }

    /// Marks the ready action at `slot` as done.
    pub fn pop_action(&mut self, problem: &Problem, slot: usize) {
        let id = self.take(slot);
        self.counts[id.index()].unfinished = 0;
        self.release_waiting_tasks(problem, id, slot);
    }

    pub fn mark(&self) -> StackMark {
        StackMark {
            nodes: self.nodes.len() as u32,
            values: self.values.len() as u32,
            undo_log: self.undo_log.len(),
            ready_fingerprint: self.ready_fingerprint,
            finished_roots: self.finished_roots,
        }
    }

    pub fn restore(&mut self, mark: StackMark) {
        self.undone += (self.undo_log.len() - mark.undo_log) as u64;
        while let Some(undo) = self.undo_log.pop_above(mark.undo_log) {
            match undo {
                Undo::Taken { slot, node } => {
                    self.ready.insert(slot as usize, node);
                    self.counts[node.index()].unfinished = 1;
                    self.nodes[node.index()].decomposition = None;
                }
                Undo::Readied { slot } => _ = self.ready.remove(slot as usize),
                Undo::Released(id) => self.counts[id.index()].waiting += 1,
                Undo::FinishedPartOf(id) => self.counts[id.index()].unfinished += 1,
            }
        }
        self.counts.truncate(mark.nodes as usize);
        (self.finished_roots, self.ready_fingerprint) =
            (mark.finished_roots, mark.ready_fingerprint);
        self.nodes.truncate(mark.nodes as usize);
        self.values.truncate(mark.values as usize);
    }

    fn values(&self, range: &Range<u32>) -> &[Value] {
        &self.values[range.start as usize..range.end as usize]
    }

    fn take(&mut self, slot: usize) -> NodeId {
        let node = self.ready.remove(slot);
        self.ready_fingerprint -= self.nodes[node.index()].fingerprint();
        self.last_slot = slot;
        self.undo_log.push(Undo::Taken { slot: slot as u32, node });
        node
    }

    fn make_ready(&mut self, id: NodeId, slot: &mut usize) {
        self.ready.insert(*slot, id);
        self.ready_fingerprint += self.nodes[id.index()].fingerprint();
        self.undo_log.push(Undo::Readied { slot: *slot as u32 });
        *slot += 1;
    }

    fn ready_those_not_waiting(&mut self, siblings: Range<u32>, mut slot: usize) {
        for id in siblings.map(NodeId) {
            if self.counts[id.index()].waiting == 0 {
                self.make_ready(id, &mut slot);
            }
        }
    }

    fn add_nodes(
        &mut self,
        network: &Network,
        parent: Option<NodeId>,
        network_id: u32,
        state: &State,
        locals: &[Value],
    ) -> Result<Range<u32>, Fault> {
        let first = self.nodes.len();
        let (depth, mut tasks_after) = parent
            .map(|id| self.node(id))
            .map_or((0, Fingerprint::default()), |node| (node.depth + 1, node.tasks_after));
        let first_value = self.values.len();
        for (position, subtask) in (0..).zip(&network.subtasks) {
            let start = self.values.len() as u32;
            for arg in &subtask.args {
                self.values.push(arg.value(state, locals)?);
            }
            self.counts.push(Counts { waiting: 0, unfinished: 1 });
            self.nodes.push(Node {
                task: subtask.task,
                parent,
                depth,
                args: start..self.values.len() as u32,
                position,
                tasks_after,
                call: Fingerprint::call(subtask.task, &self.values[start as usize..]),
                decomposition: None,
            });
        }

        // A sequence is identified by its tasks alone, so that a loop is recognised however it was
        // reached. In a partial order, each task is identified by its place in the method.
        let in_sequence = network.is_totally_ordered();
        if !in_sequence {
            let args = &self.values[first_value..];
            tasks_after = args.iter().fold(tasks_after, |so_far, &value| so_far.value(value));
        }
        for (position, subtask) in network.subtasks.iter().enumerate().rev() {
            for &later in &subtask.before {
                self.counts[first + later as usize].waiting += 1;
            }
            let after_this =
                if in_sequence { tasks_after } else { tasks_after.branch(network_id, position) };
            let node = &mut self.nodes[first + position];
            node.tasks_after = after_this;
            if in_sequence {
                tasks_after = node.fingerprint();
            }
        }
        Ok(first as u32..self.nodes.len() as u32)
    }

    /// Makes ready the siblings that waited only for `id`, which has just finished. If that
    /// finishes its parent too, it does the same for the parent, and so on up.
    fn release_waiting_tasks(&mut self, problem: &Problem, mut id: NodeId, mut slot: usize) {
        loop {
            let Node { position, parent, .. } = *self.node(id);
            let method = parent.and_then(|parent| self.node(parent).decomposition.as_ref());
            let network =
                method.map_or(&problem.network, |chosen| &problem.domain[chosen.method].network);
            for later in &network.subtasks[position as usize].before {
                let sibling = NodeId(id.0 - position + later);
                self.undo_log.push(Undo::Released(sibling));
                let waiting = &mut self.counts[sibling.index()].waiting;
                *waiting -= 1;
                if *waiting == 0 {
                    self.make_ready(sibling, &mut slot);
                }
            }
            let Some(parent) = parent else { return self.finished_roots += 1 };
            self.undo_log.push(Undo::FinishedPartOf(parent));
            let unfinished = &mut self.counts[parent.index()].unfinished;
            *unfinished -= 1;
            if *unfinished > 0 {
                return;
            }
            id = parent;
        }
    }
}
