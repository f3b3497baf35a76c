//! A decomposition as an indented outline, for when it is too wide or deep to draw top down.
//!
//! A long outline is split into pages instead of scrolling, so that a swipe on it always scrolls
//! the web page.

use planscope_draw::{Button, Drawing, Path, measure::SMALL};
use planscope_figure::Stage;
use planscope_spec::patch;
use planscope_words::{Words, key, say};

use crate::items::{Item, Status, depths};

const MARGIN: f64 = 10.0;
const MIN_ROW: f64 = 26.0;
const MAX_ROW: f64 = 36.0;
const MIN_COLUMN: f64 = 290.0;
const INDENT: f64 = 14.0;

pub(crate) fn draw(items: &[Item], stage: Stage, words: &Words) -> Drawing {
    let (size, depths) = (stage.size, depths(items));
    let most_rows = (((size.height - MARGIN) / MIN_ROW) as usize).max(3);
    let columns =
        ((size.width / MIN_COLUMN) as usize).clamp(1, items.len().div_ceil(most_rows).max(1));
    let paged = items.len() > columns * most_rows;
    let rows = if paged { most_rows - 1 } else { items.len().div_ceil(columns).max(1) };
    let row_height = ((size.height - MARGIN) / (rows + usize::from(paged)) as f64).min(MAX_ROW);
    let column_width = (size.width - MARGIN) / columns as f64;

    let latest =
        || items.iter().rposition(|item| matches!(item.status, Status::Done | Status::Failed));
    let focus = stage
        .view_number("row")
        .or_else(|| items.iter().position(|item| item.current))
        .or_else(latest);
    let page = rows * columns;
    let first = (focus.unwrap_or(0) / page * page).min(items.len().saturating_sub(page));
    let shown = first..items.len().min(first + page);
    let shallowest = shown.clone().map(|index| depths[index]).min().unwrap_or(0);
    let deepest = shown.clone().map(|index| depths[index]).max().unwrap_or(0);
    let indent = INDENT.min(column_width / 3.0 / (deepest - shallowest).max(1) as f64);
    let column = |index: usize| (index - first) / rows;
    let left = |index: usize| {
        MARGIN
            + 6.0
            + column(index) as f64 * column_width
            + (depths[index] - shallowest) as f64 * indent
    };
    let middle = |index: usize| MARGIN / 2.0 + (((index - first) % rows) as f64 + 0.5) * row_height;

    let mut drawing = Drawing::new(size);
    for index in shown.clone() {
        let (item, x, y) = (&items[index], left(index), middle(index));
        let Some(parent) = item.parent else { continue };
        let from = if parent >= first && column(parent) == column(index) {
            middle(parent) + 10.0
        } else {
            2.0
        };
        let stem = x - indent / 2.0;
        let elbow = Path::new().line(&[(stem, from), (stem, y), (x, y)]);
        drawing
            .mark(format!("edge {}", item.key), item.edge_class() + " elbow", (0.0, 0.0))
            .path("", elbow);
    }
    for index in shown.clone() {
        let (item, x, y) = (&items[index], left(index), middle(index));
        let room = (column(index) + 1) as f64 * column_width - x;
        let width = item.width(SMALL).min(room);
        item.draw(&mut drawing, (x + width / 2.0, y), (width, (row_height - 5.0).min(26.0)), SMALL);
        if !item.note.is_empty() && room - width > 50.0 {
            let note =
                drawing.mark(format!("note {}", item.key), item.note_class(), (x + width + 7.0, y));
            let lines = item.note_lines(room - width - 7.0, row_height >= 32.0);
            let top = if lines.len() > 1 { -7.5 } else { 0.0 };
            for (row, line) in (0..).zip(lines) {
                note.text("small start", (0.0, top + f64::from(row) * 15.0), line);
            }
        }
    }
    let turns = [
        (key!("rows-earlier"), first, first.saturating_sub(1), size.width * 0.25),
        (key!("rows-later"), items.len() - shown.end, shown.end, size.width * 0.75),
    ];
    for (message, count, row, x) in turns.into_iter().filter(|turn| turn.1 > 0) {
        let label = say!(words, message, count = count);
        let mark = drawing.mark(message.as_str(), "link", (x, size.height - MIN_ROW / 2.0 - 3.0));
        mark.path("target", Path::centred(size.width * 0.4, 24.0, 6.0)).text(
            "small",
            (0.0, 0.0),
            &label,
        );
        mark.button = Some(Button::new(label, patch("view.row", &row.to_string())));
    }
    drawing
}
