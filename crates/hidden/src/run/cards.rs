//! A playing card.

use planscope_draw::{Drawing, Mark, Path, Size};

/// What can be seen of a card.
#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Down,
    Blank,
    Queen,
}

/// The size of a card of this height.
pub fn size_of_card(height: f64) -> Size {
    Size { width: (height * 0.74).floor(), height: height.floor() }
}

/// `class` is added to the card's own.
pub fn draw<'a>(
    drawing: &'a mut Drawing,
    key: String,
    face: Face,
    class: &str,
    at: (f64, f64),
    size: Size,
) -> &'a mut Mark {
    let Size { width, height } = size;
    let own = if face == Face::Down { "card down" } else { "card" };
    let mark = drawing.mark(key, format!("{class} {own}").trim_start(), at);
    mark.path("halo", Path::centred(width + 7.0, height + 7.0, 7.0))
        .path("body", Path::centred(width, height, 4.0));
    let unit = width * 0.3;
    let scaled = |points: &[(f64, f64)]| {
        points.iter().map(|(x, y)| (x * unit, y * unit)).collect::<Vec<_>>()
    };
    match face {
        Face::Down => mark.path("pattern", Path::new().polygon(&scaled(&DIAMOND))),
        Face::Queen => mark.path("crown", Path::new().polygon(&scaled(&CROWN))),
        Face::Blank => mark,
    }
}

const DIAMOND: [(f64, f64); 4] = [(0.0, -1.2), (0.8, 0.0), (0.0, 1.2), (-0.8, 0.0)];
const CROWN: [(f64, f64); 7] =
    [(-0.9, 0.8), (-1.2, -0.7), (-0.5, 0.0), (0.0, -1.0), (0.5, 0.0), (1.2, -0.7), (0.9, 0.8)];
