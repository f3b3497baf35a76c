//! Shows a spec: fetches the files that it needs, and deals with one that is wrong.

use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};
use planscope_figure::{Figure, Frame, Naming, Resources, TransportStyle, describe_in_place};
use planscope_spec::{Error, Spec, tidy_link};
use planscope_words::{Phrasebook, say};

use super::{Driver, follows_links};
use crate::saved;

/// What becomes of a spec that cannot be shown.
#[derive(Clone, PartialEq)]
pub(super) enum OnError {
    /// The message takes the figure's place.
    Fail,
    /// The figure stays as it was, and says why.
    Refuse,
    /// Settings that no longer fit the domain are dropped. If that does not help, it is refused.
    Forgive,
    /// The spec came from this link. It is tried again without anything that was stuck to the link,
    /// such as a full stop. If that fails too, the figure opens as the page has it, with a notice.
    FallBack { link: String },
}

/// Whether the reader has switched between words and code since the figure was made.
fn is_misnamed(figure: &Figure) -> bool {
    figure.naming().is_some_and(|naming| naming != saved::naming::read())
}

impl Driver {
    /// Shows a whole spec.
    pub fn open(self: &Rc<Self>, query: &str, playing: bool) {
        self.shown.playing.set(playing);
        self.shown.stepped.update(|stepped| *stepped |= self.figure.borrow().is_some());
        let is_from_link =
            follows_links(&self.host) && self.host.opening().is_some_and(|own| own != query);
        let on_error =
            if is_from_link { OnError::FallBack { link: query.into() } } else { OnError::Fail };
        self.show(self.read(query), on_error, None);
    }

    /// Shows a spec whose domain is being edited, dropping any setting that has ceased to fit.
    pub fn load(self: &Rc<Self>, spec: Spec) {
        self.load_with(spec, OnError::Forgive);
    }

    /// Shows the spec of a link or a trace. Dropping a setting would show another run, so here one
    /// that does not fit is an error.
    pub fn load_exactly(self: &Rc<Self>, spec: Spec) {
        self.load_with(spec, OnError::Refuse);
    }

    fn load_with(self: &Rc<Self>, spec: Spec, on_error: OnError) {
        self.shown.playing.set(false);
        self.shown.scenario.set(spec.scenario.clone());
        self.show(Ok(spec), on_error, None);
    }

    /// Shows nothing, and drops whatever was on its way.
    pub fn clear(&self) {
        self.next_request();
        self.figure.replace(None);
        self.host.wake_in(None);
        self.shown.frame.set(Frame::default());
    }

    /// Goes back to how the figure opened. A toy that is playing plays on from there.
    pub fn restore(self: &Rc<Self>) {
        let is_toy = self.shown.frame.read_untracked().transport_style == TransportStyle::Pause;
        self.shown.playing.update(|playing| *playing &= is_toy);
        if let Some(spec) = self.opening() {
            self.show(Ok(spec), OnError::Refuse, None);
        }
    }

    /// Shows the same frame again, if the reader has switched between words and code.
    pub fn follow_naming(self: &Rc<Self>) {
        if let Some(Some(spec)) =
            self.with_figure(|figure| is_misnamed(figure).then(|| figure.spec().clone()))
        {
            self.show(Ok(spec), OnError::Refuse, None);
        }
    }

    /// The spec that the figure opens with, which is the element's own. The playground's element
    /// has none, so there it is the current domain with nothing set but its breakpoints.
    pub(super) fn opening(&self) -> Option<Spec> {
        if let Some(query) = self.host.opening() {
            return self.read(&query).ok();
        }
        let mut spec = self.with_figure(|figure| figure.spec().clone())?;
        spec.settings.retain(|key, _| key == "view.break");
        Some(Spec { inputs: Vec::new(), cursor: None, ..spec })
    }

    /// Whether the runs on show are those of this spec, at any of their steps.
    pub fn has_runs_of(&self, query: &str) -> bool {
        let Ok(spec) = self.read(query) else { return false };
        self.with_figure(|figure| figure.has_runs_of(spec, &self.resources.borrow())) == Some(true)
    }

