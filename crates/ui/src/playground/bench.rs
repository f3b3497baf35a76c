//! The playground's state: a draft in the editor, and the last good run of it in a figure.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::prelude::*;
use planscope_formats::Format;
use planscope_htn_report::{TASKS, as_given, describes_start};
use planscope_spec::{Spec, list};
use planscope_words::{Key, key, say};
use planscope_workshop::{Note, Review, SavedTrace, TestList};
use wasm_bindgen::prelude::*;

use crate::{figure::Driver, saved::session};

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
    pub fn open(this: &Editor, text: &str, label: &str);
    /// Makes the editor report any typing that it has not reported yet.
    #[wasm_bindgen(method)]
    pub fn flush(this: &Editor);
    #[wasm_bindgen(method)]
    fn review(this: &Editor, json: &str);
    #[wasm_bindgen(method)]
    pub fn select(this: &Editor, from: usize, to: usize);
    /// Adds a test at the end of the text, as an edit that can be undone, and selects its name to
    /// type over.
    #[wasm_bindgen(method, js_name = addTest)]
    pub fn add_test(this: &Editor, block: &str);
    #[wasm_bindgen(method, js_name = markLine)]
    fn mark_line(this: &Editor, line: Option<usize>);
}

/// The scenarios that the figure switches between, with their names' messages.
pub const VIEWS: [(&str, Key); 3] = [
    ("playground", key!("view-search")),
    ("playground-run", key!("view-run")),
    ("playground-gaps", key!("view-gaps")),
];

/// The key in session storage for the open view, so that each tab goes back to its own after a
/// reload.
pub const OPEN_VIEW: &str = "planscope.open-view";

/// The tests of the text in the editor.
#[derive(Clone, Default, PartialEq)]
pub enum Tests {
    /// The text is HDDL, which has no tests.
    #[default]
    NotOffered,
    /// The tests cannot be read, because of these mistakes. The list is empty if it is the domain
    /// itself that cannot be read.
    Unreadable(Vec<Note>),
    Run(TestList),
}

#[derive(Clone, Copy, Default)]
pub struct Shown {
    pub draft: RwSignal<(String, String)>,
    /// The id and the name of each saved draft.
    pub drafts: RwSignal<Vec<(String, String)>>,
    pub notes: RwSignal<Vec<Note>>,
    pub tests: RwSignal<Tests>,
    pub notice: RwSignal<String>,
    /// The ids of the drafts that the browser has refused to save.
    pub unsaved: RwSignal<Vec<String>>,
}

pub struct Bench {
    pub driver: Rc<Driver>,
    pub editor: Editor,
    pub shown: Shown,
    /// The draft's text as it was last opened or saved.
    pub saved_text: RefCell<String>,
    /// Counts the drafts opened, so that a slow example cannot overtake a later one.
    pub openings: Cell<u32>,
    /// The text whose tests are listed.
    tested: RefCell<Option<Rc<str>>>,
    /// A trace that is being run again, to compare.
    rerun: RefCell<Option<SavedTrace>>,
}

impl Bench {
    pub fn new(driver: Rc<Driver>, editor: Editor) -> Rc<Self> {
        let bench = Self {
            driver,
            editor,
            shown: Shown::default(),
            saved_text: RefCell::default(),
            openings: Cell::new(0),
            tested: RefCell::default(),
            rerun: RefCell::default(),
        };
        bench.follow_saved();
        Rc::new(bench)
    }

