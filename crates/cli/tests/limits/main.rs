//! Each stated limit holds in a process that the system would kill for using much memory or time.
//! The caps are far above what is needed, and far below what ignoring a limit would take.
#![cfg(target_os = "linux")]

mod figures;
mod files;
mod gigabytes;
mod searches;

use std::{fs, process::Command};

struct Caps {
    processor_seconds: u32,
    megabytes: u32,
}

impl Caps {
    /// Runs in a folder where `a` holds `domain` and `b` holds `plan`. Returns the exit code and output.
    fn run(&self, arguments: &str, domain: &str, plan: &str) -> (Option<i32>, String) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a"), domain).unwrap();
        fs::write(folder.path().join("b"), plan).unwrap();
        // A file of holes takes no room on disk.
        fs::File::create(folder.path().join("huge")).unwrap().set_len(8 << 30).unwrap();
        let caps =
            format!("ulimit -t {} && ulimit -v {}", self.processor_seconds, self.megabytes * 1024);
        let output = Command::new("sh")
            .args([
                "-c",
                &format!("{caps} && exec \"$0\" {arguments}"),
                env!("CARGO_BIN_EXE_planscope"),
            ])
            .current_dir(&folder)
            .env("NO_COLOR", "1")
            .output()
            .unwrap();
        let text = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        (output.status.code(), text)
    }
}

fn run_capped(arguments: &str, domain: &str, plan: &str) -> (Option<i32>, String) {
    Caps { processor_seconds: 60, megabytes: 1_500 }.run(arguments, domain, plan)
}

fn assert_ends(arguments: &str, domain: &str, code: i32, message: &str) {
    let (exit, output) = run_capped(arguments, domain, "");
    let start: String = output.chars().take(300).collect();
    assert!(exit == Some(code) && output.contains(message), "{message}: {exit:?} {start}");
}

/// The template once for each number, with that number in place of `#`.
fn each(count: usize, template: &str) -> String {
    (0..count).map(|number| template.replace('#', &number.to_string())).collect()
}

fn hddl(domain: &str, objects: usize, tasks: &str) -> String {
    format!(
        "(define (domain d) (:predicates (q ?a ?b)) {domain})
         (define (problem p) (:objects {}) (:htn :ordered-tasks (and {tasks})))",
        each(objects, "o# ")
    )
}

/// An action whose `part` is this many `forall`s of two variables.
fn wide_action(part: &str, foralls: usize, objects: usize) -> String {
    let foralls = "(forall (?a ?b) (not (q ?a ?b)))\n".repeat(foralls);
    hddl(&format!("(:action a {part} (and {foralls}))"), objects, "(a)")
}
