//! `planscope verify`

mod actions;
mod flaws;

use std::{collections::HashSet, io::Write, path::PathBuf, time::Duration};

use annotate_snippets::Level;
use anyhow::Result;
use planscope_formats::{
    Document, Expected, MAX_PLAN, Mistake, Span,
    ipc::{self, Listing},
};
use planscope_verify::{Flaw, Invalid, Valid, verify};
use planscope_words::Words;

use self::{actions::verify_actions, flaws::describe};
use crate::{
    Exit,
    deadline::Deadline,
    source::{Files, Source},
};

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
    /// The plan lists only actions. They can run, but no methods lead to them.
    NoDecomposition,
    /// They can run, but the search for methods that lead to them reached a limit.
    SearchReachedLimit,
    /// They can run, but that search met arithmetic with no answer, such as a division by zero.
    SearchMetArithmetic,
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
        verify_actions(&document, &listing)?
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
        Verdict::SearchReachedLimit => (
            "could not be checked: its actions run, but no decomposition was found in time".into(),
            Exit::Limit,
            None,
        ),
        Verdict::SearchMetArithmetic => (
            "could not be checked: its actions run, but a method's arithmetic has no answer".into(),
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

/// Almost any text reads as a list of actions. If none of its lines names a task or an
/// action of the domain, it is some other kind of file.
fn names_any_task(Document { problem, .. }: &Document, listing: &Listing) -> bool {
    let names = problem.domain.task_refs().map(|task| problem.domain.name_of(task).to_lowercase());
    let names: HashSet<String> = names.collect();
    listing.lines.iter().any(|line| names.contains(&line.name.to_lowercase()))
}
