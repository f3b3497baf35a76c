//! Minimax with alpha-beta pruning, one decision a step. Its figures show the search itself, and race
//! it against MCTS.
//!
//! ```
//! use planscope_games::{GameName, play};
//! use planscope_mcts::Action;
//! use planscope_minimax::{Minimax, Options};
//!
//! // X has the first two cells of the top row, and is to move.
//! let position = play(&GameName::TicTacToe.start(), &[0, 3, 1, 4].map(Action)).unwrap();
//! let mut search = Minimax::new(position, Options { prunes: true, ..Options::default() });
//! while search.step().is_some() {}
//! assert_eq!(search.best(), Some((Action(2), 1.0)));
//! ```

mod captions;
mod contenders;
mod contest;
mod marks;
mod path_view;
mod race;
mod run;
mod search;
mod whole_view;

pub use contest::CONTEST;
pub use race::RACE;
pub use run::MINIMAX;
pub use search::{Event, Minimax, Options};
