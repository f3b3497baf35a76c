//! Draws the nodes that [`super::focus`] has chosen. An edge is as wide as its share of the visits.

mod node;

use planscope_draw::{
    Drawing, Mark, Path, Size,
    measure::{self, SMALL},
};
use planscope_games::Look;
use planscope_mcts::{Event, NodeId, Tree};
use planscope_mcts_report::Moment;
use planscope_words::say;

use self::node::{LABEL_HEIGHT, Nodes};
use crate::{
    focus::{self, Layout, Place},
    results::Results,
    tally, telling,
};

const SMALLEST_BOARD: f64 = 40.0;
const LARGEST_BOARD: f64 = 68.0;
/// The height of the edges between two rows: the least, the comfortable and the most.
const MIN_EDGE: f64 = 14.0;
const USUAL_EDGE: f64 = 30.0;
const MAX_EDGE: f64 = 70.0;
const MAX_ROWS: usize = 4;
const KEY_HEIGHT: f64 = 20.0;
/// How many milliseconds a result takes to go up one edge, and how many beads show it on its way.
pub(crate) const CLIMB_TIME: u32 = 420;
const BEADS_PER_EDGE: u32 = 10;

/// A tree to draw, and what to point out in it.
pub(super) struct TreeView<'a> {
    pub moment: &'a Moment<'a>,
    pub results: Option<&'a Results<'a>>,
    /// The nodes to highlight, from the root down.
    pub path: &'a [NodeId],
    /// The node to draw a ring around.
    pub current: Option<NodeId>,
    /// The tree at the end of the run, if that is known.
    pub finished: Option<&'a Tree>,
}

struct Placed<'a> {
    nodes: Nodes<'a>,
    layout: Layout,
    /// The middle of the first row, and the distance between rows.
    top: f64,
    pitch: f64,
}

pub(super) fn draw(view: &TreeView, size: Size) -> Drawing {
    let (moment, placed) = (view.moment, Placed::new(view, size));
    let mut drawing = Drawing::new(size);
    placed.draw_edges(&mut drawing);
    let rewards = match moment.event {
        Some(Event::Backpropagate { rewards, .. }) if view.current == moment.node() => {
            Some(rewards)
        }
        _ => None,
    };
    let is_climbed = |place: &&Place| {
        rewards.is_some() && place.node.is_some_and(|node| view.path.contains(&node))
    };
    let deepest = placed.shown().filter(is_climbed).map(|place| place.row).max().unwrap_or(0);
    let arrival = |place: &Place| {
        if is_climbed(&place) { (deepest - place.row) as u32 * CLIMB_TIME } else { 0 }
    };
    for place in placed.shown() {
        placed.nodes.draw(
            &mut drawing,
            &placed.key(place),
            place,
            placed.at(place),
            arrival(place),
        );
    }
    for (place, rewards) in
        placed.shown().skip(1).filter(is_climbed).filter_map(|place| Some((place, rewards?)))
    {
        placed.draw_credit(&mut drawing, place, rewards, arrival(place));
        placed.draw_beads(&mut drawing, place, arrival(place));
    }
    placed.note_folded_moves(&mut drawing);
    let middle = (size.width / 2.0, size.height - KEY_HEIGHT / 2.0 - 2.0);
    if view.results.is_some() {
        tally::draw_key(&mut drawing, middle, moment.root.players(), moment.words);
    } else {
        let legend = measure::fit(&say!(moment.words, "tree-legend"), SMALL, size.width);
        drawing.mark("legend", "note", middle).text("small", (0.0, 0.0), legend);
    }
    drawing
}

impl<'a> Placed<'a> {
    fn new(view: &TreeView<'a>, size: Size) -> Self {
        let TreeView { moment, results, path, current, finished } = *view;
        let height = size.height - LABEL_HEIGHT - 14.0 - KEY_HEIGHT;
        let rows_of =
            |side: f64, edge: f64| ((height - side) / (side + LABEL_HEIGHT + edge)) as usize;
        // Show fewer rows if that makes the boards large enough to read.
        let is_grid = matches!(moment.root.look(), Look::Grid(_));
        let roomy =
            if is_grid { rows_of(LARGEST_BOARD - 12.0, USUAL_EDGE).max(2) } else { MAX_ROWS };
        let rows = rows_of(SMALLEST_BOARD, MIN_EDGE).min(roomy).clamp(1, MAX_ROWS);
        let board = if is_grid {
            (height - rows as f64 * (LABEL_HEIGHT + USUAL_EDGE)) / (rows + 1) as f64
        } else {
            0.0
        };
        let board = board.floor().clamp(SMALLEST_BOARD, LARGEST_BOARD);
        // Moves are folded away only to keep the current node in view. The part of the path beyond
        // that node is simply cut off at the last row.
        let reach = path.iter().position(|&node| Some(node) == current).unwrap_or(0).max(rows);
        let path = &path[..path.len().min(reach + 1)];
        let layout = focus::layout(moment, path, finished, size.width, rows);
        let pitch = ((height - board) / layout.rows as f64).min(board + LABEL_HEIGHT + MAX_EDGE);
        let top = (height - pitch * layout.rows as f64) / 2.0 + 9.0;
        Self { nodes: Nodes { moment, results, path, current, board }, layout, top, pitch }
    }

    /// The places to draw, which are those whose parent is in the tree. The root comes first.
    fn shown(&self) -> impl Iterator<Item = &Place> {
        self.layout.places.iter().filter(|place| self.above(place).node.is_some())
    }

