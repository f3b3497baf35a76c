//! An episode, played to its end. Episodes are short, so every moment is kept.

use std::rc::Rc;

use planscope_agents::{Event, Executor, Notice, Operator, Policy, Progress, Response, World};
use planscope_figure::Setup;
use planscope_htn::{Effect, Fault, NodeId, Problem, Search};
use planscope_htn_runs::LoadedProblem;
use planscope_spec::{Error, Input, patch, step_patch};

use crate::{scene::DomainScene, snippets};

const MAX_TICKS: u32 = 300;
/// An agent plans within a tick, so each of its searches has this many steps at most.
const MAX_SEARCH: u32 = 2000;

/// One step of the timeline.
#[derive(Clone)]
pub struct Snapshot {
    pub agent: Rc<Executor>,
    /// What has just happened. `None` at the start, and after a fault.
    pub event: Option<Event>,
    /// If this snapshot is partway through a search that the reader watches, how many steps that
    /// search has made.
    pub thought: Option<u64>,
    pub fault: Option<Fault>,
}

/// Everything that decides an episode.
#[derive(Clone)]
pub struct Script {
    pub problem: Rc<Problem>,
    pub world: World,
    pub policy: Policy,
    pub period: u32,
    pub ticks: u32,
    pub inputs: Vec<(u32, Vec<Effect>)>,
    /// The same inputs, as the spec spells them.
    spelt_inputs: Vec<Input>,
    /// Whether the reader watches each search, so that its steps are steps of the timeline too.
    think: bool,
}

/// Every way for an agent to notice that its plan has broken.
pub fn notices(period: u32) -> [Notice; 3] {
    [Notice::BeforeAction, Notice::Sensors, Notice::Every(period)]
}

/// The name that settings, claims and messages use for a way of noticing.
pub fn name_of(notice: Notice) -> &'static str {
    match notice {
        Notice::BeforeAction => "before-action",
        Notice::Sensors => "sensors",
        Notice::Every(_) => "periodic",
    }
}

impl Snapshot {
    /// The latest search.
    pub fn search(&self) -> Option<&Rc<Search>> {
        match &self.event {
            Some(Event::Planned { search, .. }) => Some(search),
            _ => self.agent.course.as_ref().map(|course| &course.search),
        }
    }

    pub fn finishes_an_action(&self) -> bool {
        matches!(self.event, Some(Event::Acted { progress: Progress::Finished(_), .. }))
    }

    /// In the search's tree: the actions still to come, and the one that this moment is about.
    pub fn execution(&self) -> Option<(Vec<NodeId>, Option<NodeId>)> {
        let course = self.agent.course.as_ref()?;
        let to_come = (course.cursor..).map_while(|index| course.node(index)).collect();
        Some((to_come, course.node(course.cursor - usize::from(self.finishes_an_action()))))
    }

    pub fn is_disturbance(&self) -> bool {
        matches!(self.event, Some(Event::Disturbed(_)))
    }

    pub fn tick(&self) -> u32 {
        self.agent.tally.ticks
    }
}

impl Script {
    pub fn read(
        setup: &mut Setup,
        loaded: &LoadedProblem,
        scene: Option<&DomainScene>,
    ) -> Result<Self, Error> {
        let (given, problem) = (&mut *setup.settings, &loaded.problem);
        let period = given.whole("period", 5, 1..=MAX_TICKS)?;
        let mut options = loaded.options(given)?;
        options.max_steps = Some(options.max_steps.unwrap_or(u64::MAX).min(MAX_SEARCH.into()));
        let policy = Policy {
            notice: given
                .choice("notice", &notices(period).map(|notice| (name_of(notice), notice)))?,
            response: given.choice(
                "respond",
                &[
                    ("replan", Response::Replan),
                    ("hand-up", Response::HandUp),
                    ("compensate", Response::Compensate),
                ],
            )?,
            leak: given.switch("leak", false)?,
            options,
        };
        let mut operators = scene.map_or_else(
            || vec![Operator::default(); problem.domain.actions.len()],
            |scene| scene.operators.clone(),
        );
        for name in planscope_spec::list(&given.text("instant", "")) {
            let operator = &mut operators[snippets::position(
                "instant",
                name,
                problem.domain.actions.iter().map(|action| &action.name),
            )?];
            (operator.ticks, operator.instant) = (1, true);
        }
        let input = |input: &Input| {
            Ok((input.tick.max(1), snippets::effects(&input.sets, &problem.domain)?))
        };
        Ok(Self {
            problem: Rc::clone(problem),
            world: World { state: problem.start.clone(), operators: operators.into() },
            policy,
            period,
            ticks: given.whole("ticks", 24, 1..=MAX_TICKS)?,
            inputs: setup.spec.inputs.iter().map(input).collect::<Result<_, Error>>()?,
            spelt_inputs: setup.spec.inputs.clone(),
            think: given.switch("think", false)?,
        })
    }

    /// The command that keeps the first `seen` inputs, adds one before `tick`, and shows `step`.
    pub fn input_command(&self, seen: usize, tick: u32, sets: &str, step: usize) -> String {
        let input = |tick: u32, sets: &str| patch("input", &format!("{tick}:{sets}"));
        let mut patches = Vec::new();
        // Patching in an input drops the inputs of later ticks, but keeps those of the same tick.
        // To drop those too, clear the list and add back the ones that were seen.
        if self.spelt_inputs.get(seen).is_some_and(|unseen| unseen.tick <= tick) {
            patches.push(patch("input", ""));
            patches
                .extend(self.spelt_inputs[..seen].iter().map(|kept| input(kept.tick, &kept.sets)));
        }
        patches.extend([input(tick, sets), step_patch(step as u64)]);
        patches.join("&")
    }

    pub fn disturbances(&self, tick: u32) -> Vec<&[Effect]> {
        self.inputs.iter().filter(|input| input.0 == tick).map(|input| &input.1[..]).collect()
    }

    pub fn play(&self) -> Vec<Snapshot> {
        let mut agent =
            Executor::new(Rc::clone(&self.problem), self.world.clone(), self.policy.clone());
        let mut snapshots = vec![Snapshot {
            agent: Rc::new(agent.clone()),
            event: None,
            thought: None,
            fault: None,
        }];
        for tick in 1..=self.ticks {
            let mut record = |agent: &Executor, event: Event| {
                let latest = &snapshots[snapshots.len() - 1];
                let thoughts = match &event {
                    // An idle agent plans on every tick. Only the first of those fruitless searches
                    // is recorded.
                    Event::Planned { .. }
                        if matches!(latest.event, Some(Event::Idled))
                            && agent.next_action().is_none() =>
                    {
                        return;
                    }
                    Event::Planned { search, .. } if self.think => search.steps(),
                    _ => 0,
                };
                let mut before = Executor::clone(&latest.agent);
                (before.course, before.tally.ticks) = (None, tick);
                let snapshot = Snapshot {
                    agent: Rc::new(before),
                    event: Some(event),
                    thought: None,
                    fault: None,
                };
                snapshots.extend(
                    (0..thoughts).map(|step| Snapshot { thought: Some(step), ..snapshot.clone() }),
                );
                snapshots.push(Snapshot { agent: Rc::new(agent.clone()), ..snapshot });
            };
            if let Err(fault) = agent.tick(&self.disturbances(tick), &mut record) {
                snapshots.push(Snapshot {
                    agent: Rc::new(agent),
                    event: None,
                    thought: None,
                    fault: Some(fault),
                });
                break;
            }
        }
        snapshots
    }
}
