//! What the command says about HDDL as people write it, and about the plans of other planners.

mod running;

use running::run_among;

const CAFE: &str = "(define (domain cafe) (:types drink shop)
  (:predicates (have ?d - drink) (sells ?s - shop ?d - drink) (drunk ?d - drink))
  (:task enjoy :parameters (?d - drink))
  (:method out :parameters (?d - drink ?s - shop) :task (enjoy ?d) :precondition (sells ?s ?d)
    :ordered-subtasks (and (buy ?s ?d) (sip ?d)))
  (:action buy :parameters (?s - shop ?d - drink) :effect (have ?d))
  (:action sip :parameters (?d - drink) :precondition (have ?d) :effect (drunk ?d)))
(define (problem one) (:domain cafe) (:objects mint - drink corner kiosk - shop)
  (:htn :subtasks (enjoy mint)) (:init (sells corner mint)) (:goal (drunk mint)))";

fn run(arguments: &str, domain: &str) -> (i32, String) {
    run_among(arguments, &[("a", domain.as_bytes())])
}

fn verify(domain: &str, plan: &str) -> (i32, String) {
    run_among("verify a plan", &[("a", domain.as_bytes()), ("plan", plan.as_bytes())])
}

#[test]
fn check_warns_of_each_likely_mistake_at_its_place() {
    assert!(run("check a", CAFE).1.ends_with("warnings: 0.\n"));
    for (from, to, place, warning) in [
        ("(sells ?s ?d)\n", "(sells ?d ?s)\n", "a:4:89", "can never match"),
        ("(buy ?s ?d)", "(buy ?d ?s)", "a:5:33", "can never match"),
        (":task (enjoy ?d)", ":task (enjoy ?s)", "a:4:64", "can never match"),
        ("(drunk mint)", "(drunk kiosk)", "a:9:75", "is not of the type drink"),
        ("drink shop)", "drink - shop shop - drink)", "a:1:31", "circular"),
        ("(:task enjoy", "(:task tidy) (:task enjoy", "a:3:10", "has no method"),
        (
            ":effect (have ?d)",
            ":effect (and (have ?d) (not (have ?d)))",
            "a:6:12",
            "give have(?d) two",
        ),
        (
            "(?d - drink))\n  (:m",
            "(?d - drink) :effect (drunk ?d))\n  (:m",
            "a:3:41",
            "not applied",
        ),
    ] {
        let (code, output) = run("check a", &CAFE.replace(from, to));
        assert!(code == 0 && output.contains(warning) && output.contains(place), "{to}: {output}");
    }
}

#[test]
fn check_lets_sound_habits_pass() {
    for (from, to) in [
        (":effect (drunk ?d)", ":effect (and (drunk ?d) (not (have ?d)) (have ?d))"),
        (":effect (have ?d)", ":effect (and (not (have ?d)) (when (sells ?s ?d) (have ?d)))"),
        ("(?d - drink ?s - shop) :task", "(?d ?s) :task"),
        ("drink shop)", "drink shop object - object)"),
    ] {
        let (_, output) = run("check a", &CAFE.replace(from, to));
        assert!(CAFE.contains(from) && output.ends_with("warnings: 0.\n"), "{to}: {output}");
    }
}

#[test]
fn check_finds_the_same_mistakes_in_an_htn_file() {
    for (source, code, message) in [
        ("type A { a } type B { b } action X(p: A, q: B) plan X(b, a)", 2, "of type A"),
        ("type A: B type B: A action X plan X", 2, "circular"),
        ("task T {} plan T", 0, "has no method"),
        ("state { n = 0 } action X { needs n < 1 sets n = 1, n = 2 } plan X", 0, "give n two"),
        ("state { n = 0 } action X { needs n < 1 sets n += 1, n -= 2 } plan X", 0, "warnings: 0"),
    ] {
        let (exit, output) = run("check a", source);
        assert!(exit == code && output.contains(message), "{source}: {output}");
    }
}