    fn read(&self, query: &str) -> Result<Spec, Error> {
        let spec = Spec::read(query)?;
        Ok(Spec { source: spec.source.clone().or(self.source.clone()), ..spec })
    }

    fn next_request(&self) -> u32 {
        self.requests.set(self.requests.get().wrapping_add(1));
        self.requests.get()
    }

    fn is_overtaken(&self, request: u32) -> bool {
        self.host.ended() || self.requests.get() != request
    }

    /// Shows a spec, once any files that it needs have been fetched. `notice` is shown with the
    /// figure.
    pub(super) fn show(
        self: &Rc<Self>,
        spec: Result<Spec, Error>,
        on_error: OnError,
        notice: Option<String>,
    ) {
        let (driver, request, forgiving) =
            (Rc::clone(self), self.next_request(), on_error == OnError::Forgive);
        let wanted = spec.as_ref().ok().cloned();
        let attempt = move |driver: &Self, resources: &Resources| {
            if driver.is_overtaken(request) {
                Ok(())
            } else {
                driver.replace(spec.clone()?, resources, forgiving)
            }
        };
        let finish = move |driver: &Rc<Self>, result: Result<(), Error>| match result {
            _ if driver.is_overtaken(request) => {}
            Ok(()) => {
                driver.shown.refusal.set(notice);
                driver.work();
                if !driver.has_failed() {
                    driver.host.reveal();
                }
            }
            Err(_) if driver.has_failed() => {}
            Err(error) if driver.has_moved(&error, wanted.as_ref()) => {}
            Err(error) => driver.deal_with(&error, &wanted.unwrap_or_default(), on_error),
        };
        // If no file is missing, the spec is shown before this returns, so that the next key press
        // starts from it.
        let result = attempt(self, &self.resources.borrow());
        if matches!(result, Err(Error::Missing(_))) {
            spawn_local(async move {
                finish(
                    &driver,
                    driver
                        .host
                        .supply(&driver.resources, |resources| attempt(&driver, resources))
                        .await,
                );
            });
        } else {
            finish(self, result);
        }
    }

    /// If this program lacks an engine for the spec, hands the element over to one that has it.
    fn has_moved(&self, error: &Error, wanted: Option<&Spec>) -> bool {
        let lacking = Resources::lacking_engine(error).zip(wanted);
        lacking.is_some_and(|(engine, spec)| self.host.move_to_engine(engine, &self.query_of(spec)))
    }

    fn deal_with(self: &Rc<Self>, error: &Error, wanted: &Spec, on_error: OnError) {
        let reason = describe_in_place(error, wanted, &self.resources.borrow(), &self.words);
        match on_error {
            OnError::Fail => self.host.fail(&reason),
            OnError::Refuse | OnError::Forgive => {
                self.with_figure(|figure| self.shown.scenario.set(figure.spec().scenario.clone()));
                self.shown.refusal.set(Some(reason));
            }
            OnError::FallBack { link } if tidy_link(&link) != link => {
                self.open(&tidy_link(&link), false);
            }
            OnError::FallBack { .. } => {
                let notice = say!(self.words, "link-unusable", reason = reason);
                self.show(self.opening().ok_or(error.clone()), OnError::Fail, Some(notice));
            }
        }
    }

    fn replace(&self, spec: Spec, resources: &Resources, forgiving: bool) -> Result<(), Error> {
        let (mut figure, scenario) = (self.figure.borrow_mut(), spec.scenario.clone());
        match figure.as_mut() {
            Some(figure) if figure.spec().same_runs(&spec) && !is_misnamed(figure) => {
                figure.show(spec, resources)?;
            }
            _ => {
                let words = match saved::naming::read() {
                    Naming::Words => self.words.in_plain_words(Phrasebook::default()),
                    Naming::Code => Rc::clone(&self.words),
                };
                *figure = Some(if forgiving {
                    Figure::forgiving(spec, resources, &words)?
                } else {
                    Figure::new(spec, resources, words)?
                });
                self.worked.set(0.0);
            }
        }
        self.shown.scenario.set(scenario);
        self.drawn_at.set(f64::MIN);
        Ok(())
    }
}
