//! Acting over time. A [`World`] holds the real state and runs operators in it; an agent decides
//! what to run. Like the searches, agents report events that carry data and never sentences.

mod course;
mod executor;
mod world;

pub use course::Course;
pub use executor::{Event, Executor, Notice, Policy, Reason, Response, Tally};
pub use world::{Flaw, Operator, Progress, World, apply, first_flaw};
