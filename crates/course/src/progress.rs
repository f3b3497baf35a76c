//! What a reader has read and answered, as it is saved between visits.

use std::collections::{BTreeMap, BTreeSet};

use planscope_spec::{Unreadable, read_versioned};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// A challenge's work is saved like a quiz's answers, under its id with this prefix.
pub const CHALLENGE_PREFIX: &str = "challenge ";
/// The key, in place of a question's id, for a challenge's latest answer that passed.
pub const SOLUTION: &str = "solution";
/// The key, in place of a question's id, for a challenge's latest answer that was checked and did
/// not pass.
pub const ATTEMPT: &str = "attempt";

/// What a reader has read and answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// Lesson folders, such as `05-one-choice`, and solved challenges, such as `challenge repair`.
    pub visited: BTreeSet<String>,
    /// The option chosen, by quiz and question. Ids survive rewording, shuffling and translation.
    /// A challenge keeps its answers here too, under the name that it has in `visited`.
    pub(crate) answers: BTreeMap<String, BTreeMap<String, String>>,
}

/// One difference between two states of [`Progress`]. Two tabs that each save their differences
/// lose nothing of the other's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProgressChange {
    Visit { name: String, visited: bool },
    Answer { quiz: String, question: String, option: Option<String> },
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, visited: BTreeSet::new(), answers: BTreeMap::new() }
    }
}

impl Progress {
    /// Fails if the text is damaged or from a later release.
    pub fn read(saved: &str) -> Result<Self, Unreadable> {
        read_versioned("", saved, VERSION).map_err(|_| Unreadable)
    }

    /// The id of the option that was chosen.
    pub fn answer(&self, quiz: &str, question: &str) -> Option<&str> {
        self.answers.get(quiz)?.get(question).map(String::as_str)
    }

    /// `None` forgets the answer.
    pub fn set_answer(&mut self, quiz: &str, question: &str, option: Option<&str>) {
        let answers = self.answers.entry(quiz.into()).or_default();
        match option {
            Some(option) => answers.insert(question.into(), option.into()),
            None => answers.remove(question),
        };
        self.answers.retain(|_, answers| !answers.is_empty());
    }

    /// What has to be applied to `earlier` to arrive here.
    pub fn changes_since(&self, earlier: &Self) -> Vec<ProgressChange> {
        let visit = |name: &String| ProgressChange::Visit {
            name: name.clone(),
            visited: self.visited.contains(name),
        };
        let mut changes: Vec<_> =
            self.visited.symmetric_difference(&earlier.visited).map(visit).collect();
        for (quiz, answers) in self.answers.iter().chain(&earlier.answers) {
            for question in answers.keys() {
                let option = self.answer(quiz, question);
                let change = ProgressChange::Answer {
                    quiz: quiz.clone(),
                    question: question.clone(),
                    option: option.map(Into::into),
                };
                if option != earlier.answer(quiz, question) && !changes.contains(&change) {
                    changes.push(change);
                }
            }
        }
        changes
    }

    /// Makes one change that [`Progress::changes_since`] has found.
    pub fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Visit { name, visited: true } => _ = self.visited.insert(name.clone()),
            ProgressChange::Visit { name, visited: false } => _ = self.visited.remove(name),
            ProgressChange::Answer { quiz, question, option } => {
                self.set_answer(quiz, question, option.as_deref());
            }
        }
    }
}
