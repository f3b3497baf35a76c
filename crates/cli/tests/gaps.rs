//! `planscope gaps` as a user runs it: its output and its exit code.

use std::{fs, process::Command};

const DOCS: &str = include_str!("../../../docs/cli.md");
const COURIER: &str = include_str!("../../../web/scenarios/courier.hddl");
const COVERED: &str = "state { ammo = 2 }
    task Fight { method shoot when ammo >= 1 {} method flee when ammo == 0 {} }
    plan Fight";

/// Runs a command on a file that holds `domain`.
fn run(command: &str, domain: &str, flags: &[&str]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("domain");
    fs::write(&path, domain).unwrap();
    let mut planscope = Command::new(env!("CARGO_BIN_EXE_planscope"));
    let output =
        planscope.arg(command).arg(path).args(flags).env("NO_COLOR", "1").output().unwrap();
    let text = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

/// The flags of each listed state, split as a shell would split them.
fn listed_flags(output: &str) -> Vec<Vec<&str>> {
    let lines = output.lines().filter(|line| line.starts_with("   --set"));
    let settings = lines.map(|line| line.split(" --set ").skip(1));
    settings
        .map(|line| line.flat_map(|text| ["--set", text.trim_matches('\'')]).collect())
        .collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

#[test]
fn the_example_in_the_docs_is_what_it_prints() {
    let section = between(DOCS, "## `gaps`", "## `verify`");
    let domain = between(section, "```htn\n", "```");
    let expected = between(section, "$ planscope gaps travel.htn\n", "```");
    assert_eq!(run("gaps", domain, &[]), (1, expected.to_owned()));
}

#[test]
fn no_gap_exits_with_0() {
    let expected =
        "Tried all 3 combinations: 3 with a plan, 0 without, 0 unknown.\nNo gap found.\n";
    assert_eq!(run("gaps", COVERED, &[]), (0, expected.to_owned()));
}

#[test]
fn the_flags_of_each_gap_reproduce_it() {
    let roads = "type Town { ayr, ely } state { toll(Town, Town) = 1, ferry = true }
        task Go { method road when toll(ayr, ely) < 5 {} method sea when ferry {} } plan Go";
    assert!(
        run("gaps", roads, &[])
            .1
            .contains("--set 'state.toll(ayr, ely)=5' --set state.ferry=false")
    );
    for domain in [roads, COURIER] {
        let (code, output) = run("gaps", domain, &["--states", "100"]);
        let gaps = listed_flags(output.split("Unknown,").next().unwrap());
        assert!(code == 1 && !gaps.is_empty(), "{output}");
        assert_eq!(run("plan", domain, &[]).0, 0);
        for flags in gaps {
            assert_eq!(run("plan", domain, &flags).0, 1, "{flags:?}");
        }
    }
}

#[test]
fn settings_change_the_start_and_the_search() {
    let (code, output) = run("gaps", COVERED, &["--set", "state.ammo=0.5"]);
    assert!(code == 1 && output.contains("1. the starting state as it is"), "{output}");

    let taxi = include_str!("../../../web/scenarios/taxi.htn");
    assert!(run("gaps", taxi, &[]).1.contains(" 0 unknown"));
    assert!(run("gaps", taxi, &["--search", "first-method"]).1.contains("Unknown, because"));
}

#[test]
fn a_sample_says_so_and_names_the_methods_that_it_did_not_use() {
    let (code, output) = run("gaps", COVERED, &["--states", "1"]);
    assert!(code == 0 && output.starts_with("Tried a sample of 1,"), "{output}");
    assert!(output.contains("- Fight: flee (nearest with the starting state as it is)"));
}

#[test]
fn running_out_of_time_exits_with_3_unless_a_gap_was_found() {
    let (code, output) = run("gaps", COVERED, &["--timeout", "0"]);
    assert!(code == 3 && output.starts_with("Time ran out"), "{output}");
    assert_eq!(run("gaps", COVERED, &["--timeout", "0", "--set", "state.ammo=0.5"]).0, 1);
}

#[test]
fn bad_input_exits_with_2() {
    assert_eq!(run("gaps", "plan Missing", &[]).0, 2);
    for flags in [["--states", "0"], ["--set", "state.amo=1"], ["--search", "best"]] {
        assert_eq!(run("gaps", COVERED, &flags).0, 2, "{flags:?}");
    }
}

#[test]
fn a_type_with_no_objects_is_tried_with_none_and_with_stand_ins() {
    let domain = "type Bush state { hungry = false } ask { far(Bush) = 3 }
        task Live {
          method forage(b: Bush) when far(b) != 7 prefer least far(b) {}
          method rest when not hungry {}
        }
        plan Live";
    let (code, output) = run("gaps", domain, &[]);
    assert!(
        code == 1 && output.contains("1. hungry → true\n") && !output.contains("no plan uses"),
        "{output}"
    );
    let never_resting = domain.replace("method rest when not hungry {}", "");
    let (_, output) = run("gaps", &never_resting, &[]);
    assert!(
        output.contains("2. Bush { bush_1, bush_2 }, far(bush_1) → 7, far(bush_2) → 7"),
        "{output}"
    );
    let flags = &listed_flags(&output)[0];
    assert_eq!(
        [flags.len(), 2].map(|count| run("plan", &never_resting, &flags[..count]).0),
        [1, 0]
    );
}
