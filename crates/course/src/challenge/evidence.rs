//! Finds the frame of a failed run in which the failure is easiest to see.

use planscope_figure::{Facts, Figure};
use planscope_spec::{Cursor, Error, Spec};

use crate::{
    challenge::running::{Runner, facts_of},
    claims::Comparison,
};

/// Facts that only grow during a run, so that a limit on one is broken at a single moment.
const RUNNING_TOTALS: [&str; 2] = ["wasted", "work"];
/// How many frames, and how many seeds, to look through before settling for the run as it is.
const MAX_FRAMES: u64 = 200;
const MAX_SEEDS: u32 = 20;

/// The spec of the frame that best shows a failure. Usually that is the last frame, which shows the
/// whole plan or why there is none. This function looks for the exceptions.
pub(super) fn telling_frame(
    runner: Runner,
    figure: &mut Figure,
    facts: &Facts,
    unmet: &[Comparison],
) -> Result<Spec, Error> {
    let whole_run = figure.spec().clone();
    let reached_limit = facts.get("outcome").is_some_and(|outcome| outcome == "limit");
    let broken_total = unmet.iter().find(|part| RUNNING_TOTALS.contains(&part.fact));
    let wanted_plan = unmet.iter().find(|part| part.fact == "plan");

    let found = if let Some(total) = broken_total {
        first_frame(runner, figure, total.fact, |so_far| total.holds_for(so_far) == Some(false))?
    } else if let Some(plan) = wanted_plan.filter(|_| reached_limit) {
        // A runaway search went wrong long before its end. Show the step at which its plan first
        // departs from the wanted one.
        first_frame(runner, figure, "plan", |so_far| !plan.expected.starts_with(so_far))?
    } else if let Some(best_moves) = facts.get("best").filter(|_| facts.contains_key("2.action")) {
        first_seed_that_misses(runner, &whole_run, best_moves)?
    } else {
        None
    };
    Ok(found.unwrap_or(whole_run))
}

fn first_frame(
    runner: Runner,
    figure: &mut Figure,
    fact: &str,
    is_wrong: impl Fn(&str) -> bool,
) -> Result<Option<Spec>, Error> {
    let (first, last) = figure.bounds();
    for step in first..=last.min(MAX_FRAMES) {
        let spec = Spec { cursor: Some(Cursor::At(step)), ..figure.spec().clone() };
        figure.show(spec.clone(), runner.resources)?;
        if facts_of(figure).get(fact).is_some_and(|value| is_wrong(value)) {
            return Ok(Some(spec));
        }
    }
    Ok(None)
}

/// A figure of many seeds shows one of their searches in full, as its second run. This finds a seed
/// whose search chose badly, so that the one on show is a failure.
fn first_seed_that_misses(
    runner: Runner,
    whole_run: &Spec,
    best_moves: &str,
) -> Result<Option<Spec>, Error> {
    for seed in 1..=MAX_SEEDS {
        let spec = whole_run.patched(&format!("seed={seed}"))?;
        // Only this seed's search matters here, so one trial is enough.
        let facts = runner.run(&spec.patched("trials=1")?)?.facts();
        let Some(chosen) = facts.get("2.action") else { break };
        if best_moves.split(", ").all(|best| best != chosen) {
            return Ok(Some(spec));
        }
    }
    Ok(None)
}
