//! What a reader has read and answered, as it is saved between visits.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Unreadable, stored::read_versioned};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// Lesson folders, such as `05-one-choice`, and solved challenges, such as `challenge repair`.
    pub visited: BTreeSet<String>,
    /// The option chosen, by quiz and question. Ids survive rewording, shuffling and translation.
    answers: BTreeMap<String, BTreeMap<String, String>>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, visited: BTreeSet::new(), answers: BTreeMap::new() }
    }
}

impl Progress {
    pub fn read(saved: &str) -> Result<Self, Unreadable> {
        read_versioned("", saved, VERSION).map_err(|_| Unreadable)
    }

    pub fn answer(&self, quiz: &str, question: &str) -> Option<&str> {
        self.answers.get(quiz)?.get(question).map(String::as_str)
    }

    pub fn set_answer(&mut self, quiz: &str, question: &str, option: Option<&str>) {
        let answers = self.answers.entry(quiz.into()).or_default();
        match option {
            Some(option) => answers.insert(question.into(), option.into()),
            None => answers.remove(question),
        };
    }
}
