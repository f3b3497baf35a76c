//! Looking ahead: what can be known of a task before it is decomposed.
//!
//! `effects` works out what each task might make true or false. With that, `needs` finds the
//! conditions that a method's subtasks are sure to test and that nothing can bring about first, and
//! `goals` notices when no remaining task can meet the goal. When in doubt, each assumes that a
//! task might succeed, so looking ahead never loses a plan.

mod effects;
mod goals;
mod literal;
mod needs;

pub(crate) use self::{
    effects::Effects,
    goals::{GoalWatch, Goals},
    literal::{Literal, Relation, Term},
    needs::{Foreseen, Needs},
};
