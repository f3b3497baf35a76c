//! The outer part of the trace JSON that `docs/api.md` describes. Each kind of run writes its own
//! entry in `runs`.

use serde::Serialize;

/// The version of the format that is written.
pub const TRACE_VERSION: u32 = 1;
/// A trace lists at most this many events of a run. Its spec always reproduces the rest.
pub const MAX_TRACE_EVENTS: usize = 100_000;

/// A figure's runs as data. `Run` is the type of each run's part.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Trace<Run> {
    pub version: u32,
    /// The query that reproduces the runs.
    pub spec: String,
    pub runs: Vec<Run>,
}

impl<Run: Serialize> Trace<Run> {
    /// The version of the format that is written.
    pub const VERSION: u32 = TRACE_VERSION;

    /// The text of the file.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
