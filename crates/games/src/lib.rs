//! The games that Planscope searches.
//!
//! Figures see a game through [`Position`] and [`Searcher`], which have no type parameters. That
//! keeps each search instantiated here, in a crate that is compiled for speed.

mod bandit;
mod bitboard;
mod boxed;
mod catalogue;
mod connect_four;
mod exact;
mod faults;
mod look;
mod position;
mod reward;
mod skirmish;
mod strongest;
mod tic_tac_toe;

pub use bandit::{Arm, Bandit};
pub use catalogue::{BadMove, GameName, play, read_moves, replayed, write_moves};
pub use connect_four::ConnectFour;
pub use exact::{Bounds, actions_of};
pub use faults::Fault;
pub use look::{Grid, Label, Look, Playable};
pub use position::{Position, Searcher, plain_position, position};
pub use skirmish::{Fighter, Skirmish};
pub use strongest::{prove_connect_four, strongest_connect_four};
pub use tic_tac_toe::TicTacToe;
