//! Faults that other planners have shipped, each with its right result.

use std::rc::Rc;

use planscope_formats::{Notation, htn::read};
use planscope_htn::{Diagnosis, Event, Fault, Obstacle, Options, Outcome, Prune, Search, Strategy};

fn search(source: &str, options: Options) -> Search {
    Search::new(Rc::new(read(source).unwrap().problem), options)
}

fn using(strategy: Strategy) -> Options {
    Options { strategy, ..Options::default() }
}

fn outcome(source: &str, options: Options) -> String {
    let mut search = search(source, options);
    let problem = Rc::clone(search.problem());
    match search.run(&mut ()) {
        Ok(Outcome::Plan(plan)) => {
            let calls: Vec<_> =
                plan.calls().map(|call| Notation::new(&problem.domain).call(&call)).collect();
            format!("[{}] costs {}", calls.join(", "), plan.cost)
        }
        other => format!("{other:?}"),
    }
}

fn plan(source: &str) -> String {
    outcome(source, Options::default())
}

fn events(source: &str, options: Options) -> Vec<Event> {
    let mut events = Vec::new();
    search(source, options).run(&mut events);
    events
}

const TAXI: &str = "state { cash = true }
    task Errand { method only { Go, Buy } }
    task Go { method taxi { Ride } method walk { Walk } }
    action Ride { sets cash = false }
    action Walk costs 3
    action Buy { needs cash }
    plan Errand";

#[test]
fn backtracking_finds_the_plan_that_first_method_misses() {
    assert_eq!(plan(TAXI), "[Walk, Buy] costs 4");
    assert_eq!(outcome(TAXI, using(Strategy::FirstMethod)), "Ok(Limit(UntriedMethods))");
}

#[test]
fn a_failed_method_leaves_no_effects_and_no_tasks_behind() {
    let source = "state { a = 1, b = 1 }
        task T { method bad { SetA, SetB, Fail, Never } method good when a == 1 and b == 1 { Good } }
        action SetA { sets a = 2 } action SetB { sets b = 2 } action Fail { needs false }
        action Never action Good action After
        plan T, After";
    for strategy in Strategy::ALL {
        assert_eq!(outcome(source, using(strategy)), "[Good, After] costs 2");
    }
    assert_eq!(
        outcome(source, Options { rollback: false, ..Options::default() }),
        "Ok(Limit(NoRollback(MethodId(0))))"
    );
}

#[test]
fn of_three_methods_that_apply_only_the_first_is_used() {
    let source =
        "task T { method a { A } method b { B } method c { B } } action A costs 9 action B plan T";
    assert_eq!(plan(source), "[A] costs 9");
    assert_eq!(
        events(source, Options::default())
            .iter()
            .filter(|event| matches!(event, Event::Choose { .. }))
            .count(),
        1
    );
    assert_eq!(outcome(source, using(Strategy::Cheapest)), "[B] costs 1");
}

#[test]
fn an_action_that_changes_nothing_stays_in_the_plan() {
    assert_eq!(
        plan("state { x = 1 } action Wait { sets x = 1 } plan Wait, Wait"),
        "[Wait, Wait] costs 2"
    );
}

#[test]
fn a_method_without_subtasks_gives_the_empty_plan() {
    assert_eq!(plan("task T { method nothing {} } plan T"), "[] costs 0");
}

#[test]
fn recursion_ends_in_any_order_of_objects() {
    for places in ["a, b, c", "c, b, a", "b, c, a"] {
        let domain = |body: &str, road: bool| {
            format!(
                "type P {{ {places} }} state {{ at: P = a, road(P, P) = false, road(a, b) = true, road(b, a) = true, road(b, c) = {road} }}
                action Go(to: P) {{ needs road(at, to) sets at = to }}
                task Act {{ method more(to: P) {{ {body} }} method stop {{}} }}
                plan Act goal at == c"
            )
        };
        assert_eq!(plan(&domain("Go(to), Act", false)), "Ok(NoPlan)");
        assert_eq!(plan(&domain("Go(to), Act", true)), "[Go(b), Go(c)] costs 2");
        assert_eq!(plan(&domain("Act, Go(to)", true)), "[Go(b), Go(c)] costs 2");
        let shallow = Options { max_nesting: 6, ..Options::default() };
        assert_eq!(outcome(&domain("Act, Go(to)", false), shallow), "Ok(Limit(Nesting(6)))");
    }
    let hopeless = "state { x = false } action A task Act { method more { Act, A } method stop {} } plan Act goal x";
    assert_eq!(plan(hopeless), "Ok(Limit(Nesting(32)))");
}

#[test]
fn a_limit_that_falls_mid_plan_gives_no_partial_plan() {
    assert_eq!(
        outcome(TAXI, Options { max_steps: Some(5), ..Options::default() }),
        "Ok(Limit(Steps(5)))"
    );
    assert_eq!(
        outcome(TAXI, Options { max_depth: Some(1), ..Options::default() }),
        "Ok(Limit(Depth(1)))"
    );
    let endless = "state { n = 0 } action Up { sets n += 1 } task T { method on { Up, T } } plan T";
    assert_eq!(
        outcome(endless, Options { max_memory: 1 << 20, ..Options::default() }),
        "Ok(Limit(Memory(1048576)))"
    );
}

#[test]
fn search_goes_on_until_the_goal_holds() {
    let source = "state { x = 0 } action Set(n: number) { sets x = n } task T { method one { Set(1) } method two { Set(2) } } plan T";
    assert_eq!(plan(&format!("{source} goal x == 2")), "[Set(2)] costs 1");
    assert_eq!(plan(&format!("{source} goal x == 3")), "Ok(NoPlan)");
}

