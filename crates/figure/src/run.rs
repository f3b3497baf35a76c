//! What a figure asks of every kind of run.

use std::{collections::BTreeMap, rc::Rc};

use planscope_spec::{Error, Settings, Spec};
use planscope_words::Words;

use crate::{
    abilities::Abilities,
    frame::Lane,
    resources::{Engine, Resources},
    scenario::RunEntry,
    stage::Stage,
    work::Work,
};

/// Results by name, as text. Lessons and quizzes state claims about them, and the build checks.
pub type Facts = BTreeMap<String, String>;

/// One algorithm at work on one problem, which a figure shows at any of its steps.
///
/// A run must be a pure function of its [`Setup`]: built twice and sought to the same step, it
/// draws the same lane, whatever steps it was shown at on the way.
///
/// Only [`lane`](Run::lane) and [`facts`](Run::facts) are required. That much is a still picture.
pub trait Run {
    /// The drawing and the caption at the current step.
    fn lane(&self, stage: Stage) -> Lane;

    /// What a claim can check about the run up to the current step.
    fn facts(&self) -> Facts;

    /// The number of steps, as far as they are known yet.
    fn last_step(&self) -> u64 {
        0
    }

    /// Makes this the current step. It is never past [`last_step`](Run::last_step).
    fn seek(&mut self, _step: u64) {}

    /// The computing that is left, for a run that is too long to finish while it is being built.
    fn as_work(&mut self) -> Option<&mut dyn Work> {
        None
    }

    /// Whatever else it offers: panels, controls, predictions and so on.
    fn abilities(&self) -> Abilities<'_> {
        Abilities::default()
    }
}

/// A kind of run. A scenario can name it once a program has put it in its [`Resources`].
pub struct Kind {
    pub name: &'static str,
    /// The page waits for this, so it should do no more than a few milliseconds of work. Anything
    /// longer is left to [`Work`].
    pub build: fn(&mut Setup) -> Result<Box<dyn Run>, Error>,
}

impl Engine for Kind {
    fn name(&self) -> &'static str {
        self.name
    }
}

/// What a run is built from.
pub struct Setup<'a> {
    pub entry: &'a RunEntry,
    pub spec: &'a Spec,
    pub resources: &'a Resources,
    pub words: &'a Rc<Words>,
    /// Reading a setting gives it a control, and makes it one that a spec may have.
    pub settings: &'a mut Settings,
}
