//! The planning competition's plan format: the actions in order, the root, then each decomposition.
//!
//! ```text
//! ==>
//! 1 walk
//! 2 buy milk
//! root 0
//! 0 errand milk -> m-errand 3 2
//! 3 go -> m-walk 1
//! <==
//! ```

mod reading;

use std::fmt::Write;

use planscope_htn::{Domain, NodeId, Plan, PlanNode, TaskRef};

pub use self::reading::read;
use crate::{Notation, Root, Span};

/// One line: an action, or a task with its method and the ids of its subtasks.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    /// Where the line is in the text.
    pub span: Span,
    /// The number that other lines refer to it by.
    pub id: u64,
    /// The name of the task or action.
    pub name: &'a str,
    /// Its arguments, as they are written.
    pub args: Vec<&'a str>,
    /// The name after `->`. `None` for an action.
    pub method: Option<&'a str>,
    /// The ids of the method's subtasks.
    pub children: Vec<u64>,
}

/// A plan as it is written. Its names have not been looked up.
#[derive(Clone, Debug, Default)]
pub struct Listing<'a> {
    /// Every line but the root's. The actions among them are in order of execution.
    pub lines: Vec<Line<'a>>,
    /// The ids of the tasks to plan.
    pub root: Vec<u64>,
    /// Where the root's line is in the text.
    pub root_span: Span,
}

impl Listing<'_> {
    /// Whether the plan has no root and no decompositions, as a classical planner would write it.
    pub fn lists_only_actions(&self) -> bool {
        self.root_span == Span::default() && self.root.is_empty()
    }
}

/// A plan in this format. `domain` and `root` must be from the document that was planned. Tasks
/// that were added to wrap others are left out, as are arguments that `domain` does not declare.
pub fn write(domain: &Domain, root: &Root, plan: &Plan) -> String {
    let is_wrapper = |id| matches!(plan.node(id).task, TaskRef::Compound(task) if task.0 as usize >= root.first_wrapper);
    let subtasks = |of: Option<NodeId>| {
        let mut tasks = plan.subtasks(of);
        while tasks.iter().any(|&id| is_wrapper(id)) {
            let unwrapped = |id| if is_wrapper(id) { plan.subtasks(Some(id)) } else { vec![id] };
            tasks = tasks.into_iter().flat_map(unwrapped).collect();
        }
        tasks
    };

    let (notation, mut text) = (Notation::new(domain), String::from("==>"));
    let call = |node: PlanNode, text: &mut String| {
        _ = write!(text, "\n{} {}", node.id.0, domain.name_of(node.task));
        let declared = &node.args[..domain.parameters_of(node.task).len()];
        for &arg in declared {
            _ = write!(text, " {}", notation.value(arg));
        }
    };
    let list =
        |ids: &[NodeId], text: &mut String| ids.iter().for_each(|id| _ = write!(text, " {}", id.0));
    plan.actions.iter().for_each(|&action| call(plan.node(action), &mut text));
    text += "\nroot";
    list(&subtasks(None), &mut text);
    for node in plan.nodes().filter(|node| !is_wrapper(node.id)) {
        if let Some((method, _)) = node.method {
            call(node, &mut text);
            _ = write!(text, " -> {}", domain[method].name);
            list(&subtasks(Some(node.id)), &mut text);
        }
    }
    text + "\n<==\n"
}
