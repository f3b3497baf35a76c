//! The playground's state: a draft in the editor, and the last good run of it in a figure.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;
use planscope_figures::{
    Cursor, Spec, say,
    trace::SavedTrace,
    workshop::{self, Draft, Drafts, Note, Review},
};
use wasm_bindgen::prelude::*;

use crate::{figure::Driver, saved};

#[wasm_bindgen]
extern "C" {
    /// See `web/playground/editor.js`.
    #[derive(Clone)]
    pub type Editor;

    #[wasm_bindgen(method, getter)]
    pub fn dom(this: &Editor) -> web_sys::Element;
    #[wasm_bindgen(method, getter)]
    pub fn text(this: &Editor) -> String;
    /// Line numbers, with commas between them.
    #[wasm_bindgen(method, getter)]
    fn breakpoints(this: &Editor) -> String;
    #[wasm_bindgen(method)]
    fn open(this: &Editor, text: &str);
    #[wasm_bindgen(method)]
    fn review(this: &Editor, json: &str);
    #[wasm_bindgen(method)]
    pub fn select(this: &Editor, from: usize, to: usize);
    #[wasm_bindgen(method, js_name = markLine)]
    fn mark_line(this: &Editor, line: Option<usize>);
}

/// The scenarios that the figure switches between, with their names' messages.
pub const VIEWS: [(&str, &str); 3] = [
    ("playground", "view-search"),
    ("playground-run", "view-run"),
    ("playground-gaps", "view-gaps"),
];

#[derive(Clone, Copy, Default)]
pub struct Shown {
    pub draft: RwSignal<(String, String)>,
    /// Ids and names.
    pub drafts: RwSignal<Vec<(String, String)>>,
    pub notes: RwSignal<Vec<Note>>,
    pub notice: RwSignal<String>,
    /// The text has errors, so the figure shows an earlier one.
    pub stale: RwSignal<bool>,
    pub scenario: RwSignal<String>,
}

pub struct Bench {
    pub driver: Rc<Driver>,
    pub editor: Editor,
    pub shown: Shown,
    /// A trace that is being run again, to compare.
    rerun: RefCell<Option<SavedTrace>>,
}

impl Bench {
    pub fn new(driver: Rc<Driver>, editor: Editor) -> Rc<Self> {
        let bench = Self { driver, editor, shown: Shown::default(), rerun: RefCell::default() };
        bench.list(&saved::read());
        Rc::new(bench)
    }

    pub fn tell(&self, notice: String) {
        self.shown.notice.set(notice);
    }

    fn list(&self, drafts: &Drafts) {
        self.shown.drafts.set(
            drafts.drafts.iter().map(|draft| (draft.id.clone(), draft.name.clone())).collect(),
        );
    }

    /// Whatever is opened becomes a new draft, so it never overwrites one.
    pub fn open_new(&self, name: &str, source: &str, spec: Option<Spec>) {
        let names = self.shown.drafts.get_untracked();
        let numbered = (1..=names.len() + 1)
            .map(|count| if count == 1 { name.into() } else { format!("{name} {count}") });
        let name = numbered
            .into_iter()
            .find(|name| names.iter().all(|(_, taken)| taken != name))
            .unwrap_or_default();
        self.open(
            &Draft { id: js_sys::Math::random().to_string(), name, source: source.into() },
            spec,
        );
    }

    pub fn open(&self, draft: &Draft, spec: Option<Spec>) {
        self.tell(String::new());
        self.shown.draft.set((draft.id.clone(), draft.name.clone()));
        self.editor.open(&draft.source);
        self.replan(spec.unwrap_or(Spec {
            scenario: VIEWS[0].0.into(),
            cursor: Some(Cursor::End),
            ..Spec::default()
        }));
    }

    pub fn open_trace(&self, file: &str, text: &str) {
        match SavedTrace::read(file, text) {
            Ok(trace) => {
                self.open_spec(file.trim_end_matches(".json"), trace.spec.clone());
                self.rerun.replace(Some(trace));
                self.stepped();
            }
            Err(error) => self.tell(error.describe(&self.driver.words)),
        }
    }

