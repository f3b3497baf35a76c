//! The result of reading a text: the problem, and where its parts are in that text.

use planscope_htn::{Expr, Network, Options, Parameter, Problem, TaskRef};

use crate::{Diagnostic, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Htn,
    Hddl,
}

impl Format {
    /// The default options for searching a problem in this format.
    pub fn options(self) -> Options {
        match self {
            Self::Htn => Options::default(),
            Self::Hddl => Options::pruning(),
        }
    }
}

/// A problem, and where each part of it was declared.
#[derive(Clone, Debug)]
pub struct Document {
    pub problem: Problem,
    pub spans: Spans,
    pub format: Format,
    pub root: Root,
    /// What looks wrong, but did not stop the reading.
    pub doubts: Vec<Diagnostic>,
}

/// The tasks to plan, as they are written. In HDDL they may have variables, which only a method can
/// bind. So in [`Problem::network`] such tasks are replaced by generated tasks that wrap them.
#[derive(Clone, Debug, Default)]
pub struct Root {
    pub free: Vec<Parameter>,
    pub when: Vec<Expr>,
    pub network: Network,
    /// The domain's tasks from this index on are such wrappers.
    pub first_wrapper: usize,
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
