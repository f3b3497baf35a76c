//! Games on a grid: a small board inside a node, and a large one.

use planscope_draw::{Drawing, Mark, Path, Size};
use planscope_games::{Grid, Look, Position};
use planscope_mcts::Player;
use planscope_mcts_report::Names;
use planscope_words::say;

use crate::view::BoardView;

fn piece(path: Path, grid: &Grid, player: usize, (x, y): (f64, f64), cell: f64) -> Path {
    let arm = cell * 0.24;
    match (grid.gravity, player) {
        (true, _) => path.circle((x, y), cell * 0.41),
        (false, 0) => path
            .line(&[(x - arm, y - arm), (x + arm, y + arm)])
            .line(&[(x + arm, y - arm), (x - arm, y + arm)]),
        (false, _) => path.circle((x, y), cell * 0.27),
    }
}

fn piece_class(grid: &Grid, player: usize) -> &'static str {
    [["cross", "nought"], ["disc first", "disc second"]][usize::from(grid.gravity)][player.min(1)]
}

fn rows(grid: &Grid) -> f64 {
    (grid.cells.len() / grid.columns) as f64
}

/// The centre of a cell, with the board centred on the origin.
fn centre(grid: &Grid, index: usize, cell: f64) -> (f64, f64) {
    let (column, row) = ((index % grid.columns) as f64, (index / grid.columns) as f64);
    ((column + 0.5 - grid.columns as f64 / 2.0) * cell, (row + 0.5 - rows(grid) / 2.0) * cell)
}

fn lines(grid: &Grid, cell: f64) -> Path {
    let (right, bottom) = (grid.columns as f64 * cell / 2.0, rows(grid) * cell / 2.0);
    let down = (1..grid.columns)
        .map(|column| column as f64 * cell - right)
        .map(|x| [(x, -bottom), (x, bottom)]);
    let across = (1..rows(grid) as usize)
        .map(|row| row as f64 * cell - bottom)
        .map(|y| [(-right, y), (right, y)]);
    down.chain(across).fold(Path::new(), |path, line| path.line(&line))
}

/// Adds the pieces to a node's mark. Those that `before` lacks stand out.
pub fn small_board(mark: &mut Mark, grid: &Grid, before: Option<&Grid>, side: f64) {
    let cell = (side - 4.0) / (grid.columns as f64).max(rows(grid));
    let is_new = |index: usize| {
        before.is_some_and(|before| before.cells.get(index) != grid.cells.get(index))
    };
    let square = |path: Path, index| {
        let (x, y) = centre(grid, index, cell);
        path.rect((x - cell / 2.0, y - cell / 2.0), (cell, cell), 0.0)
    };
    let columns = |index: usize| {
        (0..grid.cells.len()).filter(move |other| {
            *other == index || grid.gravity && other % grid.columns == index % grid.columns
        })
    };
    mark.path(
        "new-cell",
        (0..grid.cells.len())
            .filter(|&index| is_new(index))
            .flat_map(columns)
            .fold(Path::new(), square),
    );
    // A tree has hundreds of these discs, and a dot is far cheaper to draw than two arcs.
    let dot = |path: Path, index| path.dot(centre(grid, index, cell));
    if grid.gravity {
        mark.stroke("holes", (0..grid.cells.len()).fold(Path::new(), dot), cell * 0.6);
    } else {
        mark.path("grid", lines(grid, cell));
    }
    for player in 0..2 {
        let own = (0..grid.cells.len())
            .filter(|&index| grid.cells[index].is_some_and(|owner| owner.index().min(1) == player));
        if grid.gravity {
            mark.stroke(piece_class(grid, player), own.fold(Path::new(), dot), cell * 0.82);
        } else {
            let draw = |path, index| piece(path, grid, player, centre(grid, index, cell), cell);
            mark.path(piece_class(grid, player), own.fold(Path::new(), draw));
        }
    }
}