#[test]
fn a_neighbouring_format_is_named_with_what_is_read() {
    for (source, name) in [
        ("(defdomain cafe ((:method (enjoy ?d) () ((!buy ?d)))))", "SHOP"),
        ("(define (domain d) (:action a)) (define (problem p) (:goal (and)))", "plain PDDL"),
        ("(define (domain d) (:durative-action a))", "durative actions"),
    ] {
        let (code, output) = run("plan a", source);
        assert!(code == 2 && output.contains(name) && output.contains("reads HDDL"), "{output}");
    }
}

#[test]
fn a_list_of_actions_verifies_however_it_is_written() {
    for plan in [
        "(buy corner mint)\n(sip mint)\n; cost = 2",
        "buy corner mint\r\nsip mint",
        "==>\n4 buy[corner,mint]\n2 sip[mint]\n<==",
        "0.000: (BUY corner mint) [1.000]\n1.000: (sip mint) [1.000]",
        &run("plan a", CAFE).1,
    ] {
        assert_eq!(verify(CAFE, plan), (0, "The plan is valid. Actions: 2, cost: 2.\n".into()));
    }
}

#[test]
fn a_list_of_actions_must_run_and_come_from_the_methods() {
    for (plan, code, message) in [
        ("(sip mint)", 1, "needs have(mint)"),
        ("(buy corner mint)", 1, "the goal needs"),
        ("(buy kiosk mint)\n(sip mint)", 1, "its actions run, but no decomposition"),
        ("(buy corner mint)\n(sip mint)\n(sip mint)", 1, "its actions run, but no decomposition"),
        ("No plan was found", 2, "==>"),
    ] {
        let (exit, output) = verify(CAFE, plan);
        assert!(exit == code && output.contains(message), "{plan}: {output}");
    }
}

#[test]
fn a_list_of_actions_may_have_numbers_for_arguments() {
    let domain = "action Pay(n: number, tip: bool) plan T
        task T { method low { Pay(1, false) } method high { Pay(2.5, true) } }";
    assert_eq!(verify(domain, "Pay(2.5, true)").0, 0);
    assert_eq!(verify(domain, "Pay(2.5, false)").0, 1);
}

#[test]
fn no_caption_names_a_task_that_the_reader_made_up() {
    for tasks in [
        ":parameters (?d - drink ?s - shop) :ordered-tasks (and (buy ?s ?d) (enjoy ?d))",
        ":parameters (?s - shop) :tasks (buy ?s mint)",
        ":parameters (?s ?t - shop) :tasks (buy ?s mint) :constraints (not (= ?s ?t))",
        ":tasks (enjoy mint) :constraints (= corner kiosk)",
    ] {
        let (_, output) = run(
            "plan a --trace",
            &CAFE.replace(":subtasks (enjoy mint)", tasks).replace("(:goal (drunk mint))", ""),
        );
        assert!(output.contains("   1  The problem "), "{output}");
        assert!(
            ![":htn", ":parameters", ")("].iter().any(|word| output.contains(word)),
            "{output}"
        );
    }
}

#[test]
fn a_wide_effect_names_only_its_first_changes() {
    let objects = "a b c d e f g h i j";
    let source = format!(
        "(define (domain d) (:predicates (q ?a ?b)) (:action all :effect (forall (?a ?b) (q ?a ?b))))
         (define (problem p) (:objects {objects}) (:htn :tasks (all)))"
    );
    assert!(run("plan a --trace", &source).1.contains("q(a, e) → true and 95 more."));
}

#[test]
fn a_search_that_drowns_in_orders_offers_the_setting_that_helps() {
    let source = "action Bad { needs false } action A(n: number) plan Go
        task Go { method first { unordered { A(0), A(1), A(2), A(3), A(4), A(5), A(6), A(7) }, Bad } method second { A(0) } }";
    let (code, output) = run("plan a --set max-steps=20000", source);
    assert!(code == 3 && output.contains("skip-seen=true"), "{output}");
    assert_eq!(run("plan a --set max-steps=20000 --set skip-seen=true", source).0, 0);
}
