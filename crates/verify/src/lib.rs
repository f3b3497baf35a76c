//! Checks a plan in the competition's format against a problem.
//!
//! It shares the readers and the model with the planner, and nothing else: it has its own states,
//! its own evaluation of conditions and effects, and its own way of binding variables. So a fault in
//! the search cannot vouch for itself.

mod history;
mod matching;
mod schedule;
mod tree;

use planscope_formats::{Document, Span, ipc::Listing};
use planscope_htn::Number;

use self::{history::History, tree::Tree};

/// What a valid plan comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Valid {
    pub actions: usize,
    pub cost: Number,
}

/// The first thing that is wrong with a plan, and the line that it is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid {
    pub span: Span,
    pub flaw: Flaw,
}

/// `method` is `None` for the problem's own tasks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    DuplicateId(u64),
    UnknownId(u64),
    UsedTwice(u64),
    /// The root does not lead to it.
    Orphan(u64),
    UnknownTask(String),
    UnknownMethod(String),
    WrongArity {
        task: String,
        expected: usize,
    },
    WrongArgument {
        found: String,
        expected: String,
    },
    DecomposedAction(String),
    UndecomposedTask(String),
    MethodOfOtherTask {
        method: String,
        task: String,
    },
    WrongCount {
        method: Option<String>,
        expected: usize,
        found: usize,
    },
    /// None of the listed tasks is this subtask.
    MissingSubtask {
        method: Option<String>,
        subtask: String,
    },
    /// The action with the id `early` comes too soon.
    OutOfOrder {
        method: Option<String>,
        first: String,
        second: String,
        early: u64,
    },
    UnmetCondition {
        method: Option<String>,
        clause: String,
    },
    UnmetNeed {
        action: String,
        clause: String,
    },
    UnmetGoal(String),
    /// Arithmetic that has no answer.
    NoValue,
    /// There were too many ways to match tasks or bind variables. The plan may still be valid.
    GaveUp,
}

impl Flaw {
    fn at(self, span: Span) -> Invalid {
        Invalid { span, flaw: self }
    }
}

pub fn verify(document: &Document, listing: &Listing) -> Result<Valid, Invalid> {
    let problem = &document.problem;
    let tree = Tree::of(&problem.domain, listing)?;
    let (history, cost) = History::of(problem, &tree)?;
    schedule::check(document, &tree, &history)?;
    match history.first_unmet(&problem.goal, tree.actions.len(), &[]) {
        Some(clause) => Err(Flaw::UnmetGoal(clause).at(listing.root_span)),
        None => Ok(Valid { actions: tree.actions.len(), cost }),
    }
}
