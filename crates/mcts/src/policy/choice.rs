//! What a policy is asked, and what it answers.

use crate::{Action, NodeId, Tree};

/// A node at which a player has to choose a move.
#[derive(Clone, Copy)]
pub(crate) struct Fork<'a> {
    pub tree: &'a Tree,
    pub node: NodeId,
    /// The c of the score.
    pub exploration: f64,
}

/// Where the descent goes from a node.
pub(crate) enum Choice {
    /// Down to a child that is in the tree already.
    Tried(NodeId),
    /// Down to a new child for this move. `others` is how many moves are still untried after it.
    Untried { action: Action, others: usize },
}
