//! Puts what is wrong with a plan into words.

use planscope_verify::Flaw;

pub fn describe(flaw: &Flaw) -> String {
    let owner = |method: &Option<String>| {
        method.as_ref().map_or("the problem".into(), |name| format!("the method {name}"))
    };
    match flaw {
        Flaw::DuplicateId(id) => format!("two lines have the id {id}"),
        Flaw::UnknownId(id) => format!("no line has the id {id}"),
        Flaw::UsedTwice(id) => format!("the id {id} is listed as a subtask twice"),
        Flaw::Orphan(id) => format!("no decomposition from the root leads to the id {id}"),
        Flaw::UnknownTask(name) => format!("the domain has no task or action called {name}"),
        Flaw::UnknownMethod(name) => format!("the domain has no method called {name}"),
        Flaw::WrongArity { task, expected } => {
            format!("the number of arguments of {task} should be {expected}")
        }
        Flaw::WrongArgument { found, expected } => {
            format!("the problem has no {expected} called {found}")
        }
        Flaw::DecomposedAction(name) => format!("{name} is an action, so it cannot have a method"),
        Flaw::UndecomposedTask(name) => format!("{name} is a compound task, so it needs a method"),
        Flaw::MethodOfOtherTask { method, task } => {
            format!("the method {method} belongs to another task, {task}")
        }
        Flaw::WrongCount { method, expected, found } => {
            format!(
                "the number of subtasks of {} is {expected}, but the plan lists {found}",
                owner(method)
            )
        }
        Flaw::MissingSubtask { method, subtask } => {
            format!("{} has the subtask {subtask}, which is not among those listed", owner(method))
        }
        Flaw::OutOfOrder { method, first, second, early } => {
            format!(
                "{} puts {first} before {second}, so the action with the id {early} comes too soon",
                owner(method)
            )
        }
        Flaw::UnmetCondition { method, clause } => {
            format!("{} needs {clause}, which does not hold there", owner(method))
        }
        Flaw::UnmetNeed { action, clause } => {
            format!("{action} needs {clause}, which does not hold there")
        }
        Flaw::UnmetGoal(clause) => {
            format!("the goal needs {clause}, which does not hold at the end")
        }
        Flaw::NoValue => "an action's arithmetic has no answer, or its cost is negative".into(),
        Flaw::GaveUp => {
            "it has too many changes to keep, or too many ways to match its methods".into()
        }
    }
}
