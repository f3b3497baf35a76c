//! The playground's drafts: opening, saving and naming them, and following other tabs.

use std::rc::Rc;

use leptos::prelude::*;
use planscope_spec::Spec;
use planscope_words::say;
use planscope_workshop::{Draft, Drafts};
use wasm_bindgen::JsValue;

use super::{
    bench::{Bench, OPEN_VIEW, VIEWS},
    files::EXAMPLES,
};
use crate::{
    figure::Driver,
    saved::{self, session},
};

/// The key in session storage for the open draft, so that each tab goes back to its own after a
/// reload.
const OPEN_DRAFT: &str = "planscope.open-draft";

impl Bench {
    /// The draft that this tab had open, or else the latest, or else an example.
    pub fn open_last(self: &Rc<Self>) {
        let drafts: Drafts = saved::read();
        let own = session::get(OPEN_DRAFT).and_then(|id| drafts.get(&id));
        let view = session::get(OPEN_VIEW)
            .filter(|view| own.is_some() && VIEWS.iter().any(|(name, _)| name == view));
        match own.or(drafts.drafts.first()) {
            Some(draft) => {
                self.open(draft, view.map(|scenario| Spec { scenario, ..Spec::default() }));
            }
            None => self.open_example(EXAMPLES[0].0),
        }
    }

    /// Opens the draft or the example that the reader has picked from the list.
    pub fn choose(self: &Rc<Self>, id: &str) {
        forget_link();
        self.editor.flush();
        match saved::read::<Drafts>().get(id) {
            Some(draft) => self.open(draft, None),
            None if EXAMPLES.iter().any(|(name, _)| *name == id) => self.open_example(id),
            None => self.follow_saved(),
        }
    }

    /// Whatever is opened becomes a new draft, so it never overwrites one.
    pub fn open_new(&self, name: &str, source: &str, spec: Option<Spec>) {
        self.editor.flush();
        let (id, name) =
            (js_sys::Math::random().to_string(), saved::read::<Drafts>().free_name(name));
        self.open(&Draft { id, name, source: source.into() }, spec);
    }

    /// Opens a new draft with the smallest domain that has a plan, for the reader to write over.
    pub fn open_blank(&self) {
        let words = &self.driver.words;
        self.open_new(&say!(words, "draft-untitled"), &say!(words, "draft-blank"), None);
        self.save();
    }

    fn open(&self, draft: &Draft, spec: Option<Spec>) {
        self.tell(String::new());
        self.openings.set(self.openings.get().wrapping_add(1));
        session::set(OPEN_DRAFT, &draft.id);
        self.shown.draft.set((draft.id.clone(), draft.name.clone()));
        self.put_in_editor(&draft.source);
        // The run on show is another draft's, and must not outlast it if this one has errors.
        self.driver.clear();
        let spec = spec.unwrap_or(Spec { scenario: VIEWS[0].0.into(), ..Spec::default() });
        self.run_text(spec, Driver::load_exactly);
    }

    fn put_in_editor(&self, source: &str) {
        self.editor.open(source, &say!(self.driver.words, "panel-source"));
        self.saved_text.replace(source.into());
    }

    pub fn save(&self) {
        let ((id, name), source) = (self.shown.draft.get_untracked(), self.editor.text());
        let based_on = self.saved_text.replace(source.clone());
        let copy = saved::drafts::put(Draft { id, name, source }, based_on);
        self.tell(
            copy.map(|name| say!(self.driver.words, "draft-kept-both", name = name))
                .unwrap_or_default(),
        );
        forget_link();
    }

    pub fn rename(&self) {
        let (words, (id, old)) = (&self.driver.words, self.shown.draft.get_untracked());
        let typed = window().prompt_with_message_and_default(&say!(words, "draft-name"), &old);
        let Ok(Some(typed)) = typed else { return };
        if !typed.trim().is_empty() && typed.trim() != old {
            self.shown.draft.set((id, saved::read::<Drafts>().free_name(typed.trim())));
            self.save();
        }
    }

    pub fn delete(self: &Rc<Self>) {
        let (id, name) = self.shown.draft.get_untracked();
        let question = say!(self.driver.words, "draft-confirm", name = name);
        if window().confirm_with_message(&question) == Ok(true) {
            saved::drafts::remove(id);
            self.tell(String::new());
            forget_link();
            self.open_last();
        }
    }

    /// Shows what is saved now, whichever tab saved it.
    pub fn follow_saved(&self) {
        let (drafts, (id, _)) = (saved::read::<Drafts>(), self.shown.draft.get_untracked());
        let was_saved = self.shown.drafts.read_untracked().iter().any(|(other, _)| *other == id);
        self.shown.drafts.set(
            drafts.drafts.iter().map(|draft| (draft.id.clone(), draft.name.clone())).collect(),
        );
        self.shown.unsaved.set(saved::drafts::unsaved());
        let Some(draft) = drafts.get(&id) else {
            if was_saved {
                self.tell(say!(self.driver.words, "draft-deleted-elsewhere"));
            }
            return;
        };
        self.shown.draft.set((id, draft.name.clone()));
        // Another tab's text is shown only if this editor has no unsaved typing. If it has, saving
        // that will keep both texts.
        let known = self.saved_text.borrow().clone();
        if draft.source != known && self.editor.text() == known {
            self.put_in_editor(&draft.source);
            self.replan(self.spec_in(None));
        }
    }
}

/// After an edit, a reload should find the draft and not the link that it began as.
fn forget_link() {
    let location = window().location();
    if location.hash().is_ok_and(|hash| !hash.is_empty()) {
        _ = window().history().and_then(|history| {
            history.replace_state_with_url(&JsValue::NULL, "", location.pathname().ok().as_deref())
        });
    }
}
