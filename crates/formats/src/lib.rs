//! Reads planning problems from text, and says where and why a text is wrong.

mod diagnostic;
pub mod htn;
mod notation;
mod span;

pub use diagnostic::{Diagnostic, Expected, Mistake, NameKind};
pub use notation::Notation;
use planscope_htn::{Problem, TaskRef};
pub use span::{Position, Span};

/// The longest text that a reader accepts, in bytes.
pub const MAX_SOURCE: usize = 16 << 20;
/// How deep expressions and groups of subtasks may nest.
pub const MAX_NESTING: u32 = 256;

/// A problem, and where each part of it was declared.
#[derive(Clone, Debug)]
pub struct Document {
    pub problem: Problem,
    pub spans: Spans,
}

/// The span of each name, indexed like the domain's tables.
#[derive(Clone, Debug, Default)]
pub struct Spans {
    pub variables: Vec<Span>,
    pub tasks: Vec<Span>,
    pub methods: Vec<Span>,
    pub actions: Vec<Span>,
}

impl Spans {
    pub fn of_task(&self, task: TaskRef) -> Span {
        match task {
            TaskRef::Compound(id) => self.tasks[id.0 as usize],
            TaskRef::Action(id) => self.actions[id.0 as usize],
        }
    }
}
