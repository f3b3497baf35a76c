//! What a reader has written.

use serde::{Deserialize, Serialize};

use crate::{Unreadable, stored::read_versioned};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub id: String,
    pub name: String,
    pub source: String,
}

/// As they are saved between visits.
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
    pub fn read(saved: &str) -> Result<Self, Unreadable> {
        read_versioned("", saved, Self::default().version).map_err(|_| Unreadable)
    }

    pub fn remove(&mut self, id: &str) {
        self.drafts.retain(|other| other.id != id);
    }

    pub fn put(&mut self, draft: Draft) {
        self.remove(&draft.id);
        self.drafts.insert(0, draft);
    }
}
