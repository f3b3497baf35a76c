//! What only some kinds of run can do. Each ability is a trait, which a run implements if it applies.

use std::any::Any;

use planscope_draw::Button;
use serde::{Serialize, Serializer, ser::Error};
use serde_json::value::RawValue;

use crate::{frame::Control, panels::Panels, predict::Decision, stage::Stage};

/// The abilities that one run has. A run lists them like this:
/// `Abilities { panels: Some(self), ..Abilities::default() }`.
#[derive(Clone, Copy, Default)]
pub struct Abilities<'a> {
    pub panels: Option<&'a dyn Panels>,
    pub controls: Option<&'a dyn OwnControls>,
    pub pace: Option<&'a dyn Pace>,
    pub prediction: Option<&'a dyn Prediction>,
    pub source: Option<&'a dyn SourceLine>,
    pub export: Option<&'a dyn Export>,
    /// One line for each of the run's first steps. A figure of two runs compares these, to find the
    /// step at which they first differ.
    pub story: &'a [String],
}

/// Controls that a run builds for itself, because they do more than change one setting.
pub trait OwnControls {
    /// The controls for a key that the scenario lists. `None` if the key is not one of this run's.
    fn control(&self, key: &str, stage: Stage) -> Option<Vec<Control>>;

    /// The patch that a command stands for, where that is costly to work out in advance.
    fn resolve(&self, _key: &str, _value: &str, _stage: Stage) -> Option<String> {
        None
    }
}

/// How long playing stays on a frame unless its run says otherwise, in milliseconds.
pub(crate) const USUAL_PAUSE: u32 = 1400;

/// How the transport shows a run, and moves through it.
pub trait Pace {
    /// The current step in this run's own units, if they are not steps.
    fn position(&self) -> Option<String> {
        None
    }

    /// Buttons for longer steps forward.
    fn strides(&self) -> Vec<Button> {
        Vec::new()
    }

    /// Steps worth a tick on the timeline, each with a class.
    fn landmarks(&self) -> Vec<(u64, &'static str)> {
        Vec::new()
    }

    /// Milliseconds that playing spends on this frame.
    fn pause(&self) -> u32 {
        USUAL_PAUSE
    }

    /// Whether this frame is only on the way to another, so that even a paused figure goes on.
    fn plays_by_itself(&self) -> bool {
        false
    }
}

/// Predict mode, in which the reader chooses before the run does.
pub trait Prediction {
    /// What the run is about to decide, if anything.
    fn decision(&self) -> Option<Decision>;
}

/// For a run of something that is written as text, such as a domain: links each step to a line of
/// that text.
pub trait SourceLine {
    /// Where the subject of the current step is declared, counted from 1.
    fn line(&self) -> Option<usize>;
}

/// The files that a reader can save from a run.
pub trait Export {
    /// Every event so far, and the result.
    fn trace(&self) -> Box<dyn RunTrace>;

    /// The plan as a file, or why there is none. `None` unless the run is a planner's and has ended.
    fn plan_text(&self) -> Option<Result<String, String>> {
        None
    }
}

/// One run's part of a trace. Any type that can be serialised is one.
pub trait RunTrace: Any {
    fn to_json(&self) -> serde_json::Result<Box<RawValue>>;
}

impl<T: Any + Serialize> RunTrace for T {
    fn to_json(&self) -> serde_json::Result<Box<RawValue>> {
        serde_json::value::to_raw_value(self)
    }
}

impl Serialize for dyn RunTrace {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_json().map_err(S::Error::custom)?.serialize(serializer)
    }
}