#[test]
fn a_fact_that_is_deleted_and_added_holds() {
    for effects in ["x = false, x = true", "x = true, x = false"] {
        assert_eq!(
            plan(&format!("state {{ x = false }} action A {{ sets {effects} }} plan A goal x")),
            "[A] costs 1"
        );
    }
}

#[test]
fn whole_numbers_compare_with_decimals() {
    assert_eq!(
        plan("state { distance = 18 } action A costs 0.1 { needs distance > 1.5 } plan A, A, A"),
        "[A, A, A] costs 0.3"
    );
}

#[test]
fn arithmetic_without_an_answer_is_an_error() {
    let run = |effect: &str| {
        search(
            &format!("state {{ x = 9000000 }} action A {{ sets {effect} }} plan A"),
            Options::default(),
        )
        .run(&mut ())
        .clone()
    };
    assert_eq!(run("x = x * x"), Err(Fault::Overflow));
    assert_eq!(run("x = 1 / (x - x)"), Err(Fault::DivisionByZero));
}

#[test]
fn unordered_tasks_really_interleave() {
    let source = "state { n = 0 }
        action At(step: number) { needs n == step sets n += 1 }
        task Odd { method m { At(1), At(3) } } task Even { method m { At(0), At(2) } }
        plan unordered { Odd, Even }";
    assert_eq!(plan(source), "[At(0), At(1), At(2), At(3)] costs 4");
    assert_eq!(
        outcome(source, Options { interleave: false, ..Options::default() }),
        "Ok(Limit(UntriedOrders))"
    );
}

#[test]
fn remembering_failures_skips_work_and_keeps_the_result() {
    let source = "task Two { method a {} method b {} } action Fail { needs false } plan Two, Two, Two, Two, Two, Two, Fail";
    let remember = Options { remember: true, ..Options::default() };
    let (plain, remembered) =
        (events(source, Options::default()), events(source, remember.clone()));
    assert!(
        remembered
            .iter()
            .any(|event| matches!(event, Event::Prune { reason: Prune::Remembered, .. }))
    );
    assert!(remembered.len() * 5 < plain.len());
    assert_eq!(outcome(source, remember), "Ok(NoPlan)");
}

#[test]
fn the_diagnosis_names_each_method_and_the_clause_that_it_lacked() {
    let source = "state { ammo = 1, distance = 18 }
        action Fire { sets ammo -= 1 }
        task Attack { method ranged when distance > 0 and ammo > 0 { Fire } method melee when distance < 2 {} }
        plan Fire, Attack";
    let fresh = search(source, Options::default());
    let mut ended = fresh.clone();
    ended.run(&mut ());
    let diagnosis = Diagnosis::replay(fresh, ended.dead_end().unwrap()).unwrap();
    let notation = Notation::new(&ended.problem().domain);
    let lacked: Vec<_> = (diagnosis.attempts.iter())
        .map(|attempt| match &attempt.obstacle {
            Obstacle::Condition(Some(check)) => format!(
                "{} with {}",
                notation.expr(&check.clause),
                notation.value(check.readings[0].1)
            ),
            other => format!("{other:?}"),
        })
        .collect();
    assert_eq!(notation.call(&diagnosis.task.unwrap()), "Attack");
    assert_eq!(lacked, ["ammo > 0 with 0", "distance < 2 with 18"]);
    assert_eq!(diagnosis.state.version(), 1);
}

#[test]
fn a_hundred_thousand_levels_need_no_call_stack() {
    let source = "state { n = 0 } action Up { sets n += 1 } action Down
        task Climb { method top when n == 100000 {} method on { Up, Climb, Down } } plan Climb";
    let on_small_stack =
        std::thread::Builder::new().stack_size(128 << 10).spawn(|| {
            match search(source, Options::default()).run(&mut ()) {
                Ok(Outcome::Plan(plan)) => plan.actions.len(),
                other => panic!("{other:?}"),
            }
        });
    assert_eq!(on_small_stack.unwrap().join().unwrap(), 200_000);
}

#[test]
fn skipping_stops_at_the_same_places_as_stepping() {
    let source = "type Room { a, b, c, d, e } state { lit(Room) = false }
        task Patrol { method visit(r: Room, s: Room) when r != s, not lit(s) { Light(s), Patrol } method rest {} }
        action Light(r: Room) { sets lit(r) = true } plan Patrol";
    let all = events(source, Options::default());
    for skipped in 0..all.len() {
        let (mut search, mut rest) = (search(source, Options::default()), Vec::new());
        assert_eq!(search.skip(skipped as u64), skipped as u64);
        search.run(&mut rest);
        assert_eq!(rest, all[skipped..]);
    }
}

#[test]
fn a_wide_effect_stops_at_the_limit_on_memory_before_it_is_applied() {
    let objects: Vec<String> = (0..100).map(|index| format!("o{index}")).collect();
    let source = format!(
        "(define (domain d) (:predicates (q ?a ?b)) (:action all :effect (forall (?a ?b) (q ?a ?b))))
         (define (problem p) (:objects {}) (:htn :tasks (all)))",
        objects.join(" ")
    );
    let problem = Rc::new(planscope_formats::read(&source).unwrap().problem);
    let mut search = Search::new(problem, Options { max_memory: 1 << 20, ..Options::default() });
    assert_eq!(search.run(&mut ()), &Ok(Outcome::Limit(planscope_htn::Limit::Memory(1 << 20))));
    assert_eq!(search.state().facts().count(), 0);
}
