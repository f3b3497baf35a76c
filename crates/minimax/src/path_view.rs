//! Draws the search's path: one row for each position on it, with that position's moves.

use planscope_boards::{BoardView, large_board, small_board};
use planscope_draw::{
    Drawing, Path, Size,
    measure::{self, SMALL},
};
use planscope_games::{Look, Position};
use planscope_mcts_report::Names;
use planscope_words::{Words, say};

use crate::{
    captions::{mover, written},
    search::{Call, Minimax},
};

const MARGIN: f64 = 12.0;
const BOARD: f64 = 40.0;
const MAX_SLOT: f64 = 76.0;
/// A heading, the boards and their values.
const ROW: f64 = 86.0;

/// As many rows as fit, ending with the position that is being searched.
pub fn draw(search: &Minimax, size: Size, words: &Words) -> Drawing {
    let mut drawing = Drawing::new(size);
    let (path, fitting) = (search.path(), (((size.height - MARGIN) / ROW) as usize).max(1));
    let rows = path.iter().filter(|call| !call.moves.is_empty()).count();
    let first = rows.saturating_sub(fitting);
    for depth in first..rows {
        let top = MARGIN + (depth - first) as f64 * ROW;
        draw_row(&mut drawing, path, depth, top, words);
    }
    if let [start] = path {
        let top = MARGIN + rows as f64 * ROW;
        let room = Size { height: size.height - top - MARGIN, ..size };
        drawing.place(
            "board",
            large_board(&answer(search, start), room, Names(words)).unwrap_or_default().drawing,
            (0.0, top),
        );
    }
    drawing
}

/// The starting position, and once every move has been searched, the best of them made on it.
fn answer(search: &Minimax, start: &Call) -> BoardView<'static> {
    let best = search.best().filter(|_| start.next_move().is_none());
    let position =
        best.map_or_else(|| start.position.clone(), |(action, _)| start.position.after(action));
    BoardView {
        latest: best.map(|(action, _)| (start.position.clone(), action)),
        ..BoardView::of(position)
    }
}

fn draw_row(drawing: &mut Drawing, path: &[Call], depth: usize, top: f64, words: &Words) {
    let (call, width) = (&path[depth], drawing.size.width);
    let heading = measure::fit(&heading(call, depth, words), SMALL, width - 2.0 * MARGIN);
    drawing.mark(format!("heading {depth}"), "note", (width / 2.0, top + 6.0)).text(
        "small",
        (0.0, 0.0),
        heading,
    );
    let slot = ((width - 2.0 * MARGIN) / call.moves.len() as f64).min(MAX_SLOT);
    for (index, &action) in call.moves.iter().enumerate() {
        let is_on_path = index == call.values.len() && depth + 1 < path.len();
        let (class, label) = match call.values.get(index) {
            Some(&value) => ("state", written(value, words)),
            None if is_on_path && depth + 2 == path.len() => ("state lit current", String::new()),
            None if is_on_path => ("state lit", String::new()),
            None if call.is_cut_off => ("state untried", "✕".into()),
            None => ("state untried", String::new()),
        };
        let at =
            (width / 2.0 + (index as f64 + 0.5 - call.moves.len() as f64 / 2.0) * slot, top + 40.0);
        let (key, after) = (format!("move {depth} {}", action.0), call.position.after(action));
        drawing.mark(format!("value of {key}"), "note", (at.0, at.1 + BOARD / 2.0 + 11.0)).text(
            "small strong",
            (0.0, 0.0),
            label,
        );
        draw_board(
            drawing,
            key,
            class,
            at,
            BOARD.min(slot - 5.0),
            [after.as_ref(), call.position.as_ref()],
        );
    }
}

/// The piece that `before` lacks stands out.
fn draw_board(
    drawing: &mut Drawing,
    key: String,
    class: &str,
    at: (f64, f64),
    side: f64,
    [position, before]: [&dyn Position; 2],
) {
    let grid_of = |position: &dyn Position| match position.look() {
        Look::Grid(grid) => Some(grid),
        _ => None,
    };
    let mark = drawing.mark(key, class, at);
    mark.path("halo", Path::centred(side + 7.0, side + 7.0, 9.0))
        .path("body", Path::centred(side, side, 6.0));
    if let Some(grid) = grid_of(position) {
        small_board(mark, &grid, grid_of(before).as_ref(), side);
    }
}

fn heading(call: &Call, depth: usize, words: &Words) -> String {
    let bound = |number: f64| {
        if number == f64::NEG_INFINITY { "−∞".into() } else { words.reward(number) }
    };
    say!(
        words,
        "minimax-row",
        number = depth + 1,
        player = mover(call, words),
        highest = call.is_maximising,
        alpha = bound(call.alpha),
        beta = bound(call.beta)
    )
}

/// The same rows in words, for a screen reader.
pub fn outline(search: &Minimax, words: &Words) -> Vec<(usize, String)> {
    let mut lines = Vec::new();
    for (depth, call) in search.path().iter().enumerate().filter(|(_, call)| !call.moves.is_empty())
    {
        lines.push((depth, heading(call, depth, words)));
        for (&action, &value) in call.moves.iter().zip(&call.values) {
            let name = Names(words).action(call.position.as_ref(), action);
            lines.push((depth + 1, format!("{name}: {}", written(value, words))));
        }
    }
    lines
}
