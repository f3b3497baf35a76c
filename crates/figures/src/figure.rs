//! A figure whose trace has a type for each kind of run.

use std::rc::Rc;

use planscope_figure::{Facts, Room};
use planscope_spec::{Error, Spec};
use planscope_words::Words;

use crate::{
    files::Files,
    frame::Frame,
    trace::{RunTrace, Trace},
};

/// The runs that a spec describes, on one timeline. [`planscope_figure::Figure`] documents the
/// methods that are only passed on.
pub struct Figure(planscope_figure::Figure);

macro_rules! passed_on {
    ($(fn $name:ident($this:ty $(, $argument:ident: $kind:ty)*) -> $result:ty;)*) => {$(
        pub fn $name(self: $this $(, $argument: $kind)*) -> $result {
            self.0.$name($($argument),*)
        }
    )*};
}

impl Figure {
    pub fn new(spec: Spec, files: &Files, words: Rc<Words>) -> Result<Self, Error> {
        planscope_figure::Figure::new(spec, files, words).map(Self)
    }

    pub fn forgiving(spec: Spec, files: &Files, words: &Rc<Words>) -> Result<Self, Error> {
        planscope_figure::Figure::forgiving(spec, files, words).map(Self)
    }

    pub fn finished(self) -> Self {
        Self(self.0.finished())
    }

    /// Stops computing, and records in the spec how far the runs got. It never fails.
    pub fn cancel(&mut self, _files: &Files) -> Result<(), Error> {
        self.0.stop();
        Ok(())
    }

    pub fn frame(&mut self, room: Room) -> Frame {
        Frame::of(self.0.frame(room))
    }

    pub fn trace(&self) -> Result<Trace, Error> {
        let planscope_spec::Trace { version, spec, runs } = self.0.trace()?;
        Ok(Trace { version, spec, runs: runs.into_iter().filter_map(RunTrace::of).collect() })
    }

    /// The figure's last domain, with its settings, as the playground would show it.
    pub fn in_playground(&self, files: &Files) -> Option<Spec> {
        planscope_workshop::in_playground(&self.0, files)
    }

    passed_on! {
        fn spec(&Self) -> &Spec;
        fn pinned(&Self) -> Spec;
        fn after(&Self, command: &str) -> Result<Spec, Error>;
        fn show(&mut Self, spec: Spec, files: &Files) -> Result<(), Error>;
        fn work(&mut Self) -> bool;
        fn is_busy(&Self) -> bool;
        fn time_limit(&Self) -> Option<f64>;
        fn run_out_of_time(&mut Self) -> ();
        fn bounds(&Self) -> (u64, u64);
        fn cursor(&Self) -> u64;
        fn go_to(&Self, cursor: u64) -> String;
        fn facts(&mut Self) -> Facts;
        fn plan_text(&Self) -> Option<Result<String, String>>;
    }
}
