//! A run of an agent in its scene, with the search behind its plan beside it.

mod abilities;

use std::{cell::OnceCell, rc::Rc};

use planscope_draw::{Drawing, Size};
use planscope_figure::{Abilities, Facts, Kind, Lane, Run, Setup, Stage};
use planscope_htn::Search;
use planscope_htn_report::Phrases;
use planscope_htn_runs::{Planning, state_facts};
use planscope_scene::Showing;
use planscope_spec::Error;
use planscope_words::{plain, say};

use crate::{
    episode::Episode,
    panels::Comparison,
    recording::{Snapshot, name_of},
    sharing, speech,
    twin::Twin,
};

struct Acting {
    episode: Episode,
    comparison: OnceCell<Comparison>,
    /// The snapshot's search, with a replay of it that can be shown at any step.
    planning: Option<(Rc<Search>, Planning)>,
}

/// An agent that acts on its plans in a world which the reader can disturb.
pub const EPISODE: Kind = Kind { name: "episode", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    Ok(Box::new(Acting {
        episode: Episode::play(setup)?,
        comparison: OnceCell::new(),
        planning: None,
    }))
}

impl Acting {
    fn snapshot(&self) -> &Snapshot {
        self.episode.snapshot()
    }

    fn phrases(&self) -> Phrases<'_> {
        self.episode.phrases()
    }

    fn planning(&self) -> Option<&Planning> {
        self.planning.as_ref().map(|(_, planning)| planning)
    }

    fn comparison(&self) -> &Comparison {
        self.comparison.get_or_init(|| Comparison::of(&self.episode.script))
    }

    /// The search, while the reader is watching it go on.
    fn thinking(&self) -> Option<&Planning> {
        self.planning().filter(|_| self.snapshot().thought.is_some())
    }

    fn caption(&self) -> String {
        self.thinking().map_or_else(|| self.snapshot().caption(&self.phrases()), Planning::caption)
    }

    /// The scene. While the agent thinks, a faint twin in it acts out the search.
    fn picture(&self, size: Size) -> Lane {
        let (Some(showing), Some(scene)) = (self.episode.showing(size), &self.episode.scene) else {
            return Lane::default();
        };
        let twin = (self.thinking().zip(showing.stance))
            .map(|(planning, real)| Twin::of(planning, scene, real.at));
        let buttons = self.episode.buttons();
        let showing = Showing {
            imagined: twin.as_ref().map(|twin| twin.in_scene(scene)),
            buttons: &buttons,
            ..showing
        };
        let mut lane = showing.lane();
        if let Some(head) = showing.head_of_agent().filter(|_| twin.is_none()) {
            speech::draw(&mut lane.drawing, head, &self.snapshot().speech(&self.phrases()));
        }
        lane
    }

    fn tree(&self, stage: Stage) -> Option<Lane> {
        let execution = self.snapshot().execution();
        let execution = execution.as_ref().map(|(to_come, running)| (&to_come[..], *running));
        Some(self.planning()?.lane_at(execution, stage))
    }
}

impl Run for Acting {
    fn last_step(&self) -> u64 {
        self.episode.last_step()
    }

    fn seek(&mut self, cursor: u64) {
        self.episode.cursor = cursor as usize;
        let snapshot = &self.episode.snapshots[self.episode.cursor];
        let kept = self
            .planning
            .take()
            .filter(|(shown, _)| snapshot.search().is_some_and(|search| Rc::ptr_eq(search, shown)));
        let replay = |search: &Rc<Search>| {
            (Rc::clone(search), Planning::replay(search, &self.episode.loaded, &self.episode.words))
        };
        self.planning = kept.or_else(|| snapshot.search().map(replay));
        if let Some((search, planning)) = &mut self.planning {
            planning.seek(snapshot.thought.unwrap_or(search.steps()));
        }
    }

    fn lane(&self, stage: Stage) -> Lane {
        let whole = Some(((0.0, 0.0), stage.size));
        let scene = self.episode.scene.as_ref();
        let (scene_area, tree_area) =
            match scene.map(|scene| sharing::scene_and_tree(scene.scene.size(), stage)) {
                Some(Some((scene, tree))) => (Some(scene), Some(tree)),
                // With room for only one: the search while it runs, and otherwise the world.
                Some(None) if self.thinking().is_none() => (whole, None),
                _ => (None, whole),
            };
        let mut lane = Lane::new("htn", Drawing::new(stage.size), self.caption());
        if let Some((corner, size)) = scene_area {
            lane.place("scene", self.picture(size), corner);
        }
        let Some(((left, top), size)) = tree_area else { return lane };
        if let Some(tree) = self.tree(Stage { size, ..stage }) {
            if stage.view("node").is_some() {
                lane.caption.clone_from(&tree.caption);
            }
            lane.place("tree", tree, (left, top));
        } else {
            let middle = (left + size.width / 2.0, top + size.height / 2.0);
            lane.drawing.mark("no plan", "note", middle).text(
                "",
                (0.0, 0.0),
                say!(self.episode.words, "episode-unplanned"),
            );
        }
        lane
    }

    fn facts(&self) -> Facts {
        let (snapshot, phrases) = (self.snapshot(), self.phrases());
        let agent = &snapshot.agent;
        let mut facts = self.planning().map(Run::facts).unwrap_or_default();
        facts.extend(state_facts(&phrases, "believed", &agent.belief));
        for (notice, tally) in self.comparison().at(snapshot.tick()) {
            let name = name_of(notice);
            let counts = [
                ("wasted", tally.wasted.into()),
                ("replans", tally.replans.into()),
                ("work", tally.steps),
            ];
            facts.extend(
                counts.map(|(count, value)| (format!("{count}.{name}"), value.to_string())),
            );
        }
        facts.extend(self.episode.facts());
        facts.insert("caption".into(), plain(&self.caption()));
        facts
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            panels: Some(self),
            controls: Some(self),
            source: Some(self),
            pace: Some(self),
            ..Abilities::default()
        }
    }
}
