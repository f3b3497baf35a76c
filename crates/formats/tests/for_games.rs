//! What the language has for a domain that runs in a game.

use std::rc::Rc;

use planscope_formats::{Hddl, Mistake, Notation, htn::read};
use planscope_htn::{Event, Fault, Options, Outcome, Problem, Search};

const BUSHES: &str = "type Bush { a, b, c, d }
    state { far(Bush) = 5, far(b) = 2, far(c) = 9, ripe(Bush) = true, ripe(d) = false, open(Bush) = true }
    action Pick(x: Bush) { needs open(x) }
    plan Forage";

fn problem(source: &str) -> Problem {
    read(source).unwrap().problem
}

fn mistake(source: &str) -> Mistake {
    read(source).unwrap_err().remove(0).mistake
}

fn plan_of(mut search: Search) -> String {
    let problem = Rc::clone(search.problem());
    let notation = Notation::new(&problem.domain);
    match search.run(&mut ()) {
        Ok(Outcome::Plan(plan)) => {
            plan.calls().map(|call| notation.call(&call)).collect::<Vec<_>>().join(", ")
        }
        other => format!("{other:?}"),
    }
}

fn plan(source: &str) -> String {
    plan_of(Search::new(Rc::new(problem(source)), Options::default()))
}

/// The bindings that are chosen, in order, when none of them leads to a plan.
fn order_tried(method: &str, options: Options) -> String {
    let source = format!("{BUSHES} goal ripe(d) or ripe(d) task Forage {{ method {method} {{}} }}");
    let (problem, mut events) = (Rc::new(problem(&source)), Vec::new());
    Search::new(Rc::clone(&problem), options).run(&mut events);
    let notation = Notation::new(&problem.domain);
    let chosen = events.iter().filter_map(|event| match event {
        Event::Choose { bound, .. } => {
            Some(bound.iter().map(|&own| notation.value(own)).collect::<String>())
        }
        _ => None,
    });
    chosen.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_preference_orders_the_bindings_that_apply_with_ties_as_declared() {
    for look_ahead in [false, true] {
        let order = |method| order_tried(method, Options { look_ahead, ..Options::default() });
        assert_eq!(order("m(x: Bush) prefer least far(x)"), "b a d c");
        assert_eq!(order("m(x: Bush) prefer most far(x)"), "c a d b");
        assert_eq!(order("m(x: Bush) when ripe(x), prefer least far(x),"), "b a c");
        assert_eq!(
            order(
                "m(x: Bush, y: Bush) when ripe(x) and y == b or y == d prefer most abs(far(x) - far(y))"
            ),
            "cb cd ab bd ad bb dd"
        );
        assert_eq!(order("m(x: Bush, y: Bush) when y == a, far(x) == 5 prefer least 0"), "aa da");
    }
}

#[test]
fn the_next_best_is_tried_when_the_best_fails_and_then_the_next_method() {
    let forage = "task Forage { method near(x: Bush) when ripe(x) prefer least far(x) { Pick(x) } method any { Pick(d) } }";
    assert_eq!(plan(&format!("{BUSHES} {forage}")), "Pick(b)");
    assert_eq!(plan(&format!("{BUSHES} {forage} state {{ open(b) = false }}")), "Pick(a)");
    let closed = "state { open(a) = false, open(b) = false, open(c) = false }";
    assert_eq!(plan(&format!("{BUSHES} {forage} {closed}")), "Pick(d)");
}

#[test]
fn a_score_is_worked_out_only_where_the_condition_holds() {
    let with = |method| {
        plan(&format!("{BUSHES} task Forage {{ method m(x: Bush) {method} {{ Pick(x) }} }}"))
    };
    assert_eq!(with("when far(x) != 5 prefer most 1 / (far(x) - 5)"), "Pick(c)");
    assert_eq!(with("prefer most 1 / (far(x) - 5)"), format!("Err({:?})", Fault::DivisionByZero));
}

#[test]
fn min_max_and_abs_work_wherever_a_number_does() {
    let source = "state { x = -2.5, y = 4 }
        action Show(n: number) costs abs(x) { needs min(x, y) < 0 sets x = max(x, y, 7) }
        task Twice { method m { Show(min(y, 3, 9)), Again } }
        task Again { method m { Last(x), Last(abs(-x) + max(-1, -2)) } }
        action Last(n: number)
        plan Twice";
    assert_eq!(plan(source), "Show(3), Last(7), Last(6)");
}

#[test]
fn the_new_words_are_still_names() {
    let source =
        "type least { most, abs } state { prefer = true, max = 3, ask = true, min(least) = 1 }
        task T { method m(x: least) when min(x) < max(max, 2), prefer, ask { ask(x) } }
        action ask(prefer: least)
        plan T goal max == 3, ask";
    assert_eq!(plan(source), "ask(most)");
    let twice = "type B { b } state { prefer = true, least = 1 }
        task T { method m(x: B) when prefer prefer least least { A } } action A plan T";
    assert_eq!(plan(twice), "A");
}

#[test]
fn a_wrong_preference_or_call_is_named() {
    let wrong =
        |method| mistake(&format!("{BUSHES} task Forage {{ method m(x: Bush) {method} {{}} }}"));
    assert!(matches!(wrong("prefer least ripe(x)"), Mistake::WrongType { .. }));
    assert!(matches!(wrong("prefer far(x)"), Mistake::Unexpected { .. }));
    assert!(matches!(wrong("when min(1) > 0"), Mistake::WrongArity { expected: 2, found: 1, .. }));
    assert!(matches!(wrong("when abs(1, 2) > 0"), Mistake::WrongArity { expected: 1, .. }));
    assert!(matches!(mistake("action A { sets min(1, 2) = 3 } plan A"), Mistake::Unknown { .. }));
    let nine = "a: Bush, b: Bush, c: Bush, d: Bush, e: Bush, f: Bush, g: Bush, h: Bush, i: Bush";
    assert_eq!(
        mistake(&format!("{BUSHES} task Forage {{ method m({nine}) prefer least 0 {{}} }}")),
        Mistake::Hddl(Hddl::TooManyInstances(100_000))
    );
}
