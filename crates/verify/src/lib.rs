//! Checks a plan in the competition's format against a problem.
//!
//! This crate shares the readers and the model with the planner, and nothing else: it has its own
//! states, its own evaluation of conditions and effects, and its own way of binding variables. So a
//! bug in the search is not repeated in the check that should catch it.

mod budget;
mod condition;
mod history;
mod matching;
mod schedule;
mod tree;

use planscope_formats::{Document, Span, ipc::Listing};
use planscope_htn::{Call, Number};

use self::{history::History, tree::Tree};

/// The length and cost of a valid plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Valid {
    /// How many actions it has.
    pub actions: usize,
    /// The sum of their costs.
    pub cost: Number,
}

/// The first thing that is wrong with a plan, and the line that it is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid {
    pub span: Span,
    pub flaw: Flaw,
}

/// What can be wrong with a plan. Where there is a `method`, `None` means the problem's own tasks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Two lines have this id.
    DuplicateId(u64),
    /// No line has this id.
    UnknownId(u64),
    /// This id is listed as a subtask more than once.
    UsedTwice(u64),
    /// The root does not lead to the line with this id.
    Orphan(u64),
    /// The domain has no task or action of this name.
    UnknownTask(String),
    /// The domain has no method of this name.
    UnknownMethod(String),
    /// The task takes some other number of arguments.
    WrongArity { task: String, expected: usize },
    /// An argument is not of the expected type.
    WrongArgument { found: String, expected: String },
    /// This action is given a method.
    DecomposedAction(String),
    /// This compound task is given no method.
    UndecomposedTask(String),
    /// The method belongs to `task`, which is not the one on its line.
    MethodOfOtherTask { method: String, task: String },
    /// The method has some other number of subtasks.
    WrongCount { method: Option<String>, expected: usize, found: usize },
    /// None of the listed tasks is this subtask.
    MissingSubtask { method: Option<String>, subtask: String },
    /// `first` must come before `second`, but the action with the id `early` comes too soon.
    OutOfOrder { method: Option<String>, first: String, second: String, early: u64 },
    /// The method's condition holds at no time at which it could have been chosen.
    UnmetCondition { method: Option<String>, clause: String },
    /// An action's need does not hold just before it.
    UnmetNeed { action: String, clause: String },
    /// This clause of the goal does not hold after the last action.
    UnmetGoal(String),
    /// Arithmetic that has no answer.
    NoValue,
    /// There were too many ways to match tasks or bind variables, or too many changes to keep. The
    /// plan may still be valid.
    GaveUp,
}

impl Flaw {
    fn at(self, span: Span) -> Invalid {
        Invalid { span, flaw: self }
    }
}

/// Checks that a plan can run, that the problem's methods lead to it, and that it meets the goal.
///
/// A plan that [lists only actions](Listing::lists_only_actions) is never found valid here, as
/// finding its decomposition takes a search. If its actions run and meet the goal, the result is
/// [`Flaw::GaveUp`]. [`run_actions`] returns the actions for such a search.
pub fn verify(document: &Document, listing: &Listing) -> Result<Valid, Invalid> {
    if listing.lists_only_actions() {
        return run_actions(document, listing).and(Err(Flaw::GaveUp.at(listing.root_span)));
    }
    let problem = &document.problem;
    let tree = Tree::of(&problem.domain, listing)?;
    let (history, cost) = History::of(problem, &tree)?;
    schedule::check(document, &tree, &history)?;
    history.check_goal(problem, &tree)?;
    Ok(Valid { actions: tree.actions.len(), cost })
}

/// For a plan that lists only actions: checks that they can run and meet the goal, and returns them.
pub fn run_actions(document: &Document, listing: &Listing) -> Result<Vec<Call>, Invalid> {
    let root = listing.lines.iter().map(|line| line.id).collect();
    let tree = Tree::of(&document.problem.domain, &Listing { root, ..listing.clone() })?;
    History::of(&document.problem, &tree)?.0.check_goal(&document.problem, &tree)?;
    Ok(tree.nodes.into_iter().map(|node| node.call).collect())
}
