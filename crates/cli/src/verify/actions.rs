//! Verifies a plan that lists only actions, by searching for the methods that lead to them.

use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use planscope_formats::{
    Document, Span,
    ipc::{self, Listing},
};
use planscope_htn::{Call, Options, Outcome, Plan, Search};
use planscope_verify::{Flaw, Invalid, run_actions, verify};

use super::{Verdict, flaws::describe};

/// The search may take this many steps, and more for each action in the list.
const STEPS_FOR_ANY_PLAN: u64 = 20_000_000;
const STEPS_FOR_EACH_ACTION: u64 = 200;

const OUR_FAULT: &str = "Planscope has a fault: the decomposition that it found for these actions";

pub fn verify_actions(document: &Document, listing: &Listing) -> Result<Verdict> {
    let actions = match run_actions(document, listing) {
        Ok(actions) => actions,
        Err(invalid) => return Ok(Verdict::Checked(Err(invalid))),
    };
    let max_steps = Some(STEPS_FOR_ANY_PLAN + STEPS_FOR_EACH_ACTION * actions.len() as u64);
    let pinned = Rc::new(document.problem.pinned_to(&actions));
    match Search::new(pinned, Options { max_steps, ..Options::pruning() }).run(&mut ()) {
        Ok(Outcome::Plan(plan)) => check_proposal(document, plan, &actions),
        Ok(Outcome::NoPlan) => Ok(Verdict::NoDecomposition),
        Ok(Outcome::Limit(_)) => Ok(Verdict::SearchReachedLimit),
        Err(_) => Ok(Verdict::SearchMetArithmetic),
    }
}

/// The planner only proposes a decomposition. It is then checked like any other.
fn check_proposal(document: &Document, plan: &Plan, listed: &[Call]) -> Result<Verdict> {
    ensure!(has_actions(plan, listed), "{OUR_FAULT} leads to other actions");
    let text = ipc::write(&document.problem.domain, &document.root, plan);
    let Ok(proposal) = ipc::read(&text) else { return Ok(Verdict::SearchReachedLimit) };
    match verify(document, &proposal) {
        Ok(valid) => Ok(Verdict::Checked(Ok(valid))),
        // The place where it gave up is in the proposal, which the user has never seen.
        Err(Invalid { flaw: flaw @ Flaw::GaveUp, .. }) => {
            Ok(Verdict::Checked(Err(Invalid { span: Span::default(), flaw })))
        }
        Err(Invalid { flaw, .. }) => bail!("{OUR_FAULT} is invalid, as {}", describe(&flaw)),
    }
}

/// In a pinned problem, each action has two more arguments, for its place in the list.
fn has_actions(plan: &Plan, listed: &[Call]) -> bool {
    let planned = plan.actions.iter().map(|&id| plan.node(id));
    plan.actions.len() == listed.len()
        && planned
            .zip(listed)
            .all(|(own, call)| own.task == call.task && own.args.starts_with(&call.args))
}
