//! Grades a student's answers again, against the teacher's own copy of each exercise.

use planscope_course::{Answers, Challenge, Progress, Question, Quiz};

use crate::{
    check::{Check, Failure, expected_and_actual},
    exercises::{must_pass, not_on_offer},
    library::Library,
};

/// The exercises that have been read so far.
#[derive(Default)]
pub(crate) struct Exercises {
    quizzes: Vec<Quiz>,
    challenges: Vec<Challenge>,
}

impl Exercises {
    /// Returns false, and leaves the quiz out, if an earlier quiz has the same id.
    pub fn add_quiz(&mut self, quiz: Quiz) -> bool {
        let is_new = self.quizzes.iter().all(|own| own.id != quiz.id);
        self.quizzes.extend(is_new.then_some(quiz));
        is_new
    }

    /// Returns false, and leaves the challenge out, if an earlier challenge has the same id.
    pub fn add_challenge(&mut self, challenge: Challenge) -> bool {
        let is_new = self.challenges.iter().all(|own| own.id() != challenge.id());
        self.challenges.extend(is_new.then_some(challenge));
        is_new
    }

    pub fn is_empty(&self) -> bool {
        self.quizzes.is_empty() && self.challenges.is_empty()
    }

    /// One check for each question and each challenge, whether it has been answered or not.
    pub fn grade(&self, answers: &Answers, library: &Library) -> Vec<Check> {
        let mut checks = Vec::new();
        for quiz in &self.quizzes {
            let progress = answers.progress_in(quiz);
            checks.extend(quiz.questions.iter().map(|asked| {
                let name = format!("quiz “{}”, question “{}”", quiz.id, asked.id);
                Check::new(name, || question(quiz, asked, &progress))
            }));
        }
        checks.extend(self.challenges.iter().map(|challenge| {
            Check::new(format!("challenge “{}”", challenge.id()), || {
                let answer = answers.challenges.get(challenge.id()).ok_or_else(unanswered)?;
                if !challenge.is_on_offer(answer) {
                    return Err(not_on_offer());
                }
                must_pass(challenge, answer, library)
            })
        }));
        checks
    }

    /// The ids of the exercises that the student has answered, but whose files have not been read.
    pub fn lacking<'a>(&self, answers: &'a Answers) -> Vec<&'a str> {
        let quizzes =
            answers.quizzes.keys().filter(|&id| self.quizzes.iter().all(|own| own.id != *id));
        let challenges = answers
            .challenges
            .keys()
            .filter(|&id| self.challenges.iter().all(|own| own.id() != id));
        quizzes.chain(challenges).map(String::as_str).collect()
    }
}

fn unanswered() -> Failure {
    Failure::because("It has no answer.")
}

fn question(quiz: &Quiz, question: &Question, progress: &Progress) -> Result<(), Failure> {
    let given = progress.answer(&quiz.id, &question.id).ok_or_else(unanswered)?;
    if quiz.answer(question, progress).is_some_and(|option| option.right) {
        return Ok(());
    }
    let key = question.options.iter().find(|option| option.right).map_or("", |option| &option.id);
    // A student's text must not be able to start a line of the report.
    Err(Failure::because(expected_and_actual(key, &given.replace('\n', " "))))
}
