//! Monte Carlo tree search, one observable step at a time.
//!
//! A [`Game`] supplies the rules. A [`Search`] grows a [`Tree`] as a resumable state machine and
//! reports each phase as an [`Event`]. Nothing here knows a clock or a human language.
//!
//! In this game each player takes one or two sticks, and whoever takes the last one wins:
//!
//! ```
//! use planscope_mcts::{Action, Game, Player, Search, Settings, Turn};
//!
//! #[derive(Clone)]
//! struct Sticks {
//!     left: u32,
//!     to_move: Player,
//! }
//!
//! impl Game for Sticks {
//!     fn turn(&self) -> Turn {
//!         if self.left == 0 { Turn::Over } else { Turn::Player(self.to_move) }
//!     }
//!
//!     fn actions(&self, into: &mut Vec<Action>) {
//!         into.extend((1..=self.left.min(2)).map(Action));
//!     }
//!
//!     fn apply(&mut self, Action(taken): Action) {
//!         self.left -= taken;
//!         self.to_move = self.to_move.opponent();
//!     }
//!
//!     fn reward(&self, player: Player) -> f64 {
//!         if player == self.to_move { 0.0 } else { 1.0 }
//!     }
//! }
//!
//! let game = Sticks { left: 5, to_move: Player(0) };
//! let record = Search::new(game, Settings::default()).run(&mut ());
//! // The way to win is to leave a multiple of three.
//! assert_eq!(record.best().unwrap().action, Action(2));
//! ```

mod event;
mod game;
mod policy;
mod random;
mod record;
mod score;
mod search;
mod settings;
mod tree;

pub use event::{Candidate, Event, Observer};
pub use game::{Action, Game, Player, Turn};
pub use random::Random;
pub use record::{Child, Ending, Record};
pub use score::{Score, Scorer};
pub use search::Search;
pub use settings::{FinalRule, Rollout, Settings};
pub use tree::{Node, NodeId, Proof, Tree};
