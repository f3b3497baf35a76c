//! Figures of HTN planning.

mod captions;
mod debugger;
mod decision;
mod explorer;
mod gaps;
mod hindsight;
mod history;
mod items;
mod machine;
mod outline;
mod panels;
mod phrases;
mod planning;
mod spelling;
mod state;
mod trace;
mod tree;
mod warnings;
mod why;
mod window;
mod world;

pub use self::{
    captions::Moment,
    phrases::Phrases,
    trace::{HtnEvent, HtnEventKind, HtnNode, HtnOutcome, HtnResult},
    warnings::warnings,
    world::prepare,
};
pub(crate) use self::{
    explorer::build as build_explorer,
    gaps::build as build_gaps,
    planning::{Planning, build},
    world::{World, is_search_setting},
};
