//! Quizzes: what they hold, the order of their options, and grading. `docs/formats.md` describes the file.

mod file;
mod key;

use std::collections::BTreeMap;

use planscope_mcts::Random;
use planscope_spec::{Error, QuizFlaw, Spec, address::spec_beside, read_versioned};
use serde::Deserialize;

pub use self::key::{Action, Key, NumberKey, OrderKey, is_within};
use crate::progress::Progress;

const LATEST_VERSION: u32 = 2;
/// "Start again" keeps the old answers, so that it can be undone. They are saved under the quiz's
/// id with this suffix.
pub(crate) const PUT_ASIDE: &str = " before starting again";

/// A quiz file.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "file::QuizFile"))]
#[serde(try_from = "file::QuizFile")]
pub struct Quiz {
    /// Progress is saved under this name.
    pub id: String,
    pub questions: Vec<Question>,
    /// For each question that asks for an order or a number, by its id.
    keys: BTreeMap<String, Key>,
}

/// One question, of which exactly one option is right. If it has a [`Key`], the reader does not see
/// its options: they are the two verdicts that an answer can get.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub id: String,
    pub ask: String,
    pub code: Option<String>,
    /// A spec to show with the question.
    pub figure: Option<String>,
    /// A spec that the feedback opens, and that the options' claims are about.
    pub run: Option<String>,
    pub options: Vec<Answer>,
}

/// One option of a question.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Answer {
    pub id: String,
    pub text: String,
    pub why: String,
    #[serde(default)]
    pub right: bool,
    /// What the option says about the question's run, such as `plan = Aim, Shoot`.
    pub claim: Option<String>,
}

/// How many questions are answered rightly and wrongly, and how many there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: usize,
    pub missed: usize,
    pub total: usize,
}

fn repeats<'a>(mut ids: impl Iterator<Item = &'a String>) -> Option<&'a String> {
    let mut seen = std::collections::BTreeSet::new();
    ids.find(|&id| !seen.insert(id))
}

/// A copy of the items, in an order that depends only on the seed.
fn shuffled<T: Clone>(items: &[T], seed: u32) -> Vec<T> {
    let (mut items, mut random) = (items.to_vec(), Random::new(seed));
    for last in (1..items.len()).rev() {
        items.swap(last, random.below(last as u32 + 1) as usize);
    }
    items
}

impl Quiz {
    pub(crate) fn of(id: &str, questions: Vec<Question>) -> Self {
        Self { id: id.into(), questions, keys: BTreeMap::new() }
    }

    /// `file` names the text in messages. Any files that the quiz's specs name are relative to it.
    pub fn read(file: &str, text: &str) -> Result<Self, Error> {
        let mut quiz: Self = read_versioned(file, text, LATEST_VERSION)?;
        for Question { figure, run, .. } in &mut quiz.questions {
            for spec in [figure, run].into_iter().flatten() {
                *spec = spec_beside(file, spec);
            }
        }
        let flawed =
            |question: &String, flaw| Err(Error::Quiz { question: question.clone(), flaw });
        if quiz.questions.is_empty() {
            return flawed(&quiz.id, QuizFlaw::NoQuestions);
        }
        if let Some(id) = repeats(quiz.questions.iter().map(|question| &question.id)) {
            return flawed(id, QuizFlaw::RepeatedId);
        }
        let flaw_of = |question: &Question| question.flaw().or_else(|| quiz.key(question)?.flaw());
        match quiz.questions.iter().find_map(|question| Some((question, flaw_of(question)?))) {
            Some((question, flaw)) => flawed(&question.id, flaw),
            None => Ok(quiz),
        }
    }

    /// `None` for a question whose answer is one of its options.
    pub fn key(&self, question: &Question) -> Option<&Key> {
        self.keys.get(&question.id)
    }

    /// The option that the reader chose, or the verdict on an answer that they made up. A saved
    /// answer that names no option, as can happen after the quiz is edited, counts as no answer.
    pub fn answer<'a>(&self, question: &'a Question, progress: &Progress) -> Option<&'a Answer> {
        let saved = progress.answer(&self.id, &question.id)?;
        let Some(key) = self.key(question) else {
            return question.options.iter().find(|option| option.id == saved);
        };
        let is_right = key.accepts(saved)?;
        question.options.iter().find(|verdict| verdict.right == is_right)
    }

    /// The index of the first question with no answer. `None` if every question has one.
    pub fn first_unanswered(&self, progress: &Progress) -> Option<usize> {
        self.questions.iter().position(|question| self.answer(question, progress).is_none())
    }

    /// Counts the right and the wrong answers among those that are saved.
    pub fn score(&self, progress: &Progress) -> Score {
        let given = || self.questions.iter().filter_map(|question| self.answer(question, progress));
        let right = given().filter(|answer| answer.right).count();
        Score { right, missed: given().count() - right, total: self.questions.len() }
    }

    /// Forgets all the answers, in a way that [`Quiz::undo_start_again`] can take back.
    pub fn start_again(&self, progress: &mut Progress) {
        self.move_answers(progress, &self.id, &self.undo_id());
    }

    /// Whether there are answers to bring back. Once a new answer is given, it is too late.
    pub fn can_undo_start_again(&self, progress: &Progress) -> bool {
        let has_answers = |id: &str| {
            self.questions.iter().any(|question| progress.answer(id, &question.id).is_some())
        };
        has_answers(&self.undo_id()) && !has_answers(&self.id)
    }

    /// Brings back the answers that [`Quiz::start_again`] put aside.
    pub fn undo_start_again(&self, progress: &mut Progress) {
        self.move_answers(progress, &self.undo_id(), &self.id);
    }

    fn undo_id(&self) -> String {
        format!("{}{PUT_ASIDE}", self.id)
    }

    fn move_answers(&self, progress: &mut Progress, from: &str, to: &str) {
        for Question { id, .. } in &self.questions {
            let answer = progress.answer(from, id).map(String::from);
            progress.set_answer(to, id, answer.as_deref());
            progress.set_answer(from, id, None);
        }
    }

    /// Forgets the wrong answers, or all of them.
    pub fn forget(&self, progress: &mut Progress, right_too: bool) {
        for question in &self.questions {
            if right_too || self.answer(question, progress).is_some_and(|answer| !answer.right) {
                progress.set_answer(&self.id, &question.id, None);
            }
        }
    }
}

impl Question {
    /// Its options, in an order that depends only on the seed.
    pub fn shuffled(&self, seed: u32) -> Vec<Answer> {
        shuffled(&self.options, seed)
    }

    fn flaw(&self) -> Option<QuizFlaw> {
        if self.options.len() < 2 {
            Some(QuizFlaw::TooFewOptions)
        } else if repeats(self.options.iter().map(|option| &option.id)).is_some() {
            Some(QuizFlaw::RepeatedId)
        } else if self.options.iter().filter(|option| option.right).count() != 1 {
            Some(QuizFlaw::NotOneRight)
        } else {
            self.figure
                .iter()
                .chain(&self.run)
                .any(|spec| Spec::read(spec).is_err())
                .then_some(QuizFlaw::BadSpec)
        }
    }
}
