//! Hierarchical task network planning, one observable step at a time.
//!
//! A [`Problem`] is plain data. A [`Search`] walks it as a resumable state machine and reports
//! each decision as an [`Event`]. Nothing here knows a file format, a clock or a human language.
//!
//! This plans a domain that `planscope_formats` has read, and then plans again from another state:
//!
//! ```
//! use std::rc::Rc;
//!
//! use planscope_htn::{Fact, Options, Outcome, Search, Value, VariableId};
//!
//! let source = "
//!     state { has_key = true }
//!     task GetIn {
//!       method by_door when has_key { Unlock, Enter }
//!       method by_window { Climb }
//!     }
//!     action Unlock  action Enter  action Climb
//!     plan GetIn";
//! let problem = Rc::new(planscope_formats::read(source).unwrap().problem);
//! let plan_from = |state| {
//!     let mut search = Search::from_state(Rc::clone(&problem), state, Options::default());
//!     // `()` ignores the events. A `Vec` would collect them.
//!     let Ok(Outcome::Plan(plan)) = search.run(&mut ()) else { panic!("there is a plan") };
//!     plan.calls().map(|call| problem.domain.name_of(call.task)).collect::<Vec<_>>()
//! };
//! assert_eq!(plan_from(problem.start.clone()), ["Unlock", "Enter"]);
//!
//! let mut key_lost = problem.start.clone();
//! key_lost.set(Fact::of(VariableId(0)), Value::Bool(false));
//! assert_eq!(plan_from(key_lost), ["Climb"]);
//! ```

mod answers;
mod bindings;
mod call;
mod diagnosis;
mod evaluation;
mod event;
mod expr;
mod fact;
mod fingerprint;
mod fingerprint_map;
mod foresight;
mod function;
mod gaps;
mod lint;
mod model;
mod number;
mod objects;
mod options;
mod outcome;
mod paged;
mod pinning;
mod plan;
mod problem;
mod repair;
mod routes;
mod search;
mod starts;
mod state;
mod table;
mod task_stack;
mod value;

pub use answers::Answers;
pub use bindings::{Ranking, Scored};
pub use call::Call;
pub use diagnosis::{Attempt, Diagnosis, Obstacle};
pub use evaluation::{Check, Fault};
pub use event::{Event, Observer, Order, Prune};
pub use expr::{BinaryOp, Binder, Expr, Place, Quantifier, Scope, Sort};
pub use fact::{Change, Fact};
pub use function::{Function, Preference};
pub use gaps::{GapVerdict, Gaps};
pub use lint::Warning;
pub use model::{
    Action, Domain, Effect, EffectOp, Method, Network, Parameter, Subtask, Task, TaskRef, Type,
    Variable,
};
pub use number::{Number, NumberError};
pub use objects::Renumbering;
pub use options::{Limit, Options, Strategy};
pub use outcome::{DeadEnd, Outcome};
pub use plan::{Plan, PlanNode};
pub use problem::Problem;
pub use repair::Repairs;
pub use search::{NodeView, Search};
pub use state::State;
pub use task_stack::NodeId;
pub use value::{ActionId, Kind, MethodId, ObjectId, TaskId, TypeId, Value, VariableId};
