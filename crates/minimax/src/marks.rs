//! What both views of the search are drawn with.

use planscope_boards::small_board;
use planscope_draw::{
    Button, Drawing, Mark, Path,
    measure::{self, SMALL},
};
use planscope_games::{Look, Position, write_moves};
use planscope_mcts::Action;
use planscope_mcts_report::Names;
use planscope_spec::patch;
use planscope_words::{Words, say};

use crate::{
    captions::written,
    search::{Minimax, Value},
};

/// The room under a board for its value.
pub const VALUE_HEIGHT: f64 = 18.0;

/// How far the search has got with one position.
#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Waiting,
    /// The search is somewhere below it.
    Open,
    /// The search is here.
    Current,
    Valued(Value),
    /// Alpha-beta has cut it off.
    Skipped,
}

impl Progress {
    pub fn edge_class(self) -> &'static str {
        match self {
            Self::Waiting => "branch untried",
            Self::Open | Self::Current => "branch lit",
            Self::Valued(_) => "branch",
            Self::Skipped => "branch untried cut",
        }
    }
}

/// A position as a small board. The piece that `before` lacks stands out.
pub struct Tile<'a> {
    pub position: &'a dyn Position,
    pub before: Option<&'a dyn Position>,
    pub progress: Progress,
    /// What its move is called. That is left out if there is no room for it.
    pub name: String,
    /// The width that its label may take.
    pub room: f64,
    /// Whether it is on the line that best play follows.
    pub is_chosen: bool,
    pub at: (f64, f64),
    pub side: f64,
}

impl Tile<'_> {
    /// The text under the board: in full if it fits, and otherwise only what matters most. Whether
    /// a name fits is judged beside the widest possible value, so that neighbours are labelled
    /// alike.
    fn label(&self, words: &Words) -> String {
        let fits = |text: &str| measure::width(text, SMALL) < self.room;
        let or_else = |full: String, short: &str| if fits(&full) { full } else { short.into() };
        match self.progress {
            Progress::Valued(value)
                if !self.name.is_empty() && fits(&format!("{}: ≤0.55", self.name)) =>
            {
                say!(words, "scene-detail", label = &self.name, detail = written(value, words))
            }
            Progress::Valued(value) => written(value, words),
            Progress::Skipped => or_else(say!(words, "minimax-skipped"), "✕"),
            _ => or_else(self.name.clone(), ""),
        }
    }

    /// Draws it with its value underneath, and returns the board's mark.
    pub fn draw<'a>(&self, drawing: &'a mut Drawing, key: &str, words: &Words) -> &'a mut Mark {
        let class = match self.progress {
            Progress::Waiting => "state untried",
            Progress::Current => "state lit current",
            Progress::Valued(_) if !self.is_chosen => "state",
            Progress::Open | Progress::Valued(_) => "state lit",
            Progress::Skipped => "state untried imagined cut",
        };
        let label = self.label(words);
        let under = (self.at.0, self.at.1 + self.side / 2.0 + VALUE_HEIGHT / 2.0 + 1.0);
        let (note, text) = match self.progress {
            Progress::Valued(_) => ("note", "small strong"),
            Progress::Skipped => ("note skipped", "small"),
            _ => ("note", "small"),
        };
        drawing.mark(format!("value of {key}"), note, under).text(text, (0.0, 0.0), label);

        let grid_of = |position: &dyn Position| match position.look() {
            Look::Grid(grid) => Some(grid),
            _ => None,
        };
        let mark = drawing.mark(key, class, self.at);
        mark.path("halo", Path::centred(self.side + 7.0, self.side + 7.0, 9.0))
            .path("body", Path::centred(self.side, self.side, 6.0));
        if let Some(grid) = grid_of(self.position) {
            small_board(mark, &grid, self.before.and_then(grid_of).as_ref(), self.side);
        }
        mark
    }
}

/// The command that has a move tried before all the others.
pub fn command_to_try_first(search: &Minimax, action: Action) -> String {
    let others = search.options().order.iter().copied().filter(|&other| other != action);
    let order: Vec<Action> = [action].into_iter().chain(others).collect();
    patch("try-first", &write_moves(&order))
}

/// The button on the board of one of the first moves, which has that move tried first.
pub fn button_to_try_first(search: &Minimax, action: Action, words: &Words) -> Button {
    let name = Names(words).action(search.path()[0].position.as_ref(), action);
    Button::new(say!(words, "minimax-try-first", name = name), command_to_try_first(search, action))
}

/// A value of α or β.
pub fn bound(number: f64, words: &Words) -> String {
    if number == f64::NEG_INFINITY { "−∞".into() } else { words.reward(number) }
}
