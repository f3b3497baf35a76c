//! The limits that take gigabytes or a long time to reach. `cargo xtask test --all` runs these, one
//! at a time and with an optimised program.

use crate::{Caps, each, hddl};

/// The limits on memory count what is in use. The address space also holds room to grow.
const LARGE: Caps = Caps { processor_seconds: 600, megabytes: 7_000 };

fn assert_gives_up(arguments: &str, domain: &str, plan: &str, message: &str) {
    let (exit, output) = LARGE.run(arguments, domain, plan);
    let start: String = output.chars().take(600).collect();
    assert!(exit == Some(3) && output.contains(message), "{message}: {exit:?} {start}");
}

/// Two actions that each change a million facts, taking turns so many times each.
fn flipping(times: usize) -> String {
    let actions = "(:action on :effect (forall (?a ?b) (q ?a ?b)))
        (:action off :effect (forall (?a ?b) (not (q ?a ?b))))";
    hddl(actions, 1_000, &"(on) (off) ".repeat(times))
}

#[test]
#[ignore = "takes 4 GB"]
fn a_plan_that_never_ends_stops_at_the_limit_on_memory() {
    let counting = "state { n = 0 } action Add { sets n += 1 }
        task Count { method more { Add, Count } } plan Count";
    assert_gives_up("plan a", counting, "", "memory");
    assert_gives_up("plan a", &flipping(100), "", "memory");
}

#[test]
#[ignore = "takes 4 GB"]
fn a_tree_search_stops_when_its_tree_has_filled_its_memory() {
    let arguments = "mcts connect-four --iterations 4000000000 --set rollout-limit=0";
    assert_gives_up(arguments, "", "", "The tree reached its limit of 4,096 MB");
}

#[test]
#[ignore = "takes a gigabyte"]
fn a_trace_in_json_stops_once_it_has_named_a_million_changes() {
    let (exit, output) = LARGE.run("plan a --format json --trace", &flipping(2), "");
    assert_eq!((exit, output.matches(r#""kind":"apply""#).count()), (Some(0), 1));
}

#[test]
#[ignore = "takes 4 GB"]
fn verify_gives_up_at_its_limit_on_changes() {
    assert_gives_up("verify a b", &flipping(7), &"(on)\n(off)\n".repeat(7), "too many changes");
}

#[test]
#[ignore = "is slow"]
fn verify_gives_up_at_its_limit_on_tries() {
    let method = "(:task t) (:action a) (:method m :parameters (?a ?b ?c ?d) :task (t)
        :precondition (or (q ?a ?b) (q ?c ?d)) :tasks (a))";
    let plan = "==>\n1 a\nroot 0\n0 t -> m 1";
    assert_gives_up("verify a b", &hddl(method, 200, "(t)"), plan, "too many ways");
}

#[test]
#[ignore = "is slow"]
fn the_search_for_a_decomposition_gives_up_at_its_limit_on_steps() {
    // No binding meets the condition, but only trying all ten billion would show that.
    let domain = format!(
        "type P {{ {} }} state {{ size(P) = 1 }} action A plan T
         task T {{ method m(a: P, b: P, c: P, d: P, e: P)
           when size(a) + size(b) + size(c) + size(d) + size(e) == 0 {{ A }} }}",
        each(100, "p#,")
    );
    assert_gives_up("verify a b", &domain, "A", "no decomposition was found");
}
