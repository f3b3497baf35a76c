//! Draws the whole tree of a small search, with what has been valued and what has been cut off.

use std::rc::Rc;

use planscope_draw::{
    Drawing, Path,
    measure::{self, SMALL},
    tidy,
};
use planscope_figure::Stage;
use planscope_games::Position;
use planscope_mcts::{Action, Turn};
use planscope_mcts_report::Names;
use planscope_words::{Words, say};

use crate::{
    marks::{Progress, Tile, VALUE_HEIGHT, bound, button_to_try_first},
    search::{Event, Minimax, Value},
};

/// No larger tree would fit any screen.
const MAX_NODES: usize = 70;
/// The side of a board: the least and the most.
const SIDES: (f64, f64) = (30.0, 76.0);
const MIN_EDGE: f64 = 10.0;
const GAP: f64 = 5.0;
const LEGEND_HEIGHT: f64 = 22.0;
const MARGIN: f64 = 8.0;

struct Node {
    position: Rc<dyn Position>,
    /// The root is its own parent.
    parent: usize,
    action: Action,
    depth: usize,
    /// In the order in which they are tried.
    children: Vec<usize>,
    progress: Progress,
    /// The child that has proved best so far.
    best: Option<usize>,
}

/// Every position that the search could visit, as it stands after some steps.
pub struct WholeTree(Vec<Node>);

impl WholeTree {
    /// Replays `steps` steps of a search that has not begun. `None` if its tree is too large.
    pub fn after(mut search: Minimax, steps: u64) -> Option<Self> {
        let mut tree = Self::of(&search)?;
        let mut here = 0;
        for _ in 0..steps {
            let event = search.step()?;
            let call = search.path().last()?;
            match event {
                Event::Try => {
                    let before = &search.path()[search.path().len() - 2];
                    tree.0[here].progress = Progress::Open;
                    here = tree.0[here].children[before.values.len()];
                }
                Event::BackUp => {
                    tree.0[here].progress = Progress::Valued(*call.values.last()?);
                    here = tree.0[here].parent;
                    let best = call.best()?.0;
                    tree.0[here].best = tree.0[here]
                        .children
                        .iter()
                        .copied()
                        .find(|&child| tree.0[child].action == best);
                }
                Event::CutOff => tree.skip(tree.0[here].children[call.values.len()..].to_vec()),
                Event::Finish => {}
            }
            tree.0[here].progress = match (event, search.best()) {
                (Event::Finish, Some((_, value))) => Progress::Valued(Value::Exactly(value)),
                _ => Progress::Current,
            };
        }
        Some(tree)
    }

    fn of(search: &Minimax) -> Option<Self> {
        let node = |position, parent, action, depth| Node {
            position,
            parent,
            action,
            depth,
            children: Vec::new(),
            progress: if depth == 0 { Progress::Current } else { Progress::Waiting },
            best: None,
        };
        let mut nodes = vec![node(Rc::clone(&search.path()[0].position), 0, Action(0), 0)];
        for index in 0..MAX_NODES {
            let Some(Node { position, depth, .. }) = nodes.get(index) else {
                return Some(Self(nodes));
            };
            let (position, depth) = (Rc::clone(position), *depth);
            for action in search.options().moves(position.as_ref(), depth) {
                let child = nodes.len();
                nodes[index].children.push(child);
                nodes.push(node(position.after(action), index, action, depth + 1));
            }
        }
        None
    }

    fn skip(&mut self, mut pending: Vec<usize>) {
        while let Some(index) = pending.pop() {
            self.0[index].progress = Progress::Skipped;
            pending.extend(&self.0[index].children);
        }
    }

    /// Whether the search is over, and best play leads to this node.
    fn is_chosen(&self, index: usize) -> bool {
        let node = &self.0[index];
        match index {
            0 => matches!(node.progress, Progress::Valued(_)),
            _ => self.0[node.parent].best == Some(index) && self.is_chosen(node.parent),
        }
    }

