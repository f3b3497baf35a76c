//! The search against a naive enumeration of every decomposition, on small random domains.

use std::{collections::BTreeSet, fmt::Write, rc::Rc};

use planscope_htn::{
    Call, Diagnosis, Expr, Kind, Network, NodeId, Number, Options, Outcome, Plan, Problem, Search,
    State, Strategy as SearchStrategy, TaskRef, Value,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

const TASKS: usize = 3;
const CONDITIONS: [&str; 10] =
    ["true", "true", "true", "a", "not a", "b or n > 1", "n < 2", "n >= 1", "lit(p)", "not lit(p)"];
const EFFECTS: [&str; 8] = [
    "a = true",
    "a = false",
    "b = not b",
    "n = 2 - n",
    "n = 1",
    "lit(p) = true",
    "lit(p) = false",
    "a = b, b = a",
];

#[derive(Clone, Copy)]
struct Shape {
    recursive: bool,
    unordered: bool,
}

fn source(shape: Shape) -> impl Strategy<Value = String> {
    let action = (select(&CONDITIONS), select(&EFFECTS), 0..4);
    let subtask = (0..7usize, select(&["p", "p", "x", "y"]));
    let method = (select(&CONDITIONS), any::<bool>(), 0..3, vec(subtask, 0..3));
    (vec(action, 4), vec(vec(method, 1..3), TASKS), select(&CONDITIONS[..8]), any::<[bool; 2]>()).prop_map(move |(actions, tasks, goal, [a, b])| {
        let mut text = format!("type P {{ x, y }} state {{ a = {a}, b = {b}, n = 0, lit(P) = false }}\nplan T0(x), T2(y) goal {goal}\n");
        for (index, (needs, sets, cost)) in actions.iter().enumerate() {
            writeln!(text, "action A{index}(p: P) costs {cost} {{ needs {needs} sets {sets} }}").unwrap();
        }
        for (index, methods) in tasks.iter().enumerate() {
            writeln!(text, "task T{index}(p: P) {{").unwrap();
            for (number, (when, free, order, subtasks)) in methods.iter().enumerate() {
                let call = |&(pick, arg): &(usize, &str)| match pick.checked_sub(4) {
                    Some(task) if shape.recursive || task > index => format!("T{task}({arg})"),
                    _ => format!("A{}({arg})", pick % 4),
                };
                let calls = subtasks.iter().map(call).collect::<Vec<_>>().join(", ");
                let order = if shape.unordered && *order == 0 { "unordered" } else { "ordered" };
                let rest = format!("when {when} {{ {order} {{ {calls} }} }}");
                let rest = if *free { format!("(q: P) {}", rest.replace("(p)", "(q)")) } else { rest };
                writeln!(text, "  method m{number}{}{rest}", if *free { "" } else { " " }).unwrap();
            }
            text.push_str("}\n");
        }
        text
    })
}

/// A task that is still to do, with the labels of the tasks that must come before it. A label is
/// the path of subtask positions that leads to a task.
#[derive(Clone)]
struct Pending {
    label: Vec<u32>,
    call: Call,
    after: Vec<Vec<u32>>,
}

fn instantiate(network: &Network, parent: &[u32], state: &State, locals: &[Value]) -> Vec<Pending> {
    let label = |position: u32| [parent, &[position]].concat();
    let mut pending: Vec<Pending> = Vec::new();
    for (position, subtask) in (0..).zip(&network.subtasks) {
        let args = subtask.args.iter().map(|arg| arg.value(state, locals).unwrap()).collect();
        let earlier = (0..position)
            .filter(|&other| network.subtasks[other as usize].before.contains(&position));
        let after = earlier
            .flat_map(|other| pending[other as usize].after.iter().cloned().chain([label(other)]))
            .collect();
        pending.push(Pending {
            label: label(position),
            call: Call { task: subtask.task, args },
            after,
        });
    }
    pending
}

fn all_hold(clauses: &[Expr], state: &State, locals: &[Value]) -> bool {
    clauses.iter().all(|clause| clause.holds(state, locals).unwrap())
}

/// The least cost of any plan that needs at most `fuel` decompositions.
fn least_cost(problem: &Problem, state: &State, pending: &[Pending], fuel: u32) -> Option<Number> {
    if pending.is_empty() {
        return all_hold(&problem.goal, state, &[]).then_some(Number::ZERO);
    }
    let mut costs = BTreeSet::new();
    for (index, next) in pending.iter().enumerate() {
        if next
            .after
            .iter()
            .any(|earlier| pending.iter().any(|other| other.label.starts_with(earlier)))
        {
            continue;
        }
        let others = [&pending[..index], &pending[index + 1..]].concat();
        match next.call.task {
            TaskRef::Action(id) if all_hold(&problem.domain[id].needs, state, &next.call.args) => {
                let (action, mut after) = (&problem.domain[id], state.clone());
                action.apply(&mut after, &next.call.args, &mut Vec::new()).unwrap();
                let own = action.cost_in(state, &next.call.args).unwrap();
                costs.extend(
                    least_cost(problem, &after, &others, fuel)
                        .and_then(|rest| rest.checked_add(own)),
                );
            }
            TaskRef::Compound(id) if fuel > 0 => {
                for method in problem.domain[id].methods.iter().map(|&id| &problem.domain[id]) {
                    let objects = problem
                        .domain
                        .objects_of(method.free.first().map_or(Kind::Bool, |free| free.kind));
                    let bindings = objects
                        .iter()
                        .map(|&object| vec![Value::Object(object)])
                        .chain(method.free.is_empty().then(Vec::new));
                    for locals in bindings.map(|bound| [next.call.args.clone(), bound].concat()) {
                        if all_hold(&method.when, state, &locals) {
                            let pending = [
                                others.clone(),
                                instantiate(&method.network, &next.label, state, &locals),
                            ]
                            .concat();
                            costs.extend(least_cost(problem, state, &pending, fuel - 1));
                        }
                    }
                }
            }
            _ => {}
        }
    }
    costs.first().copied()
}

/// Asserts that the plan's actions can be done from the start, and are the leaves of a tree that
/// the methods allow.
fn assert_sound(problem: &Problem, plan: &Plan) {
    let (mut state, mut cost) = (problem.start.clone(), Number::ZERO);
    for call in plan.calls() {
        let TaskRef::Action(id) = call.task else { panic!("a compound task in the plan") };
        assert!(all_hold(&problem.domain[id].needs, &state, &call.args));
        cost = cost.checked_add(problem.domain[id].cost_in(&state, &call.args).unwrap()).unwrap();
        problem.domain[id].apply(&mut state, &call.args, &mut Vec::new()).unwrap();
    }
    assert!(all_hold(&problem.goal, &state, &[]));
    assert_eq!(cost, plan.cost);
    assert_eq!(times_under(problem, plan, None, &problem.network, &[]).len(), plan.actions.len());
}

/// The positions in the plan of the actions below `parent`.
fn times_under(
    problem: &Problem,
    plan: &Plan,
    parent: Option<NodeId>,
    network: &Network,
    locals: &[Value],
) -> Vec<usize> {
    let children: Vec<NodeId> =
        plan.nodes().filter(|node| node.parent == parent).map(|node| node.id).collect();
    let expected = instantiate(network, &[], &problem.start, locals);
    assert!(
        children
            .iter()
            .map(|&id| plan.node(id).call())
            .eq(expected.iter().map(|pending| pending.call.clone()))
    );
    let times: Vec<Vec<usize>> = (children.iter())
        .map(|&id| match plan.node(id).method {
            Some((method, bound)) => {
                assert_eq!(TaskRef::Compound(problem.domain[method].task), plan.node(id).task);
                times_under(
                    problem,
                    plan,
                    Some(id),
                    &problem.domain[method].network,
                    &[plan.node(id).args, bound].concat(),
                )
            }
            None => vec![plan.actions.iter().position(|&action| action == id).unwrap()],
        })
        .collect();
    for (later, pending) in times.iter().zip(&expected) {
        for earlier in pending.after.iter().flat_map(|label| &times[label[0] as usize]) {
            assert!(later.iter().all(|time| earlier < time));
        }
    }
    times.concat()
}

fn check(source: &str, fuel: u32, exhaustive: bool) {
    let problem = Rc::new(planscope_formats::htn::read(source).unwrap().problem);
    let least = least_cost(
        &problem,
        &problem.start,
        &instantiate(&problem.network, &[], &problem.start, &[]),
        fuel,
    );
    let ways =
        [Options::default(), Options { remember: true, ..Options::default() }, Options::pruning()];
    for (strategy, way) in
        SearchStrategy::ALL.into_iter().flat_map(|strategy| ways.clone().map(|way| (strategy, way)))
    {
        let max_steps = (!exhaustive).then_some(20_000);
        let fresh = Search::new(
            Rc::clone(&problem),
            Options { strategy, max_steps, max_nesting: 3, ..way },
        );
        let mut search = fresh.clone();
        match search.run(&mut ()).clone().unwrap() {
            Outcome::Plan(plan) => {
                assert_sound(&problem, &plan);
                assert!(least.is_some() || !exhaustive);
                if strategy == SearchStrategy::Cheapest && plan.unproven.is_none() {
                    assert!(
                        least.is_none_or(|least| plan.cost <= least),
                        "{least:?} beats {plan:?}"
                    );
                }
                assert!(!exhaustive || plan.unproven.is_none());
            }
            Outcome::NoPlan => {
                assert_eq!(least, None, "{:?}", search.options());
                assert!(Diagnosis::replay(fresh, search.dead_end().unwrap()).is_some());
            }
            Outcome::Limit(limit) => {
                assert!(!exhaustive || strategy == SearchStrategy::FirstMethod, "{limit:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn on_acyclic_domains_the_search_agrees_with_enumeration(source in source(Shape { recursive: false, unordered: false })) {
        check(&source, u32::MAX, true);
    }

    #[test]
    fn and_with_partial_order(source in source(Shape { recursive: false, unordered: true })) {
        check(&source, u32::MAX, true);
    }

    #[test]
    fn on_recursive_domains_no_plan_is_never_claimed_wrongly(source in source(Shape { recursive: true, unordered: true })) {
        check(&source, 6, false);
    }
}
