//! What is saved of a reader's work on one challenge.

use planscope_course::{ATTEMPT, Progress, SOLUTION};
use planscope_workshop::{Draft, Drafts};

use crate::saved;

/// The keys of a challenge's texts among the saved answers.
const CHOICES: &str = "choices";
const REPLACED: &str = "replaced";

#[derive(Clone, Default, PartialEq)]
pub struct Kept {
    /// `None` until the reader has changed something.
    pub answer: Option<String>,
    pub was_checked: bool,
    pub was_solved: bool,
    /// The latest answer that passed.
    pub solution: Option<String>,
    /// The answer that Start again, or a return to the solution, took the place of.
    pub replaced: Option<String>,
    pub is_saving: bool,
}

/// Reads and saves a [`Kept`]. An answer that is a domain is saved as a draft, so that it is in the
/// playground too.
#[derive(Clone)]
pub struct Keeper {
    pub id: String,
    pub is_domain: bool,
}

impl Keeper {
    pub fn read(&self) -> Kept {
        let progress: Progress = saved::read();
        let text = |key| progress.answer(&self.id, key).map(String::from);
        Kept {
            answer: if self.is_domain {
                self.draft().map(|draft| draft.source)
            } else {
                text(CHOICES)
            },
            was_checked: text(ATTEMPT).or(text(SOLUTION)).is_some(),
            was_solved: progress.visited.contains(&self.id),
            solution: text(SOLUTION),
            replaced: text(REPLACED),
            is_saving: saved::progress::is_saving() && !saved::drafts::unsaved().contains(&self.id),
        }
    }

    fn draft(&self) -> Option<Draft> {
        saved::read::<Drafts>().get(&self.id).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) {
        saved::progress::update(|progress| progress.set_answer(&self.id, key, text));
    }

    pub fn keep_answer(&self, answer: String, based_on: String) {
        if !self.is_domain {
            return self.set(CHOICES, Some(&answer));
        }
        let name = self.draft().map_or_else(|| self.id.clone(), |draft| draft.name);
        saved::drafts::put(Draft { id: self.id.clone(), name, source: answer }, based_on);
    }

    pub fn keep_replaced(&self, answer: Option<&str>) {
        self.set(REPLACED, answer);
    }

    pub fn keep_attempt(&self, answer: &str) {
        self.set(ATTEMPT, Some(answer));
    }

    pub fn keep_solution(&self, answer: &str) {
        self.set(SOLUTION, Some(answer));
        saved::progress::update(|progress| progress.visited.extend([self.id.clone()]));
    }
}
