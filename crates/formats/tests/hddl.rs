use std::rc::Rc;

use planscope_formats::{
    Expected, Hddl, MAX_NESTING, MAX_SOURCE, Mistake, NameKind, Notation, Pair, complete, ipc,
    read, read_domain,
};
use planscope_htn::{Limit, Options, Outcome, Search, State};
use proptest::{prelude::*, test_runner::RngSeed};

const COURIER: &str = include_str!("../../../web/scenarios/courier.hddl");

const WORLD: &str = "(:types cat dog - pet  dog - guard  pet guard) (:constants tom - cat)
  (:predicates (fed ?p - pet) (awake ?p - pet) (likes ?a ?b - pet) (quiet))
  (:task care :parameters (?p - pet)) (:task go)
  (:action feed :parameters (?p - pet) :effect (fed ?p))
  (:action post :parameters (?g - guard))";

/// A problem with two cats and a dog.
fn text(declarations: &str, problem: &str) -> String {
    format!(
        "(define (domain pets) {WORLD} {declarations})
         (define (problem p) (:domain pets) (:objects kit - cat rex - dog) {problem})"
    )
}

/// The actions and their cost, or `None` if there is no plan.
fn plan(source: &str) -> Option<String> {
    let document = read(source).unwrap();
    let problem = Rc::new(document.problem);
    match Search::new(Rc::clone(&problem), document.format.options()).run(&mut ()).clone().unwrap()
    {
        Outcome::Plan(plan) => {
            let calls: Vec<_> =
                plan.calls().map(|call| Notation::new(&problem.domain).call(&call)).collect();
            Some(format!("{} = {}", calls.join(" "), plan.cost))
        }
        Outcome::NoPlan => None,
        Outcome::Limit(limit) => panic!("{limit:?}"),
    }
}

/// Plans `go`, with one method whose parameter is `?p - pet`.
fn going(method: &str, init: &str) -> Option<String> {
    let method = format!("(:method m :parameters (?p - pet) :task (go) {method})");
    plan(&text(&method, &format!("(:htn :tasks (go)) (:init {init})")))
}

/// The first mistake, and the text that it points at.
fn mistake(source: &str) -> (Mistake, &str) {
    let first = read(source).unwrap_err().remove(0);
    (first.mistake, &source[first.span.range()])
}

#[test]
fn a_text_reads_the_same_however_it_was_typed() {
    let clean = plan(COURIER).unwrap();
    let (domain, problem) = COURIER.split_at(COURIER.find("(define (problem").unwrap());
    for typed in [
        format!("\u{feff}{}", COURIER.replace('\n', "\r\n")),
        COURIER.replace('\n', "\r"),
        COURIER.replace('(', "( ").replace(')', " )"),
        COURIER.replace(" - ", " -").replace(" (", "("),
        COURIER.replace(' ', "\u{a0}\t"),
        COURIER.replace(" ?", "?"),
        format!("(in-package :planning) {COURIER}"),
        COURIER.replace('(', "（").replace(')', "）"),
        COURIER.replace(":ordered-subtasks", ":ORDERED-TASKS").replace(":subtasks", ":tasks"),
        format!("{domain}{}", problem.to_uppercase().replace("WASP - DRONE", "wasp - Drone"))
            .replace("BREAD MAP", "bread map")
            .replace("GATE MARKET MILL TOWER KEEP DOCKS", "gate market mill tower keep docks"),
        format!("{problem}{domain}; no newline after this"),
    ] {
        assert_eq!(plan(&typed).as_ref(), Some(&clean), "{typed}");
    }
}