    /// `None` if the boards would be too small to read.
    pub fn draw(&self, search: &Minimax, stage: Stage, words: &Words) -> Option<Drawing> {
        let room = stage.size;
        let shows_bounds = search.options().prunes && stage.view("bounds") != Some("false");
        let rows = self.0.last()?.depth + 1;
        let labels = self.row_labels(search, rows, words);
        let widths = labels.iter().flatten().map(|line| measure::width(line, SMALL));
        let left = MARGIN + widths.fold(0.0, f64::max) + GAP;
        let width = room.width - left - MARGIN;
        let leaves = self.0.iter().filter(|node| node.children.is_empty()).count();
        let height = room.height - LEGEND_HEIGHT - MARGIN;
        let pitch = ((height + MIN_EDGE) / rows as f64).min(150.0);
        let slot = (width / leaves as f64 - 0.5).min(120.0);
        let side = (slot - GAP)
            .min((pitch - VALUE_HEIGHT - MIN_EDGE).min(pitch * 0.6))
            .min(SIDES.1)
            .floor();
        if side < SIDES.0 {
            return None;
        }
        let children: Vec<_> = self.0.iter().map(|node| node.children.clone()).collect();
        let xs = tidy::Shape { children: &children, widths: &vec![slot; children.len()], gap: 0.0 }
            .place(width)?;
        let top = MARGIN + (height - pitch * (rows - 1) as f64 - side - VALUE_HEIGHT) / 2.0;
        let y = |depth: usize| top + side / 2.0 + pitch * depth as f64;
        let at = |index: usize| (left + xs[index], y(self.0[index].depth));

        let mut drawing = Drawing::new(room);
        for (depth, [mover, aim]) in labels.into_iter().enumerate() {
            let mark = drawing.mark(format!("row {depth}"), "note", (MARGIN, y(depth)));
            mark.text("small start strong", (0.0, -7.0), mover).text(
                "small start",
                (0.0, 7.0),
                aim,
            );
        }
        for (index, node) in self.0.iter().enumerate().skip(1) {
            let (from, to) = (at(node.parent), at(index));
            let edge =
                Path::link((from.0, from.1 + side / 2.0 + VALUE_HEIGHT), (to.0, to.1 - side / 2.0));
            let class =
                if self.is_chosen(index) { "branch lit" } else { node.progress.edge_class() };
            let width = if self.0[node.parent].best == Some(index) { 3.5 } else { 1.5 };
            drawing
                .mark(format!("edge {}", self.key(index)), class, (0.0, 0.0))
                .stroke("", edge, width);
        }
        for (index, node) in self.0.iter().enumerate() {
            let tile = Tile {
                position: node.position.as_ref(),
                before: (index > 0).then(|| self.0[node.parent].position.as_ref()),
                progress: node.progress,
                name: if index == 0 {
                    String::new()
                } else {
                    Names(words).action(self.0[node.parent].position.as_ref(), node.action)
                },
                room: slot * node.children.len().max(1) as f64 - 4.0,
                is_chosen: self.is_chosen(index),
                at: at(index),
                side,
            };
            let mark = tile.draw(&mut drawing, &self.key(index), words);
            mark.button =
                (node.depth == 1).then(|| button_to_try_first(search, node.action, words));
            let is_open = matches!(node.progress, Progress::Open | Progress::Current);
            if is_open && node.children.len() > 1 && shows_bounds {
                let call = &search.path()[node.depth];
                let lines = [
                    format!("α {}", bound(call.alpha, words)),
                    format!("β {}", bound(call.beta, words)),
                ];
                draw_beside(&mut drawing, &self.key(index), at(index), side, lines);
            }
        }
        let legend =
            say!(words, "minimax-visited", visited = search.positions(), all = self.0.len());
        let middle = (room.width / 2.0, room.height - LEGEND_HEIGHT / 2.0 - 2.0);
        drawing.mark("legend", "note", middle).text("small", (0.0, 0.0), legend);
        Some(drawing)
    }

    /// For each row in which someone has a choice: who that is, and which value they take.
    fn row_labels(&self, search: &Minimax, rows: usize, words: &Words) -> Vec<[String; 2]> {
        let label = |depth| {
            let node =
                self.0.iter().find(|node| node.depth == depth && !node.children.is_empty())?;
            let Turn::Player(player) = node.position.turn() else { return None };
            Some([
                say!(
                    words,
                    "minimax-picks",
                    player = Names(words).player(node.position.as_ref(), player)
                ),
                say!(words, "minimax-aim", highest = player == search.maximiser()),
            ])
        };
        (0..rows).map_while(label).collect()
    }

    /// The moves that lead to a node, so that it keeps its key when they are tried in another order.
    fn key(&self, index: usize) -> String {
        let node = &self.0[index];
        if index == 0 {
            "start".into()
        } else {
            format!("{} {}", self.key(node.parent), node.action.0)
        }
    }
}

/// Two short lines beside a board, on the side that has room.
fn draw_beside(
    drawing: &mut Drawing,
    key: &str,
    (x, y): (f64, f64),
    side: f64,
    [upper, lower]: [String; 2],
) {
    const ROOM: f64 = 42.0;
    let (class, offset) = if x + side / 2.0 + ROOM < drawing.size.width {
        ("small start", side / 2.0 + 7.0)
    } else {
        ("small end", -side / 2.0 - 7.0)
    };
    let mark = drawing.mark(format!("bounds of {key}"), "heading of-imagined", (x + offset, y));
    mark.text(class, (0.0, -8.0), upper).text(class, (0.0, 8.0), lower);
}