/// The two ends of each line that won. One move can complete several lines at once.
fn winning_lines(grid: &Grid) -> impl Iterator<Item = [usize; 2]> {
    const ACROSS_AND_DOWN: [(isize, usize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let length = if grid.gravity { 4 } else { 3 };
    grid.winning.iter().flat_map(move |&first| {
        ACROSS_AND_DOWN.into_iter().filter_map(move |(across, down)| {
            let next_winning = |cell: usize| {
                let column = (cell % grid.columns).checked_add_signed(across)?;
                let next = (cell / grid.columns + down) * grid.columns + column;
                (column < grid.columns && grid.winning.contains(&next)).then_some(next)
            };
            let last = (1..length).try_fold(first, |cell, _| next_winning(cell))?;
            Some([first, last])
        })
    })
}

/// The board in words: each column from the bottom up if pieces fall, and otherwise each row.
pub(crate) fn outline(grid: &Grid, position: &dyn Position, names: Names) -> Vec<(usize, String)> {
    let (words, comma) = (names.0, say!(names.0, "list-comma"));
    let owners = [0, 1].map(|player| names.player(position, Player(player)));
    let empty = say!(words, "board-empty");
    let name =
        |cell: &Option<Player>| cell.map_or(empty.as_str(), |owner| &owners[owner.index().min(1)]);
    let line = |index: usize| {
        if grid.gravity {
            let column = grid.cells.iter().skip(index).step_by(grid.columns).rev();
            let discs: Vec<&str> = column.filter(|cell| cell.is_some()).map(name).collect();
            let discs = if discs.is_empty() { empty.clone() } else { discs.join(&comma) };
            say!(words, "board-column", number = index + 1, discs = discs)
        } else {
            let row: Vec<&str> =
                grid.cells.iter().skip(index * grid.columns).take(grid.columns).map(name).collect();
            say!(words, "board-row", number = index + 1, marks = row.join(&comma))
        }
    };
    let count = if grid.gravity { grid.columns } else { rows(grid) as usize };
    (0..count).map(|index| (0, line(index))).collect()
}

/// The width of a cell of the large board, which is centred in its room.
pub fn cell_width(grid: &Grid, room: Size) -> f64 {
    ((room.width - 8.0) / grid.columns as f64).min((room.height - 8.0) / rows(grid)).min(76.0)
}

/// Draws the large board. `end` is the grid after every imagined move. Returns the y of the board's
/// bottom edge.
pub(crate) fn draw(drawing: &mut Drawing, view: &BoardView, end: &Grid, size: Size) -> f64 {
    let cell = cell_width(end, size);
    let middle = (size.width / 2.0, size.height / 2.0);
    let at = |index| (middle.0 + centre(end, index, cell).0, middle.1 + centre(end, index, cell).1);
    let (width, height) = (end.columns as f64 * cell, rows(end) * cell);
    let is_imagined = !(view.path.is_empty() && view.rollout.is_empty());
    let class = [("board", true), (" upright", end.gravity), (" in-mind", is_imagined)]
        .map(|(class, applies)| if applies { class } else { "" });
    let board = drawing
        .mark("board", class.concat(), middle)
        .path("body", Path::centred(width + 6.0, height + 6.0, (cell / 4.0).min(12.0)));
    if end.gravity {
        board.path(
            "holes",
            (0..end.cells.len()).fold(Path::new(), |path, index| {
                path.circle(centre(end, index, cell), cell * 0.41)
            }),
        );
    } else {
        board.path("grid", lines(end, cell));
    }

    let cells_of = |position: &dyn Position| {
        if let Look::Grid(grid) = position.look() { grid.cells } else { Vec::new() }
    };
    let boards: Vec<_> =
        view.positions().iter().map(|position| cells_of(position.as_ref())).collect();
    let before = view.latest.as_ref().map(|(before, _)| cells_of(before.as_ref()));
    for (index, owner) in end.cells.iter().enumerate() {
        let Some(owner) = owner else {
            if !end.gravity && cell >= 20.0 {
                drawing.mark(format!("number {index}"), "note faint", at(index)).text(
                    "small",
                    (0.0, 0.0),
                    (index + 1).to_string(),
                );
            }
            continue;
        };
        let played = boards
            .iter()
            .position(|cells| cells.get(index).is_some_and(Option::is_some))
            .unwrap_or(0);
        let is_latest =
            played == 0 && before.as_ref().is_some_and(|cells| cells.get(index) == Some(&None));
        let class = if played > 0 { "piece imagined" } else { "piece real" };
        let mark = drawing.mark(format!("{class} {index} {}", owner.0), class, at(index));
        if is_latest {
            mark.path(
                "new-cell",
                Path::centred(cell - 2.0, cell - 2.0, if end.gravity { cell } else { 4.0 }),
            );
        }
        mark.path(
            piece_class(end, owner.index()),
            piece(Path::new(), end, owner.index(), (0.0, 0.0), cell),
        );
        if end.gravity && owner.index() == 0 {
            // The first player's discs have a ring, so that colour is not the only way to tell the
            // sides apart.
            mark.path("ring", Path::new().circle((0.0, 0.0), cell * 0.2));
        }
        mark.delay = view.delay(played);
    }
    if !end.winning.is_empty() {
        let lines = winning_lines(end)
            .fold(Path::new(), |path, [first, last]| path.line(&[at(first), at(last)]));
        let mark = drawing.mark("winning line", "winning", (0.0, 0.0)).path("", lines);
        mark.delay = view.delay(boards.len() - 1);
    }
    for (action, button) in &view.offers {
        let (x, y) = at((action.0 as usize).min(end.cells.len() - 1));
        let (y, tall) = if end.gravity { (middle.1, height) } else { (y, cell) };
        let mark = drawing
            .mark(format!("offer {}", action.0), "offer", (x, y))
            .path("target", Path::centred(cell, tall, 6.0));
        mark.button = Some(button.clone());
    }
    middle.1 + height / 2.0 + 3.0
}

#[test]
fn two_fours_made_by_one_disc_are_drawn_as_two_lines() {
    use planscope_games::{GameName, play, read_moves};
    let moves = read_moves("45334726362444521").unwrap();
    let Look::Grid(grid) = play(&GameName::ConnectFour.start(), &moves).unwrap().look() else {
        panic!()
    };
    let lines: Vec<_> = winning_lines(&grid).collect();
    assert_eq!(lines, [[17, 35], [35, 38]]);
}