#[test]
fn conditions_decide_a_binding() {
    for (condition, expected) in [
        ("(awake ?p)", "rex"),
        ("(not (= ?p tom))", "kit"),
        ("(or (fed ?p) (awake ?p))", "rex"),
        ("(imply (likes tom ?p) (awake ?p))", "rex"),
        ("(exists (?o - dog) (likes ?p ?o))", "kit"),
        ("(forall (?o - cat) (likes ?o ?p))", "kit"),
        ("(and (awake ?p) (exists (?p - cat) (likes ?p ?p)))", "rex"),
        ("(and () (and (not (not (awake ?p)))))", "rex"),
    ] {
        let init = "(awake rex) (likes tom tom) (likes tom kit) (likes kit kit) (likes kit rex)";
        let found = going(&format!(":precondition {condition} :subtasks (feed ?p)"), init);
        assert_eq!(found, Some(format!("feed({expected}) = 1")), "{condition}");
    }
}

#[test]
fn types_constrain_a_binding() {
    assert_eq!(
        going(":constraints (sortof ?p - guard) :tasks (feed ?p)", "").unwrap(),
        "feed(rex) = 1"
    );
    assert_eq!(
        going(":constraints (not (sortof ?p -cat)) :tasks (feed ?p)", "").unwrap(),
        "feed(rex) = 1"
    );
    for word in ["typeof", "type", "sort"] {
        let method = format!(":constraints ({word} ?p - guard) :tasks (feed ?p)");
        assert_eq!(going(&method, "").unwrap(), "feed(rex) = 1");
    }
    assert_eq!(going(":tasks (post ?p)", "").unwrap(), "post(rex) = 1");
}

#[test]
fn a_method_applies_only_where_its_task_unifies() {
    let methods = "(:task pair :parameters (?a ?b - pet))
      (:method same :parameters (?x - pet) :task (pair ?x ?x) :tasks (feed ?x))
      (:method with-tom :parameters (?x - pet) :task (pair tom ?x) :tasks (feed tom))
      (:method dog :parameters (?b - dog ?a - pet) :task (pair ?b ?a) :tasks (post ?b))";
    let pair = |args| plan(&text(methods, &format!("(:htn :tasks (pair {args}))")));
    assert_eq!(pair("kit kit").unwrap(), "feed(kit) = 1");
    assert_eq!(pair("tom kit").unwrap(), "feed(tom) = 1");
    assert_eq!(pair("rex kit").unwrap(), "post(rex) = 1");
    assert_eq!(pair("kit rex"), None);
}

#[test]
fn subtasks_run_in_the_order_that_is_given_and_not_as_listed() {
    let tasks = ":tasks (and (a (feed tom)) (b (feed kit)) (c (feed rex)))";
    for ordering in [
        ":ordering (and (< c a) (< a b))",
        ":order (and (c < a) (a < b) (c < b))",
        ":ordering (and (c<a) (<a b) (c <b))",
        ":ordering ((> a c) (b>a))",
        ":ordering (c < a < b)",
        ":ordering (< c a b)",
    ] {
        assert_eq!(
            going(&format!("{tasks} {ordering}"), "").unwrap(),
            "feed(rex) feed(tom) feed(kit) = 3"
        );
    }
}

#[test]
fn conditional_effects_read_the_state_before_the_action() {
    let action = "(:action toggle :effect (forall (?p - pet) (and (when (awake ?p) (not (awake ?p))) (when (not (awake ?p)) (awake ?p)))))";
    let after = |goal| {
        plan(&text(action, &format!("(:htn :tasks (toggle)) (:init (awake kit)) (:goal {goal})")))
    };
    assert!(after("(and (awake tom) (awake rex) (not (awake kit)))").is_some());
    assert!(after("(awake kit)").is_none());
}

#[test]
fn with_a_total_cost_an_action_costs_only_what_it_adds() {
    let domain = "(:functions (total-cost) (size ?p - pet) - number)
      (:action walk :parameters (?p - pet) :effect (and (increase (total-cost) (size ?p)) (increase (total-cost) 0.5)))";
    let problem = "(:htn :ordered-tasks (and (feed rex) (walk rex))) (:init (= (total-cost) 0) (= (size rex) 7)) (:metric minimize (total-cost))";
    assert_eq!(plan(&text(domain, problem)).unwrap(), "feed(rex) walk(rex) = 7.5");
    let bare = text(domain, problem).replace("(total-cost)", "total-cost");
    assert_eq!(plan(&bare), plan(&text(domain, problem)));
    assert_eq!(
        plan(&text(&domain.replacen("(total-cost)", "", 1), problem)),
        plan(&text(domain, problem))
    );
}

