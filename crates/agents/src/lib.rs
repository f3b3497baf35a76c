//! Acting over time. A [`World`] holds the real state and runs operators in it; an agent decides
//! what to run. Like the searches, agents report events that carry data and never sentences.

mod behaviour;
mod course;
mod executor;
mod goap;
mod hybrid;
mod seeker;
mod world;

pub use behaviour::{Behaviour, BehaviourTree, Status};
pub use course::Course;
pub use executor::{Event, Executor, Notice, Policy, Reason, Response, Tally};
pub use goap::{Exploration, Frontier, Route, explore};
pub use hybrid::{Adviser, Guided, Knight, Reach};
pub use seeker::{Goal, Seeker};
pub use world::{Flaw, Operator, Progress, World, apply, first_flaw};
