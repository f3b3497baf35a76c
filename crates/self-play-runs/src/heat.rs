//! A board of tic-tac-toe whose empty cells are shaded by a share, such as a prior.

use planscope_boards::{BoardView, STANDING_HEIGHT, cell_width, large_board};
use planscope_draw::{
    Drawing, Path, Size,
    measure::{self, SMALL},
};
use planscope_figure::Lane;
use planscope_games::Look;
use planscope_mcts::Action;
use planscope_mcts_report::Names;
use planscope_words::{Words, say};

const HEADING_HEIGHT: f64 = 24.0;
/// The share at which each darker shade begins. A smaller share than the first gets the faintest.
const SHADES: [f64; 4] = [0.04, 0.15, 0.35, 0.6];
/// The side of the largest board that `planscope-boards` draws, with its frame.
const LARGEST: f64 = 236.0;

/// One empty cell.
pub struct Heat {
    pub action: Action,
    /// From 0 to 1.
    pub share: f64,
    pub label: String,
}

/// A board with a line over it and a line under it.
pub struct HeatMap<'a> {
    pub view: BoardView<'a>,
    pub cells: Vec<Heat>,
    pub heading: String,
    pub footing: String,
}

impl HeatMap<'_> {
    /// Draws the board, centred in its room.
    pub fn draw(self, size: Size, words: &Words) -> Lane {
        let mut lane = Lane { drawing: Drawing::new(size), ..Lane::default() };
        let Look::Grid(grid) = self.view.position.look() else { return lane };
        let span =
            size.width.min(size.height - HEADING_HEIGHT - STANDING_HEIGHT).min(LARGEST).floor();
        let cell = cell_width(&grid, Size { width: span, height: span });
        let middle = (size.width / 2.0, size.height / 2.0);
        let room = Size { width: span, height: span + STANDING_HEIGHT };
        let mut board = large_board(&self.view, room, Names(words)).unwrap_or_default();
        board.drawing.marks.retain(|mark| !mark.class.starts_with("note"));
        board.outline.insert(0, (0, self.heading.clone()));

        let mut shaded = Drawing::new(room);
        for Heat { action, share, label } in self.cells {
            let place = |index: u32| span / 2.0 + (f64::from(index) - 1.0) * cell;
            let shade = SHADES.iter().filter(|&&least| share >= least).count();
            let at = (place(action.0 % 3), place(action.0 / 3));
            let mark = shaded.mark(format!("heat {}", action.0), format!("slab shade-{shade}"), at);
            mark.path("body", Path::centred(cell - 3.0, cell - 3.0, 5.0));
            // The number of the cell goes in its corner, where there is room for both.
            if cell >= 44.0 {
                let corner = (9.0 - cell / 2.0, 11.0 - cell / 2.0);
                mark.text("small faint", corner, (action.0 + 1).to_string());
            }
            mark.text(if cell >= 56.0 { "name" } else { "name small" }, (0.0, 4.0), &label);
            let name = Names(words).action(self.view.position.as_ref(), action);
            board.outline.push((1, say!(words, "scene-detail", label = name, detail = label)));
        }
        // The shading goes over the board, and under the moves that the reader can press.
        let offers = board.drawing.marks.iter().position(|mark| mark.button.is_some());
        let place = offers.unwrap_or(board.drawing.marks.len());
        board.drawing.marks.splice(place..place, shaded.marks);
        lane.place("board", board, (middle.0 - span / 2.0, middle.1 - span / 2.0));

        let distance = span / 2.0 + HEADING_HEIGHT / 2.0 - 1.0;
        for (key, text, y) in
            [("heading", &self.heading, -distance), ("note", &self.footing, distance)]
        {
            let mark = lane.drawing.mark(key, key, (middle.0, middle.1 + y));
            mark.text("small", (0.0, 0.0), measure::fit(text, SMALL, size.width));
        }
        lane.outline.push((0, self.footing));
        lane
    }
}
