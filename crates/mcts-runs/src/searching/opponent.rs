//! The search as a toy: the reader plays against it, and its imagined games pile up over the columns.

use planscope_boards::{BoardView, Pile, STANDING_HEIGHT, cell_width, large_board};
use planscope_draw::{
    Drawing, Size,
    measure::{self, SMALL},
};
use planscope_figure::{Abilities, Facts, Kind, Lane, Pace, Run, Setup, Stage, Work};
use planscope_games::{Grid, Look};
use planscope_mcts::{Player, Turn};
use planscope_mcts_report::{Moment, Situation, WhichGame};
use planscope_spec::Error;
use planscope_words::{plain, say};

use super::{Searching, boards::moves_to};
use crate::play::Seat;

/// A search is shown in this many steps, whatever its budget. Each lasts `PAUSE` milliseconds.
const STEPS: u32 = 10;
const PAUSE: u32 = 140;
/// The most moves of an imagined game to draw. Any more would hide the real one.
const MAX_IMAGINED_MOVES: usize = 4;
/// The room over the board: for a heading, and then for the piles with their counts.
const HEADING_HEIGHT: f64 = 26.0;
const PILES_HEIGHT: f64 = 86.0;

struct Opponent(Searching);

/// Connect Four against the search, with no tree.
pub const OPPONENT: Kind = Kind { name: "opponent", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let mut searching = Searching::new(setup, None)?;
    if searching.situation.game != WhichGame::ConnectFour {
        return Err(Error::not_among("game", searching.situation.game.name(), &["connect-four"]));
    }
    searching.grain = searching.thinking.budget().div_ceil(STEPS).max(1);
    Ok(Box::new(Opponent(searching)))
}

impl Opponent {
    /// `game` is `None` while the search is still thinking.
    fn caption(&self, moment: &Moment, game: Option<&Situation>) -> String {
        let (words, games) = (moment.words, moment.search.iterations());
        let Some(game) = game else {
            let favourite = moment.record.best().map(|best| moment.root_move(best.action));
            return say!(
                words,
                "opponent-thinking",
                games = games,
                name = favourite.unwrap_or_default()
            );
        };
        let reader = if let Seat::Playing(player) = self.0.seat { player } else { Player(0) };
        let reply = game.moves.get(self.0.situation.moves.len());
        match (game.position.turn(), game.position.reward(reader)) {
            (Turn::Over, ..0.25) => say!(words, "opponent-won"),
            (Turn::Over, ..0.75) => say!(words, "opponent-drew"),
            (Turn::Over, _) => say!(words, "opponent-lost"),
            _ => say!(
                words,
                "opponent-moved",
                games = if reply.is_some() { games } else { 0 },
                name = reply.map(|&reply| moment.root_move(reply)).unwrap_or_default(),
                side = reader.index() + 1
            ),
        }
    }
}

/// Draws a pile over each column, scaled so that `tallest` visits fill the height. Returns the
/// piles in words.
fn draw_piles(
    drawing: &mut Drawing,
    moment: &Moment,
    grid: &Grid,
    cell: f64,
    tallest: u32,
) -> Vec<(usize, String)> {
    let (words, left) = (moment.words, (drawing.size.width - grid.columns as f64 * cell) / 2.0);
    let heading = measure::fit(&say!(words, "opponent-piles"), SMALL, drawing.size.width - 16.0);
    let middle = (drawing.size.width / 2.0, HEADING_HEIGHT / 2.0 + 4.0);
    drawing.mark("heading", "note", middle).text("small", (0.0, 0.0), heading);
    let (favourite, mut outline) = (moment.record.best().map(|best| best.action), Vec::new());
    for child in moment.record.children.iter().filter(|child| child.visits > 0) {
        let count = Some(words.count(child.visits.into()))
            .filter(|count| measure::width(count, SMALL) < cell);
        let pile = Pile {
            share: f64::from(child.visits) / f64::from(tallest),
            label: &count.unwrap_or_else(|| words.brief(child.visits)),
            is_favourite: Some(child.action) == favourite,
            is_hollow: false,
        };
        let foot =
            (left + (f64::from(child.action.0) + 0.5) * cell, HEADING_HEIGHT + PILES_HEIGHT - 2.0);
        pile.draw(drawing, child.action.0, foot, Size { width: cell, height: PILES_HEIGHT });
        let games = say!(words, "game-count", games = child.visits);
        outline.push((
            0,
            say!(words, "scene-detail", label = moment.root_move(child.action), detail = games),
        ));
    }
    outline
}

impl Run for Opponent {
    fn lane(&self, stage: Stage) -> Lane {
        let (searching, moment) = (&self.0, self.0.moment());
        let game = searching.game(&moment);
        let imagined = moment.node().map(|node| moves_to(&moment, node)).unwrap_or_default();
        let mut view = match &game {
            Some(game) => searching.board_to_play(game, &moment, stage),
            None => BoardView {
                path: &imagined[..imagined.len().min(MAX_IMAGINED_MOVES)],
                ..searching.real_board(&searching.situation)
            },
        };
        for (_, offer) in &mut view.offers {
            // After the reader's move, start from step 0, so that they watch the search for the
            // reply.
            offer.command.push_str("&step=0");
        }
        let mut lane =
            Lane::new("mcts", Drawing::new(stage.size), self.caption(&moment, game.as_ref()));
        let Look::Grid(grid) = view.position.look() else { return lane };

        let top = HEADING_HEIGHT + PILES_HEIGHT;
        let cell = cell_width(
            &grid,
            Size { width: stage.size.width - 16.0, height: stage.size.height - top - 8.0 },
        );
        let (columns, rows) = (grid.columns as f64, (grid.cells.len() / grid.columns) as f64);
        let room =
            Size { width: columns * cell + 8.0, height: rows * cell + 8.0 + STANDING_HEIGHT };
        let mut board = large_board(&view, room, moment.names()).unwrap_or_default();
        // The board's own line about how the game stands is dropped, as the caption says that.
        board.drawing.marks.retain(|mark| !mark.class.contains("standing"));
        lane.place("board", board, ((stage.size.width - room.width) / 2.0, top));

        let finished = searching.thinking.timeline.scout().record().children;
        let tallest = finished.iter().map(|child| child.visits).max().unwrap_or(0).max(1);
        let piles = draw_piles(&mut lane.drawing, &moment, &grid, cell, tallest);
        lane.outline.extend(piles);
        lane
    }

    fn facts(&self) -> Facts {
        let (mut facts, moment) = (self.0.facts(), self.0.moment());
        facts
            .insert("caption".into(), plain(&self.caption(&moment, self.0.game(&moment).as_ref())));
        facts
    }

    fn last_step(&self) -> u64 {
        self.0.last_step()
    }

    fn seek(&mut self, step: u64) {
        self.0.seek(step);
    }

    fn as_work(&mut self) -> Option<&mut dyn Work> {
        self.0.as_work()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { pace: Some(self), panels: None, ..self.0.abilities() }
    }
}

impl Pace for Opponent {
    fn pause(&self) -> u32 {
        PAUSE
    }

    fn plays_by_itself(&self) -> bool {
        self.0.cursor < self.last_step()
    }
}
