//! An episode with a cursor in it: what is on show there, and what the reader can do next.

use std::rc::Rc;

use planscope_agents::Course;
use planscope_draw::{Button, Size};
use planscope_figure::{Facts, Setup};
use planscope_htn::{Call, State};
use planscope_htn_report::Phrases;
use planscope_htn_runs::{LoadedProblem, state_facts};
use planscope_scene::{Input, Showing, Stance};
use planscope_spec::Error;
use planscope_words::Words;

use crate::{
    recording::{Script, Snapshot},
    scene::DomainScene,
    walking,
};

pub struct Episode {
    pub loaded: LoadedProblem,
    pub words: Rc<Words>,
    pub scene: Option<DomainScene>,
    pub script: Script,
    pub snapshots: Vec<Snapshot>,
    /// One for each snapshot, if there is a scene.
    stances: Vec<Stance>,
    pub cursor: usize,
}

impl Episode {
    pub fn play(setup: &mut Setup) -> Result<Self, Error> {
        let loaded = LoadedProblem::load(setup)?;
        let scene = DomainScene::load(setup, &loaded.problem)?;
        let script = Script::read(setup, &loaded, scene.as_ref())?;
        let snapshots = script.play();
        let moments =
            snapshots.iter().map(|snapshot| (&snapshot.agent.world.state, snapshot.activity()));
        let stances =
            scene.as_ref().map(|scene| walking::stances(scene, moments)).unwrap_or_default();
        Ok(Self {
            loaded,
            words: Rc::clone(setup.words),
            scene,
            script,
            snapshots,
            stances,
            cursor: 0,
        })
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshots[self.cursor]
    }

    pub fn last_step(&self) -> u64 {
        self.snapshots.len() as u64 - 1
    }

    pub fn phrases(&self) -> Phrases<'_> {
        Phrases::new(&self.loaded.problem.domain, &self.words)
    }

    /// What a claim can check about the real world and the agent, up to the cursor.
    pub fn facts(&self) -> Facts {
        let (agent, phrases) = (&self.snapshot().agent, self.phrases());
        let names = |calls: &mut dyn Iterator<Item = &Call>| {
            calls.map(|call| phrases.notation.call(call)).collect::<Vec<_>>().join(", ")
        };
        let finished =
            self.snapshots[..=self.cursor].iter().filter(|snapshot| snapshot.finishes_an_action());
        let own = [
            ("tick", agent.tally.ticks.to_string()),
            ("wasted", agent.tally.wasted.to_string()),
            ("replans", agent.tally.replans.to_string()),
            ("remaining", names(&mut agent.course.iter().flat_map(Course::remaining))),
            ("done", names(&mut finished.filter_map(|snapshot| snapshot.activity().call))),
        ];
        let mut facts = state_facts(&phrases, "real", &agent.world.state);
        facts.extend(own.map(|(name, value)| (name.to_owned(), value)));
        facts
    }

    /// The real world at the cursor, if there is a scene to show it in.
    pub fn showing(&self, size: Size) -> Option<Showing<'_>> {
        let (scene, stance, snapshot) =
            (self.scene.as_ref()?, self.stances[self.cursor], self.snapshot());
        let real = scene.world(&snapshot.agent.world.state, snapshot.activity().shown_at(stance));
        Some(Showing {
            stance: Some(stance),
            ..Showing::new(&scene.scene, real, size, &self.words)
        })
    }

    /// The tick at which the reader can next change the world, and the step that would show the
    /// change. `None` if no tick is left. Anything that they did after the frame on show is
    /// ignored, as acting here starts another future.
    fn opening(&self) -> Option<(u32, usize)> {
        let (tick, is_open) = (self.snapshot().tick(), self.snapshot().is_disturbance());
        let next = if is_open {
            (tick, self.cursor + 1)
        } else {
            (tick + 1, self.snapshots.partition_point(|snapshot| snapshot.tick() <= tick))
        };
        Some(next).filter(|&(tick, _)| tick <= self.script.ticks)
    }

    /// The state of the world that the reader's next input would change.
    pub fn state_to_disturb(&self) -> &State {
        &self
            .opening()
            .map_or(self.snapshot(), |(_, step)| &self.snapshots[step - 1])
            .agent
            .world
            .state
    }

    /// The command that applies these effects at the reader's next chance to act. `None` if the
    /// episode has no tick left.
    pub fn disturbance(&self, sets: &str) -> Option<String> {
        let (tick, step) = self.opening()?;
        let seen = self.snapshots[..=self.cursor]
            .iter()
            .filter(|snapshot| snapshot.is_disturbance())
            .count();
        Some(self.script.input_command(seen, tick, sets, step))
    }

    /// A button for each of the scene's inputs, with the input's id.
    pub fn buttons(&self) -> Vec<(String, Button)> {
        let Some(scene) = &self.scene else { return Vec::new() };
        let button = |(input, is_possible): (&Input, bool)| {
            let command = self.disturbance(&input.sets).filter(|_| is_possible);
            (
                input.id.clone(),
                Button::new(self.words.name(&input.label), command.unwrap_or_default()),
            )
        };
        scene
            .scene
            .offers(&scene.world(self.state_to_disturb(), None))
            .into_iter()
            .map(button)
            .collect()
    }
}
