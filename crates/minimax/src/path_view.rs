//! Draws the path of a large search: one row for each position on it, with that position's moves.

use planscope_boards::{BoardView, large_board};
use planscope_draw::{
    Drawing, Size,
    measure::{self, SMALL},
};
use planscope_mcts_report::Names;
use planscope_words::{Words, say};

use crate::{
    captions::{mover, written},
    marks::{Progress, Tile, VALUE_HEIGHT, bound, button_to_try_first},
    search::{Call, Minimax},
};

const MARGIN: f64 = 10.0;
const HEADING_HEIGHT: f64 = 24.0;
/// The room that a row takes besides its boards.
const ROW_EXTRA: f64 = HEADING_HEIGHT + VALUE_HEIGHT + 6.0;
const MAX_SLOT: f64 = 116.0;
const SMALLEST_BOARD: f64 = 48.0;

/// The measures that all the rows share.
#[derive(Clone, Copy)]
struct Rows {
    slot: f64,
    side: f64,
}

impl Rows {
    fn height(self) -> f64 {
        self.side + ROW_EXTRA
    }
}

/// As many rows as fit, ending with the position that is being searched.
pub fn draw(search: &Minimax, size: Size, words: &Words) -> Drawing {
    let (mut drawing, path) = (Drawing::new(size), search.path());
    let slot = ((size.width - 2.0 * MARGIN) / path[0].moves.len().max(1) as f64).min(MAX_SLOT);
    let deepest = search.options().depth.map_or(path[0].moves.len() as f64, f64::from).max(2.0);
    let board = ((size.height - MARGIN) / deepest - ROW_EXTRA).max(SMALLEST_BOARD).min(slot * 0.88);
    let rows = Rows { slot, side: board.floor() };
    let fitting = (((size.height - MARGIN) / rows.height()) as usize).max(1);
    let count = path.iter().filter(|call| !call.moves.is_empty()).count();
    let first = count.saturating_sub(fitting);
    for depth in first..count {
        draw_row(
            &mut drawing,
            search,
            depth,
            MARGIN + (depth - first) as f64 * rows.height(),
            rows,
            words,
        );
    }
    if let [start] = path {
        let top = MARGIN + count as f64 * rows.height();
        let room = Size { height: size.height - top - MARGIN, ..size };
        if room.height > 2.0 * SMALLEST_BOARD {
            let board = large_board(&answer(search, start), room, Names(words)).unwrap_or_default();
            drawing.place("board", board.drawing, (0.0, top));
        }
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

fn draw_row(
    drawing: &mut Drawing,
    search: &Minimax,
    depth: usize,
    top: f64,
    rows: Rows,
    words: &Words,
) {
    let (path, width) = (search.path(), drawing.size.width);
    let call = &path[depth];
    let heading = measure::fit(&heading(search, depth, words), SMALL, width - 2.0 * MARGIN);
    let half_row = call.moves.len() as f64 * rows.slot / 2.0;
    let at = (width / 2.0, top + HEADING_HEIGHT / 2.0 - 2.0);
    drawing.mark(format!("heading {depth}"), "heading", at).text("small", (0.0, 0.0), heading);
    let best = call.best().map(|(action, _)| action);
    for (index, &action) in call.moves.iter().enumerate() {
        let is_on_path = index == call.values.len() && depth + 1 < path.len();
        let after = call.position.after(action);
        let tile = Tile {
            position: after.as_ref(),
            before: Some(call.position.as_ref()),
            progress: match call.values.get(index) {
                Some(&value) => Progress::Valued(value),
                None if is_on_path && depth + 2 == path.len() => Progress::Current,
                None if is_on_path => Progress::Open,
                None if call.is_cut_off => Progress::Skipped,
                None => Progress::Waiting,
            },
            name: Names(words).action(call.position.as_ref(), action),
            room: rows.slot - 4.0,
            is_chosen: best == Some(action) && call.next_move().is_none(),
            at: (
                width / 2.0 - half_row + (index as f64 + 0.5) * rows.slot,
                top + HEADING_HEIGHT + rows.side / 2.0,
            ),
            side: rows.side,
        };
        let mark = tile.draw(drawing, &format!("move {depth} {}", action.0), words);
        mark.button = (depth == 0).then(|| button_to_try_first(search, action, words));
    }
}

fn heading(search: &Minimax, depth: usize, words: &Words) -> String {
    let call = &search.path()[depth];
    let row = say!(
        words,
        "minimax-row",
        number = depth + 1,
        player = mover(call, words),
        highest = call.is_maximising
    );
    if !search.options().prunes {
        return row;
    }
    format!("{row} · α {} · β {}", bound(call.alpha, words), bound(call.beta, words))
}

/// The same rows in words, for a screen reader.
pub fn outline(search: &Minimax, words: &Words) -> Vec<(usize, String)> {
    let mut lines = Vec::new();
    for (depth, call) in search.path().iter().enumerate().filter(|(_, call)| !call.moves.is_empty())
    {
        lines.push((depth, heading(search, depth, words)));
        for (&action, &value) in call.moves.iter().zip(&call.values) {
            let name = Names(words).action(call.position.as_ref(), action);
            lines.push((depth + 1, format!("{name}: {}", written(value, words))));
        }
    }
    lines
}
