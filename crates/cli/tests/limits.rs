//! Each stated limit holds in a process that the system would kill for using much memory or time.
//! The caps are far above what is needed, and far below what ignoring a limit would take.
#![cfg(target_os = "linux")]

use std::{fs, process::Command};

const PROCESSOR_SECONDS: u32 = 60;
const MEGABYTES: u32 = 1500;

/// Runs in a folder where `a` holds `domain` and `b` holds `plan`. Returns the exit code and output.
fn run_capped(arguments: &str, domain: &str, plan: &str) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a"), domain).unwrap();
    fs::write(folder.path().join("b"), plan).unwrap();
    // A file of holes takes no room on disk.
    fs::File::create(folder.path().join("huge")).unwrap().set_len(8 << 30).unwrap();
    let caps = format!("ulimit -t {PROCESSOR_SECONDS} && ulimit -v {}", MEGABYTES * 1024);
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

#[test]
fn a_file_that_is_too_long_is_not_read_to_its_end() {
    assert_ends("plan huge", "", 2, "16 MB");
    assert_ends("verify a huge", "action A plan A", 2, "512 MB");
}

#[test]
fn an_htn_file_past_a_limit_is_refused() {
    let group = |size: usize| format!("unordered {{ {} A }},\n", "A, ".repeat(size - 1));
    let preferring = "task T { method m(a: P, b: P) prefer least 1 {} } plan T";
    for (source, message) in [
        (format!("goal {}", "(".repeat(1_000_000)), "256"),
        (format!("action A plan {}", "ordered {".repeat(100_000)), "256"),
        (format!("action A plan {} A", group(101).repeat(2)), "10,000"),
        (format!("action A plan {} A", group(100).repeat(3_000)), "10,000,000"),
        (format!("type P {{ {} }} {preferring}", each(317, "p#,")), "100,000"),
    ] {
        assert_ends("plan a", &source, 2, message);
    }
}

#[test]
fn an_hddl_file_past_a_limit_is_refused() {
    let chain: String =
        (0..5_000).map(|depth| format!("t{} - t{depth} ", depth + 1)).collect::<Vec<_>>().concat();
    let deep_types =
        hddl(&format!("(:types {chain}) (:constants {} - t5000)", each(5_000, "c# ")), 0, "");
    let long_precondition =
        format!("(:task t :precondition (and (q o0 o0) {}))", " ".repeat(1 << 20));
    for (source, message) in [
        ("(".repeat(1_000_000), "256"),
        (wide_action(":precondition", 1, 3_163), "10,000,000"),
        (wide_action(":precondition", 20, 3_000), "30,000,000"),
        (wide_action(":effect", 1, 1_001), "1,000,000"),
        (wide_action(":effect", 30, 1_000), "3,000,000"),
        (deep_types, "20,000,000"),
        (hddl(&(long_precondition + &each(17, "(:method m# :task (t))")), 1, ""), "16 MB"),
    ] {
        assert_ends("plan a", &source, 2, message);
    }
}

#[test]
fn only_the_first_mistakes_and_warnings_are_shown() {
    let mistakes = run_capped("check a", &format!("plan {} B", each(5_000, "A#,\n")), "").1;
    assert_eq!(mistakes.matches("error:").count(), 20);
    let warnings = run_capped("check a", &format!("{} plan A0", each(5_000, "action A#\n")), "").1;
    assert_eq!(warnings.matches("warning:").count(), 50);
}

#[test]
fn the_timeout_holds_inside_a_step_and_while_reading() {
    // Given the time, each of these would succeed.
    let wide = wide_action(":precondition", 3, 3_000);
    assert_ends("plan a --timeout 0", &wide, 3, "Time ran out");
    assert_ends("plan a --timeout 0 --format json --trace", &wide, 3, r#""limit":"time""#);
    assert_ends("gaps a --timeout 0", &wide, 3, "Time ran out");
    let (exit, output) = run_capped("verify a b --timeout 0", &wide, "(a)");
    assert!(exit == Some(3) && output.contains("time ran out"), "{output}");
    let long = format!("action A plan {} A", "A,".repeat(2_000_000));
    assert_ends("plan a --timeout 0", &long, 3, "Time ran out");
}

#[test]
fn a_trace_in_json_stops_at_its_limit() {
    let counting = "state { n = 0 } action Add { sets n += 1 } plan Count
        task Count { method more when n < 40000 { Add, Count } method done {} }";
    let (exit, output) = run_capped("plan a --format json --trace", counting, "");
    assert_eq!((exit, output.matches(r#""caption""#).count()), (Some(0), 100_000));
}

#[test]
fn large_domains_take_no_quadratic_time_or_memory() {
    let methods = each(60_000, "method m# when ready, n == # { A }\n");
    let one_task =
        format!("state {{ ready = true, n = 0 }} action A task T {{ {methods} }} plan T");
    assert_ends("check a", &one_task, 0, "warnings: 0");
    let types = format!("{} plan A0(o0)", each(40_000, "type T# { o# } action A#(x: T#)\n"));
    assert_ends("export a", &types, 0, "public enum T39999");
}

#[test]
fn verifying_many_unordered_tasks_takes_no_quadratic_time() {
    let count = 40_000;
    let source = hddl("(:action a :parameters (?x))", count, &each(count, "(a o#)"));
    let root: Vec<String> = (0..count).rev().map(|id| id.to_string()).collect();
    let plan = format!("==>\n{}root {}", each(count, "# a o#\n"), root.join(" "));
    let (exit, output) = run_capped("verify a b", &source.replace(":ordered-", ":"), &plan);
    assert_eq!(exit, Some(0), "{output}");
}
