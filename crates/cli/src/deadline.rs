//! Holds a command to its `--timeout` even in work that cannot be interrupted, such as reading a
//! large file or one very wide step.

use std::{
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::Duration,
};

use crate::Exit;

/// How long to wait after the timeout. A command that notices the timeout itself gives a better
/// report, so it is given the chance.
const GRACE: Duration = Duration::from_millis(250);

/// Ends the process once time is up, unless it is dropped first.
pub struct Deadline {
    is_lifted: Arc<Mutex<bool>>,
}

impl Deadline {
    /// `report` tells the user that time ran out.
    pub fn start(timeout: Option<Duration>, report: impl FnOnce() + Send + 'static) -> Self {
        let is_lifted = Arc::new(Mutex::new(false));
        if let Some(timeout) = timeout {
            let is_lifted = Arc::clone(&is_lifted);
            thread::spawn(move || {
                thread::sleep(timeout.saturating_add(GRACE));
                // The lock is held until the process exits, so that the command cannot drop the
                // deadline and begin a report of its own.
                let is_lifted = is_lifted.lock().unwrap_or_else(PoisonError::into_inner);
                if !*is_lifted {
                    report();
                    std::process::exit(Exit::Limit as i32);
                }
            });
        }
        Self { is_lifted }
    }
}

impl Drop for Deadline {
    fn drop(&mut self) {
        *self.is_lifted.lock().unwrap_or_else(PoisonError::into_inner) = true;
    }
}
