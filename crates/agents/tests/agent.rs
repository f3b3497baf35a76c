//! An agent in a game decides as the executor of the lessons does.

use std::rc::Rc;

use planscope_agents::{
    Agent, Event, Executor, Notice, Operator, Operators, Policy, Recall, Response, Status,
    Underway, World, apply,
};
use planscope_formats::{Notation, htn};
use planscope_htn::{Call, Problem};
use planscope_mcts::Random;

const TICKS_PER_ACTION: u32 = 3;
const SURPRISES: [&str; 6] = [
    "intact(wall) = not intact(wall)",
    "intact(crates) = not intact(crates)",
    "enemy_at = tower, enemy_health = 2",
    "health = 20, medkits = 1",
    "jammed = true",
    "ammo = 0",
];

/// Every action takes the same time, and succeeds.
#[derive(Default)]
struct Body {
    ticks: u32,
    acted: Option<Call>,
}

impl Operators for Body {
    fn run(&mut self, action: &Underway) -> Status {
        self.ticks = if action.is_starting { 1 } else { self.ticks + 1 };
        self.acted = Some(action.call.clone());
        if self.ticks < TICKS_PER_ACTION { Status::Running } else { Status::Success }
    }
}

fn soldier() -> Rc<Problem> {
    Rc::new(htn::read(include_str!("../../../web/scenarios/soldier.htn")).unwrap().problem)
}

#[test]
fn it_acts_as_the_executor_does_on_every_tick() {
    let (problem, recall, mut replans) = (soldier(), Recall::default(), 0);
    let surprises = SURPRISES.map(|text| htn::read_effects(text, &problem.domain).unwrap());
    let operators = vec![
        Operator { ticks: TICKS_PER_ACTION, ..Operator::default() };
        problem.domain.actions.len()
    ];
    for seed in 0..120 {
        let notice = [Notice::BeforeAction, Notice::Sensors, Notice::Every(1)][seed % 3];
        let response = [Response::Replan, Response::HandUp][seed / 3 % 2];
        let policy = Policy { notice, response, ..Policy::default() };
        let world = World { state: problem.start.clone(), operators: operators.clone().into() };
        let mut executor = Executor::new(Rc::clone(&problem), world, policy.clone());
        let (mut agent, mut body) = (Agent::new(Rc::clone(&problem), policy), Body::default());
        agent.set_recall(recall.clone());
        let mut random = Random::new(seed as u32);
        for tick in 0..60 {
            // The lessons' world fails an action that breaks as it runs. In a game, that is up to its operator.
            let may_surprise = notice != Notice::BeforeAction || agent.underway().is_none();
            let surprise = surprises
                .get(random.below(15) as usize)
                .filter(|_| may_surprise)
                .map_or(&[][..], Vec::as_slice);
            for change in apply(surprise, &mut agent.state().clone(), &[]).unwrap() {
                agent.set(change.fact, change.to);
            }
            let mut acted = None;
            let mut note = |_: &Executor, event| {
                if let Event::Acted { call, .. } = event {
                    acted = Some(call);
                }
            };
            executor.tick(&[surprise], &mut note).unwrap();
            agent.tick(&mut body).unwrap();
            assert_eq!(
                (body.acted.take(), agent.state()),
                (acted, &executor.world.state),
                "seed {seed}, tick {tick}"
            );
        }
        replans += executor.tally.replans;
    }
    assert!(replans > 200, "{replans}");
}

#[test]
fn agents_that_share_a_recall_share_a_search_only_from_the_same_state() {
    let (problem, recall) = (soldier(), Recall::default());
    let search_with = |ammo: i32| {
        let mut agent = Agent::new(Rc::clone(&problem), Policy::default());
        agent.set_recall(recall.clone());
        agent.set(
            Notation::new(&problem.domain).find_fact("ammo").unwrap(),
            planscope_htn::Value::Number(ammo.into()),
        );
        agent.tick(&mut Body::default()).unwrap();
        Rc::clone(&agent.decision().unwrap().search)
    };
    let first = search_with(1);
    assert!(Rc::ptr_eq(&first, &search_with(1)));
    assert!((2..200).all(|ammo| !Rc::ptr_eq(&first, &search_with(ammo))));
}
