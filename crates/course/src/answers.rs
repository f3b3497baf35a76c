//! The file in which a student hands in their answers. It holds no marks, as it is graded again.

use std::collections::BTreeMap;

use planscope_spec::{Error, read_versioned};
use serde::{Deserialize, Serialize};

use crate::{
    progress::{ATTEMPT, CHALLENGE_PREFIX, Progress, SOLUTION},
    quiz::{PUT_ASIDE, Quiz},
};

const VERSION: u32 = 1;

/// A student's answers to every quiz and challenge of one site.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answers {
    version: u32,
    /// Each answer, by the id of its quiz and then the id of its question.
    pub quizzes: BTreeMap<String, BTreeMap<String, String>>,
    /// For each challenge, by its id: the latest answer that passed, or else the latest that was
    /// checked.
    pub challenges: BTreeMap<String, String>,
}

impl Answers {
    /// Collects the answers that are saved in a reader's progress.
    pub fn of(progress: &Progress) -> Self {
        let (mut quizzes, mut challenges) = (BTreeMap::new(), BTreeMap::new());
        for (id, saved) in progress.answers.iter().filter(|(id, _)| !id.ends_with(PUT_ASIDE)) {
            match (id.strip_prefix(CHALLENGE_PREFIX), saved.get(SOLUTION).or(saved.get(ATTEMPT))) {
                (Some(id), Some(answer)) => _ = challenges.insert(id.into(), answer.clone()),
                (Some(_), None) => {}
                (None, _) => _ = quizzes.insert(id.clone(), saved.clone()),
            }
        }
        Self { version: VERSION, quizzes, challenges }
    }

    /// `file` names the text in messages.
    pub fn read(file: &str, text: &str) -> Result<Self, Error> {
        read_versioned(file, text, VERSION)
    }

    /// The student's answers to one quiz as a [`Progress`], which is the form that a quiz can
    /// grade.
    pub fn progress_in(&self, quiz: &Quiz) -> Progress {
        let mut progress = Progress::default();
        progress
            .answers
            .extend(self.quizzes.get(&quiz.id).map(|own| (quiz.id.clone(), own.clone())));
        progress
    }
}
