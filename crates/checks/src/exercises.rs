//! Checks that the key of a quiz and the solution of a challenge agree with the planners.

use anyhow::Result;
use planscope_course::{Challenge, Question, Quiz, Verdict};
use planscope_spec::{Cursor, Spec};

use crate::{
    check::{Check, Failure, claims_of_answers},
    library::Library,
};

/// One check for each question that has a figure, a run or a claim.
pub fn quiz(quiz: &Quiz, library: &Library) -> Vec<Check> {
    let is_checkable = |asked: &&Question| {
        asked.figure.is_some()
            || asked.run.is_some()
            || asked.options.iter().any(|own| own.claim.is_some())
    };
    let check = |asked: &Question| {
        Check::new(format!("question “{}”", asked.id), || question(asked, library))
    };
    quiz.questions.iter().filter(is_checkable).map(check).collect()
}

/// The right option's claim must hold, and no other option's.
fn question(question: &Question, library: &Library) -> Result<(), Failure> {
    question
        .figure
        .as_ref()
        .map(|query| library.figure_after(&Spec::default(), query))
        .transpose()?;
    let claims: Vec<_> = (question.options.iter())
        .filter_map(|option| Some((option.claim.as_deref()?, option.right)))
        .collect();
    let Some(run) = &question.run else {
        return claims
            .is_empty()
            .then_some(())
            .ok_or_else(|| Failure::because("A claim needs a `run`."));
    };
    let mut spec = library.explained(Spec::read(run))?;
    // A run with no step is judged at its end. At its first frame a search has decided nothing, so
    // a wrong key could pass.
    spec.cursor.get_or_insert(Cursor::End);
    claims_of_answers(&mut library.figure(&spec)?, claims, library)
}

/// It must start unsolved, its solution must work, and each of its wrong answers must fail.
pub fn challenge(challenge: &Challenge, library: &Library) -> Vec<Check> {
    let mut checks = vec![
        Check::new("the answer that a reader starts with", || {
            must_fail(challenge, &challenge.start(), library)
        }),
        Check::new("the solution", || {
            must_pass(challenge, &challenge.solution().ok_or_else(not_on_offer)?, library)
        }),
    ];
    for (name, answer) in challenge.wrong_answers() {
        let unfit = "A piece to replace is not in the solution exactly once, or the result is not on offer.";
        // An answer that cannot be read fails this check, as it would prove nothing about grading.
        checks.push(Check::new(format!("the wrong answer “{name}”"), || {
            must_fail(challenge, &answer.ok_or_else(|| Failure::because(unfit))?, library)
        }));
    }
    checks
}

pub(crate) fn not_on_offer() -> Failure {
    Failure::because("It is not one option of each of the choices.")
}

fn must_fail(challenge: &Challenge, answer: &str, library: &Library) -> Result<(), Failure> {
    let failed = first_failure(challenge, answer, library)?;
    failed.map(drop).ok_or_else(|| Failure::because("It passes in every world."))
}

pub(crate) fn must_pass(
    challenge: &Challenge,
    answer: &str,
    library: &Library,
) -> Result<(), Failure> {
    let Some(Verdict { label, caption, spec, .. }) = first_failure(challenge, answer, library)?
    else {
        return Ok(());
    };
    let reason = format!("It fails “{label}”.\n{caption}");
    if spec.is_empty() {
        return Err(Failure::because(reason));
    }
    Err(Failure::in_run(reason, &library.figure_after(&Spec::default(), &spec)?, library))
}

/// The first world in which an answer does not work.
fn first_failure(
    challenge: &Challenge,
    answer: &str,
    library: &Library,
) -> Result<Option<Verdict>> {
    let verdicts = library.with_files(|files| challenge.grade(answer, files, &library.words))?;
    Ok(verdicts.into_iter().find(|verdict| !verdict.passed))
}
