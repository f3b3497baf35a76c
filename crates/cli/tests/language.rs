//! Each example in `docs/language.md` gives the plan that its last line claims.

use std::{fs, process::Command};

const PAGE: &str = include_str!("../../../docs/language.md");

/// The outcome, written as an example's last line.
fn outcome(source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.htn"), source).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_planscope"))
        .args(["plan", "a.htn", "--format", "json"])
        .current_dir(&folder)
        .output()
        .unwrap();
    match output.status.code() {
        Some(0) => {
            let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
            let actions: Vec<String> = serde_json::from_value(result["actions"].clone()).unwrap();
            format!("# Plan: {}", actions.join(", "))
        }
        Some(1) => "# No plan".into(),
        _ => format!("{output:?}"),
    }
}

#[test]
fn every_example_gives_the_plan_that_it_claims() {
    let examples: Vec<&str> =
        PAGE.split("```").filter_map(|block| block.strip_prefix("htn")).collect();
    assert!(examples.len() >= 5, "found only {} examples", examples.len());
    for example in examples {
        assert_eq!(outcome(example), example.lines().last().unwrap(), "{example}");
    }
}
