//! One thing that has been checked, and the commonest sort of it: a claim about a run.

use std::fmt::Write;

use anyhow::Result;
use planscope_course::{holds, readings};
use planscope_figure::{Facts, Figure};
use planscope_spec::{Spec, address::names_a_file};

use crate::library::Library;

/// A test, a claim or an answer.
pub struct Check {
    /// Says enough about the check for an author to find it in its file.
    pub name: String,
    pub outcome: Result<(), Failure>,
}

/// Why a check failed.
pub struct Failure {
    /// The explanation, which may take several lines.
    pub reason: String,
    /// The spec of the run that failed, for a link to it. A link cannot name an author's files, so
    /// this spec never does.
    pub trace: Option<Box<Spec>>,
}

impl Failure {
    pub(crate) fn because(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), trace: None }
    }

    pub(crate) fn in_run(reason: String, figure: &Figure, library: &Library) -> Self {
        let spec = figure.pinned();
        let trace =
            if names_a_file(&spec.scenario) { library.in_playground(figure) } else { Some(spec) };
        Self { reason, trace: trace.map(Box::new) }
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::because(format!("{error:#}"))
    }
}

impl Check {
    pub(crate) fn new(name: impl Into<String>, run: impl FnOnce() -> Result<(), Failure>) -> Self {
        Self { name: name.into(), outcome: run() }
    }

    /// Turns a failure into an error, for a caller that stops at the first one.
    pub fn into_result(self) -> Result<()> {
        self.outcome.map_err(|failure| anyhow::anyhow!("{}:\n{}", self.name, failure.reason))
    }
}

/// Two lines that are easy to compare.
pub(crate) fn expected_and_actual(expected: &str, actual: &str) -> String {
    format!("expected: {expected}\nactual:   {actual}")
}

/// Fails unless the claim about the figure's frame turns out as it should.
pub(crate) fn claim_about(
    figure: &mut Figure,
    claim: &str,
    should_hold: bool,
    library: &Library,
) -> Result<(), Failure> {
    compare(claim, &figure.facts(), should_hold).map_err(|mut reason| {
        let (step, last) = (figure.cursor(), figure.bounds().1);
        if step < last {
            _ = write!(
                reason,
                "\nThat is at step {step} of {last}. For the result of the run, use step=end."
            );
        }
        Failure::in_run(reason, figure, library)
    })
}

/// Checks the claims of one question's answers, each paired with whether that answer is right. The
/// right answer's claim must hold, and the others must not.
pub(crate) fn claims_of_answers(
    figure: &mut Figure,
    mut claims: Vec<(&str, bool)>,
    library: &Library,
) -> Result<(), Failure> {
    // The right answer comes first, as its failure shows what was expected.
    claims.sort_by_key(|&(_, is_right)| !is_right);
    claims
        .into_iter()
        .try_for_each(|(claim, is_right)| claim_about(figure, claim, is_right, library))
}

/// Fails with the reason, unless the claim turns out as it should.
pub fn compare(claim: &str, facts: &Facts, should_hold: bool) -> Result<(), String> {
    match holds(claim, facts) {
        Ok(found) if found == should_hold => Ok(()),
        Ok(true) => Err(format!("“{claim}” is given as wrong, but it is true.")),
        Ok(false) => Err(expected_and_actual(claim.trim(), &actual(claim, facts))),
        Err(part) => {
            let mut reason =
                format!("“{}” is not a claim about this run, whose facts are:", part.trim());
            for (name, value) in facts {
                _ = write!(reason, "\n  {name} = {value}");
            }
            Err(reason)
        }
    }
}

/// The actual values of the facts that a claim is about, for a failure's message. A planner's plan
/// is always included, or its outcome if it found none.
fn actual(claim: &str, facts: &Facts) -> String {
    let mut parts = readings(claim, facts);
    let has_plan = facts.get("outcome").is_some_and(|outcome| outcome == "plan");
    let result = if has_plan { "plan" } else { "outcome" };
    if parts.iter().all(|(fact, _)| *fact != result) {
        parts.extend(facts.get(result).map(|value| (result, value.clone())));
    }
    parts.iter().map(|(fact, value)| format!("{fact} = {value}")).collect::<Vec<_>>().join("; ")
}
