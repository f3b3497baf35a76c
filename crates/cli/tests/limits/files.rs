//! The limits on what a file may hold.

use crate::{assert_ends, each, hddl, run_capped, wide_action};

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

#[test]
fn the_export_takes_as_many_facts_as_it_says_and_no_more() {
    let domain = |facts| {
        format!("type P {{ {} }} state {{ lit(P) = false }} action A plan A", each(facts, "p#,"))
    };
    assert_ends("export a", &domain(10_000), 0, "p9999");
    assert_ends("export a", &domain(10_001), 2, "10,000");
}