#[test]
fn the_problems_own_tasks_may_have_variables() {
    let tasks = ":parameters (?a ?b - pet) :ordered-tasks (and (feed ?a) (feed ?b) (post ?a))";
    let with = |rest| plan(&text("", &format!("(:htn {tasks} {rest}"))).unwrap();
    assert_eq!(with(") (:goal (fed kit))"), "feed(rex) feed(kit) post(rex) = 3");
    assert_eq!(with(":constraints (= ?a ?b))"), "feed(rex) feed(rex) post(rex) = 3");
}

#[test]
fn what_is_not_read_is_refused_by_name_and_place() {
    for (declarations, problem, word) in [
        ("(:durative-action a)", "", ":durative-action"),
        ("(:derived (quiet) (fed tom))", "", ":derived"),
        ("(:action a :parameters (?x - (either cat dog)))", "", "either"),
        ("(:action a :precondition (< 1 2))", "", "<"),
        ("(:action a :precondition (preference p (quiet)))", "", "preference"),
        ("(:action a :effect (assign (size) 1))", "", "assign"),
        ("(:action a :effect (oneof (quiet) (fed tom)))", "", "oneof"),
        ("(:method m :task (go) :causal-links ())", "", ":causal-links"),
        ("", "(:constraints (always (quiet)))", ":constraints"),
        ("", "(:init (at 10 (quiet)))", "at"),
    ] {
        let source = text(declarations, &format!("(:htn) {problem}"));
        assert_eq!(mistake(&source), (Mistake::Hddl(Hddl::Unsupported(word.into())), word));
    }
}

#[test]
fn a_mistake_is_named_at_its_place() {
    let unknown = |kind, name: &str, meant: &str| Mistake::Unknown {
        kind,
        name: name.into(),
        suggestion: Some(meant.into()),
    };
    for (declarations, expected, at) in [
        ("(:action a :effect (qiet))", unknown(NameKind::Predicate, "qiet", "quiet"), "qiet"),
        (
            "(:action a :parameters (?pet) :effect (fed ?pt))",
            unknown(NameKind::Variable, "?pt", "?pet"),
            "?pt",
        ),
        (
            "(:action a :effect (fed))",
            Mistake::WrongArity { name: "fed".into(), expected: 1, found: 0 },
            "fed",
        ),
        (
            "(:predicates (Quiet ?p)) (:action a :effect (quiet))",
            Mistake::Duplicate("Quiet".into()),
            "Quiet",
        ),
        ("(:action FEED)", Mistake::Duplicate("FEED".into()), "FEED"),
        (
            "(:action a :parameters (p - pet))",
            Mistake::Unexpected { expected: Expected::Variable, found: Some("p".into()) },
            "p",
        ),
        (
            "(:method m :task (post rex))",
            Mistake::Hddl(Hddl::MethodOfAction("post".into())),
            "post",
        ),
        (
            "(:method m :task (go) :effect (quiet))",
            Mistake::Hddl(Hddl::OnlyActions(":effect".into())),
            ":effect",
        ),
        (
            "(:method m :task (go) :tasks (post tom))",
            Mistake::Hddl(Hddl::NotOfType { name: "tom".into(), kind: "guard".into() }),
            "tom",
        ),
        (
            "(:method m :task (go) :tasks (a (go)) :ordering (< a a))",
            Mistake::Hddl(Hddl::CircularOrdering),
            ":ordering",
        ),
        (
            "(:functions (fuel)) (:action a :effect (increase (fuel) 1))",
            Mistake::Hddl(Hddl::OtherIncrease),
            "increase",
        ),
        (
            "(:functions (fuel)) (:action a :precondition (= (fuel) 1))",
            Mistake::Hddl(Hddl::FunctionOutsideCost("fuel".into())),
            "fuel",
        ),
    ] {
        assert_eq!(mistake(&text(declarations, "(:htn)")), (expected, at));
    }
}

