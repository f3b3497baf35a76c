//! The limits on how far a search goes, and on how much of it is reported.

use crate::{assert_ends, each, run_capped, wide_action};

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
fn a_test_that_never_ends_stops_at_its_limit_on_steps() {
    let bindings = format!("type P {{ {} }}", each(100, "p#,"));
    let domain = format!(
        "{bindings} state {{ ready = false }} action A {{ needs ready }} plan T
         task T {{ method m(a: P, b: P, c: P, d: P, e: P) {{ A }} }}
         test \"never\" {{ expect no plan }}"
    );
    assert_ends("test a", &domain, 1, "5,000,000");
}

#[test]
fn the_gap_finder_does_not_claim_all_states_when_it_left_facts_out() {
    let domain = |facts| {
        let values = each(facts, "f# = true,");
        let needs = each(facts, "needs f# or not f#\n");
        format!("state {{ {values} }} action A {{ {needs} }} plan A")
    };
    assert_ends("gaps a", &domain(3), 0, "all 8");
    assert_ends("gaps a", &domain(201), 0, "200");
}
