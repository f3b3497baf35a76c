//! On small random HDDL problems, pruning changes no verdict and every plan verifies.

use std::{fmt::Write, rc::Rc};

use planscope_formats::{ipc, read};
use planscope_htn::{Options, Outcome, Search, Strategy as Searching};
use planscope_verify::verify;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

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
        }
    }

    #[test]
    fn with_recursion(source in source(true)) {
        check(&source);
    }
}
