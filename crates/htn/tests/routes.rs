//! Problems whose methods give no guidance get short plans, in few steps.

use std::{fmt::Write, rc::Rc};

use planscope_htn::{Event, Options, Outcome, Search, Strategy};

/// To reach a stop, reach any other and ride on, twice over. Nothing binds those stops in advance.
const TRAM: &str = "(define (domain tram) (:predicates (at ?s) (link ?a ?b))
  (:task reach :parameters (?to))
  (:method via :parameters (?to ?a ?b ?c) :task (reach ?to)
    :ordered-tasks (and (reach ?a) (ride ?a ?b) (reach ?c) (ride ?c ?to)))
  (:method stay :parameters (?to) :task (reach ?to) :precondition (at ?to) :tasks ())
  (:action ride :parameters (?a ?b) :precondition (and (at ?a) (link ?a ?b))
    :effect (and (not (at ?a)) (at ?b))))";

/// To reach a cell, take any step and try again.
const WALK: &str = "(define (domain walk) (:predicates (at ?s) (link ?a ?b))
  (:task reach :parameters (?to))
  (:method stay :parameters (?to) :task (reach ?to) :precondition (at ?to) :tasks ())
  (:method on :parameters (?to ?a ?b) :task (reach ?to) :ordered-tasks (and (step ?a ?b) (reach ?to)))
  (:action step :parameters (?a ?b) :precondition (and (at ?a) (link ?a ?b))
    :effect (and (not (at ?a)) (at ?b))))";

/// From one corner of a grid to the cell `to`. Cells are numbered row by row.
fn grid(domain: &str, [width, height]: [usize; 2], to: usize, mut options: Options) -> Search {
    options.max_steps = Some(300_000);
    let (mut cells, mut links) = (String::new(), String::new());
    for cell in 0..width * height {
        write!(cells, " c{cell}").unwrap();
        let right = Some(cell + 1).filter(|next| next % width != 0);
        for next in right.into_iter().chain(Some(cell + width).filter(|&own| own < width * height))
        {
            write!(links, "(link c{cell} c{next}) (link c{next} c{cell})").unwrap();
        }
    }
    let problem = format!("(:objects {cells}) (:htn :tasks (reach c{to})) (:init (at c0) {links})");
    let document = planscope_formats::read(&format!("{domain} (define (problem p) {problem})"));
    Search::new(Rc::new(document.unwrap().problem), options)
}

fn length(mut search: Search) -> Option<usize> {
    match search.run(&mut ()).as_ref().unwrap() {
        Outcome::Plan(plan) => Some(plan.actions.len()),
        Outcome::NoPlan => None,
        Outcome::Limit(limit) => panic!("{limit:?}"),
    }
}

#[test]
fn open_recursion_is_not_exponential() {
    for stops in [9, 41] {
        assert_eq!(length(grid(TRAM, [stops, 1], stops - 1, Options::pruning())), Some(stops - 1));
    }
}

#[test]
fn open_recursion_with_no_plan_is_shown_to_have_none() {
    // Rides come in pairs, so no odd stop can be reached.
    let mut search = grid(TRAM, [20, 1], 19, Options::pruning());
    assert_eq!(search.run(&mut ()), &Ok(Outcome::NoPlan));
    assert!(search.diagnosis().is_some());
}

#[test]
fn a_plan_that_wanders_gives_way_to_a_short_one() {
    for side in [5, 30] {
        let walk = |options| length(grid(WALK, [side, side], side * (side - 1), options));
        let unaided = walk(Options { restart: false, ..Options::pruning() });
        assert!(unaided > Some(3 * side), "{unaided:?}");
        assert_eq!(walk(Options::pruning()), Some(side - 1));
    }
}

#[test]
fn a_search_that_is_stopped_while_shortening_keeps_its_first_plan() {
    let (mut search, mut event) = (grid(WALK, [30, 30], 870, Options::pruning()), None);
    while !matches!(event, Some(Event::Improve { .. } | Event::Restart { .. })) {
        assert!(search.step(&mut event));
    }
    search.limit_steps(search.steps() + 1);
    assert!(length(search) > Some(100));
}

#[test]
fn the_cheapest_search_can_start_from_a_route() {
    let options = Options { strategy: Strategy::Cheapest, ..Options::pruning() };
    assert_eq!(length(grid(TRAM, [9, 1], 8, options)), Some(8));
}

#[test]
fn a_route_never_goes_past_the_limit_on_depth() {
    let mut search = grid(TRAM, [9, 1], 8, Options { max_depth: Some(2), ..Options::pruning() });
    assert!(matches!(search.run(&mut ()), Ok(Outcome::Limit(_))));
}

#[test]
fn copies_and_silent_runs_take_the_same_steps() {
    let fresh = grid(TRAM, [9, 1], 8, Options::pruning());
    let (mut first, mut again, mut silent) = (fresh.clone(), fresh.clone(), fresh.restarted());
    let (mut events, mut replayed) = (Vec::new(), Vec::new());
    first.run(&mut events);
    again.run(&mut replayed);
    assert!(first.is_following_route() && events == replayed);
    assert_eq!(silent.run(&mut ()), first.result().unwrap());
    assert_eq!(silent.steps(), events.len() as u64);
}
