//! What a policy answers.

use crate::{Action, NodeId};

/// Where the descent goes from a node.
pub(crate) enum Choice {
    /// Down to a child that is in the tree already.
    Tried(NodeId),
    /// A move joins the tree, and so many others are left untried.
    Untried { action: Action, others: usize },
}