#[test]
fn a_missing_or_extra_bracket_is_found_in_its_own_section() {
    let short = text("(:action a :effect (quiet) (:action b)", "(:htn)");
    let first = read(&short).unwrap_err().remove(0);
    assert_eq!(first.mistake, Mistake::Unclosed("("));
    assert!(short[first.span.start as usize..].starts_with("(:action a"));
    assert_eq!(
        mistake(&text("(:action a)) (:action b)", "(:htn)")).0,
        Mistake::Hddl(Hddl::ClosedEarly(":action".into()))
    );
}

#[test]
fn halves_that_do_not_belong_together_are_told_apart() {
    let (domain, problem) = COURIER.split_at(COURIER.find("(define (problem").unwrap());
    let first = |a, b| {
        let pair = Pair::new(a, b);
        let found = pair.read().unwrap_err().remove(0);
        (found.mistake, pair.locate(found.span).0)
    };
    let pets = format!("(define (domain pets) {WORLD})");
    let other = Hddl::OtherDomain { wanted: "courier".into(), given: "pets".into() };
    assert_eq!(first(problem, &pets), (Mistake::Hddl(other), 0));
    assert_eq!(
        first(domain, domain),
        (Mistake::Hddl(Hddl::SecondDefinition { is_domain: true }), 1)
    );
    assert_eq!(first(domain, "plan Go"), (Mistake::Hddl(Hddl::NotHddl), 1));
    assert_eq!(first(domain, "\u{fffd}\u{fffd}(\0"), (Mistake::Undecodable, 1));
    assert_eq!(first("\u{1b}[32m(define", problem), (Mistake::StrayCharacter('\u{1b}'), 0));
    assert_eq!(mistake(domain).0, Mistake::Hddl(Hddl::MissingProblem));
    assert_eq!(mistake(problem).0, Mistake::Hddl(Hddl::MissingDomain));
    assert!(read_domain(domain).is_ok());
    assert_eq!(
        read(&COURIER.replace("(:domain courier", "(:domain mail")).unwrap().doubts.len(),
        1
    );

    let moved = problem.replace("(deliver map docks)", "").replace("(at map docks)", "");
    assert_eq!(plan(&complete(&moved, COURIER)), plan(&format!("{domain}{moved}")));
    assert_eq!(plan(&complete(domain, problem)), plan(COURIER));
    assert_eq!(complete(&pets, COURIER), pets);
}

#[test]
fn a_misnamed_domain_does_not_hide_the_real_mistake() {
    let misnamed = COURIER.replace("(:domain courier", "(:domain mail");
    for (from, to) in [("(lane gate docks)", "(lnae gate docks)"), (":effect", ":efect")] {
        let source = misnamed.replacen(from, to, 1);
        assert_eq!(mistake(&source), mistake(&COURIER.replacen(from, to, 1)));
    }
}

#[test]
fn a_neighbouring_format_is_named() {
    let pddl = "(define (domain d) (:predicates (p ?x - (either a b))) (:action a :effect (p)))";
    for (source, format) in [
        (
            "; tea\n(defdomain tea ((:operator (!buy ?d) () () ((have ?d))) (:method (enjoy) () ())))",
            Hddl::SHOP,
        ),
        ("(in-package :shop3) (defproblem p tea () ((enjoy)))", Hddl::SHOP),
        ("(define (problem p) (:domain d) (:tasks-goal :tasks (go)))", Hddl::HPDL),
        (pddl, Hddl::PLAIN_PDDL),
        (&format!("{pddl} (define (problem p) (:goal (p)))"), Hddl::PLAIN_PDDL),
        (&pddl.replace("(:action", "(:durative-action"), ":durative-action"),
    ] {
        assert_eq!(mistake(source).0, Mistake::Hddl(Hddl::Unsupported(format.into())), "{source}");
    }
}

