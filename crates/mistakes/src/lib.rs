//! What can be wrong with something that a person has typed, as plain data.
//!
//! The readers report these, and `planscope_spec` puts them into words. They have a crate of their
//! own so that the error type in `planscope_spec` can hold them without depending on any algorithm.

mod diagnostic;
mod moves;
mod span;

pub use diagnostic::{Diagnostic, Expected, Hddl, MAX_NESTING, Mistake, NameKind, NumberError};
pub use moves::BadMove;
pub use span::{Position, Span, TwoFiles};
