//! A bar over one column of a board, such as the games that a search has imagined there.

use planscope_draw::{Drawing, Path, Size};

/// The room over the tallest pile, for its label.
const HEADROOM: f64 = 24.0;

pub struct Pile<'a> {
    /// How tall it is, from 0 to 1.
    pub share: f64,
    pub label: &'a str,
    pub is_favourite: bool,
    /// Whether the bar is drawn hollow, to show that its height is only an upper limit.
    pub is_hollow: bool,
}

impl Pile<'_> {
    /// `foot` is the middle of the bar's base. `room` is as wide as a column, and as tall as the
    /// tallest pile with its label.
    pub fn draw(&self, drawing: &mut Drawing, column: u32, foot: (f64, f64), room: Size) {
        let height = 3.0 + (room.height - HEADROOM) * self.share.min(1.0);
        let bar = Path::new().rect((-room.width * 0.36, -height), (room.width * 0.72, height), 1.5);
        let class = match self {
            Self { is_favourite: true, .. } => "pile favourite",
            Self { is_hollow: true, .. } => "pile hollow",
            _ => "pile",
        };
        let mark = drawing.mark(format!("pile {column}"), class, foot);
        mark.path("", bar).text("small", (0.0, -height - 9.0), self.label);
    }
}
