//! Chooses which nodes of a search tree to draw, and where.
//!
//! A small tree is laid out as it will be when finished, and its nodes appear as the search adds
//! them. Of a large one only the moves beside the current path are drawn, each legal move in a slot
//! of its own, so that nothing shifts as it grows.

use std::rc::Rc;

use planscope_draw::tidy;
use planscope_games::Position;
use planscope_mcts::{Action, NodeId, Tree, Turn};
use planscope_mcts_report::Moment;

const MAX_WHOLE_NODES: usize = 200;
const MIN_SLOT: f64 = 50.0;
/// A row shows the children of every node above it only if each child gets at least this width.
const MIN_SHARED_SLOT: f64 = 44.0;
const MAX_SLOT: f64 = 84.0;
const NARROWEST_SLOT: f64 = 34.0;

pub(super) struct Place {
    /// `None` for a move that has not been tried.
    pub node: Option<NodeId>,
    /// The index of its parent among the places. The root is its own parent.
    pub parent: usize,
    /// How many moves between its parent's place and this one are left out, for lack of rows.
    pub folded: usize,
    pub action: Action,
    /// The position that the move is made from.
    pub before: Rc<dyn Position>,
    pub x: f64,
    pub row: usize,
    /// The width that it may fill.
    pub slot: f64,
}

pub(super) struct Layout {
    pub places: Vec<Place>,
    /// How many rows there are below the root, including empty ones that the tree may grow into.
    pub rows: usize,
}

/// `finished` is the tree at the end of the run, if that is known.
pub(super) fn layout(
    moment: &Moment,
    path: &[NodeId],
    finished: Option<&Tree>,
    width: f64,
    rows: usize,
) -> Layout {
    // With hidden information, no one position allows all the moves in the tree.
    let is_of_one_world = moment.search.world_leading_to(NodeId::ROOT).is_none();
    let whole =
        finished.filter(|tree| is_of_one_world && (2..=MAX_WHOLE_NODES).contains(&tree.size()));
    whole
        .and_then(|tree| revealed(moment, tree, width, rows))
        .unwrap_or_else(|| around(moment, path, width, rows))
}

fn root_place(moment: &Moment, x: f64, slot: f64) -> Place {
    Place {
        node: Some(NodeId::ROOT),
        parent: 0,
        folded: 0,
        action: Action(0),
        before: Rc::clone(&moment.root),
        x,
        row: 0,
        slot,
    }
}

fn revealed(moment: &Moment, finished: &Tree, width: f64, most_rows: usize) -> Option<Layout> {
    let ids = || (0..finished.size() as u32).map(NodeId);
    let rows =
        ids().map(|node| finished.path(node).len() - 1).max().filter(|&rows| rows <= most_rows)?;
    let children: Vec<Vec<usize>> =
        ids().map(|node| finished.children(node).map(|child| child.0 as usize).collect()).collect();
    let leaves = children.iter().filter(|children| children.is_empty()).count();
    let slot = (width / leaves as f64 - 0.5).clamp(MIN_SLOT, 190.0);
    let xs = tidy::Shape { children: &children, widths: &vec![slot; finished.size()], gap: 0.0 }
        .place(width)?;
    let mut places = vec![root_place(moment, xs[0], width)];
    for node in ids().skip(1) {
        let parent = finished.parent(node)?;
        let above = &places[parent.0 as usize];
        let before = if parent == NodeId::ROOT {
            Rc::clone(&moment.root)
        } else {
            above.before.after(above.action)
        };
        let (row, x) = (above.row + 1, xs[node.0 as usize]);
        let grown = Some(node).filter(|node| (node.0 as usize) < moment.tree().size());
        places.push(Place {
            node: grown,
            parent: parent.0 as usize,
            folded: 0,
            action: finished[node].action,
            before,
            x,
            row,
            slot,
        });
    }
    Some(Layout { places, rows })
}

fn around(moment: &Moment, path: &[NodeId], width: f64, rows: usize) -> Layout {
    let tree = moment.tree();
    let has_children =
        |node: &&NodeId| **node == NodeId::ROOT || tree.children(**node).next().is_some();
    let mut opened: Vec<NodeId> = path.iter().filter(has_children).copied().collect();
    // The children of the path's last node are shown only if there is a row to spare.
    if opened.len() > rows && opened.last() == path.last() {
        opened.pop();
    }
    let folded = opened.len().saturating_sub(rows);
    let breadth = moment.root.actions().len().max(3) as f64;
    let mut places = vec![root_place(moment, width / 2.0, width)];
    for row in 0..rows {
        let above: Vec<usize> = (0..places.len())
            .filter(|&index| places[index].row == row && places[index].node.is_some())
            .collect();
        let skipped = if row == 1 { folded } else { 0 };
        let depth = if row == 0 { 0 } else { row + folded };
        let shared = above.iter().all(|&index| places[index].slot / breadth >= MIN_SHARED_SLOT);
        if row == 0 || shared && folded == 0 {
            for index in above {
                let (node, span) = (places[index].node.unwrap_or(NodeId::ROOT), places[index].slot);
                add_children(moment, &mut places, (index, node, 0), span, path, width);
            }
        } else if let Some(&node) = opened.get(depth) {
            let Some(index) =
                places.iter().position(|place| place.node == Some(opened[depth - skipped]))
            else {
                break;
            };
            let span = (moment.position(node).actions().len() as f64 * MAX_SLOT).min(width);
            add_children(moment, &mut places, (index, node, skipped), span, path, width);
        }
    }
    let is_flat = !moment.record.settings.chance_nodes && moment.root.players() == 1;
    Layout { places, rows: if is_flat { 1 } else { rows } }
}

fn add_children(
    moment: &Moment,
    places: &mut Vec<Place>,
    (parent, node, folded): (usize, NodeId, usize),
    span: f64,
    path: &[NodeId],
    width: f64,
) {
    let (tree, before) = (moment.tree(), moment.position(node));
    let reachable = moment.record.settings.chance_nodes || before.turn() != Turn::Chance;
    if !reachable || node != NodeId::ROOT && tree.children(node).next().is_none() {
        return;
    }
    let mut actions = before.actions();
    // Of more moves than fit, the one on the path and the most visited are kept.
    let standing = |action: &Action| {
        tree.child(node, *action).map(|child| (path.contains(&child), tree[child].visits))
    };
    tiny_sort::stable::sort_by_key(&mut actions, |action| std::cmp::Reverse(standing(action)));
    actions.truncate((span / NARROWEST_SLOT) as usize);
    tiny_sort::stable::sort(&mut actions);
    let slot = span / actions.len() as f64;
    let left = (places[parent].x - span / 2.0).min(width - span).max(0.0);
    let row = places[parent].row + 1;
    places.extend(actions.into_iter().enumerate().map(|(index, action)| {
        let x = left + (index as f64 + 0.5) * slot;
        Place {
            node: tree.child(node, action),
            parent,
            folded,
            action,
            before: Rc::clone(&before),
            x,
            row,
            slot,
        }
    }));
}
