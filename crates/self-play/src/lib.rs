//! A small network learns tic-tac-toe from nothing but its own games, in the way of `AlphaZero`.
//!
//! The [`Network`] gives the usual tree search its priors and its values. The [`Trainer`] has that search
//! play itself, and teaches the network what the search found. An [`Exam`] holds a player against the
//! exact solver, and is never used for training.
//!
//! ```
//! use planscope_games::TicTacToe;
//! use planscope_mcts::{Action, Game};
//! use planscope_self_play::{Trainer, search};
//!
//! let mut trainer = Trainer::new(1);
//! for _ in 0..500 {
//!     trainer.play_and_learn();
//! }
//! // X has the first two cells of the top row, and O has to block.
//! let mut game = TicTacToe::default();
//! [0, 4, 1].into_iter().for_each(|cell| game.apply(Action(cell)));
//! assert_eq!(search(&game, trainer.network()).best().unwrap().action, Action(2));
//! ```
//!
//! The same seed gives the same network on every target, as training uses only basic arithmetic and
//! `libm`.

mod advised;
mod exam;
mod network;
mod trainer;

pub use advised::{ITERATIONS, opinion_of, search};
pub use exam::{Exam, Marks};
pub use network::{CELLS, Network, Opinion};
pub use trainer::{GAMES_PER_GENERATION, Trainer};
