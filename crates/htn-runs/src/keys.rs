//! The keys by which a drawing and `view.node` name the nodes of a running search.

use planscope_htn::{MethodId, NodeId};

pub(crate) fn of_node(node: NodeId) -> String {
    format!("n{}", node.0)
}

pub(crate) fn of_method(node: NodeId, method: MethodId) -> String {
    format!("n{}m{}", node.0, method.0)
}

/// `None` unless the key is that of a node.
pub(crate) fn node_in(key: &str) -> Option<NodeId> {
    key.strip_prefix('n')?.parse().ok().map(NodeId)
}
