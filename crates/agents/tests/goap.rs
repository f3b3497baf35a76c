//! A* against the cases that trip other GOAP planners, and against exhaustive search.

use std::{collections::BTreeMap, fmt::Write};

use planscope_agents::{Exploration, Route, explore, first_flaw};
use planscope_formats::{Notation, htn::read};
use planscope_htn::{Expr, Number, Problem, State};
use planscope_mcts::Random;

fn solve(source: &str) -> (Problem, Exploration) {
    let problem = read(&format!("{source}\naction Idle plan Idle")).unwrap().problem;
    let found = explore(&problem.domain, &problem.start, &problem.goal, 10_000).unwrap();
    (problem, found)
}

#[test]
fn it_earns_again_what_it_had_to_spend() {
    let (problem, found) = solve(
        "state { money = 0, item = false } goal money >= 5 and item
        action Mine { needs money < 5 sets money += 5 } action Buy { needs money >= 5 sets money -= 5, item = true }",
    );
    let Route::Found(plan) = found.route else { panic!("{found:?}") };
    assert_eq!(
        plan.iter().map(|call| Notation::new(&problem.domain).call(call)).collect::<Vec<_>>(),
        ["Mine", "Buy", "Mine"]
    );
}

#[test]
fn with_no_plan_it_lists_what_stays_unmet() {
    let (problem, found) = solve(
        "state { fed = false, rich = false, key = false } goal fed and rich and key action Eat { sets fed = true }",
    );
    let Route::None(unmet) = found.route else { panic!("{found:?}") };
    assert_eq!(
        unmet
            .iter()
            .map(|check| Notation::new(&problem.domain).expr(&check.clause))
            .collect::<Vec<_>>(),
        ["rich", "key"]
    );
}

#[test]
fn endless_states_are_a_limit_and_not_no_plan() {
    assert_eq!(
        solve("state { n = 0 } goal n < 0 action Add { sets n += 1 }").1.route,
        Route::Limit
    );
}

/// Relaxes every action in every state until nothing improves.
fn least_cost(problem: &Problem) -> Option<Number> {
    let key = |state: &State| state.facts().collect::<Vec<_>>();
    let (mut best, mut pending) = (BTreeMap::new(), vec![(problem.start.clone(), Number::ZERO)]);
    while let Some((state, cost)) = pending.pop() {
        if best.get(&key(&state)).is_some_and(|&(known, _)| known <= cost) {
            continue;
        }
        best.insert(key(&state), (cost, Expr::first_unmet(&problem.goal, &state, &[]) == Ok(None)));
        for action in problem
            .domain
            .actions
            .iter()
            .filter(|action| Expr::first_unmet(&action.needs, &state, &[]) == Ok(None))
        {
            let mut next = state.clone();
            action.apply(&mut next, &[], &mut Vec::new()).unwrap();
            pending.push((next, cost.checked_add(action.cost_in(&state, &[]).unwrap()).unwrap()));
        }
    }
    best.into_values().filter(|(_, reached)| *reached).map(|(cost, _)| cost).min()
}

#[test]
fn its_cost_is_the_least_on_random_domains() {
    const CLAUSES: [&str; 8] = ["true", "a", "b", "c", "not a", "n > 1", "n == 1", "b or c"];
    const EFFECTS: [&str; 8] = [
        "a = true",
        "b = true",
        "c = not c",
        "a = false",
        "n = 2 - n",
        "n = 1",
        "b = a",
        "c = true, a = false",
    ];
    const COSTS: [&str; 5] = ["0", "1", "2", "5", "n + 1"];
    let mut solved = 0;
    for seed in 0..500 {
        let mut random = Random::new(seed);
        let mut pick = |from: &[&'static str]| from[random.below(from.len() as u32) as usize];
        let mut source = format!(
            "state {{ a = false, b = false, c = false, n = 0 }} goal {}, {}\n",
            pick(&CLAUSES[1..]),
            pick(&CLAUSES)
        );
        for index in 0..8 {
            writeln!(
                source,
                "action A{index} costs {} {{ needs {} sets {} }}",
                pick(&COSTS),
                pick(&CLAUSES),
                pick(&EFFECTS)
            )
            .unwrap();
        }
        let (problem, found) = solve(&source);
        let plan = if let Route::Found(plan) = &found.route { Some(plan) } else { None };
        assert_eq!(plan.map(|_| found.cost), least_cost(&problem), "{source}");
        assert!(
            plan.is_none_or(|plan| first_flaw(&problem.domain, &problem.start, plan) == Ok(None))
        );
        solved += usize::from(plan.is_some_and(|plan| plan.len() > 1));
    }
    assert!(solved > 100, "{solved}");
}
