//! The part of a large decomposition around the current task, read from the search as it stands.

use planscope_htn::{MethodId, NodeId, TaskRef};
use planscope_htn_report::Moment;
use planscope_words::say;

use crate::{
    items::{self, Item, Role, Status},
    keys,
};

/// How many levels of tasks are shown above the current one.
const ABOVE: usize = 2;
const MAX_SIBLINGS: usize = 7;

/// At most [`MAX_SIBLINGS`] of `all`, around the one of interest.
fn around<T>(all: &[T], interest: Option<usize>) -> &[T] {
    let first = interest
        .unwrap_or(0)
        .saturating_sub(MAX_SIBLINGS / 2)
        .min(all.len().saturating_sub(MAX_SIBLINGS));
    &all[first..all.len().min(first + MAX_SIBLINGS)]
}

/// The items around `focus`, or else around the task that the event is about.
pub(crate) fn around_focus(moment: &Moment, focus: Option<NodeId>) -> Vec<Item> {
    let focus = focus
        .or_else(|| moment.event?.node())
        .or_else(|| moment.search.plan_so_far().last().copied());
    let path: Vec<NodeId> = std::iter::successors(focus, |&node| moment.search.node(node).parent)
        .take(ABOVE + 1)
        .collect();
    let mut items = Vec::new();
    match path.last().filter(|&&top| moment.search.node(top).parent.is_some()) {
        Some(&top) => {
            add_task(moment, top, None, &path, &mut items);
            items[0].note =
                say!(moment.phrases.words, "note-depth", depth = moment.search.node(top).depth);
        }
        None => add_subtasks(moment, None, None, &path, &mut items),
    }
    if let Some(((status, note), item)) =
        items::status_after(moment).zip(items.iter_mut().find(|item| item.current))
    {
        (item.status, item.note, item.why) = (status, note, Some(moment.caption()));
    }
    for item in &mut items {
        item.reserve(&item.note.clone());
    }
    items
}

fn add_subtasks(
    moment: &Moment,
    of: Option<NodeId>,
    parent: Option<usize>,
    path: &[NodeId],
    items: &mut Vec<Item>,
) {
    let subtasks = moment.search.subtasks(of);
    for &node in around(&subtasks, subtasks.iter().position(|node| path.contains(node))) {
        add_task(moment, node, parent, path, items);
    }
}

fn add_task(
    moment: &Moment,
    node: NodeId,
    parent: Option<usize>,
    path: &[NodeId],
    items: &mut Vec<Item>,
) {
    let (index, task) = (items.len(), moment.search.call(node).task);
    let event = moment.event.filter(|event| event.node() == Some(node));
    let trying = event.and_then(planscope_htn::Event::method);
    items.push(Item {
        key: keys::of_node(node),
        parent,
        role: Role::of(task),
        label: moment.name(node),
        status: if trying.is_some() { Status::Open } else { Status::of_node(moment.search, node) },
        node: Some(node),
        current: event.is_some() && trying.is_none(),
        ..Item::default()
    });
    let (TaskRef::Compound(task), true) = (task, path.contains(&node)) else { return };
    let (methods, in_use) = (moment.search.methods(task), moment.search.node(node).method);
    let rank = |method: MethodId| methods.iter().position(|&other| other == method);
    let reached = trying.or(in_use.map(|(method, _)| method)).and_then(rank);
    for &method in around(methods, reached) {
        let bound = in_use.filter(|(used, _)| *used == method).map(|(_, bound)| bound);
        let passed = rank(method) < reached;
        items.push(Item {
            key: keys::of_method(node, method),
            parent: Some(index),
            role: Role::Method,
            label: moment.phrases.numbered(method, bound.unwrap_or_default()),
            status: bound
                .map_or(if passed { Status::Skipped } else { Status::Waiting }, |_| Status::Done),
            why: passed.then(|| {
                say!(
                    moment.phrases.words,
                    "why-passed",
                    method = moment.phrases.method(method, &[])
                )
            }),
            current: trying == Some(method),
            ..Item::default()
        });
        if bound.is_some() {
            let chosen = items.len() - 1;
            add_subtasks(moment, Some(node), Some(chosen), path, items);
            add_scores(moment, node, (method, chosen), items);
        }
    }
}

/// If the method, which is the item at `chosen`, has a preference: notes its score, and adds an
/// item for each of the next few bindings that it would try.
fn add_scores(
    moment: &Moment,
    node: NodeId,
    (method, chosen): (MethodId, usize),
    items: &mut Vec<Item>,
) {
    let (Some(ranking), phrases) = (moment.search.ranking(node), &moment.phrases) else { return };
    let mut bindings = ranking.scored().iter().enumerate().skip(ranking.place()).take(MAX_SIBLINGS);
    items[chosen].is_scored = true;
    items[chosen].note =
        bindings.next().map(|(_, own)| items::score_note(own, phrases.words)).unwrap_or_default();
    for (place, scored) in bindings {
        items.push(Item {
            key: format!("{}b{place}", items[chosen].key),
            parent: items[chosen].parent,
            role: Role::Method,
            label: phrases.numbered(method, &scored.bound),
            note: items::score_note(scored, phrases.words),
            ..Item::default()
        });
    }
}
