//! The faint twin that acts out a search, while the real agent stands still.

use planscope_htn::{Call, Event, State};
use planscope_htn_runs::Planning;
use planscope_scene::{Gait, Mood, Point, Stance, World};

use crate::scene::DomainScene;

/// Milliseconds for the twin to walk anywhere.
const TRAVEL: u32 = 900;

pub struct Twin {
    /// The simulated state.
    state: State,
    doing: Option<Call>,
    stance: Stance,
}

impl Twin {
    /// The twin at the step that `planning` shows. `real` is where the real agent stands.
    pub fn of(planning: &Planning, scene: &DomainScene, real: Point) -> Self {
        let step = planning.cursor();
        let from = Self::after(step.saturating_sub(1), planning, scene, real).stance.at;
        let mut twin = Self::after(step, planning, scene, real);
        twin.stance.gait = Gait::arriving(from, twin.stance.at);
        twin
    }

    fn after(step: u64, planning: &Planning, scene: &DomainScene, real: Point) -> Self {
        let (search, event) = planning.after(step);
        let (latest, mood) = match event {
            Some(Event::Block { node, .. }) => (Some(node), Mood::Surprised),
            _ => (search.plan_so_far().last().copied(), Mood::Calm),
        };
        let (latest, state) = (latest.map(|node| search.call(node)), search.state().clone());
        let at = {
            let world = scene.world(&state, latest.as_ref());
            match scene.scene.workplace(&world).unwrap_or_else(|| scene.scene.home_of_agent(&world))
            {
                _ if latest.is_none() => real,
                // The twin steps aside, where it would otherwise be drawn on top of the real agent.
                at if at == real => (at.0 + scene.scene.width_of_agent(&world), at.1),
                at => at,
            }
        };
        Self {
            state,
            doing: latest.filter(|_| matches!(event, Some(Event::Apply { .. }))),
            stance: Stance { at, gait: Gait::Still, mood, travel: TRAVEL },
        }
    }

    pub fn in_scene<'a>(&'a self, scene: &'a DomainScene) -> (World<'a>, Stance) {
        (scene.world(&self.state, self.doing.as_ref()), self.stance)
    }
}
