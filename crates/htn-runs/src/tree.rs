//! A decomposition drawn top down.

use planscope_draw::{
    Drawing, Path, Size,
    measure::{self, LABEL, SMALL},
    tidy,
};

use crate::items::{Item, depths};

const MARGIN: f64 = 14.0;
const NOTE_LINE: f64 = 15.0;
const MIN_GAP_WITH_NOTES: f64 = 36.0;
const MAX_PITCH: f64 = 112.0;

struct Density {
    font: f64,
    node_height: f64,
    gap: f64,
    /// The most width that a leaf is given for its note.
    note_width: f64,
    note_lines: f64,
}

/// The layouts to try, from the most spacious to the tightest.
const DENSITIES: [Density; 5] = [
    Density { font: LABEL, node_height: 34.0, gap: 14.0, note_width: 150.0, note_lines: 2.0 },
    Density { font: LABEL, node_height: 28.0, gap: 10.0, note_width: 120.0, note_lines: 2.0 },
    Density { font: SMALL, node_height: 24.0, gap: 8.0, note_width: 110.0, note_lines: 2.0 },
    Density { font: SMALL, node_height: 24.0, gap: 8.0, note_width: 200.0, note_lines: 1.0 },
    Density { font: SMALL, node_height: 24.0, gap: 6.0, note_width: 86.0, note_lines: 2.0 },
];

/// Draws the items as a tree. `None` if the tree does not fit with its labels legible.
pub(crate) fn draw(items: &[Item], size: Size) -> Option<Drawing> {
    let mut children = vec![Vec::new(); items.len() + 1];
    for (index, item) in items.iter().enumerate() {
        children[item.parent.map_or(0, |parent| parent + 1)].push(index + 1);
    }
    let depths = depths(items);
    DENSITIES.iter().find_map(|density| draw_at(density, items, &children, &depths, size))
}

fn draw_at(
    density: &Density,
    items: &[Item],
    children: &[Vec<usize>],
    depths: &[usize],
    size: Size,
) -> Option<Drawing> {
    let is_leaf = |index: usize| children[index + 1].is_empty();
    let (height, notes) = (density.node_height, density.note_lines * NOTE_LINE + 8.0);
    let deepest = *depths.iter().max()?;
    // Only a level with a note under one of its leaves needs the room for it.
    let has_notes = |level| {
        (0..items.len())
            .any(|index| depths[index] == level && is_leaf(index) && items[index].note_width > 0.0)
    };
    // A level's gap has room for its notes, as an edge that ran across a note would strike it out.
    let gap_under = |level| match (has_notes(level), level == deepest) {
        (true, false) => notes.max(MIN_GAP_WITH_NOTES),
        (true, true) => notes,
        (false, _) => 14.0,
    };
    let least: Vec<f64> = (0..=deepest).map(|level| height + gap_under(level)).collect();
    let spare = size.height - MARGIN - 6.0 - least.iter().sum::<f64>();
    if spare < 0.0 {
        return None;
    }
    let pitches: Vec<f64> = least[..deepest]
        .iter()
        .map(|least| (least + spare / (deepest as f64 + 0.3)).min(MAX_PITCH))
        .collect();
    let top =
        (size.height - pitches.iter().sum::<f64>() - least[deepest] + height + MARGIN - 6.0) / 2.0;

    let body = |item: &Item| item.width(density.font);
    let slot = |(index, item): (usize, &Item)| match (is_leaf(index), item.is_scored) {
        (true, _) => body(item).max(item.note_width.min(density.note_width)).max(item.word_width),
        // The score goes beside the item, which is centred in its slot, so both sides need the
        // room.
        (false, true) => body(item) + 2.0 * (item.note_width + 12.0),
        (false, false) => body(item),
    };
    let widths: Vec<f64> = [0.0].into_iter().chain(items.iter().enumerate().map(slot)).collect();
    let xs = tidy::Shape { children, widths: &widths, gap: density.gap }
        .place(size.width - 2.0 * MARGIN)?;
    let at =
        |index: usize| (xs[index + 1] + MARGIN, top + pitches[..depths[index]].iter().sum::<f64>());

    let mut drawing = Drawing::new(size);
    for (index, item) in items.iter().enumerate() {
        let Some(parent) = item.parent else { continue };
        let (from, to) = (at(parent), at(index));
        let link = Path::link((from.0, from.1 + height / 2.0), (to.0, to.1 - height / 2.0));
        drawing.mark(format!("edge {}", item.key), item.edge_class(), (0.0, 0.0)).path("", link);
    }
    for (index, item) in items.iter().enumerate() {
        let (x, y) = at(index);
        item.draw(&mut drawing, (x, y), (body(item), height), density.font);
        if item.note.is_empty() {
            continue;
        }
        let note = drawing.mark(format!("note {}", item.key), item.note_class(), (x, y));
        if is_leaf(index) {
            let room = widths[index + 1];
            let lines = item.note_lines(room, density.note_lines > 1.0);
            for (row, line) in (0..).zip(lines) {
                note.text("small", (0.0, height / 2.0 + 12.0 + f64::from(row) * NOTE_LINE), line);
            }
        } else {
            let neighbour = (index + 1..items.len()).find(|&other| depths[other] == depths[index]);
            let edge =
                neighbour.map_or(size.width, |other| at(other).0 - body(&items[other]) / 2.0);
            let start = body(item) / 2.0 + 9.0;
            if measure::width(&item.note, SMALL) < edge - x - start - 8.0 {
                note.text("small start", (start, 0.0), &item.note);
            }
        }
    }
    Some(drawing)
}
