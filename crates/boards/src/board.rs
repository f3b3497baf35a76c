//! The large board, on which rollouts and games are played.

use planscope_draw::{
    Drawing, Size,
    measure::{self, SMALL},
};
use planscope_figure::Lane;
use planscope_games::Look;
use planscope_mcts_report::Names;

use crate::{grid, skirmish, view::BoardView};

/// The room under a large board, for how its game stands.
pub const STANDING_HEIGHT: f64 = 24.0;

/// Draws the board, with a line under it that says how the game stands. `None` for a game with
/// nothing to show.
pub fn large_board(view: &BoardView, size: Size, names: Names) -> Option<Lane> {
    let (end, moves) = (view.end(), view.path.len() + view.rollout.len());
    let mut lane = Lane { drawing: Drawing::new(size), ..Lane::default() };
    let above = Size { height: size.height - STANDING_HEIGHT, ..size };
    let bottom = match end.look() {
        Look::Grid(grid) => {
            lane.outline = grid::outline(&grid, end.as_ref(), names);
            grid::draw(&mut lane.drawing, view, &grid, above)
        }
        Look::Skirmish(_) => {
            let bottom;
            (lane, bottom) = skirmish::draw(view, view.scene?, above, names);
            bottom
        }
        Look::Plain(text) => draw_text(&mut lane.drawing, &text?, above),
    };
    let standing = measure::fit(&names.standing(end.as_ref()), SMALL, size.width);
    let at = (size.width / 2.0, bottom + STANDING_HEIGHT / 2.0);
    let mark = lane.drawing.mark(format!("standing {}", view.rollout.len()), "note standing", at);
    mark.text("small", (0.0, 0.0), standing).delay = view.delay(moves);
    Some(lane)
}

fn draw_text(drawing: &mut Drawing, text: &str, size: Size) -> f64 {
    let lines: Vec<&str> = text.lines().take((size.height / 18.0) as usize).collect();
    let top = (size.height - lines.len() as f64 * 18.0) / 2.0;
    let mark = drawing.mark("words", "", (size.width / 2.0, top));
    for (row, line) in (0..).zip(&lines) {
        mark.text(
            "",
            (0.0, 9.0 + 18.0 * f64::from(row)),
            measure::fit(line, measure::LABEL, size.width),
        );
    }
    size.height - top
}