#[test]
fn a_name_may_end_in_a_question_mark_or_hold_a_sign() {
    let domain = "(:predicates (up? ?p) (a<b)) (:action a :precondition (and (up? tom) (a<b)))";
    assert_eq!(plan(&text(domain, "(:htn :tasks (a)) (:init (up? tom) (a<b))")).unwrap(), "a = 1");
}

#[test]
fn a_tasks_precondition_holds_where_it_starts_and_its_effect_is_not_applied() {
    let domain = "(:task tend :parameters (?t - pet) :effect (quiet)
        :precondition (and (not (fed ?t)) (exists (?o - dog) (awake ?o))))
      (:method m :parameters (?p - cat ?q - pet) :task (tend ?q) :precondition (awake ?p) :tasks (feed ?q))";
    let with = |tasks, rest: String| {
        plan(&text(domain, &format!("(:htn :ordered-tasks (and {tasks})) {rest}")))
    };
    let awake = "(:init (awake rex) (awake kit))";
    assert_eq!(with("(tend tom)", awake.into()).unwrap(), "feed(tom) = 1");
    assert_eq!(with("(tend tom) (tend tom)", awake.into()), None);
    assert_eq!(with("(tend tom)", "(:init (awake kit))".into()), None);
    assert_eq!(with("(tend tom)", format!("{awake} (:goal (quiet))")), None);
}

#[test]
fn object_is_an_ordinary_type_once_it_has_a_parent() {
    let lifting = |types, kind| {
        plan(&format!(
            "(define (domain d) (:types {types}) (:task take) (:action lift :parameters (?o - object))
               (:method any :parameters (?o - thing) :task (take) :tasks (lift ?o)))
             (define (problem p) (:objects yard - place box - {kind}) (:htn :tasks (take)))"
        ))
    };
    assert_eq!(lifting("object place - thing", "place"), None);
    assert_eq!(lifting("object place - thing crate - object", "crate").unwrap(), "lift(box) = 1");
    assert_eq!(lifting("place - thing thing object - object", "place").unwrap(), "lift(yard) = 1");
}

#[test]
fn limits_hold_just_under_and_refuse_just_over() {
    let nested = |depth| {
        text(
            &format!(
                "(:action a :precondition {}(quiet){})",
                "(or (fed tom) ".repeat(depth),
                ")".repeat(depth)
            ),
            "(:htn :tasks (a))",
        )
    };
    assert_eq!(plan(&nested(MAX_NESTING as usize)), None);
    for depth in [MAX_NESTING as usize + 1, 100_000] {
        assert_eq!(mistake(&nested(depth)).0, Mistake::TooDeep);
    }
    let (domain, problem) = COURIER.split_at(COURIER.find("(define (problem").unwrap());
    let padded = |length: usize| {
        Pair::new(domain, &format!("{problem};{}", "x".repeat(length - problem.len() - 1))).read()
    };
    assert!(padded(MAX_SOURCE).is_ok());
    assert_eq!(padded(MAX_SOURCE + 1).unwrap_err()[0].mistake, Mistake::TooLong(MAX_SOURCE));
    let wide = |count| {
        let variables: Vec<String> = (0..count).map(|index| format!("?v{index}")).collect();
        text(
            &format!("(:action a :precondition (forall ({} - pet) (quiet)))", variables.join(" ")),
            "(:htn)",
        )
    };
    let writing = |count| wide(count).replace(":precondition", ":effect");
    assert!(read(&writing(12)).is_ok() && read(&writing(13)).is_err());
    assert!(read(&wide(14)).is_ok());
    let repeated = |source: String, times| {
        source.replace("(quiet)))", &format!("(and {})))", "(quiet)".repeat(times)))
    };
    assert!(read(&repeated(wide(14), 6)).is_ok() && read(&repeated(wide(14), 7)).is_err());
    assert!(read(&repeated(writing(12), 5)).is_ok() && read(&repeated(writing(12), 6)).is_err());
    assert!(matches!(mistake(&wide(15)).0, Mistake::Hddl(Hddl::TooManyInstances(_))));
}