    pub fn tell(&self, notice: String) {
        self.shown.notice.set(notice);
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
            None => self.driver.load_exactly(spec),
        }
    }

    pub fn edited(&self) {
        self.save();
        self.replan(self.spec_in(None));
    }

    /// The spec on show, for one of [`VIEWS`]: the one named, or else the current one.
    pub fn spec_in(&self, view: Option<&str>) -> Spec {
        let is_view = |scenario: &str| VIEWS.iter().any(|(name, _)| *name == scenario);
        let shown = self.driver.with_figure(|figure| figure.spec().clone());
        let mut spec = shown.filter(|spec| is_view(&spec.scenario)).unwrap_or_default();
        // A view that the reader has asked for counts as current while it is still loading.
        let current = self.driver.shown.scenario.get_untracked();
        let view = view.unwrap_or(if is_view(&current) { &current } else { VIEWS[0].0 });
        if view == spec.scenario {
            return spec.for_another_run();
        }
        // The setting `TASKS` has the tasks that an agent planned to repair its plan. It suits only
        // that one search, as the other views are of the whole domain.
        spec.settings.remove(TASKS);
        Spec { scenario: view.into(), inputs: Vec::new(), cursor: None, ..spec.for_another_run() }
    }

    /// Runs the text in the editor, without any setting of the spec that has ceased to fit it.
    pub fn replan(&self, spec: Spec) {
        self.run_text(spec, Driver::load);
    }

    pub fn run_text(&self, mut spec: Spec, load: fn(&Rc<Driver>, Spec)) {
        let source: Rc<str> = self.editor.text().into();
        let mut review = Review::of(&source, &self.driver.resources.borrow(), &self.driver.words);
        // Changing the view or a breakpoint leaves the tests as they were.
        if self.tested.replace(Some(Rc::clone(&source))).as_ref() != Some(&source) {
            self.shown.tests.set(self.run_tests(&source, review.names.is_some()));
        }
        if let Tests::Unreadable(mistakes) = self.shown.tests.get_untracked() {
            review.notes.splice(0..0, mistakes);
        }
        self.editor.review(&serde_json::to_string(&review).unwrap_or_default());
        self.driver.shown.is_outdated.set(review.names.is_none());
        self.shown.notes.set(review.notes);
        if review.names.is_some() {
            let lines: Vec<usize> =
                self.editor.breakpoints().split(',').filter_map(|line| line.parse().ok()).collect();
            _ = spec.set(
                "view.break",
                &planscope_workshop::breakpoints(&source, &self.driver.resources.borrow(), &lines),
            );
            let spec = planscope_workshop::with_edited_source(
                spec,
                source,
                &self.driver.resources.borrow(),
            );
            load(&self.driver, spec);
        } else if self.driver.with_figure(|_| ()).is_some() {
            self.driver.load(spec);
        }
        self.stepped();
    }

    fn run_tests(&self, source: &str, is_readable: bool) -> Tests {
        match Format::of(source) {
            Format::Hddl => Tests::NotOffered,
            Format::Htn if !is_readable => Tests::Unreadable(Vec::new()),
            Format::Htn => {
                TestList::of(source, &self.driver.words).map_or_else(Tests::Unreadable, Tests::Run)
            }
        }
    }

    /// A breakpoint changes where Continue stops, and leaves the run as it is.
    pub fn breakpoints_changed(&self) {
        let shown = self.driver.with_figure(|figure| figure.spec().clone());
        self.replan(
            shown.filter(|spec| spec.source.is_some()).unwrap_or_else(|| self.spec_in(None)),
        );
    }

    /// How the starting state on show differs from the text's, such as `ammo → 0`.
    pub fn changed_start(&self) -> Option<String> {
        self.driver.shown.frame.track();
        let settings = self.driver.with_figure(|figure| figure.spec().settings.clone())?;
        let tasks = settings.get(TASKS).map(|tasks| format!("plan {}", list(tasks).join(", ")));
        let given = settings.iter().filter_map(|(key, value)| as_given(key, value, "→"));
        let words = &self.driver.words;
        let changes = words.list(tasks.into_iter().chain(given));
        (!changes.is_empty()).then(|| say!(words, "start-changed", changes = changes))
    }

    /// Goes back to the list of gaps if one was opened, and otherwise to the text's own state.
    pub fn undo_changed_start(&self) {
        let gaps = self
            .driver
            .with_figure(|figure| Spec::read(figure.spec().settings.get("view.gap")?).ok());
        let mut own = self.spec_in(None);
        own.settings.retain(|key, _| !describes_start(key) && key != TASKS);
        self.replan(gaps.flatten().map_or(own.clone(), |gaps| Spec { source: own.source, ..gaps }));
    }

    /// Follows the figure to its new frame.
    pub fn stepped(&self) {
        let line = self.driver.shown.frame.read_untracked().line;
        self.editor.mark_line(line.filter(|_| !self.driver.shown.is_outdated.get_untracked()));
        session::set(OPEN_VIEW, &self.driver.shown.scenario.read_untracked());
        self.driver.with_figure(|figure| {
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
