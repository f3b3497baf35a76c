//! Goal-oriented action planning: A* over states, with the domain's actions and none of its methods.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

use planscope_htn::{ActionId, Call, Check, Domain, Expr, Fault, Number, State, TaskRef, Value};

/// How much of the open list a result keeps, to show.
const SHOWN: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Found(Vec<Call>),
    /// Every reachable state was tried. These are the goal's clauses that the closest one lacks.
    None(Vec<Check>),
    Limit,
}

/// A state on the open list. Its f is `g + h`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frontier {
    /// The last action on the way to it.
    pub by: Option<Call>,
    pub g: Number,
    pub h: Number,
}

#[derive(Clone, Debug)]
pub struct Exploration {
    pub route: Route,
    pub cost: Number,
    /// The best of the open list as the search ended, led by the goal if it was reached.
    pub open: Vec<Frontier>,
    /// Actions tested against a state.
    pub tested: u64,
}

struct Node {
    state: State,
    parent: usize,
    frontier: Frontier,
}

/// Every action with every choice of objects.
fn ground(domain: &Domain) -> Vec<(ActionId, Vec<Value>)> {
    let calls = (0..).map(ActionId).zip(&domain.actions).flat_map(|(id, action)| {
        let extend = |lists: Vec<Vec<Value>>, parameter: &planscope_htn::Parameter| {
            let objects = domain.objects_of(parameter.kind);
            lists
                .iter()
                .flat_map(|args| {
                    objects
                        .iter()
                        .map(move |&object| [&args[..], &[Value::Object(object)]].concat())
                })
                .collect()
        };
        action
            .parameters
            .iter()
            .fold(vec![Vec::new()], extend)
            .into_iter()
            .map(move |args| (id, args))
    });
    calls.collect()
}

/// To make a clause true, some action must write a variable that it reads. So the cheapest such
/// action never overestimates, and nor does the dearest of those over all the unmet clauses.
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
    let (actions, floors) = (
        ground(domain),
        goal.iter().map(|clause| least_to_change(domain, clause)).collect::<Vec<_>>(),
    );
    let unmet = |state: &State| {
        (0..goal.len())
            .filter(|&index| goal[index].holds(state, &[]) != Ok(true))
            .collect::<Vec<_>>()
    };
    let estimate = |state: &State| {
        unmet(state).into_iter().map(|index| floors[index]).max().unwrap_or(Number::ZERO)
    };
    let key = |state: &State| state.facts().collect::<Vec<_>>();

    let mut nodes = vec![Node {
        state: start.clone(),
        parent: 0,
        frontier: Frontier { by: None, g: Number::ZERO, h: estimate(start) },
    }];
    let mut cheapest = BTreeMap::from([(key(start), Number::ZERO)]);
    let (mut open, mut tested) =
        (BinaryHeap::from([Reverse((nodes[0].frontier.h, nodes[0].frontier.h, 0))]), 0);
    let route = loop {
        let Some(&Reverse((.., index))) = open.peek() else {
            let closest = nodes
                .iter()
                .map(|node| &node.state)
                .min_by_key(|state| unmet(state).len())
                .unwrap_or(start);
            break Route::None(
                unmet(closest).into_iter().map(|clause| goal[clause].check(closest, &[])).collect(),
            );
        };
        let (state, g) = (nodes[index].state.clone(), nodes[index].frontier.g);
        if unmet(&state).is_empty() {
            let way = std::iter::successors(Some(&nodes[index]), |node| Some(&nodes[node.parent]));
            break Route::Found(
                way.map_while(|node| node.frontier.by.clone())
                    .collect::<Vec<_>>()
                    .into_iter()
                    .rev()
                    .collect(),
            );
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
            let (g, h) = (
                g.checked_add(action.cost_in(&state, args)?).ok_or(Fault::Overflow)?,
                estimate(&next),
            );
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
