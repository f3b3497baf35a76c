//! A figure's runs as data: the trace JSON that `docs/api.md` describes.

use serde::Serialize;

use crate::{htn, mcts};

/// A trace lists at most this many events of a run. Its spec always reproduces the rest.
pub const MAX_TRACE_EVENTS: usize = 100_000;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Trace {
    pub version: u32,
    /// The query that reproduces the runs.
    pub spec: String,
    pub runs: Vec<RunTrace>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RunTrace {
    Htn { steps: u64, events: Vec<htn::HtnEvent>, result: Option<htn::HtnResult> },
    Mcts { steps: u64, events: Vec<mcts::MctsEvent>, result: mcts::MctsResult },
}

impl Trace {
    pub const VERSION: u32 = 1;

    pub(crate) fn new(spec: String, runs: Vec<RunTrace>) -> Self {
        Self { version: Self::VERSION, spec, runs }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
