//! The ranges of the settings that decide how much work a figure does.

use crate::run_capped;

/// A scenario, one of its settings, and the largest value that the docs allow for it.
const LARGEST: [(&str, &str, u32); 10] = [
    ("arena", "ticks", 300),
    ("big-tree", "iterations", 5_000_000),
    ("budget", "trials", 1_000),
    ("minimax", "depth", 9),
    ("minimax-connect-four", "depth", 9),
    ("race", "work", 2_000_000),
    ("contest", "games", 40),
    ("contest", "work", 100_000),
    ("prior", "iterations", 2_000),
    ("training", "generations", 100),
];

#[test]
fn a_setting_past_its_range_is_refused_and_the_message_gives_the_range() {
    for (scenario, setting, largest) in LARGEST {
        let page = format!(
            r#"<!doctype html><planscope-figure scenario="{scenario}" {setting}="{}"></planscope-figure>"#,
            largest + 1
        );
        let (exit, output) = run_capped("test a", &page, "");
        let gives_range = output.replace(',', "").contains(&format!("to {largest}"));
        assert!(exit == Some(1) && output.contains(setting) && gives_range, "{page}: {output}");
    }
}