    fn above(&self, place: &Place) -> &Place {
        &self.layout.places[place.parent]
    }

    fn at(&self, place: &Place) -> (f64, f64) {
        (place.x, self.top + self.pitch * place.row as f64)
    }

    fn key(&self, place: &Place) -> String {
        match self.above(place).node.filter(|_| place.row > 0) {
            Some(parent) => format!("{} {}", parent.0, place.action.0),
            None => "root".into(),
        }
    }

    /// The two ends of the edge that leads to a place.
    fn edge(&self, place: &Place) -> ((f64, f64), (f64, f64)) {
        let (from, to) = (self.at(self.above(place)), self.at(place));
        (
            (from.0, from.1 + self.nodes.reach(self.above(place))),
            (to.0, to.1 - self.nodes.form(place).2 / 2.0),
        )
    }

    fn draw_edges(&self, drawing: &mut Drawing) {
        let tree = self.nodes.moment.tree();
        let is_lit = |place: &Place| place.node.is_some_and(|node| self.nodes.path.contains(&node));
        let others = self.shown().skip(1).filter(|place| !is_lit(place));
        for place in others.chain(self.shown().skip(1).filter(|place| is_lit(place))) {
            let visits = place.node.map_or(0, |node| tree[node].visits);
            let share = f64::from(visits) / f64::from(tree[NodeId::ROOT].visits.max(1));
            let class = match place.node {
                None => "branch untried",
                Some(_) if is_lit(place) => "branch lit",
                Some(_) => "branch",
            };
            let (from, to) = self.edge(place);
            let mark = drawing.mark(format!("edge {}", self.key(place)), class, (0.0, 0.0));
            mark.stroke("", Path::link(from, to), 1.2 + 9.0 * share);
        }
    }

    /// What the latest game was worth to the player who moved here.
    fn draw_credit(&self, drawing: &mut Drawing, place: &Place, rewards: &[f64], delay: u32) {
        let (Some(node), moment) = (place.node, self.nodes.moment) else { return };
        let reward = rewards[moment.tree()[node].player.index()];
        let text = match (self.nodes.results, reward) {
            (None, _) => format!("+{}", moment.words.reward(reward)).replace("+−", "−"),
            (_, ..0.25) => say!(moment.words, "key-lost"),
            (_, ..0.75) => say!(moment.words, "key-drew"),
            _ => say!(moment.words, "key-won"),
        };
        let ((x, y), (_, width, height)) = (self.at(place), self.nodes.form(place));
        let wide = measure::width(&text, SMALL) + 8.0;
        let at = (
            (x + width / 2.0 + 4.0).min(drawing.size.width - wide / 2.0 - 2.0),
            y - height / 2.0 - 3.0,
        );
        let credit =
            drawing.mark(format!("credit {} {}", moment.search.iterations(), node.0), "credit", at);
        credit.path("body", Path::centred(wide, 17.0, 8.0)).text("small", (0.0, 0.0), text).delay =
            delay;
    }

    /// Each bead shows for a moment, so that together they are one ball that rolls up the edge.
    fn draw_beads(&self, drawing: &mut Drawing, place: &Place, delay: u32) {
        let (from, to) = self.edge(place);
        for bead in 0..BEADS_PER_EDGE {
            let at = Path::along_link(to, from, f64::from(bead) / f64::from(BEADS_PER_EDGE - 1));
            let key =
                format!("bead {} {} {bead}", self.nodes.moment.search.iterations(), place.row);
            let mark = drawing.mark(key, "bead", at).path("", Path::new().dot((0.0, 0.0)));
            mark.delay = delay + bead * CLIMB_TIME / BEADS_PER_EDGE;
        }
    }

    /// Writes how many moves are folded away. The note is left out if a reward's label is in its
    /// place, as there is no room for both.
    fn note_folded_moves(&self, drawing: &mut Drawing) {
        const HALF_CREDIT_WIDTH: f64 = 30.0;
        let Some(place) = self.layout.places.iter().find(|place| place.folded > 0) else { return };
        let text = say!(self.nodes.moment.words, "folded-moves", count = place.folded);
        let (above, half) = (self.above(place).x, measure::width(&text, SMALL) / 2.0);
        let aside = if above < drawing.size.width / 2.0 { 62.0 } else { -62.0 };
        let at = (above + aside, self.edge(place).1.1 - 7.0);
        let is_in_the_way = |mark: &Mark| {
            mark.class == "credit"
                && (mark.at.0 - at.0).abs() < half + HALF_CREDIT_WIDTH
                && (mark.at.1 - at.1).abs() < 18.0
        };
        if !drawing.marks.iter().any(is_in_the_way) {
            drawing.mark("folded", "note", at).text("small", (0.0, 0.0), text);
        }
    }
}

/// The children of each node on the path.
pub(super) fn outline(TreeView { moment, results, path, .. }: &TreeView) -> Vec<(usize, String)> {
    const MAX_DEPTH: usize = 4;
    let (mut lines, mut pending) = (Vec::new(), vec![(NodeId::ROOT, 0)]);
    while let Some((node, depth)) = pending.pop() {
        lines.push((depth, telling::describe(moment, *results, node)));
        if depth < MAX_DEPTH && path.contains(&node) {
            let children: Vec<NodeId> = moment.tree().children(node).collect();
            pending.extend(children.into_iter().rev().map(|child| (child, depth + 1)));
        }
    }
    lines
}
