//! Computing a long run a little at a time, so that a page stays responsive.

use planscope_spec::{Error, Settings};
use planscope_words::{Words, say};

use crate::frame::Busy;

/// The settings that make a fresh run end where a stopped one did. They are dropped from the spec
/// when a change of settings starts another run.
pub type Stopped = Vec<(&'static str, u64)>;

/// A run that is computed in slices. It never reads a clock: its caller does.
pub trait Work {
    /// Computes for about a millisecond, or not at all if nothing is left.
    fn work(&mut self);

    /// The progress to show the reader while work is left. `None` once the work is done.
    fn busy(&self) -> Option<Busy>;

    /// Ends the work early, keeping what has been done.
    fn stop(&mut self) -> Stopped {
        Vec::new()
    }

    /// If the run has a budget of time, the milliseconds of work after which that runs out.
    fn time_limit(&self) -> Option<f64> {
        None
    }

    /// Called when the time has run out. Returns settings that limit a run to the amount of work
    /// that was done in that time.
    fn run_out_of_time(&mut self) -> Stopped {
        Vec::new()
    }
}

/// Stops a run that tries many seeds, by cutting `trials` down to the number that are done. At
/// least one is always kept.
pub fn stop_after_trials(done: usize, trials: &mut usize) -> Stopped {
    *trials = done.max(1);
    vec![("stopped.trials", *trials as u64)]
}

/// Reads how many seeds a run is to try: `usual` by default, and no more than `most`. If the run
/// was stopped early, this is the number that it had done.
pub fn read_trials(settings: &mut Settings, usual: u32, most: u32) -> Result<usize, Error> {
    let asked = settings.whole("trials", usual, 1..=most)?;
    Ok(settings.whole("stopped.trials", asked, 1..=most)? as usize)
}

/// The progress of a run over seeds. `None` once they are all done.
pub fn busy_with_trials(done: usize, trials: usize, words: &Words) -> Option<Busy> {
    (done < trials).then(|| Busy {
        label: say!(words, "busy-sweep", done = done, trials = trials),
        share: Some(done as f64 / trials as f64),
    })
}
