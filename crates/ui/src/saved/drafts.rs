//! Saving what a reader has written.

use leptos::prelude::window;
use planscope_spec::Unreadable;
use planscope_workshop::{Draft, Drafts};
use serde::{Deserialize, Serialize};

use super::Saved;
use crate::host::{Host, Listener};

#[derive(Serialize, Deserialize)]
pub struct DraftChange {
    id: String,
    /// `None` deletes it.
    draft: Option<Draft>,
    /// The text that the edit began from.
    based_on: String,
}

impl Saved for Drafts {
    const KEY: &str = "planscope.drafts";
    type Change = DraftChange;

    fn parse(text: &str) -> Result<Self, Unreadable> {
        Self::read(text)
    }

    fn apply(&mut self, DraftChange { id, draft, based_on }: &DraftChange) {
        match draft {
            Some(draft) => _ = self.put_edit(draft.clone(), based_on),
            None => self.remove(id),
        }
    }

    fn enqueue(waiting: &mut Vec<DraftChange>, mut change: DraftChange) {
        if let Some(index) = waiting.iter().position(|earlier| earlier.id == change.id) {
            change.based_on = waiting.remove(index).based_on;
        }
        // A deletion goes first, as it makes room for the rest.
        waiting.insert(if change.draft.is_none() { 0 } else { waiting.len() }, change);
    }
}

/// Saves an edit that began from the text `based_on`. If another tab has saved a different text
/// since, that is kept as a new draft, whose name is returned.
pub fn put(draft: Draft, based_on: String) -> Option<String> {
    let copy = super::read::<Drafts>().put_edit(draft.clone(), &based_on);
    super::save::<Drafts>(vec![DraftChange { id: draft.id.clone(), draft: Some(draft), based_on }]);
    copy
}

pub fn remove(id: String) {
    super::save::<Drafts>(vec![DraftChange { id, draft: None, based_on: String::new() }]);
}

/// The ids of the drafts that only this tab has.
pub fn unsaved() -> Vec<String> {
    super::waiting::<Drafts>().into_iter().filter_map(|change| Some(change.draft?.id)).collect()
}

/// Has the browser ask before the reader leaves the page, while any draft is unsaved.
pub fn warn_before_leaving(host: &Host) -> Listener {
    host.on(&window(), "beforeunload", |event| {
        if !unsaved().is_empty() {
            event.prevent_default();
        }
    })
}
