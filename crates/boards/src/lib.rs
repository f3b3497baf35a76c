//! Pictures of the games, for any run that searches one: a small board to go inside a node, and a
//! large one on which moves are played.

mod board;
mod grid;
mod pile;
mod skirmish;
mod view;

pub use board::{STANDING_HEIGHT, large_board};
pub use grid::{cell_width, small_board};
pub use pile::Pile;
pub use skirmish::scene_of;
pub use view::{BoardView, rollout_time};
