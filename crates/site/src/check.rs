//! Checks that quiz keys and challenges agree with the planners.

use anyhow::{Context, Result, ensure};
use planscope_figures::{Challenge, Question, Spec};

use crate::{
    content::{Content, verify},
    lesson::{Lesson, Section},
};

const MIN_QUESTIONS: usize = 2;

/// What a step or a further lesson needs besides its prose.
pub fn step(content: &Content, lesson: &Lesson) -> Result<()> {
    let (name, true) = (&lesson.name, lesson.has_quiz() && content.is_original()) else {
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
    quiz.questions.iter().try_for_each(|asked| {
        let is_checked = quiz.key(asked).is_none() || asked.run.is_some();
        ensure!(is_checked, "{name}, question {}: an order or a number needs a run", asked.id);
        question(content, asked).with_context(|| format!("{name}, question {}", asked.id))
    })
}

/// The right option's claim must hold, and no other option's.
fn question(content: &Content, question: &Question) -> Result<()> {
    let facts =
        |spec: &String| anyhow::Ok(content.figure(content.spec(&Spec::default(), spec)?)?.facts());
    question.figure.as_ref().map(facts).transpose()?;
    let run = question.run.as_ref().map(facts).transpose()?;
    for option in &question.options {
        match (&option.claim, &run) {
            (Some(claim), Some(run)) => {
                verify(claim, run, option.right)
                    .with_context(|| format!("option {}", option.id))?;
            }
            (Some(_), None) => anyhow::bail!("a claim needs a run"),
            (None, run) => ensure!(
                run.is_none() || !option.right,
                "the right option needs a claim about the run"
            ),
        }
    }
    Ok(())
}

/// It must start unsolved, its solution must work in every world, and each of its wrong answers
/// must fail.
pub fn challenge(content: &Content, name: &str) -> Result<()> {
    let challenge = content.with_files(|files| {
        Challenge::read(&format!("challenges/{}/{name}.json", content.language), files)
    })?;
    // A translation is checked to differ only in its words, so it would be graded just the same.
    if !content.is_original() {
        return Ok(());
    }
    let grade =
        |answer: &str| content.with_files(|files| challenge.grade(answer, files, &content.words));
    let start = grade(&challenge.start())?;
    ensure!(start.len() > 1 && !challenge.hints.is_empty(), "it needs several worlds, and a hint");
    ensure!(start.iter().any(|verdict| !verdict.passed), "it starts solved");
    for verdict in grade(&challenge.solution().context("its solution is not on offer")?)? {
        ensure!(verdict.passed, "its solution fails “{}”: {}", verdict.label, verdict.caption);
    }
    let wrong_answers = challenge.wrong_answers();
    ensure!(!wrong_answers.is_empty(), "it needs a wrong answer");
    for (name, answer) in wrong_answers {
        let answer = answer.with_context(|| {
            format!("the wrong answer “{name}” does not fit the solution, or is not on offer")
        })?;
        // An answer that cannot be read is an error here, as it would prove nothing about grading.
        let verdicts = grade(&answer).with_context(|| format!("the wrong answer “{name}”"))?;
        ensure!(verdicts.iter().any(|verdict| !verdict.passed), "the wrong answer “{name}” passes");
    }
    Ok(())
}
