//! The listed tasks that are not yet matched with a subtask. They are sorted so that it is quick to
//! find those that fit a subtask, and to pass over those that are equivalent to one that failed.

use std::{collections::BTreeSet, ops::Bound};

use planscope_htn::{TaskRef, Value};

use crate::tree::Node;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key<'a> {
    task: (bool, u32),
    args: &'a [Value],
    /// When its actions begin. Tasks that have none come first.
    start: Option<usize>,
    shape: usize,
    listed: usize,
}

/// Which other tasks are not worth trying for a subtask, once one has failed.
#[derive(Clone, Copy)]
pub enum Skip {
    /// If the failed task has no actions: those that are decomposed in the same way.
    SameShape,
    /// As `SameShape`, and if the failed task has actions, those with the same call whose actions
    /// begin later. This is for totally ordered subtasks.
    LaterWithSameCall,
    /// All those with the same call. This is for a subtask that no ordering mentions.
    SameCall,
}

pub struct Untaken<'a> {
    /// The node of every listed task, matched or not, by its position in the list.
    nodes: Vec<&'a Node>,
    keys: BTreeSet<Key<'a>>,
}

fn sortable(task: TaskRef) -> (bool, u32) {
    match task {
        TaskRef::Compound(id) => (false, id.0),
        TaskRef::Action(id) => (true, id.0),
    }
}

impl<'a> Untaken<'a> {
    pub fn new(nodes: Vec<&'a Node>) -> Self {
        let mut untaken = Self { nodes, keys: BTreeSet::new() };
        (0..untaken.nodes.len()).for_each(|listed| untaken.insert(listed));
        untaken
    }

    pub fn insert(&mut self, listed: usize) {
        self.keys.insert(self.key(listed));
    }

    pub fn remove(&mut self, listed: usize) {
        self.keys.remove(&self.key(listed));
    }

    /// The position of the first unmatched use of `task` whose arguments begin with `leading_args`.
    /// With `rejected`, it is the next one after that, leaving out those that `skip` covers.
    pub fn next(
        &self,
        task: TaskRef,
        leading_args: &[Value],
        rejected: Option<usize>,
        skip: Skip,
    ) -> Option<usize> {
        let first =
            Key { task: sortable(task), args: leading_args, start: None, shape: 0, listed: 0 };
        let from = rejected.map_or(Bound::Included(first), |listed| {
            let key = Key { listed: usize::MAX, ..self.key(listed) };
            Bound::Excluded(match (skip, key.start) {
                (Skip::SameCall, _) | (Skip::LaterWithSameCall, Some(_)) => {
                    Key { start: Some(usize::MAX), ..key }
                }
                _ => key,
            })
        });
        let found = self.keys.range((from, Bound::Unbounded)).next()?;
        (found.task == first.task && found.args.starts_with(leading_args)).then_some(found.listed)
    }

    fn key(&self, listed: usize) -> Key<'a> {
        let Node { call, actions, shape, .. } = self.nodes[listed];
        let start = actions.as_ref().map(|actions| actions.start);
        Key { task: sortable(call.task), args: &call.args, start, shape: *shape, listed }
    }
}
