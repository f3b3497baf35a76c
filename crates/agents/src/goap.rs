//! Goal-oriented action planning: A* over states, with the domain's actions and none of its methods.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

use planscope_htn::{ActionId, Call, Check, Domain, Expr, Fault, Number, State, TaskRef, Value};

/// How many states from the open list a result keeps, for a figure to show.
const SHOWN: usize = 4;

/// How a search for a goal ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The cheapest actions that reach the goal, in order.
    Found(Vec<Call>),
    /// Every reachable state was tried. These are the goal's clauses that are unmet in the state
    /// that came closest.
    None(Vec<Check>),
    /// It reached its limit on states, so a route may exist.
    Limit,
}

/// A state on the open list. Its f is `g + h`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frontier {
    /// The last action on the way to it. `None` for the starting state.
    pub by: Option<Call>,
    /// The cost of getting to it.
    pub g: Number,
    /// A lower bound on the cost from there to the goal.
    pub h: Number,
}

/// The result of [`explore`].
#[derive(Clone, Debug)]
pub struct Exploration {
    /// The actions, or why there are none.
    pub route: Route,
    /// The route's cost, if one was found.
    pub cost: Number,
    /// The best of the open list as the search ended, led by the goal if it was reached.
    pub open: Vec<Frontier>,
    /// How many times an action was tested against a state.
    pub tested: u64,
}

struct Node {
    state: State,
    parent: usize,
    frontier: Frontier,
}

/// Every action with every choice of objects.
fn ground(domain: &Domain) -> Vec<(ActionId, Vec<Value>)> {
    let mut calls = Vec::new();
    for (id, action) in (0..).map(ActionId).zip(&domain.actions) {
        let mut lists = vec![Vec::new()];
        for parameter in &action.parameters {
            let objects = domain.objects_of(parameter.kind).iter().copied().map(Value::Object);
            let longer =
                |args: Vec<_>| objects.clone().map(move |own| [&args[..], &[own]].concat());
            lists = lists.into_iter().flat_map(longer).collect();
        }
        calls.extend(lists.into_iter().map(|args| (id, args)));
    }
    calls
}

/// A lower bound on the cost of making a clause true: that of the cheapest action that writes a
/// variable which it reads. The largest such bound among the unmet clauses is the heuristic of A*.
fn least_to_change(domain: &Domain, clause: &Expr) -> Number {
    let mut read = Vec::new();
    clause.visit(&mut |part| {
        if let Expr::Read(place) = part {
            read.push(place.variable);
        }
    });
    let writers = domain
        .actions
        .iter()
        .filter(|action| action.effects.iter().any(|effect| read.contains(&effect.place.variable)));
    let floor = |cost: &Expr| {
        if let Expr::Value(Value::Number(cost)) = cost { *cost } else { Number::ZERO }
    };
    writers.map(|action| floor(&action.cost)).min().unwrap_or(Number::ZERO)
}

/// The cheapest actions that make `goal` hold. It gives up after reaching `max_states`.
pub fn explore(
    domain: &Domain,
    start: &State,
    goal: &[Expr],
    max_states: usize,
) -> Result<Exploration, Fault> {
    let actions = ground(domain);
    let least_costs: Vec<_> = goal.iter().map(|clause| least_to_change(domain, clause)).collect();
    let unmet = |state: &State| -> Vec<usize> {
        (0..goal.len()).filter(|&index| goal[index].holds(state, &[]) != Ok(true)).collect()
    };
    let estimate = |state: &State| {
        unmet(state).into_iter().map(|index| least_costs[index]).max().unwrap_or(Number::ZERO)
    };
    let key = |state: &State| state.facts().collect::<Vec<_>>();

    let first = Frontier { by: None, g: Number::ZERO, h: estimate(start) };
    let (mut open, mut tested) = (BinaryHeap::from([Reverse((first.h, first.h, 0))]), 0);
    let mut nodes = vec![Node { state: start.clone(), parent: 0, frontier: first }];
    let mut cheapest = BTreeMap::from([(key(start), Number::ZERO)]);
    let route = loop {
        let Some(&Reverse((.., index))) = open.peek() else {
            let states = nodes.iter().map(|node| &node.state);
            let closest = states.min_by_key(|state| unmet(state).len()).unwrap_or(start);
            let checks = unmet(closest).into_iter().map(|clause| goal[clause].check(closest, &[]));
            break Route::None(checks.collect());
        };
        let (state, g) = (nodes[index].state.clone(), nodes[index].frontier.g);
        if unmet(&state).is_empty() {
            let way = std::iter::successors(Some(&nodes[index]), |node| Some(&nodes[node.parent]));
            let mut calls: Vec<Call> = way.map_while(|node| node.frontier.by.clone()).collect();
            calls.reverse();
            break Route::Found(calls);
        }
        if nodes.len() >= max_states {
            break Route::Limit;
        }
        open.pop();
        if cheapest[&key(&state)] < g {
            continue;
        }
        for (id, args) in &actions {
            let (action, mut next) = (&domain[*id], state.clone());
            tested += 1;
            if Expr::first_unmet(&action.needs, &state, args)?.is_some() {
                continue;
            }
            action.apply(&mut next, args, &mut Vec::new())?;
            let g = g.checked_add(action.cost_in(&state, args)?).ok_or(Fault::Overflow)?;
            let h = estimate(&next);
            if cheapest.get(&key(&next)).is_none_or(|&known| g < known) {
                cheapest.insert(key(&next), g);
                open.push(Reverse((g.checked_add(h).ok_or(Fault::Overflow)?, h, nodes.len())));
                let by = Some(Call { task: TaskRef::Action(*id), args: args.clone() });
                nodes.push(Node { state: next, parent: index, frontier: Frontier { by, g, h } });
            }
        }
    };
    let open: Vec<Frontier> = std::iter::from_fn(|| open.pop())
        .take(SHOWN)
        .map(|Reverse((.., index))| nodes[index].frontier.clone())
        .collect();
    Ok(Exploration { route, cost: open.first().map_or(Number::ZERO, |best| best.g), open, tested })
}
