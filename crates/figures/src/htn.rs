//! Figures of HTN planning.

mod captions;
mod explorer;
mod history;
mod items;
mod outline;
mod panels;
mod phrases;
mod planning;
mod trace;
mod tree;
mod why;
mod window;
mod world;

pub use self::{
    captions::Moment,
    phrases::Phrases,
    trace::{HtnEvent, HtnResult},
    world::{configure, read_options},
};
pub(crate) use self::{
    explorer::build as build_explorer,
    planning::{Planning, build},
    world::World,
};
