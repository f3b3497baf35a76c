//! Keeps a figure going. This file has its state, and what the reader can ask of it.

mod loading;
mod working;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use leptos::prelude::*;
use planscope_figure::{Figure, Resources};
use planscope_formats::Pair;
use planscope_js_game::Rules;
use planscope_spec::{Spec, disturbs_world};
use planscope_words::Words;

use self::loading::OnError;
use super::{focus::Focus, shown::Shown};
use crate::{dom, engines::empty_resources, host::Host};

/// What an author has given a figure, besides its spec.
pub struct Own {
    pub resources: Resources,
    pub source: Option<Rc<str>>,
    pub rules: Option<Rc<Rules>>,
    /// Whether the element holds the domain already. If so, the specs that are reported to it leave
    /// the domain out.
    pub keeps_source: bool,
}

impl Own {
    /// `problem` is the HDDL problem that goes with the domain in `source`.
    pub fn new(source: Option<String>, problem: Option<String>) -> Self {
        let (resources, mut source) = (empty_resources(), source.map(Rc::from));
        if let Some(problem) = problem {
            let pair = Pair::new(source.as_deref().unwrap_or_default(), &problem);
            source = Some(pair.text().into());
            resources.attach(pair);
        }
        Self { resources, keeps_source: source.is_some(), source, rules: None }
    }
}

/// Whether a figure may be given its spec by a link, as the tutorial's own are. Any other has an author.
pub fn follows_links(host: &Host) -> bool {
    host.element().has_attribute("data-share")
}

pub struct Driver {
    pub host: Host,
    pub words: Rc<Words>,
    pub shown: Shown,
    source: Option<Rc<str>>,
    rules: Option<Rc<Rules>>,
    keeps_source: bool,
    pub resources: RefCell<Resources>,
    figure: RefCell<Option<Figure>>,
    /// Counts requests to show a spec, so that a slow one cannot overtake a later one.
    requests: Cell<u32>,
    /// Milliseconds spent computing these runs.
    worked: Cell<f64>,
    drawn_at: Cell<f64>,
    focus: Focus,
}

impl Driver {
    pub fn new(host: Host, words: Rc<Words>, own: Own) -> Rc<Self> {
        let (figure, requests, worked, drawn_at) = Default::default();
        let Own { resources, source, rules, keeps_source } = own;
        let resources = RefCell::new(resources);
        Rc::new(Self {
            host,
            words,
            shown: Shown::default(),
            source,
            rules,
            keeps_source,
            resources,
            figure,
            requests,
            worked,
            drawn_at,
            focus: Focus::default(),
        })
    }

    pub fn handler<E, F: Fn(&Rc<Self>, E) + 'static>(
        self: &Rc<Self>,
        handle: F,
    ) -> impl Fn(E) + use<E, F> {
        let driver = Rc::clone(self);
        move |event| {
            driver.host.enter();
            handle(&driver, event);
        }
    }

    /// `None` until the first spec has loaded.
    pub fn with_figure<T>(&self, read: impl FnOnce(&Figure) -> T) -> Option<T> {
        self.figure.borrow().as_ref().map(read)
    }

    /// The spec as the element is to know it: without the domain, if the element has that already.
    fn query_of(&self, spec: &Spec) -> String {
        Spec { source: spec.source.clone().filter(|_| !self.keeps_source), ..spec.clone() }
            .to_string()
    }

    pub fn in_playground(&self) -> Option<Spec> {
        self.with_figure(|figure| {
            planscope_workshop::in_playground(figure, &self.resources.borrow())
        })?
    }

    /// Applies a patch. If it is wrong, the figure stays as it was and says why.
    pub fn command(self: &Rc<Self>, command: &str) {
        // A command pauses the figure, unless it disturbs the world, as the reader then wants to
        // see what follows.
        self.shown.playing.update(|playing| *playing &= disturbs_world(command));
        self.apply(command);
    }

    /// Carries out the command of whatever was clicked.
    pub fn press(self: &Rc<Self>, event: &web_sys::Event) {
        let command = dom::closest(event, "[data-command]")
            .and_then(|element| element.get_attribute("data-command"));
        match command {
            Some(command) if self.answers_a_question(&command) => {}
            Some(command) if !command.is_empty() => self.command(&command),
            None if dom::closest(event, ".lane svg:not(.movable)").is_some() => {
                self.apply("view.node=");
            }
            _ => {}
        }
    }

    /// If the command is that of a named target, tells the page that this was touched. Returns
    /// whether the page took the touch as the answer to a question.
    fn answers_a_question(&self, command: &str) -> bool {
        let name = self.shown.frame.with_untracked(|frame| {
            let mut targets = frame.lanes.iter().flat_map(|lane| &lane.targets);
            targets.find(|(_, own)| own == command).map(|(name, _)| name.clone())
        });
        name.is_some_and(|name| !self.host.announce("planscope-touch", &name))
    }

    fn apply(self: &Rc<Self>, command: &str) {
        self.shown.stepped.set(true);
        if let Some(spec) = self.with_figure(|figure| figure.after(command)) {
            self.show(spec, OnError::Refuse, None);
        }
    }

    /// The command that moves the cursor by some steps, as far as the timeline allows.
    fn moving(&self, steps: i64) -> String {
        self.with_figure(|figure| figure.go_to(figure.cursor().saturating_add_signed(steps)))
            .unwrap_or_default()
    }

    pub fn step(self: &Rc<Self>, steps: i64) {
        self.command(&self.moving(steps));
    }

    pub fn seek(self: &Rc<Self>, cursor: u64) {
        self.command(&self.with_figure(|figure| figure.go_to(cursor)).unwrap_or_default());
    }

    pub fn toggle_play(self: &Rc<Self>) {
        let playing = !self.shown.playing.get_untracked();
        self.shown.playing.set(playing);
        if playing {
            self.play_on();
        } else {
            self.settle();
        }
    }

    fn play_on(self: &Rc<Self>) {
        self.apply(&if self.is_at_end() { "step=0".into() } else { self.moving(1) });
    }

    pub fn cancel(&self) {
        self.figure.borrow_mut().as_mut().map(Figure::stop);
        self.shown.refusal.set(None);
        self.settle();
    }

    /// If an author's game has thrown, says so in the figure's place.
    fn has_failed(&self) -> bool {
        let failure = self.rules.as_ref().and_then(|rules| rules.failure_text());
        failure
            .map(|reason| {
                self.host.fail(&planscope_words::say!(self.words, "error-game", reason = reason));
            })
            .is_some()
    }

    fn is_at_end(&self) -> bool {
        self.with_figure(|figure| figure.cursor() == figure.bounds().1 && !figure.is_busy())
            .unwrap_or(false)
    }
}
