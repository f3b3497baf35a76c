//! What a reader has written.

use planscope_spec::{Unreadable, read_versioned};
use serde::{Deserialize, Serialize};

/// A domain that a reader has written. Its id stays the same when it is renamed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub id: String,
    pub name: String,
    pub source: String,
}

/// All of a reader's drafts, as they are saved between visits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drafts {
    version: u32,
    /// The latest first.
    pub drafts: Vec<Draft>,
}

impl Default for Drafts {
    fn default() -> Self {
        Self { version: 1, drafts: Vec::new() }
    }
}

impl Drafts {
    /// Fails if the text is damaged or from a later release.
    pub fn read(saved: &str) -> Result<Self, Unreadable> {
        read_versioned("", saved, Self::default().version).map_err(|_| Unreadable)
    }

    /// Does nothing if there is no such draft.
    pub fn remove(&mut self, id: &str) {
        self.drafts.retain(|other| other.id != id);
    }

    /// Makes it the latest, in place of any draft with its id.
    pub fn put(&mut self, draft: Draft) {
        self.remove(&draft.id);
        self.drafts.insert(0, draft);
    }

    /// The draft with this id, if there is one.
    pub fn get(&self, id: &str) -> Option<&Draft> {
        self.drafts.iter().find(|draft| draft.id == id)
    }

    /// `name`, with a number after it if a draft has that name already.
    pub fn free_name(&self, name: &str) -> String {
        let numbered = (2..=self.drafts.len() + 1).map(|number| format!("{name} {number}"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        names.find(|name| self.drafts.iter().all(|draft| draft.name != *name)).unwrap_or_default()
    }

    /// Saves an edit that began from the text `based_on`. If another tab has saved another text
    /// since, that is kept as a draft of its own, and its name is returned.
    pub fn put_edit(&mut self, draft: Draft, based_on: &str) -> Option<String> {
        let theirs = self
            .get(&draft.id)
            .filter(|saved| saved.source != based_on && saved.source != draft.source);
        let copy = theirs.map(|saved| {
            let mut id = format!("{} copy", saved.id);
            while self.get(&id).is_some() {
                id.push_str(" copy");
            }
            Draft { id, name: self.free_name(&saved.name), source: saved.source.clone() }
        });
        let name = copy.as_ref().map(|copy| copy.name.clone());
        copy.into_iter().chain([draft]).for_each(|draft| self.put(draft));
        name
    }
}
