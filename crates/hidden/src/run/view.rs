//! Puts the table beside the rival's thoughts, or on a phone over them.

use planscope_draw::{Drawing, Path, Size};
use planscope_figure::{Lane, Stage};
use planscope_mcts::{Game, Turn};

use super::{QueenRun, table, thoughts};

/// The height of the table when it shows only one round.
const ONE_ROUND_HEIGHT: f64 = table::HEADING_HEIGHT + 58.0;

pub fn draw(run: &QueenRun, stage: Stage) -> Lane {
    let Size { width, height } = stage.size;
    let readers_turn = run.shown().game.turn() == Turn::Player(super::READER);
    // A phone has no room for the thoughts and the whole table. The reader needs the whole table to
    // play, so the thoughts are hidden on their turn.
    let thoughts =
        run.thoughts().filter(|_| run.shows_thoughts && !(stage.is_narrow() && readers_turn));
    let Some(thoughts) = thoughts else { return table::draw(run, stage.size, true) };
    let mut lane = Lane { drawing: Drawing::new(stage.size), ..Lane::default() };
    if stage.is_narrow() {
        lane.place(
            "table",
            table::draw(run, Size { width, height: ONE_ROUND_HEIGHT }, false),
            (0.0, 0.0),
        );
        let room = Size { width, height: height - ONE_ROUND_HEIGHT - 6.0 };
        lane.place("thoughts", thoughts::draw(run, thoughts, room), (0.0, ONE_ROUND_HEIGHT + 2.0));
    } else {
        let left = (width * 0.56).floor();
        lane.place("table", table::draw(run, Size { width: left, height }, true), (0.0, 0.0));
        let rule = Path::new().line(&[(0.0, 16.0), (0.0, height - 16.0)]);
        lane.drawing.mark("rule", "rule", (left + 4.0, 0.0)).path("", rule);
        let room = Size { width: width - left - 12.0, height: height - 12.0 };
        lane.place("thoughts", thoughts::draw(run, thoughts, room), (left + 8.0, 6.0));
    }
    lane
}
