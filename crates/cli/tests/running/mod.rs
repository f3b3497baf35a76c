//! Runs the command in a folder of its own.

use std::{fs, process::Command};

/// The exit code, and what was written to standard error and then to standard output.
pub fn run_among(arguments: &str, files: &[(&str, &[u8])]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_planscope"));
    let output = command
        .args(arguments.split(' '))
        .current_dir(&folder)
        .env("NO_COLOR", "1")
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stderr, output.stdout].concat()).unwrap(),
    )
}
