//! Figures of Monte Carlo tree search.

mod board;
mod captions;
mod focus;
mod names;
mod options;
mod panels;
mod play;
mod searching;
mod skirmish;
mod sweep;
mod thinking;
mod trace;
mod tree;
mod whole;

pub(crate) use self::{board::small as small_board, searching::build, sweep::build as build_sweep};
pub use self::{
    captions::Moment,
    names::Names,
    options::{Situation, read_settings},
    trace::{MctsEvent, MctsResult},
};
