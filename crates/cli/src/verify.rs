//! `planscope verify`

use std::{io::Write, path::PathBuf, rc::Rc, time::Duration};

use annotate_snippets::Level;
use anyhow::Result;
use planscope_formats::{
    Document, Expected, MAX_PLAN, Mistake, Span,
    ipc::{self, Listing},
};
use planscope_htn::{Options, Outcome, Search};
use planscope_verify::{Flaw, Invalid, Valid, run_actions, verify};
use planscope_words::Words;

use crate::{
    Exit,
    deadline::Deadline,
    source::{Files, Source},
};

/// How long to search for the decomposition of a plan that lists only actions.
const STEPS_FOR_ANY_PLAN: u64 = 20_000_000;
const STEPS_FOR_EACH_ACTION: u64 = 200;

#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
pub struct Arguments {
    /// An HDDL domain, or an .htn file.
    domain: PathBuf,
    /// The HDDL problem.
    problem: Option<PathBuf>,
    /// A plan in the competition's format, as `plan --format ipc` writes it, or a list of actions.
    plan: PathBuf,
    /// Give up after this long.
    #[arg(long, value_name = "SECONDS", value_parser = crate::seconds)]
    timeout: Option<Duration>,
}

enum Verdict {
    Checked(Result<Valid, Invalid>),
    /// The actions of a plan that lists nothing else can run, but no methods lead to them.
    NoDecomposition,
    /// The same, except that the search for those methods reached a limit.
    NoDecompositionFound,
}

pub fn run(arguments: Arguments, words: &Words, out: &mut impl Write) -> Result<Exit> {
    let deadline = Deadline::start(arguments.timeout, || {
        println!("The plan could not be checked: time ran out.");
    });
    let document =
        Files { domain: arguments.domain, problem: arguments.problem }.open()?.read(words)?;
    let plan = Source::open(&arguments.plan, MAX_PLAN)?;
    let listing = ipc::read(&plan.text).map_err(|mistake| plan.refusal(&mistake, words))?;
    if !plan.text.contains("==>") && !names_any_task(&document, &listing) {
        let mistake = Mistake::Unexpected { expected: Expected::Symbol("==>"), found: None };
        let end = Span { start: plan.text.len() as u32, end: plan.text.len() as u32 };
        return Err(plan.refusal(&mistake.at(end), words).into());
    }
    let verdict = if listing.lists_only_actions() {
        verify_actions(&document, &listing)
    } else {
        Verdict::Checked(verify(&document, &listing))
    };
    drop(deadline);

    let (sentence, exit, line) = match verdict {
        Verdict::Checked(Ok(Valid { actions, cost })) => {
            (format!("is valid. Actions: {actions}, cost: {cost}"), Exit::Found, None)
        }
        Verdict::Checked(Err(Invalid { span, flaw: flaw @ Flaw::GaveUp })) => {
            (format!("could not be checked: {}", describe(&flaw)), Exit::Limit, Some(span))
        }
        Verdict::Checked(Err(Invalid { span, flaw })) => {
            let line = Some(span).filter(|_| !matches!(flaw, Flaw::UnmetGoal(_)));
            (format!("is invalid: {}", describe(&flaw)), Exit::NotFound, line)
        }
        Verdict::NoDecomposition => (
            "is invalid: its actions run, but no decomposition leads to them".into(),
            Exit::NotFound,
            None,
        ),
        Verdict::NoDecompositionFound => (
            "could not be checked: its actions run, but no decomposition was found in time".into(),
            Exit::Limit,
            None,
        ),
    };
    writeln!(out, "The plan {sentence}.")?;
    if let Some(span) = line.filter(|&span| span != Span::default()) {
        out.flush()?;
        anstream::eprintln!("{}", plan.excerpt(Level::NOTE, span, "in this line"));
    }
    Ok(exit)
}

/// Almost any text reads as a list of actions. One that names none is some other kind of file.
fn names_any_task(Document { problem, .. }: &Document, listing: &Listing) -> bool {
    let names = problem.domain.task_refs().map(|task| problem.domain.name_of(task).to_lowercase());
    let names: std::collections::HashSet<String> = names.collect();
    listing.lines.iter().any(|line| names.contains(&line.name.to_lowercase()))
}

/// The planner only proposes a decomposition. It is then checked like any other.
fn verify_actions(document: &Document, listing: &Listing) -> Verdict {
    let actions = match run_actions(document, listing) {
        Ok(actions) => actions,
        Err(invalid) => return Verdict::Checked(Err(invalid)),
    };
    let max_steps = Some(STEPS_FOR_ANY_PLAN + STEPS_FOR_EACH_ACTION * actions.len() as u64);
    let pinned = Rc::new(document.problem.pinned_to(&actions));
    let mut search = Search::new(pinned, Options { max_steps, ..Options::pruning() });
    search.skip(u64::MAX);
    match search.result() {
        Some(Ok(Outcome::Plan(plan))) => {
            let whole = ipc::write(&document.problem.domain, &document.root, plan);
            let Ok(whole) = ipc::read(&whole) else { return Verdict::NoDecompositionFound };
            let listed = whole.lines.iter().filter(|line| line.method.is_none()).cloned().collect();
            let its_actions =
                run_actions(document, &Listing { lines: listed, ..Listing::default() });
            match verify(document, &whole) {
                Ok(valid) if its_actions == Ok(actions) => Verdict::Checked(Ok(valid)),
                _ => Verdict::NoDecompositionFound,
            }
        }
        Some(Ok(Outcome::NoPlan)) => Verdict::NoDecomposition,
        _ => Verdict::NoDecompositionFound,
    }
}

fn describe(flaw: &Flaw) -> String {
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
