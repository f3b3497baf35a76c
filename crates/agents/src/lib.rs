//! Acting over time. A [`World`] holds the real state and runs operators in it; an agent decides
//! what to run. Like the searches, agents report events that carry data and never sentences.
//!
//! For a real game, whose own code carries the actions out, see [`Agent`].
//!
//! An [`Executor`] plans when it has to, and runs its plan one tick at a time:
//!
//! ```
//! use std::rc::Rc;
//!
//! use planscope_agents::{Event, Executor, Notice, Operator, Policy, Progress, Response, World};
//!
//! let source = "
//!     state { dressed = false }
//!     action Dress { sets dressed = true }
//!     action Leave { needs dressed }
//!     plan Dress, Leave";
//! let problem = Rc::new(planscope_formats::read(source).unwrap().problem);
//! // There is an operator for each action, in the order that they are declared.
//! let operators = [2, 1].map(|ticks| Operator { ticks, ..Operator::default() });
//! let world = World { state: problem.start.clone(), operators: operators.into() };
//! let policy = Policy {
//!     notice: Notice::BeforeAction,
//!     response: Response::Replan,
//!     leak: false,
//!     options: Default::default(),
//! };
//! let mut agent = Executor::new(Rc::clone(&problem), world, policy);
//!
//! let mut finished = Vec::new();
//! for tick in 1..=3 {
//!     let mut note = |_: &Executor, event| {
//!         if let Event::Acted { call, progress: Progress::Finished(_), .. } = event {
//!             finished.push((tick, problem.domain.name_of(call.task)));
//!         }
//!     };
//!     agent.tick(&[], &mut note).unwrap();
//! }
//! assert_eq!(finished, [(2, "Dress"), (3, "Leave")]);
//! ```

mod adviser;
mod agent;
mod behaviour;
mod course;
mod executor;
mod goap;
mod hybrid;
mod knight;
mod recall;
mod seeker;
mod world;

pub use adviser::Adviser;
pub use agent::{Agent, Decision, Operators, Trouble, Underway};
pub use behaviour::{Behaviour, BehaviourTree, Status};
pub use course::Course;
pub use executor::{Event, Executor, Notice, Policy, Reason, Response, Tally};
pub use goap::{Exploration, Frontier, Route, explore};
pub use hybrid::{Guided, Reach};
pub use knight::Knight;
pub use recall::Recall;
pub use seeker::{Goal, Seeker};
pub use world::{Flaw, Operator, Progress, World, apply, first_flaw};
