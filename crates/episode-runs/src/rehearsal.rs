//! A search for a plan, over a scene in which a faint twin acts it out.

use std::rc::Rc;

use planscope_agents::apply;
use planscope_draw::{Button, Drawing};
use planscope_figure::{Abilities, Facts, Kind, Lane, Run, Setup, Stage, Work};
use planscope_htn::{Outcome, State};
use planscope_htn_runs::Planning;
use planscope_scene::{Gait, Input, Mood, Showing, Stance};
use planscope_spec::Error;
use planscope_words::Words;

use crate::{scene::DomainScene, sharing, snippets, twin::Twin};

struct Rehearsal {
    planning: Planning,
    scene: DomainScene,
    words: Rc<Words>,
}

/// A search for a plan, with its scene. Touching the scene changes the starting state.
pub const REHEARSAL: Kind = Kind { name: "rehearsal", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let planning = Planning::new(setup)?;
    let scene = DomainScene::require(setup, planning.moment().search.problem())?;
    Ok(Box::new(Rehearsal { planning, scene, words: Rc::clone(setup.words) }))
}

impl Rehearsal {
    fn real_state(&self) -> &State {
        &self.planning.moment().search.problem().start
    }

    /// A button for each of the scene's possible inputs, which applies it to the starting state.
    fn buttons(&self) -> Vec<(String, Button)> {
        let button = |(input, is_possible): (&Input, bool)| {
            let effects =
                snippets::effects(&input.sets, self.scene.domain()).ok().filter(|_| is_possible)?;
            let changes = apply(&effects, &mut self.real_state().clone(), &[]).ok()?;
            let command = self.planning.moment().phrases.starting_with(&changes);
            Some((input.id.clone(), Button::new(self.words.name(&input.label), command)))
        };
        let offers = self.scene.scene.offers(&self.scene.world(self.real_state(), None));
        offers.into_iter().filter_map(button).collect()
    }

    fn mood(&self) -> Mood {
        match self.planning.moment().search.result() {
            None => Mood::Thinking,
            Some(Ok(Outcome::Plan(_))) => Mood::Calm,
            Some(_) => Mood::Stuck,
        }
    }
}

impl Run for Rehearsal {
    fn lane(&self, stage: Stage) -> Lane {
        let Some(((corner, size), tree_area)) =
            sharing::scene_and_tree(self.scene.scene.size(), stage)
        else {
            return self.planning.lane(stage);
        };
        let tree = self.planning.lane(Stage { size: tree_area.1, ..stage });
        let (real, buttons) = (self.scene.world(self.real_state(), None), self.buttons());
        let at = self.scene.scene.home_of_agent(&real);
        let twin = Twin::of(&self.planning, &self.scene, at);
        let showing = Showing {
            stance: Some(Stance { at, gait: Gait::Still, mood: self.mood(), travel: 0 }),
            imagined: Some(twin.in_scene(&self.scene)),
            buttons: &buttons,
            ..Showing::new(&self.scene.scene, real, size, &self.words)
        };
        let mut lane = Lane::new("htn", Drawing::new(stage.size), tree.caption.clone());
        lane.place("tree", tree, tree_area.0);
        lane.place("scene", showing.lane(), corner);
        lane
    }

    fn facts(&self) -> Facts {
        self.planning.facts()
    }

    fn last_step(&self) -> u64 {
        self.planning.last_step()
    }

    fn seek(&mut self, step: u64) {
        self.planning.seek(step);
    }

    fn as_work(&mut self) -> Option<&mut dyn Work> {
        self.planning.as_work()
    }

    fn abilities(&self) -> Abilities<'_> {
        self.planning.abilities()
    }
}
