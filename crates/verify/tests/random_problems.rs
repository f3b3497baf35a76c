//! On small random HDDL problems, pruning changes no verdict and every plan verifies.

use std::{fmt::Write, rc::Rc};

use planscope_formats::{ipc, read};
use planscope_htn::{Call, Options, Outcome, Search, Strategy as Searching};
use planscope_verify::verify;
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    strategy::ValueTree,
    test_runner::{RngSeed, TestRunner},
};

const TASKS: usize = 3;
const CONDITIONS: [&str; 16] = [
    "()",
    "()",
    "()",
    "()",
    "(flag)",
    "(not (flag))",
    "(lit ?a)",
    "(lit ?b)",
    "(not (lit ?a))",
    "(link ?a ?b)",
    "(road ?b ?a)",
    "(not (= ?a ?b))",
    "(= ?b y)",
    "(or (flag) (link ?b ?b))",
    "(exists (?c - small) (link ?c ?a))",
    "(forall (?c - small) (not (lit ?c)))",
];
const EFFECTS: [&str; 10] = [
    "(flag)",
    "(not (flag))",
    "(lit ?a)",
    "(lit y)",
    "(not (lit ?b))",
    "(link ?a ?b)",
    "(not (link ?b ?a))",
    "(when (flag) (lit ?b))",
    "(forall (?c - small) (link ?c ?a))",
    "(increase (total-cost) 2)",
];
const FACTS: [&str; 9] = [
    "(flag)",
    "(lit x)",
    "(lit y)",
    "(lit z)",
    "(link x y)",
    "(link z x)",
    "(road x y)",
    "(road y z)",
    "(road y y)",
];
const GOALS: [&str; 6] =
    ["()", "()", "(lit z)", "(not (lit x))", "(link x z)", "(and (flag) (lit y))"];
const KINDS: [&str; 3] = ["thing", "thing", "small"];
const ORDERS: [&str; 3] = [":ordered-tasks", ":ordered-tasks", ":tasks"];

fn source(recursive: bool) -> impl Strategy<Value = String> {
    let action = (select(&KINDS), vec(select(&CONDITIONS), 2), vec(select(&EFFECTS), 2));
    let subtask = (0..7usize, select(&["?a ?b", "?b ?a", "?c ?a", "?b ?c", "x ?a"]));
    let method = (select(&KINDS), select(&CONDITIONS), select(&ORDERS), vec(subtask, 0..3));
    let problem = (proptest::sample::subsequence(&FACTS, 2..8), select(&GOALS), select(&ORDERS));
    (vec(action, 4), vec(vec(method, 1..3), TASKS), problem).prop_map(move |(actions, tasks, (facts, goal, order))| {
        let mut text = "(define (domain d) (:types small - thing) (:constants x y - small z - thing) (:functions (total-cost))
            (:predicates (flag) (lit ?a) (link ?a ?b) (road ?a ?b))\n".to_owned();
        for (index, (kind, needs, effects)) in actions.iter().enumerate() {
            let (needs, effects) = (needs.concat(), effects.concat());
            writeln!(text, "(:action a{index} :parameters (?a - {kind} ?b - thing) :precondition (and {needs}) :effect (and {effects}))").unwrap();
        }
        for (index, methods) in tasks.iter().enumerate() {
            writeln!(text, "(:task t{index} :parameters (?a ?b - thing))").unwrap();
            for (number, (kind, when, order, subtasks)) in methods.iter().enumerate() {
                let call = |&(pick, args): &(usize, &str)| match pick.checked_sub(4) {
                    Some(task) if recursive || task > index => format!("(t{task} {args})"),
                    _ => format!("(a{} {args})", pick % 4),
                };
                let calls: String = subtasks.iter().map(call).collect();
                writeln!(text, "(:method m{index}-{number} :parameters (?a ?c - thing ?b - {kind} ?d - thing) :task (t{index} ?a ?d) :precondition {when} {order} (and {calls}))").unwrap();
            }
        }
        format!("{text}) (define (problem p) (:htn :parameters (?v - thing) {order} (and (t0 x z) (t2 ?v y))) (:init {}) (:goal {goal}))", facts.concat())
    })
}

/// Two unordered tasks whose actions depend on each other, so that many plans need interleaving.
fn entangled() -> impl Strategy<Value = String> {
    const LITERALS: [&str; 7] = ["()", "()", "(p)", "(q)", "(r)", "(not (p))", "(not (q))"];
    let (action, method) = (
        (select(&LITERALS), select(&LITERALS[2..])),
        (select(&LITERALS), select(&ORDERS), vec(0..6usize, 1..3)),
    );
    (vec(action, 5), vec(method, 4), select(&LITERALS)).prop_map(|(actions, methods, goal)| {
        let mut text =
            "(define (domain d) (:predicates (p) (q) (r)) (:task t0) (:task t1) (:task t2)"
                .to_owned();
        for (index, (needs, effect)) in actions.iter().enumerate() {
            writeln!(text, "(:action a{index} :precondition {needs} :effect {effect})").unwrap();
        }
        for (index, (when, order, picks)) in methods.iter().enumerate() {
            let call = |&pick: &usize| {
                if pick == 5 && index < 2 { "(t2)".into() } else { format!("(a{})", pick % 5) }
            };
            let calls: String = picks.iter().map(call).collect();
            writeln!(
                text,
                "(:method m{index} :task (t{}) :precondition {when} {order} (and {calls}))",
                index.min(2)
            )
            .unwrap();
        }
        format!("{text}) (define (problem p) (:htn :tasks (and (t0) (t1))) (:goal {goal}))")
    })
}

