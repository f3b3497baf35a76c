//! Acting over time. A [`World`] holds the real state and runs operators in it; an agent decides
//! what to run. Like the searches, agents report events that carry data and never sentences.

mod adviser;
mod behaviour;
mod course;
mod executor;
mod goap;
mod hybrid;
mod knight;
mod seeker;
mod world;

pub use adviser::Adviser;
pub use behaviour::{Behaviour, BehaviourTree, Status};
pub use course::Course;
pub use executor::{Event, Executor, Notice, Policy, Reason, Response, Tally};
pub use goap::{Exploration, Frontier, Route, explore};
pub use hybrid::{Guided, Reach};
pub use knight::Knight;
pub use seeker::{Goal, Seeker};
pub use world::{Flaw, Operator, Progress, World, apply, first_flaw};
