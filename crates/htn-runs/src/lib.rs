//! Figures of HTN planning: a tour of a domain, and a search for a plan.
//!
//! Those are `TOUR` and `PLANNING`. Most of the other public items are for other crates' runs that
//! have a planner inside them.

mod debugger;
mod decision;
mod explorer;
mod hindsight;
mod history;
mod items;
mod keys;
mod lane;
mod loaded;
mod outline;
mod panels;
mod planning;
mod reading;
mod replay;
mod state;
mod successful;
mod thought;
mod tree;
mod why;
mod window;

pub use explorer::TOUR;
pub use loaded::LoadedProblem;
pub use panels::{chips, plan_chips, stack_chips};
pub use planning::{PLANNING, Planning};
pub use reading::{HDDL, HddlSupport, read_document};
pub use state::{facts_used, state_facts, state_table};
pub use thought::Thought;
