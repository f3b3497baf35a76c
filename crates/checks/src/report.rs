//! What the command prints.

use std::fmt::Write;

use planscope_figure::PLAYGROUND;
use planscope_spec::Spec;

use crate::check::{Check, Failure};

/// The results of all the files.
pub struct Report {
    /// For standard output: each failure, and a line for each file.
    pub results: String,
    /// For standard error: why a file could not be checked at all.
    pub errors: String,
    /// The address of a copy of the site, which the links to traces open.
    site: String,
    failed: usize,
}

impl Report {
    pub(crate) fn new(site: &str) -> Self {
        let site = site.trim_end_matches('/').into();
        Self { results: String::new(), errors: String::new(), site, failed: 0 }
    }

    /// 0 if all is well, 1 if a check failed, and 2 for bad input.
    pub fn exit_code(&self) -> u8 {
        if self.errors.is_empty() { (self.failed > 0).into() } else { 2 }
    }

    pub(crate) fn add(&mut self, address: &str, checks: &[Check]) {
        let (file, mut failed) = (address.trim_start_matches("./"), 0);
        for Check { name, outcome } in checks {
            let Err(Failure { reason, trace }) = outcome else { continue };
            failed += 1;
            self.say(&format!("FAILED {file}: {name}"));
            for line in reason.lines() {
                self.say(&format!("  {line}"));
            }
            if let Some(link) = trace.as_ref().and_then(|spec| self.link_to(spec)) {
                self.say(&format!("  trace:    {link}"));
            }
        }
        self.failed += failed;
        self.say(&match checks.len() {
            0 => format!("{file}: it can be read, but has no tests or claims"),
            total => format!("{file}: {} of {total} passed", total - failed),
        });
    }

    /// Adds a line to the results. Control characters are replaced, as text from a student's file
    /// must not be able to act on the terminal.
    pub(crate) fn say(&mut self, line: &str) {
        _ = writeln!(self.results, "{}", line.replace(char::is_control, " "));
    }

    pub(crate) fn refuse(&mut self, error: &anyhow::Error) {
        for line in format!("{error:#}").lines() {
            _ = writeln!(self.errors, "error: {}", line.replace(char::is_control, " "));
        }
    }

    /// `None` if the domain is too long for a link.
    fn link_to(&self, spec: &Spec) -> Option<String> {
        let page = if spec.scenario == PLAYGROUND { "playground" } else { "embed" };
        Some(format!("{}/en/{page}/#{}", self.site, spec.link().ok()?))
    }
}
