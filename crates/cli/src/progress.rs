//! A search's clock, and its progress on a terminal.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// How long to wait before showing progress, so that a quick search shows none.
const QUIET: Duration = Duration::from_millis(300);

pub struct Progress {
    start: Instant,
    timeout: Option<Duration>,
    bar: ProgressBar,
}

impl Progress {
    pub fn new(unit: &'static str, timeout: Option<Duration>) -> Self {
        let style = ProgressStyle::with_template("{spinner} {human_pos} {msg} in {elapsed}")
            .unwrap_or_else(|_| ProgressStyle::default_spinner());
        let bar = ProgressBar::new_spinner()
            .with_style(style)
            .with_message(unit)
            .with_finish(ProgressFinish::AndClear);
        Self { start: Instant::now(), timeout, bar }
    }

    /// Whether there is time for `more` units of work, if they go at the pace of the `done` so far.
    pub fn allows(&self, more: u64, done: u64) -> bool {
        let needed = self.start.elapsed().mul_f64(1.0 + more as f64 / done.max(1) as f64);
        self.timeout.is_none_or(|timeout| needed < timeout)
    }

    /// Shows how much has been done, and returns whether time is up.
    pub fn report(&self, done: u64) -> bool {
        let elapsed = self.start.elapsed();
        if elapsed > QUIET && !self.bar.is_hidden() {
            self.bar.set_position(done);
        }
        self.timeout.is_some_and(|timeout| elapsed >= timeout)
    }
}
