//! An episode as a toy: an agent goes about its scene, with its plan in a thought bubble.

mod story;

use std::rc::Rc;

use planscope_agents::{Event, Progress};
use planscope_draw::{Drawing, Path, Size};
use planscope_figure::{
    Abilities, Control, Facts, Kind, Lane, OwnControls, Pace, Run, Setup, Stage, Widget,
};
use planscope_htn::Search;
use planscope_htn_runs::Thought;
use planscope_scene::Showing;
use planscope_spec::Error;

use crate::{episode::Episode, scene::DomainScene};

/// The space between the thought bubble and the edges of the lane.
const MARGIN: f64 = 12.0;
const MAX_BUBBLE_WIDTH: f64 = 860.0;
/// The share of the lane's height that the picture may take.
const MAX_SHARE_OF_PICTURE: f64 = 0.5;

struct Errand {
    episode: Episode,
    /// The latest search, and the form of it that the thought bubble draws.
    thought: Option<(Rc<Search>, Thought)>,
}

/// An agent that keeps at its job while the reader gets in its way. It has no panels.
pub const ERRAND: Kind = Kind { name: "errand", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let episode = Episode::play(setup)?;
    episode.scene.as_ref().ok_or_else(|| DomainScene::lacking(setup))?;
    Ok(Box::new(Errand { episode, thought: None }))
}

impl Errand {
    /// The contents of the thought bubble. `None` until the agent's first search.
    fn bubble(&self, size: Size, stage: Stage) -> Option<Lane> {
        let (_, thought) = self.thought.as_ref()?;
        let (to_come, running) = self.episode.snapshot().execution().unwrap_or_default();
        Some(thought.lane(&to_come, running, Stage { size, ..stage }, &self.episode.words))
    }
}

/// The bubble's outline, and the puffs that lead up to it from the agent's head.
fn draw_cloud(drawing: &mut Drawing, corner: (f64, f64), size: Size, (x, head): (f64, f64)) {
    drawing
        .mark("cloud", "cloud", corner)
        .path("body", Path::new().rect((0.0, 0.0), (size.width, size.height), 22.0));
    let (gap, x) =
        (head - corner.1 - size.height, x.clamp(corner.0 + 24.0, corner.0 + size.width - 40.0));
    let radius = (gap / 7.0).clamp(3.0, 8.0);
    let puffs =
        Path::new().circle((6.0, -gap * 0.2), radius * 0.6).circle((15.0, -gap * 0.6), radius);
    drawing.mark("puffs", "cloud puffs", (x, head)).path("body", puffs);
}

impl Run for Errand {
    fn lane(&self, stage: Stage) -> Lane {
        let (Size { width, height }, buttons) = (stage.size, self.episode.buttons());
        let mut lane = Lane::new("htn", Drawing::new(stage.size), self.caption());
        let Some(showing) = self.episode.showing(stage.size) else { return lane };
        let picture = showing.scene.size();
        let tall = (width * picture.height / picture.width).min(height * MAX_SHARE_OF_PICTURE);
        let showing = Showing { buttons: &buttons, height_of_picture: tall, ..showing };
        lane.place("scene", showing.lane(), (0.0, 0.0));

        let size = Size {
            width: (width - 2.0 * MARGIN).min(MAX_BUBBLE_WIDTH),
            height: (height - tall - MARGIN).floor(),
        };
        let corner = ((width - size.width) / 2.0, MARGIN);
        draw_cloud(&mut lane.drawing, corner, size, showing.head_of_agent().unwrap_or_default());
        if let Some(bubble) = self.bubble(size, stage) {
            lane.place("thought", bubble, corner);
        } else {
            let middle = (corner.0 + size.width / 2.0, corner.1 + size.height / 2.0);
            lane.drawing.mark("wondering", "note wondering", middle).text("", (0.0, 0.0), "?");
        }
        lane
    }

    fn facts(&self) -> Facts {
        self.episode.facts()
    }

    fn last_step(&self) -> u64 {
        self.episode.last_step()
    }

    fn seek(&mut self, step: u64) {
        self.episode.cursor = step as usize;
        // Look back for the latest search, so that an agent with no plan still shows the one that
        // failed.
        let earlier = &self.episode.snapshots[..=self.episode.cursor];
        let Some(search) = earlier.iter().rev().find_map(|snapshot| snapshot.search()) else {
            self.thought = None;
            return;
        };
        if self.thought.as_ref().is_none_or(|(shown, _)| !Rc::ptr_eq(search, shown)) {
            self.thought = Some((Rc::clone(search), Thought::of(search, &self.episode.words)));
        }
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { controls: Some(self), pace: Some(self), ..Abilities::default() }
    }
}

impl OwnControls for Errand {
    fn control(&self, key: &str, _: Stage) -> Option<Vec<Control>> {
        let buttons = self.episode.buttons().into_iter().map(|(_, button)| button).collect();
        (key == "inputs")
            .then(|| vec![Control { label: String::new(), widget: Widget::Buttons(buttons) }])
    }

    /// Going back to step 0 also clears the reader's inputs, so that they are not repeated when the
    /// toy loops.
    fn resolve(&self, key: &str, value: &str, _: Stage) -> Option<String> {
        ((key, value) == ("step", "0")).then(|| "input=&step=0".into())
    }
}

impl Pace for Errand {
    fn pause(&self) -> u32 {
        match self.episode.snapshot().event {
            Some(Event::Disturbed(_)) => 600,
            Some(Event::Noticed(_) | Event::Kept) => 1400,
            Some(Event::Planned { .. }) => 2200,
            Some(Event::Acted { progress: Progress::Finished(_), .. }) => 900,
            _ => 700,
        }
    }

    /// After a disturbance even a paused figure plays on, until the agent has responded. The reader
    /// therefore always sees what their input did.
    fn plays_by_itself(&self) -> bool {
        let Episode { snapshots, cursor, .. } = &self.episode;
        let next = snapshots.get(cursor + 1).and_then(|next| next.event.as_ref());
        matches!(self.episode.snapshot().event, Some(Event::Disturbed(_) | Event::Noticed(_)))
            && !matches!(next, None | Some(Event::Acted { .. }))
    }
}
