//! Leaves out the edits of a starting state one at a time, while its verdict stays the same.

use super::{facts::Edit, trials::Trial};

#[derive(Clone, Debug)]
pub(super) struct Shrinking {
    edits: Vec<Edit>,
    trial: Trial,
    /// The edit to leave out next.
    position: usize,
    /// How many edits in a row have proved to be needed. Dropping one edit can make an earlier one
    /// needless, so the count then starts again.
    needed: usize,
}

impl Shrinking {
    pub fn new(edits: Vec<Edit>, trial: Trial) -> Self {
        Self { edits, trial, position: 0, needed: 0 }
    }

    /// The result of planning from the simplest state so far.
    pub fn trial(&self) -> Trial {
        self.trial
    }

    pub fn into_edits(self) -> Vec<Edit> {
        self.edits
    }

    /// The simpler state to plan from next, or `None` once every edit has proved to be needed.
    pub fn proposal(&self) -> Option<Vec<Edit>> {
        (self.needed < self.edits.len()).then(|| {
            let mut simpler = self.edits.clone();
            simpler.remove(self.position);
            simpler
        })
    }

    /// Takes the result of planning from the proposal.
    pub fn answer(&mut self, trial: Trial) {
        if trial.verdict == self.trial.verdict {
            self.edits.remove(self.position);
            (self.trial, self.needed) = (trial, 0);
        } else {
            self.position += 1;
            self.needed += 1;
        }
        if self.position == self.edits.len() {
            self.position = 0;
        }
    }
}