fn assert_located(source: &str) {
    let in_plan = ipc::read(source).err();
    for error in read(source).err().unwrap_or_default().into_iter().chain(in_plan) {
        assert!(source.get(error.span.range()).is_some(), "{error:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_a_model_or_located_errors(source in "(\\(define ?(\\(domain d\\))?|==>\n)([()\n ;?:-]|root|->|1|\\PC){0,40}") {
        assert_located(&source);
    }

    #[test]
    fn any_reshuffle_of_a_real_file_is_refused_or_can_be_searched(edits in prop::collection::vec((0..2000usize, 0..2000usize), 1..4)) {
        let spaced = COURIER.replace('(', " ( ").replace(')', " ) ");
        let mut words: Vec<&str> = spaced.lines().filter(|line| !line.contains(';')).flat_map(str::split_whitespace).collect();
        for (to, from) in edits {
            let count = words.len();
            words[to % count] = words[from % count];
        }
        let source = words.join(" ");
        assert_located(&source);
        if let Ok(document) = read(&source) {
            let mut search = Search::new(Rc::new(document.problem), document.format.options());
            search.limit_steps(500);
            prop_assert!(search.run(&mut Vec::new()).is_ok());
        }
    }
}

#[test]
fn interleaved_walks_that_go_in_circles_end_without_deeper_passes() {
    let source = COURIER.replace("(lane gate docks)", "").replace(":htn :ordered-", ":htn :");
    let options = Options { restart: false, max_nesting: 1, ..Options::pruning() };
    let mut search = Search::new(Rc::new(read(&source).unwrap().problem), options);
    assert_eq!(search.run(&mut ()), &Ok(Outcome::NoPlan));
}

#[test]
fn looking_ahead_does_not_rule_out_a_plan_that_needs_interleaving() {
    let domain = "(:action wake :precondition (fed tom) :effect (awake tom)) (:action hush :effect (not (quiet)))
      (:action play :precondition (awake tom)) (:action shout :precondition (not (quiet)))";
    let with = |method, other| {
        let method = format!("{domain} (:method m :task (go) {method})");
        plan(&text(&method, &format!("(:htn :tasks (and (go) ({other}))) (:init (quiet))")))
    };
    assert_eq!(
        with(":ordered-tasks (and (feed tom) (play))", "wake").unwrap(),
        "feed(tom) wake play = 3"
    );
    assert_eq!(with(":precondition (quiet) :tasks (shout)", "hush").unwrap(), "hush shout = 2");
}

#[test]
fn left_recursion_that_leads_nowhere_comes_to_an_end() {
    let domain = "(:task reach :parameters (?p - pet))
      (:action pass :parameters (?a ?b - pet) :precondition (and (awake ?a) (likes ?a ?b)) :effect (and (not (awake ?a)) (awake ?b)))
      (:method via :parameters (?a ?b - pet) :task (reach ?b) :ordered-tasks (and (reach ?a) (pass ?a ?b)))
      (:method there :parameters (?p - pet) :task (reach ?p) :precondition (awake ?p))";
    let problem = "(:htn :tasks (reach kit)) (:init (awake tom) (likes kit rex) (likes rex kit) (likes kit kit) (likes rex rex))";
    assert_eq!(plan(&text(domain, problem)), None);

    // Only the state that the reader made has the route finder attached. With a copy of its facts
    // alone, the search cannot prove that there is no plan, and stops at a limit.
    let mut problem = read(&text(domain, problem)).unwrap().problem;
    let read_state = std::mem::replace(&mut problem.start, State::new(&problem.domain));
    read_state.facts().for_each(|(fact, value)| _ = problem.start.set(fact, value));
    let mut search = Search::new(Rc::new(problem), Options::pruning());
    search.limit_steps(100_000);
    assert!(matches!(search.run(&mut ()), Ok(Outcome::Limit(Limit::Nesting(_)))));
}
