//! Where the agent stands at each moment of an episode. It walks to wherever its action is done.

use planscope_agents::{Progress, apply};
use planscope_htn::{Call, State, TaskRef};
use planscope_scene::{Gait, Mood, Point, Stance};

use crate::scene::DomainScene;

/// The least that the agent covers in a tick, in the picture's units.
const STRIDE: f64 = 95.0;
/// Milliseconds for a tick of walking. A playing figure moves to the next frame slightly sooner
/// than this, so the agent does not halt between ticks.
const TRAVEL: u32 = 740;

/// What the agent is doing at one moment.
#[derive(Clone, Copy)]
pub struct Activity<'a> {
    pub call: Option<&'a Call>,
    /// How many ticks of the action are done, and how many it takes. `None` once it is finished.
    pub ticks: Option<(u32, u32)>,
    /// Whether this moment is one of those ticks, rather than something between two of them.
    pub is_tick: bool,
    pub mood: Mood,
}

impl<'a> Activity<'a> {
    pub fn resting(mood: Mood) -> Self {
        Self { call: None, ticks: None, is_tick: false, mood }
    }

    /// A tick of an action. One that fails is a surprise.
    pub fn acting(call: &'a Call, progress: &Progress) -> Self {
        let ticks = match *progress {
            Progress::Working { done, of } => Some((done, of)),
            Progress::Finished(_) => None,
            Progress::Failed(_) | Progress::Mishap(_) => return Self::resting(Mood::Surprised),
        };
        Self { call: Some(call), ticks, is_tick: true, mood: Mood::Calm }
    }

    /// The action to show. It does not begin until the agent has walked to its spot.
    pub fn shown_at(&self, stance: Stance) -> Option<&'a Call> {
        self.call
            .filter(|_| self.mood == Mood::Calm && !matches!(stance.gait, Gait::Walking { .. }))
    }
}

/// One stance for each moment.
pub fn stances<'a>(
    scene: &DomainScene,
    moments: impl Iterator<Item = (&'a State, Activity<'a>)>,
) -> Vec<Stance> {
    let mut stances: Vec<Stance> = Vec::new();
    for (state, activity) in moments {
        let (at, gait) = footing(scene, state, activity, stances.last().copied());
        stances.push(Stance { at, gait, mood: activity.mood, travel: TRAVEL });
    }
    stances
}

fn footing(
    scene: &DomainScene,
    state: &State,
    activity: Activity,
    last: Option<Stance>,
) -> (Point, Gait) {
    let world = scene.world(state, activity.call);
    let home = scene.scene.home_of_agent(&world);
    let Some(Stance { at: from, gait, .. }) = last else { return (home, Gait::Still) };
    if activity.call.is_some() && !activity.is_tick {
        let walks_on = matches!(gait, Gait::Walking { .. }) && activity.mood == Mood::Calm;
        return (from, if walks_on { gait } else { Gait::Still });
    }
    let arriving = |at| (at, Gait::arriving(from, at));
    match (scene.scene.workplace(&world), activity.ticks) {
        (Some(spot), _) if spot == from => (spot, Gait::Still),
        (Some(spot), Some((done, of))) => {
            // The agent walks faster than `STRIDE` if it must, to arrive before the action's last
            // tick.
            let distance = (spot.0 - from.0).abs().max((spot.1 - from.1).abs());
            let share = (STRIDE / distance).max(1.0 / f64::from(of - done));
            (if share < 1.0 { between(from, spot, share) } else { spot }, Gait::Walking { from })
        }
        (Some(spot), None) => arriving(spot),
        (None, _) if !scene.scene.tracks_agent(&world) => (from, Gait::Still),
        (None, ticks) => {
            match destination(scene, state, activity.call).filter(|to| *to != home).zip(ticks) {
                Some((to, (done, of))) => {
                    (between(home, to, f64::from(done) / f64::from(of)), Gait::Walking { from })
                }
                None => arriving(home),
            }
        }
    }
}

/// Where the scene will place the agent once this action's effects have been applied.
fn destination(scene: &DomainScene, state: &State, call: Option<&Call>) -> Option<Point> {
    let Call { task: TaskRef::Action(action), args } = call? else { return None };
    let mut later = state.clone();
    apply(&scene.domain()[*action].effects, &mut later, args).ok()?;
    Some(scene.scene.home_of_agent(&scene.world(&later, None)))
}

fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}
