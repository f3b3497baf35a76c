//! The tick loop, as what it does on each tick.

use std::rc::Rc;

use planscope_agents::{
    Event, Executor, Notice, Operator, Policy, Progress, Reason, Response, World,
};
use planscope_formats::{Notation, htn};
use planscope_htn::{Call, TaskId, TaskRef};

const COURIER: &str = "state { bridge = true, client = true, alarm = false, across = false, paid = false, slippery = false }
    task Apologise { method only { Wave } }
    task Work {
      method rest when paid {}
      method flee when alarm { Hide }
      method quit when not client {}
      method never when false {}
      method deliver { Cross, Hand }
    }
    task Cross { method there when across {} method walk when bridge { Pack, Walk } method swim { Swim } }
    action Pack
    action Walk { needs bridge sets across = true }
    action Swim { sets across = true }
    action Hand { needs client and across sets paid = true }
    action Hide
    action Wave
    plan Work";

/// `Pack` takes 3 ticks, `Walk` 2, and the rest 1 each. Walking fails once if it is slippery.
fn run(policy: Policy, inputs: &[(u32, &str)], ticks: u32) -> (String, Executor) {
    run_with_instant(&[], policy, inputs, ticks)
}

fn run_with_instant(
    instant: &[&str],
    policy: Policy,
    inputs: &[(u32, &str)],
    ticks: u32,
) -> (String, Executor) {
    let problem = Rc::new(htn::read(COURIER).unwrap().problem);
    let (domain, notation) = (&problem.domain, Notation::new(&problem.domain));
    let effects = |text| htn::read_effects(text, domain).unwrap();
    let mut operators = vec![Operator::default(); domain.actions.len()];
    operators[0].ticks = 3;
    operators[1] = Operator {
        ticks: 2,
        instant: false,
        mishap: Some((
            htn::read_expression("slippery", domain, None).unwrap(),
            effects("slippery = false"),
        )),
        compensation: Some(Call { task: TaskRef::Compound(TaskId(0)), args: Vec::new() }),
    };
    for (operator, action) in operators.iter_mut().zip(&domain.actions) {
        operator.instant = instant.contains(&action.name.as_str());
    }
    let world = World { state: problem.start.clone(), operators: operators.into() };
    let (mut executor, mut story) = (Executor::new(Rc::clone(&problem), world, policy), Vec::new());
    for tick in 1..=ticks {
        let now: Vec<_> =
            inputs.iter().filter(|input| input.0 == tick).map(|input| effects(input.1)).collect();
        let mut report = |_: &Executor, event| {
            story.extend(match event {
                Event::Acted {
                    call, progress: Progress::Failed(_) | Progress::Mishap(_), ..
                } => Some(notation.call(&call) + "!"),
                Event::Acted { call, .. } => Some(notation.call(&call)),
                Event::Planned { reason: Reason::HandUp(task), .. } => {
                    Some(format!("^{}", notation.call(&task)))
                }
                Event::Idled => Some("-".into()),
                _ => None,
            });
        };
        executor.tick(&now.iter().map(Vec::as_slice).collect::<Vec<_>>(), &mut report).unwrap();
    }
    (story.join(" "), executor)
}

fn noticing(notice: Notice) -> Policy {
    Policy { notice, ..Policy::default() }
}

fn responding(response: Response) -> Policy {
    Policy { response, ..Policy::default() }
}

#[test]
fn an_action_of_one_tick_runs_in_the_tick_that_plans_it() {
    let (story, executor) = run(Policy::default(), &[(1, "across = true")], 1);
    assert_eq!((story.as_str(), executor.tally.searches), ("Hand", 1));
}

#[test]
fn the_action_after_an_instant_one_starts_in_the_same_tick() {
    let no_bridge = [(1, "bridge = false")];
    assert_eq!(run(Policy::default(), &no_bridge, 1).0, "Swim");
    assert_eq!(run_with_instant(&["Swim"], Policy::default(), &no_bridge, 1).0, "Swim Hand");
}

#[test]
fn the_sooner_a_policy_notices_the_fewer_ticks_it_wastes() {
    for (notice, expected, wasted) in [
        (Notice::BeforeAction, "Pack Pack Pack Walk Walk -", 4),
        (Notice::Every(4), "Pack Pack Pack - - -", 2),
        (Notice::Sensors, "Pack - - - - -", 0),
    ] {
        let (story, executor) = run(noticing(notice), &[(2, "client = false")], 6);
        assert_eq!(
            (story.as_str(), executor.tally.wasted, executor.tally.replans),
            (expected, wasted, 1)
        );
    }
}

#[test]
fn an_earlier_method_takes_over_and_an_unchanged_plan_is_not_restarted() {
    let (story, executor) = run(noticing(Notice::Every(1)), &[], 6);
    assert_eq!((story.as_str(), executor.tally.replans), ("Pack Pack Pack Walk Walk Hand", 0));
    assert_eq!(run(noticing(Notice::Every(2)), &[(3, "alarm = true")], 4).0, "Pack Pack Pack Hide");
    assert_eq!(run(Policy::default(), &[(3, "alarm = true")], 4).0, "Pack Pack Pack Walk");
}

#[test]
fn an_agents_own_progress_is_no_reason_to_switch_plans() {
    let source = "state { ready = false }
        task Job { method only { GetReady, Look, Act } }
        task GetReady { method already when ready {} method prepare { Prepare } }
        action Prepare { sets ready = true } action Look action Act
        plan Job";
    let problem = Rc::new(htn::read(source).unwrap().problem);
    let world = World { state: problem.start.clone(), operators: [].into() };
    let mut executor = Executor::new(problem, world, noticing(Notice::Every(1)));
    (0..3).for_each(|_| executor.tick(&[], &mut |_, _| {}).unwrap());
    assert_eq!((executor.tally.replans, executor.next_action()), (0, None));
}

#[test]
fn each_response_mends_the_plan_in_its_own_way() {
    let inputs = [(2, "bridge = false, alarm = true")];
    assert_eq!(run(responding(Response::Replan), &inputs, 5).0, "Pack Pack Pack Hide Hide");
    assert_eq!(run(responding(Response::HandUp), &inputs, 5).0, "Pack Pack Pack ^Cross Swim Hand");
    assert_eq!(run(responding(Response::Compensate), &inputs, 5).0, "Pack Pack Pack Wave Hide");
}

#[test]
fn a_failure_goes_further_up_when_the_nearest_task_cannot_save_the_rest() {
    let inputs = [(2, "bridge = false, client = false")];
    assert_eq!(run(responding(Response::HandUp), &inputs, 4).0, "Pack Pack Pack ^Cross -");
}

#[test]
fn an_operator_can_fail_with_its_needs_met() {
    let (story, executor) = run(Policy::default(), &[(1, "slippery = true")], 6);
    assert_eq!((story.as_str(), executor.tally.wasted), ("Pack Pack Pack Walk Walk! Pack", 1));
}

#[test]
fn planning_changes_the_agents_state_only_if_it_leaks() {
    let (_, sound) = run(Policy::default(), &[], 1);
    assert_eq!(sound.belief, sound.world.state);
    let (_, leaky) = run(Policy { leak: true, ..Policy::default() }, &[], 1);
    assert_eq!((leaky.world.state.facts().count(), leaky.belief.facts().count()), (0, 2));
}
