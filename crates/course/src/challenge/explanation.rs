//! Puts the result of one world into words: what was wanted, and what happened.

use planscope_figure::Facts;
use planscope_words::{Words, say};

use crate::claims::{Comparison, Sign};

pub(super) fn of_success(facts: &Facts, words: &Words) -> String {
    // An agent's last caption is about its last tick, which says nothing of how it did.
    let count = |name: &str| facts.get(name)?.parse::<u64>().ok();
    match (count("wasted"), count("work")) {
        (Some(wasted), Some(steps)) => {
            say!(words, "challenge-tally", wasted = wasted, steps = steps)
        }
        _ => caption(facts),
    }
}

pub(super) fn of_failure(unmet: &[Comparison], facts: &Facts, words: &Words) -> String {
    // If the plan is wrong or missing, report only that. A wrong cost or final state follows from
    // it.
    let about = |fact: &str| unmet.iter().find(|part| part.fact == fact);
    match about("plan").or_else(|| about("outcome")).and_then(|part| wanted_result(part, words)) {
        Some(wanted) => format!("{wanted} {}", caption(facts)),
        None => unmet.iter().map(|part| shortfall(part, words)).collect::<Vec<_>>().join(" "),
    }
}

fn caption(facts: &Facts) -> String {
    facts.get("caption").cloned().unwrap_or_default()
}

/// A sentence such as "The plan should be Aim, Shoot." The run's own caption goes on to say what
/// the plan was.
fn wanted_result(part: &Comparison, words: &Words) -> Option<String> {
    match (part.fact, part.sign, part.expected.as_str()) {
        ("plan", Sign::Equal, "") => Some(say!(words, "challenge-wanted-empty-plan")),
        ("plan", Sign::Equal, plan) => Some(say!(words, "challenge-wanted-plan", plan = plan)),
        ("outcome", Sign::Equal, "plan") => Some(say!(words, "challenge-wanted-any-plan")),
        ("outcome", Sign::Equal, "no-plan") => Some(say!(words, "challenge-wanted-no-plan")),
        _ => None,
    }
}

/// A sentence such as "The number of planner steps should be at most 220, but it is 534."
fn shortfall(part: &Comparison, words: &Words) -> String {
    let sign = match part.sign {
        Sign::Equal => "equal",
        Sign::NotEqual => "not-equal",
        Sign::Less => "less",
        Sign::AtMost => "at-most",
        Sign::Greater => "greater",
        Sign::AtLeast => "at-least",
    };
    say!(
        words,
        "challenge-shortfall",
        subject = subject(part.fact, words),
        sign = sign,
        expected = &part.expected,
        actual = &part.actual
    )
}

fn subject(fact: &str, words: &Words) -> String {
    match fact.split_once('.').unwrap_or((fact, "")) {
        ("cost", "") => say!(words, "challenge-subject-cost"),
        ("wasted", "") => say!(words, "challenge-subject-wasted"),
        ("work", "") => say!(words, "challenge-subject-work"),
        ("right", _) => say!(words, "challenge-subject-right"),
        ("chose", name) => say!(words, "challenge-subject-chose", name = name),
        // A planner's state is in the reader's own domain, whose names are never translated.
        ("state", name) => say!(words, "challenge-subject-state", name = name),
        ("real", name) => say!(words, "challenge-subject-state", name = words.name(name)),
        _ => fact.into(),
    }
}
