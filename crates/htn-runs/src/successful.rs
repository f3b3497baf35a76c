//! The decomposition as it stands, without the methods that were skipped, undone or never tried.

use planscope_htn::{NodeId, Search};
use planscope_htn_report::Moment;

use crate::{
    items::{Item, Role, Status},
    keys,
};

/// The setting that chooses this view, and the value that it must have.
pub(crate) const SETTING: &str = "view.branches";
pub(crate) const CHOSEN: &str = "successful";

/// Of a larger decomposition, only this many tasks and actions around the focus are listed.
const MAX_TASKS: usize = 300;
/// How many ancestors of the first listed task are listed too.
const MAX_ABOVE: usize = 8;

/// The items around `focus`, or else around the task that the event is about.
pub(crate) fn items(moment: &Moment, focus: Option<NodeId>) -> Vec<Item> {
    let (search, current) = (moment.search, moment.event.and_then(planscope_htn::Event::node));
    let focus = focus.or(current).or_else(|| search.plan_so_far().last().copied());
    let mut items: Vec<Item> = Vec::new();
    for node in nodes_around(search, focus) {
        let (view, task) = (search.node(node), search.call(node).task);
        let domain = &search.problem().domain;
        // A task's method is the item just after it.
        let above =
            view.parent.and_then(|own| items.iter().rposition(|item| item.node == Some(own)));
        items.push(Item {
            key: keys::of_node(node),
            parent: above.map(|task| task + 1),
            role: Role::of(task),
            name: domain.name_of(task).into(),
            label: moment.name(node),
            status: Status::of_node(search, node),
            node: Some(node),
            current: current == Some(node),
            ..Item::default()
        });
        if let Some((method, bound)) = view.method {
            items.push(Item {
                key: keys::of_method(node, method),
                parent: Some(items.len() - 1),
                role: Role::Method,
                name: domain[method].name.clone(),
                label: moment.phrases.numbered(method, bound),
                status: Status::Done,
                ..Item::default()
            });
        }
    }
    items
}

/// The nodes near `focus`, in reading order, which has each task before its subtasks.
fn nodes_around(search: &Search, focus: Option<NodeId>) -> Vec<NodeId> {
    let (mut all, mut pending) = (Vec::new(), search.subtasks(None));
    pending.reverse();
    while let Some(node) = pending.pop() {
        all.push(node);
        pending.extend(search.subtasks(Some(node)).into_iter().rev());
    }
    let middle = all.iter().position(|&node| Some(node) == focus).unwrap_or(0);
    let first = middle.saturating_sub(MAX_TASKS / 2).min(all.len().saturating_sub(MAX_TASKS));
    let parent = |&node: &NodeId| search.node(node).parent;
    let above = std::iter::successors(all.get(first).and_then(parent), parent);
    let mut nodes: Vec<NodeId> = above.take(MAX_ABOVE).collect();
    nodes.reverse();
    nodes.extend(all.into_iter().skip(first).take(MAX_TASKS));
    nodes
}