    /// A spec with no domain of its own is shown as it is, beside the current draft.
    pub fn open_spec(&self, name: &str, spec: Spec) {
        match spec.source.clone() {
            Some(source) => self.open_new(name, &source, Some(spec)),
            None => self.driver.load(spec),
        }
    }

    pub fn save(&self) {
        let (id, name) = self.shown.draft.get_untracked();
        self.list(&saved::update(|drafts: &mut Drafts| {
            drafts.put(Draft { id, name, source: self.editor.text() });
        }));
        self.tell(if saved::is_saving::<Drafts>() {
            String::new()
        } else {
            say!(self.driver.words, "cannot-save-draft")
        });
        forget_link();
    }

    /// Returns the latest draft that is left.
    pub fn delete(&self) -> Option<Draft> {
        let drafts =
            saved::update(|drafts: &mut Drafts| drafts.remove(&self.shown.draft.get_untracked().0));
        self.list(&drafts);
        drafts.drafts.into_iter().next()
    }

    pub fn edited(&self) {
        self.save();
        self.replan(self.spec_in(None));
    }

    /// The spec on show, for one of [`VIEWS`]: the one named, or else the current one.
    pub fn spec_in(&self, view: Option<&str>) -> Spec {
        let spec = self.driver.with_figure(|figure| figure.spec().clone());
        let own = spec.filter(|spec| VIEWS.iter().any(|(name, _)| *name == spec.scenario));
        let mut spec = own.unwrap_or(Spec { scenario: VIEWS[0].0.into(), ..Spec::default() });
        if let Some(view) = view.filter(|view| *view != spec.scenario) {
            spec = Spec { scenario: view.into(), inputs: Vec::new(), cursor: None, ..spec };
        }
        spec.settings.retain(|key, _| !["view.node", "view.row"].contains(&key.as_str()));
        spec
    }

    pub fn replan(&self, mut spec: Spec) {
        let source: Rc<str> = self.editor.text().into();
        let review = Review::of(&source, &self.driver.files.borrow(), &self.driver.words);
        self.editor.review(&serde_json::to_string(&review).unwrap_or_default());
        self.shown.stale.set(review.names.is_none());
        self.shown.notes.set(review.notes);
        if review.names.is_some() {
            let lines: Vec<usize> =
                self.editor.breakpoints().split(',').filter_map(|line| line.parse().ok()).collect();
            _ = spec.set(
                "view.break",
                &workshop::breakpoints(&source, &self.driver.files.borrow(), &lines),
            );
            spec.source = Some(source);
        }
        if spec.source.is_some() {
            self.driver.load(spec);
        }
        self.stepped();
    }

    /// Follows the figure to its new frame.
    pub fn stepped(&self) {
        let line = self.driver.shown.frame.read_untracked().line;
        self.editor.mark_line(line.filter(|_| !self.shown.stale.get_untracked()));
        self.driver.with_figure(|figure| {
            self.shown.scenario.set(figure.spec().scenario.clone());
            let is_rerun = |saved: &mut SavedTrace| {
                !figure.is_busy()
                    && figure.spec().scenario == saved.spec.scenario
                    && figure.spec().settings.iter().all(|(key, value)| {
                        key.starts_with("view.") || saved.spec.settings.get(key) == Some(value)
                    })
            };
            if let Some(saved) = self.rerun.borrow_mut().take_if(is_rerun) {
                self.tell(say!(
                    self.driver.words,
                    "trace-rerun",
                    same = figure.trace().is_ok_and(|fresh| saved.agrees_with(&fresh))
                ));
            }
        });
    }
}

/// After an edit, a reload should find the draft and not the link that it began as.
pub fn forget_link() {
    let location = window().location();
    if location.hash().is_ok_and(|hash| !hash.is_empty()) {
        _ = window().history().and_then(|history| {
            history.replace_state_with_url(&JsValue::NULL, "", location.pathname().ok().as_deref())
        });
    }
}
