//! The whole tree at once, as an icicle chart: each node is as wide as its visits, under its parent.
//!
//! Only nodes a few pixels wide are visited, so its cost does not grow with the search.

use planscope_draw::{
    Button, Drawing, Path, Viewport,
    measure::{self, SMALL},
};
use planscope_figure::{Control, Stage, Widget};
use planscope_mcts::NodeId;
use planscope_mcts_report::{Moment, Names};
use planscope_spec::{list, patch};
use planscope_words::{key, say};

const ROW: f64 = 32.0;
const MARGIN: f64 = 8.0;
const NARROWEST: f64 = 3.0;
/// Narrower nodes are drawn together and cannot be selected until the reader zooms in.
const SELECTABLE: f64 = 14.0;
const SHADES: usize = 5;

fn viewport(stage: Stage) -> Viewport {
    let number = |name| stage.view(name).and_then(|text| text.parse().ok());
    Viewport::new(number("zoom").unwrap_or(1.0), number("pan").unwrap_or(0.0))
}

fn folded(stage: Stage) -> Vec<NodeId> {
    list(stage.view("fold").unwrap_or_default())
        .into_iter()
        .filter_map(|id| id.parse().ok())
        .map(NodeId)
        .collect()
}

pub(super) fn draw(
    moment: &Moment,
    path: &[NodeId],
    current: Option<NodeId>,
    stage: Stage,
) -> Drawing {
    let (tree, view, folded) = (moment.tree(), viewport(stage), folded(stage));
    let width = stage.size.width - 2.0 * MARGIN;
    let per_visit = width * view.zoom / f64::from(tree[NodeId::ROOT].visits.max(1));
    let rows = ((stage.size.height - 22.0 - MARGIN) / ROW) as usize;
    let mut drawing =
        Drawing { viewport: Some((view, (MARGIN, width))), ..Drawing::new(stage.size) };
    let mut slivers = vec![Path::new(); SHADES];
    let mut pending = vec![(NodeId::ROOT, -view.pan * view.zoom * width, 0)];
    while let Some((id, start, row)) = pending.pop() {
        let span = |node: NodeId| f64::from(tree[node].visits.max(1)) * per_visit;
        let (mut next, mut covered) = (start, false);
        let mut children = Vec::new();
        for child in tree.children(id).filter(|_| !folded.contains(&id)) {
            let (left, right) = (next, next + span(child));
            covered |= left <= 0.5 && right >= width - 0.5 && view.zoom > 1.0;
            if right.min(width) - left.max(0.0) >= NARROWEST {
                children.push((child, left));
            }
            next = right;
        }
        // Zoomed in, ancestors that fill the view make way for the levels below.
        let below = if covered && row == 0 { 0 } else { row + 1 };
        let in_view = children.into_iter().filter(|_| below < rows);
        pending.extend(in_view.map(|(child, left)| (child, left, below)));
        if below == row {
            continue;
        }
        let (left, right) = (start.max(0.0), (start + span(id)).min(width));
        let (node, room, y) = (&tree[id], right - left, MARGIN + row as f64 * ROW);
        let shade = ((node.mean().clamp(0.0, 1.0) * SHADES as f64) as usize).min(SHADES - 1);
        if room < SELECTABLE && !path.contains(&id) {
            slivers[shade] = std::mem::take(&mut slivers[shade]).rect(
                (MARGIN + left, y),
                (room - 1.0, ROW - 2.0),
                0.0,
            );
            continue;
        }
        let name = match id {
            NodeId::ROOT => say!(moment.words, "root-label"),
            _ => moment.words.name(&Names::short(moment.position_before(id).as_ref(), node.action)),
        };
        let flags = [(path.contains(&id), " lit"), (current == Some(id), " current")];
        let class = flags
            .iter()
            .filter(|flag| flag.0)
            .fold(format!("slab shade-{shade}"), |class, flag| class + flag.1);
        let mark = drawing.mark(
            format!("slab {}", id.0),
            class,
            (MARGIN + left + room / 2.0, y + ROW / 2.0 - 1.0),
        );
        mark.path("body", Path::centred(room - 1.0, ROW - 2.0, 2.0));
        let name = if folded.contains(&id) { format!("{name} ⋯") } else { name };
        let labels = [
            format!(
                "{name} · {} · {}",
                moment.words.brief(node.visits),
                moment.words.decimal(node.mean(), 2)
            ),
            format!("{name} · {}", moment.words.brief(node.visits)),
            name,
        ];
        if let Some(label) =
            labels.into_iter().find(|label| measure::width(label, SMALL) < room - 5.0)
        {
            mark.text("small", (0.0, 0.0), label);
        }
        mark.button = Some(Button::new(moment.describe(id), patch("view.node", &id.0.to_string())));
    }
    for (shade, path) in slivers.into_iter().enumerate() {
        drawing
            .mark(format!("slivers {shade}"), format!("slab shade-{shade}"), (0.0, 0.0))
            .path("body", path);
    }
    let legend =
        measure::fit(&say!(moment.words, "whole-legend", nodes = tree.size()), SMALL, width);
    drawing.mark("legend", "note", (stage.size.width / 2.0, stage.size.height - 12.0)).text(
        "small",
        (0.0, 0.0),
        legend,
    );
    drawing
}

/// Zoom and pan, and for a selected node, zoom to it and fold it.
pub(super) fn navigation(moment: &Moment, selected: Option<NodeId>, stage: Stage) -> Control {
    let (view, tree, words) = (viewport(stage), moment.tree(), moment.words);
    let button = |label: &str, name, next: Viewport| {
        Button::new(label, if next == view { String::new() } else { next.command() })
            .named(say!(words, name))
    };
    let mut buttons = vec![
        button("−", key!("zoom-out"), view.zoomed(0.5, 0.5)),
        button("+", key!("zoom-in"), view.zoomed(2.0, 0.5)),
        button("←", key!("pan-left"), view.moved(-0.4)),
        button("→", key!("pan-right"), view.moved(0.4)),
        button("⤢", key!("zoom-reset"), Viewport::new(1.0, 0.0)),
    ];
    if let Some(node) = selected {
        let earlier = |step: &NodeId| {
            tree.parent(*step).map_or(0, |parent| {
                tree.children(parent)
                    .take_while(|child| child != step)
                    .map(|child| tree[child].visits)
                    .sum()
            })
        };
        let (left, total) = (
            tree.path(node).iter().map(earlier).sum::<u32>(),
            f64::from(tree[NodeId::ROOT].visits.max(1)),
        );
        let fitted =
            Viewport::new(total / f64::from(tree[node].visits.max(1)), f64::from(left) / total);
        let mut ids = folded(stage);
        let was_folded = ids.contains(&node);
        ids.retain(|&other| other != node);
        ids.extend((!was_folded).then_some(node));
        let ids: Vec<String> = ids.iter().map(|id| id.0.to_string()).collect();
        buttons.push(Button::new(say!(words, "zoom-to-node"), fitted.command()));
        buttons.push(
            Button::new(say!(words, "fold-node"), patch("view.fold", &ids.join(",")))
                .pressed(was_folded),
        );
    }
    Control { label: String::new(), widget: Widget::Buttons(buttons) }
}
