//! One board for each search, with what it thinks of each column piled above it.

use planscope_boards::{BoardView, Pile, STANDING_HEIGHT, cell_width, large_board};
use planscope_draw::{
    Drawing, Size,
    measure::{self, SMALL},
};
use planscope_figure::Lane;
use planscope_games::Look;
use planscope_mcts::Action;
use planscope_mcts_report::{Names, name_of_proof};
use planscope_words::say;

use super::Race;
use crate::{captions::written, search::Value};

const HEADINGS_HEIGHT: f64 = 42.0;
const MAX_PILES_HEIGHT: f64 = 90.0;

/// What one search has to show.
struct Half {
    name: String,
    /// What its piles measure.
    explanation: String,
    /// For each column: the pile's height from 0 to 1, and its label.
    piles: Vec<(Action, f64, String)>,
    choice: Option<Action>,
    /// The columns whose piles are only upper limits.
    bounded: Vec<Action>,
}

pub fn draw(race: &Race, size: Size) -> Lane {
    let (standing, words) = (race.standing(), &race.words);
    let most = standing.mcts.iter().map(|child| child.visits).max().unwrap_or(0).max(1);
    let minimax = Half {
        name: say!(words, "race-minimax"),
        explanation: say!(words, "race-values", depth = standing.minimax.depth),
        piles: (standing.minimax.values.iter())
            .map(|&(action, value)| (action, value.number(), written(value, words)))
            .collect(),
        choice: standing.minimax.choice,
        bounded: (standing.minimax.values.iter())
            .filter(|(_, value)| matches!(value, Value::AtMost(most) if *most > 0.0))
            .map(|(action, _)| *action)
            .collect(),
    };
    let mcts = Half {
        name: say!(words, "race-mcts"),
        explanation: say!(words, "race-visits"),
        piles: (standing.mcts.iter())
            .map(|child| {
                (child.action, f64::from(child.visits) / f64::from(most), words.brief(child.visits))
            })
            .collect(),
        choice: standing.mcts_choice,
        bounded: Vec::new(),
    };
    let (mut lane, half) =
        (Lane { drawing: Drawing::new(size), ..Lane::default() }, size.width / 2.0);
    for (name, shown, left) in [("minimax", minimax, 0.0), ("mcts", mcts, half)] {
        lane.place(name, draw_half(race, &shown, Size { width: half, ..size }), (left, 0.0));
    }
    lane
}

fn draw_half(race: &Race, shown: &Half, size: Size) -> Lane {
    let (words, names) = (&race.words, Names(&race.words));
    let mut lane = Lane { drawing: Drawing::new(size), ..Lane::default() };
    let Look::Grid(grid) = race.position.look() else { return lane };
    let piles_height = (size.height / 4.0).min(MAX_PILES_HEIGHT);
    let others = HEADINGS_HEIGHT + piles_height + 2.0 * STANDING_HEIGHT;
    let cell = cell_width(&grid, Size { width: size.width - 8.0, height: size.height - others });
    let board = Size { width: 7.0 * cell + 8.0, height: 6.0 * cell + 8.0 + STANDING_HEIGHT };
    let top = ((size.height - others - 6.0 * cell) / 2.0).max(0.0);
    let (left, floor) = ((size.width - board.width) / 2.0, top + HEADINGS_HEIGHT + piles_height);
    let fitted = |text: &str| measure::fit(text, SMALL, size.width - 6.0);

    let heading = lane.drawing.mark("heading", "note", (size.width / 2.0, top + 14.0));
    heading.text("strong", (0.0, 0.0), &shown.name).text(
        "small",
        (0.0, 18.0),
        fitted(&shown.explanation),
    );
    lane.outline.push((0, shown.name.clone()));
    let has_room = shown.piles.iter().all(|(.., label)| measure::width(label, SMALL) < cell);
    for (action, share, label) in &shown.piles {
        let is_favourite = shown.choice == Some(*action);
        let pile = Pile {
            share: *share,
            label: if has_room || is_favourite { label } else { "" },
            is_favourite,
            is_hollow: shown.bounded.contains(action),
        };
        let foot = (left + 4.0 + (f64::from(action.0) + 0.5) * cell, floor - 2.0);
        pile.draw(&mut lane.drawing, action.0, foot, Size { width: cell, height: piles_height });
        let name = names.action(race.position.as_ref(), *action);
        lane.outline.push((1, say!(words, "scene-detail", label = name, detail = label)));
    }

    let view = BoardView { path: shown.choice.as_slice(), ..BoardView::of(race.position.clone()) };
    let mut drawn = large_board(&view, board, names).unwrap_or_default();
    drawn.drawing.marks.retain(|mark| !mark.class.contains("standing"));
    lane.place("board", drawn, (left, floor));
    let under = floor + board.height - STANDING_HEIGHT + 9.0;
    let numbers = lane.drawing.mark("numbers", "note", (left + 4.0, under));
    for column in 1..=7 {
        numbers.text("small", ((f64::from(column) - 0.5) * cell, 0.0), column.to_string());
    }
    if let Some((action, proof)) =
        shown.choice.and_then(|action| Some((action, race.result_of(action)?)))
    {
        let is_best = race.exact.iter().all(|(_, other)| *other <= proof);
        let verdict =
            say!(words, "race-verdict", column = action.0 + 1, result = name_of_proof(proof));
        let class = if is_best { "heading judged sound" } else { "heading judged faulty" };
        let mark = lane.drawing.mark("verdict", class, (size.width / 2.0, under + 20.0));
        mark.text("small", (0.0, 0.0), fitted(&verdict));
        lane.outline.push((1, verdict));
    }
    lane
}
