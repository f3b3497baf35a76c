//! How a search chooses among the moves of a node. The game decides which policy that is.
//!
//! | The game has | Policy | In |
//! |---|---|---|
//! | Neither | UCT | The search's own loop |
//! | [`priors`](crate::Game::priors) | PUCT | [`priors`] |
//! | [`imagine`](crate::Game::imagine) | Information-set MCTS, or PUCT if it has both | [`worlds`] |
//!
//! The two policies here are handed a list of moves and not the game itself, so that a program which
//! searches several games has only one copy of them.

mod choice;
mod priors;
mod worlds;

pub(crate) use self::{choice::Choice, priors::Priors, worlds::Worlds};
