//! Checks that quiz keys and challenges agree with the planners.

use anyhow::{Context, Result, ensure};
use planscope_checks::Check;
use planscope_figures::Challenge;

use crate::{
    content::Content,
    lesson::{Lesson, Section},
};

const MIN_QUESTIONS: usize = 2;

/// Checks that a step or a further lesson has a figure, a prediction, an ending and a quiz, and
/// that the quiz's answers are true.
pub fn step(content: &Content, lesson: &Lesson) -> Result<()> {
    let (name, true) = (&lesson.name, lesson.has_quiz() && content.runs_claims()) else {
        return Ok(());
    };
    ensure!(lesson.sections.iter().any(|section| section.figure.is_some()), "{name} has no figure");
    let asks = |section: &Section| {
        section.deeper.is_none() && (section.before.clone() + &section.after).contains("\n::think ")
    };
    ensure!(lesson.sections.iter().any(asks), "{name} has no ::think on its main line");
    ensure!(
        !lesson.remember.is_empty() && !lesson.sources.is_empty(),
        "{name} needs `remember` and `sources` in its front matter"
    );
    let quiz = content.quiz(name)?;
    ensure!(quiz.id == *name, "the quiz of {name} needs that name as its id");
    ensure!(
        quiz.questions.len() >= MIN_QUESTIONS,
        "{name} has fewer than {MIN_QUESTIONS} questions"
    );
    for asked in &quiz.questions {
        let (id, has_run) = (&asked.id, asked.run.is_some());
        let is_checked = asked.options.iter().any(|option| option.right && option.claim.is_some());
        ensure!(
            has_run || quiz.key(asked).is_none(),
            "{name}, question {id}: an order or a number needs a run"
        );
        ensure!(
            is_checked || !has_run,
            "{name}, question {id}: the right option needs a claim about the run"
        );
    }
    let checks = planscope_checks::quiz(&quiz, &content.library);
    checks.into_iter().try_for_each(Check::into_result).with_context(|| name.clone())
}

/// Checks a challenge of the course. Besides passing the checks that any challenge gets, it must
/// have several worlds, a hint and a wrong answer.
pub fn challenge(content: &Content, name: &str) -> Result<()> {
    let (library, path) =
        (&content.library, format!("challenges/{}/{name}.json", content.language));
    let challenge = library.with_files(|files| Challenge::read(&path, files))?;
    // A translation is checked to differ only in its words, so it would be graded just the same.
    if !content.runs_claims() {
        return Ok(());
    }
    ensure!(challenge.id() == name, "it needs its name as its id");
    let start =
        library.with_files(|files| challenge.grade(&challenge.start(), files, &content.words))?;
    ensure!(start.len() > 1 && !challenge.hints.is_empty(), "it needs several worlds, and a hint");
    ensure!(!challenge.wrong_answers().is_empty(), "it needs a wrong answer");
    planscope_checks::challenge(&challenge, library).into_iter().try_for_each(Check::into_result)
}
