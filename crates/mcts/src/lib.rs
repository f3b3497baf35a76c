//! Monte Carlo tree search, one observable step at a time.
//!
//! A [`Game`] supplies the rules. A [`Search`] grows a [`Tree`] as a resumable state machine and
//! reports each phase as an [`Event`]. Nothing here knows a clock or a human language.

mod event;
mod game;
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
