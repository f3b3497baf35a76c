//! That the key of a quiz and the solution of a challenge agree with the planners.

use anyhow::Result;
use planscope_course::{Challenge, Question, Quiz, Verdict};
use planscope_spec::{Cursor, Spec};

use crate::{
    check::{Check, Failure, claim_about},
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
    // At its first frame a search has decided nothing, and a wrong key could pass.
    let to_its_end = |query: &String| {
        let spec = library.explained(Spec::read(query))?;
        library.figure(&Spec { cursor: spec.cursor.or(Some(Cursor::End)), ..spec })
    };
    let mut run = question.run.as_ref().map(to_its_end).transpose()?;
    // The right option comes first, as its failure shows what was expected.
    let (right, wrong): (Vec<_>, Vec<_>) = question.options.iter().partition(|option| option.right);
    for option in right.into_iter().chain(wrong) {
        let Some(claim) = &option.claim else { continue };
        let run = run.as_mut().ok_or_else(|| Failure::because("A claim needs a `run`."))?;
        claim_about(run, claim, option.right, library)?;
    }
    Ok(())
}

/// It must start unsolved, its solution must work, and each of its wrong answers must fail.
pub fn challenge(challenge: &Challenge, library: &Library) -> Vec<Check> {
    let must_fail = |answer: &str| match first_failure(challenge, answer, library)? {
        Some(_) => Ok(()),
        None => Err(Failure::because("It passes in every world.")),
    };
    let mut checks = vec![
        Check::new("the answer that a reader starts with", || must_fail(&challenge.start())),
        Check::new("the solution", || {
            let solution = challenge.solution().ok_or_else(not_on_offer)?;
            first_failure(challenge, &solution, library)?.map_or(Ok(()), Err)
        }),
    ];
    for (name, answer) in challenge.wrong_answers() {
        let unfit = "A piece to replace is not in the solution exactly once, or the result is not on offer.";
        // An answer that cannot be read fails this check, as it would prove nothing about grading.
        checks.push(Check::new(format!("the wrong answer “{name}”"), || {
            must_fail(&answer.ok_or_else(|| Failure::because(unfit))?)
        }));
    }
    checks
}

pub(crate) fn not_on_offer() -> Failure {
    Failure::because("It is not one option of each of the choices.")
}

/// The first world in which an answer does not work.
pub(crate) fn first_failure(
    challenge: &Challenge,
    answer: &str,
    library: &Library,
) -> Result<Option<Failure>> {
    let verdicts = library.with_files(|files| challenge.grade(answer, files, &library.words))?;
    let Some(Verdict { label, caption, spec, .. }) = verdicts.into_iter().find(|own| !own.passed)
    else {
        return Ok(None);
    };
    let reason = format!("It fails “{label}”.\n{caption}");
    if spec.is_empty() {
        return Ok(Some(Failure::because(reason)));
    }
    Ok(Some(Failure::in_run(reason, &library.figure_after(&Spec::default(), &spec)?, library)))
}