/// The same plan, with the ids of each task's subtasks the other way round.
fn listed_backwards(plan: &str) -> String {
    let reversed = |line: &str| {
        let mut words: Vec<&str> = line.split(' ').collect();
        let after_method = words.iter().position(|&word| word == "->").map(|arrow| arrow + 2);
        if let Some(first) = after_method.or((words[0] == "root").then_some(1)) {
            words[first..].reverse();
        }
        words.join(" ")
    };
    plan.lines().map(reversed).collect::<Vec<_>>().join("\n")
}

/// Puts a task first whose one method takes the search some 100,000 steps to bind, so that the route
/// finder answers before the search can. It must agree with a search that has no such help.
fn check_route(source: &str) -> bool {
    let stall = "(:constants s0 s1 s2 s3 s4 s5 s6 s7 s8 s9 - slot) (:task stall) (:action wait :parameters (?s - slot))
        (:method stalling :parameters (?a ?b ?c ?d ?e - slot) :task (stall)
          :constraints (and (or (= ?e s9) (= ?e s9)) (or (= ?a s9) (not (= ?e s9))))
          :ordered-tasks (and (wait ?a) (wait ?b) (wait ?c) (wait ?d) (wait ?e)))";
    let stalled = source
        .replace("(:types small - thing)", &format!("(:types small - thing slot) {stall}"))
        .replace("(and (t0 x z)", "(and (stall) (t0 x z)");
    let outcome = |source: &str, options: Options| {
        let document = read(source).unwrap();
        let options = Options { max_steps: Some(30_000), ..options };
        let mut search = Search::new(Rc::new(document.problem.clone()), options);
        (search.run(&mut ()).clone().unwrap(), search.is_following_route(), document)
    };
    let unaided = outcome(source, Options { max_nesting: 2, ..Options::default() }).0;
    let (guided, has_followed_route, document) = outcome(&stalled, Options::pruning());
    match guided {
        Outcome::Plan(plan) => {
            let text = ipc::write(&document.problem.domain, &document.root, &plan);
            assert!(verify(&document, &ipc::read(&text).unwrap()).is_ok(), "{text}");
            assert!(has_followed_route && unaided != Outcome::NoPlan);
        }
        Outcome::NoPlan => assert!(!matches!(unaided, Outcome::Plan(_))),
        Outcome::Limit(limit) => {
            assert!(!document.problem.is_totally_ordered(), "{limit:?} {stalled}");
        }
    }
    has_followed_route
}

/// A plan's own actions must lead back to a decomposition that verifies.
fn check_pinning(source: &str) {
    let document = read(source).unwrap();
    let plan_of = |problem| {
        let options = Options { max_steps: Some(100_000), ..Options::pruning() };
        Search::new(Rc::new(problem), options).run(&mut ()).clone().unwrap()
    };
    let Outcome::Plan(plan) = plan_of(document.problem.clone()) else { return };
    let actions: Vec<Call> = plan.calls().collect();
    let found = match plan_of(document.problem.pinned_to(&actions)) {
        Outcome::Plan(found) => found,
        Outcome::Limit(_) if !document.problem.is_totally_ordered() => return,
        other => panic!("{other:?}"),
    };
    let text = ipc::write(&document.problem.domain, &document.root, &found);
    let valid = verify(&document, &ipc::read(&text).unwrap()).unwrap();
    assert_eq!((valid.actions, valid.cost), (actions.len(), plan.cost));
}

#[test]
fn the_route_finder_agrees_with_the_search() {
    let (sources, mut runner) = (source(true), TestRunner::deterministic());
    let routes =
        (0..400).filter(|_| check_route(&sources.new_tree(&mut runner).unwrap().current()));
    assert!(routes.count() >= 20);
}

fn check(source: &str) {
    let document = read(source).unwrap();
    let problem = Rc::new(document.problem.clone());
    let [look_ahead, skip_seen, restart] = [true; 3];
    let ways = [
        Options::default(),
        Options { look_ahead, ..Options::default() },
        Options { skip_seen, ..Options::default() },
        Options { restart, remember: true, ..Options::default() },
        Options::pruning(),
    ];
    let (mut solvable, mut least) = (Vec::new(), Vec::new());
    for (way, strategy) in
        ways.iter().flat_map(|way| [(way, Searching::Backtrack), (way, Searching::Cheapest)])
    {
        let options = Options { strategy, max_steps: Some(30_000), max_nesting: 2, ..way.clone() };
        match Search::new(Rc::clone(&problem), options).run(&mut ()).clone().unwrap() {
            Outcome::Plan(plan) => {
                let text = ipc::write(&problem.domain, &document.root, &plan);
                let valid = verify(&document, &ipc::read(&text).unwrap());
                assert_eq!(valid.map(|valid| valid.cost), Ok(plan.cost), "{text}");
                assert!(
                    verify(&document, &ipc::read(&listed_backwards(&text)).unwrap()).is_ok(),
                    "{text}"
                );
                solvable.push(true);
                least.extend(
                    (strategy == Searching::Cheapest && plan.unproven.is_none())
                        .then_some(plan.cost),
                );
            }
            Outcome::NoPlan => solvable.push(false),
            Outcome::Limit(_) => {}
        }
    }
    assert!(solvable.windows(2).all(|pair| pair[0] == pair[1]), "{solvable:?}");
    assert!(least.windows(2).all(|pair| pair[0] == pair[1]), "{least:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn without_recursion(source in source(false)) {
        check(&source);
    }

    #[test]
    fn with_tasks_that_must_interleave(sources in vec(entangled(), 10)) {
        for source in &sources {
            check(source);
            check_pinning(source);
        }
    }

    #[test]
    fn with_recursion(source in source(true)) {
        check(&source);
        check_pinning(&source);
    }
}
