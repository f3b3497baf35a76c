//! What the language has for a domain that runs in a game.

use std::{cell::Cell, rc::Rc};

use planscope_formats::{
    Hddl, Mistake, Notation,
    htn::{read, read_with_tests, with_objects},
};
use planscope_htn::{Answers, Event, Fault, Options, Outcome, Problem, Search, TypeId, Value};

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

const VILLAGE: &str = "type Spot { home } type Bush: Spot type Well: Spot { well }
    state { at: Spot = home, ripe(Bush) = false }
    ask { path(Spot, Spot) = 10, safe(Spot) = false, path(home, well) = 1 }
    task Forage {
      method near(b: Bush) when ripe(b) and safe(b) prefer least path(at, b) { Go(b) }
      method wander(s: Spot) when s != at prefer least path(at, s) { Go(s) }
    }
    action Go(to: Spot) { sets at = to }
    plan Forage";

fn with(problem: &Problem, objects: &[(&str, &str)]) -> Result<Problem, (usize, Mistake)> {
    let notation = Notation::new(&problem.domain);
    let objects = objects.iter().map(|(kind, name)| (notation.find_type(kind).unwrap(), *name));
    with_objects(problem, &objects.collect::<Vec<_>>())
}

fn set(problem: &mut Problem, fact: &str, value: &str) {
    let notation = Notation::new(&problem.domain);
    let fact = notation.find_fact(fact).unwrap();
    let value = notation.find_value(problem.domain[fact.variable].kind, value).unwrap();
    problem.start.set(fact, value);
}

fn facts(problem: &Problem) -> String {
    let notation = Notation::new(&problem.domain);
    let fact = |(fact, value)| format!("{} = {}", notation.fact(&fact), notation.value(value));
    problem.start.facts().map(fact).collect::<Vec<_>>().join("; ")
}

#[test]
fn supplied_objects_join_their_type_and_its_ancestors_and_take_their_facts_when_they_go() {
    let objects = [("Well", "pump"), ("Bush", "b2"), ("Bush", "b1")];
    let mut wide = with(&problem(VILLAGE), &objects).unwrap();
    let spots = wide.domain.types[0].objects.iter().map(|&own| wide.domain[own].as_str());
    assert_eq!(spots.collect::<Vec<_>>(), ["home", "well", "b2", "b1", "pump"]);
    set(&mut wide, "ripe(b1)", "true");
    set(&mut wide, " ripe ( b2 ) ", "true");
    set(&mut wide, "at", "b2");
    let narrow = with(&wide, &[("Bush", "b1"), ("Bush", "b3")]).unwrap();
    assert_eq!(facts(&narrow), "ripe(b1) = true; path(home, well) = 1");
    assert_eq!(narrow.domain.objects, ["home", "well", "b1", "b3"]);
}

#[test]
fn an_object_needs_a_name_that_the_file_could_have_declared() {
    let refusal = |name| with(&problem(VILLAGE), &[("Bush", "fine"), ("Bush", name)]).unwrap_err();
    for taken in ["home", "at", "fine"] {
        assert_eq!(refusal(taken), (1, Mistake::Duplicate(taken.into())));
    }
    for wrong in ["", "bush-7", "7", "a b", " a", "true", "a#b", "ｂ"] {
        assert!(matches!(refusal(wrong), (1, Mistake::Unexpected { .. })), "{wrong}");
    }
    let names: Vec<String> = (0..100_001).map(|index| format!("b{index}")).collect();
    let many: Vec<_> = names.iter().map(|name| ("Bush", name.as_str())).collect();
    assert!(matches!(
        with(&problem(VILLAGE), &many),
        Err((_, Mistake::Hddl(Hddl::TooManyInstances(_))))
    ));
}

#[test]
fn the_game_is_asked_once_for_each_fact_and_its_answers_replay_without_it() {
    assert_eq!(plan(VILLAGE), "Go(well)");
    for options in [Options::default(), Options::pruning()] {
        let mut wide = with(
            &problem(VILLAGE),
            &[("Bush", "a"), ("Bush", "bbb"), ("Bush", "cc"), ("Bush", "d")],
        )
        .unwrap();
        for fact in ["ripe(a)", "ripe(bbb)", "ripe(cc)"] {
            set(&mut wide, fact, "true");
        }
        let (domain, asked) = (wide.domain.clone(), Rc::new(Cell::new(0)));
        let counter = Rc::clone(&asked);
        let answers = Rc::new(Answers::new(move |fact| {
            counter.set(counter.get() + 1);
            let length = i32::try_from(domain[*fact.args.last()?].len()).ok()?;
            Some(if fact.args.len() == 1 {
                Value::Bool(length > 1)
            } else {
                Value::Number(length.into())
            })
        }));
        let (mut live, mut events) = (wide.start.clone(), Vec::new());
        live.answered_by(Some(Rc::clone(&answers)));
        let mut search = Search::from_state(Rc::new(wide.clone()), live, options.clone());
        search.run(&mut events);
        assert_eq!(plan_of(search), "Go(cc)");
        assert_eq!(asked.get(), answers.given().len());

        for (fact, value) in answers.given() {
            wide.start.set(fact, value);
        }
        let mut replayed = Vec::new();
        Search::new(Rc::new(wide), options).run(&mut replayed);
        assert_eq!(replayed, events);
    }
}

#[test]
fn no_action_can_set_what_the_game_answers() {
    let source = format!("{VILLAGE} action Cheat {{ sets safe(home) = true }}");
    assert_eq!(mistake(&source), Mistake::NotAssignable("safe".into()));
    assert_eq!(plan("action A { needs far > 1 } plan A,\nask { far = 2 }"), "A");
}

#[test]
fn a_test_can_supply_objects() {
    let test = r#"test "near" { given Bush { a, b }, ripe(b) = true  expect Go(b) }"#;
    let (document, tests) = read_with_tests(&format!("{VILLAGE} {test}")).unwrap();
    assert_eq!(tests[0].objects, [(TypeId(1), "a".into()), (TypeId(1), "b".into())]);
    assert_eq!((tests[0].given.len(), document.problem.domain.objects.len()), (1, 2));
    let wrong = |given| {
        read_with_tests(&format!(r#"{VILLAGE} {test} test "t" {{ given {given} expect no plan }}"#))
            .unwrap_err()
            .remove(0)
            .mistake
    };
    assert_eq!(wrong("Bush { home }"), Mistake::Duplicate("home".into()));
    assert!(matches!(wrong("Bushes { a }"), Mistake::Unknown { .. }));
    assert!(matches!(wrong("Bush { c }, ripe(b) = true"), Mistake::Unknown { .. }));
}
