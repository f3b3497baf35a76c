//! Plays one script with each kind of agent, a tick at a time, so that they share a clock.

use std::rc::Rc;

use planscope_agents::{BehaviourTree, Event, Executor, Progress, Seeker, World, apply};
use planscope_htn::{Call, Fault};
use planscope_scene::Mood;

use crate::{recording::Script, walking::Activity};

#[derive(Clone)]
pub enum Mind {
    Tree(BehaviourTree),
    Goap(Seeker),
    Htn(Box<Executor>),
}

/// An agent and its world at the end of a tick, with the action that had that tick.
#[derive(Clone)]
pub struct Turn {
    pub mind: Mind,
    pub world: World,
    pub act: Option<(Call, Progress)>,
}

impl Mind {
    pub fn htn(script: &Script) -> Self {
        Self::Htn(Box::new(Executor::new(
            Rc::clone(&script.problem),
            script.world.clone(),
            script.policy.clone(),
        )))
    }

    /// How much thinking the agent has done: nodes visited, actions tested or planner steps. They
    /// can be compared, as each is about one test of a condition.
    pub fn work(&self) -> u64 {
        match self {
            Self::Tree(tree) => tree.visits,
            Self::Goap(seeker) => seeker.tested,
            Self::Htn(executor) => executor.tally.steps,
        }
    }

    /// Plays the script, and returns a turn for each tick from tick 0. It ends early if the
    /// domain's arithmetic fails.
    pub fn play(self, script: &Script) -> Vec<Turn> {
        let mut turns = vec![Turn { mind: self, world: script.world.clone(), act: None }];
        for tick in 1..=script.ticks {
            let Ok(next) = turns[turns.len() - 1].clone().advance(script, tick) else { break };
            turns.push(next);
        }
        turns
    }
}

impl Turn {
    pub fn activity(&self) -> Activity<'_> {
        let acting = self.act.as_ref().map(|(call, progress)| Activity::acting(call, progress));
        acting.unwrap_or(Activity::resting(Mood::Calm))
    }

    fn advance(mut self, script: &Script, tick: u32) -> Result<Self, Fault> {
        let (domain, disturbances, mut changed) =
            (&script.problem.domain, script.disturbances(tick), false);
        for effects in &disturbances {
            changed |= !apply(effects, &mut self.world.state, &[])?.is_empty();
        }
        self.act = match &mut self.mind {
            Mind::Tree(tree) => tree.tick(domain, &mut self.world)?,
            Mind::Goap(seeker) => seeker.tick(domain, &mut self.world, changed)?,
            Mind::Htn(executor) => {
                let mut act = None;
                executor.tick(&disturbances, &mut |_, event| {
                    if let Event::Acted { call, progress, .. } = event {
                        act = Some((call, progress));
                    }
                })?;
                self.world = executor.world.clone();
                act
            }
        };
        Ok(self)
    }
}
