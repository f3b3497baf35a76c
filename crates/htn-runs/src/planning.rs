//! A run of the HTN planner.

mod abilities;

use std::rc::Rc;

use planscope_figure::{
    Abilities, Block, Busy, Facts, Kind, Lane, Run, Setup, SourceLine, Stage, Stopped, Timeline,
    Work,
};
use planscope_formats::Span;
use planscope_htn::{Event, NodeId, Search};
use planscope_htn_report::{HtnResult, Moment};
use planscope_spec::Error;
use planscope_words::{Words, plain, say};

use crate::{
    hindsight::Hindsight,
    history::History,
    items::{self, Item},
    lane,
    loaded::LoadedProblem,
    panels,
    replay::HtnReplay,
    state, successful, why, window,
};

const STEPS_PER_SLICE: u64 = 2048;
/// The most facts that one slice of work may read or write. If a problem's steps can each touch
/// many facts, a slice has fewer steps.
const FACTS_PER_SLICE: u64 = 200_000;
const TRIALS_PER_SLICE: usize = 8;

/// A run of the HTN planner.
pub struct Planning {
    loaded: LoadedProblem,
    words: Rc<Words>,
    timeline: Timeline<HtnReplay>,
    hindsight: Option<Hindsight>,
    /// How many steps of the search one slice of work takes.
    slice: u64,
}

/// A search for a plan, one decision a step.
pub const PLANNING: Kind = Kind { name: "htn", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    Ok(Box::new(Planning::new(setup)?))
}

impl Planning {
    /// The search that the setup describes, with nothing computed yet.
    pub fn new(setup: &mut Setup) -> Result<Self, Error> {
        let loaded = LoadedProblem::load(setup)?;
        let mut search = Search::new(Rc::clone(&loaded.problem), loaded.options(setup.settings)?);
        if let Some(steps) = setup.settings.limit("stopped.steps")? {
            search.limit_steps(steps.into());
        }
        setup.settings.choice(successful::SETTING, &[("all", ()), (successful::CHOSEN, ())])?;
        Ok(Self {
            slice: (FACTS_PER_SLICE / loaded.problem.widest_step() as u64)
                .clamp(1, STEPS_PER_SLICE),
            loaded,
            words: Rc::clone(setup.words),
            timeline: Timeline::new(search),
            hindsight: None,
        })
    }

    /// Runs an agent's search again, so that any of its steps can be shown. It is run all at once,
    /// so it must be short.
    pub fn replay(search: &Search, loaded: &LoadedProblem, words: &Rc<Words>) -> Self {
        let loaded = LoadedProblem { problem: Rc::clone(search.problem()), ..loaded.clone() };
        let mut timeline = Timeline::<HtnReplay>::new(search.restarted());
        timeline.explore(|search| search.skip(u64::MAX));
        let mut planning = Self {
            loaded,
            words: Rc::clone(words),
            timeline,
            hindsight: None,
            slice: STEPS_PER_SLICE,
        };
        planning.hindsight = Some(Hindsight {
            repairs: None,
            ..Hindsight::of(&planning.timeline, &planning.loaded, words)
        });
        planning
    }

    /// Draws the search at the current step. If its plan is being carried out, `execution` has the
    /// actions that are still to come, and the one to highlight.
    pub fn lane_at(&self, execution: Option<(&[NodeId], Option<NodeId>)>, stage: Stage) -> Lane {
        let (mut items, explanation) = self.items(stage);
        if let Some((to_come, running)) = execution {
            for item in items.iter_mut().filter(|item| item.node.is_some()) {
                item.current =
                    if explanation.is_some() { item.current } else { item.node == running };
                if item.node.is_some_and(|node| to_come.contains(&node)) {
                    // The action has not run yet, but its note would say that its effects have
                    // happened.
                    (item.status, item.note) = (items::Status::Waiting, String::new());
                }
            }
            if crate::tree::draw(&items, stage.size).is_none() {
                items = items::condensed(&items);
            }
        }
        let caption = explanation.map_or_else(
            || self.caption(),
            |sentences| sentences[..sentences.len().min(2)].join(" "),
        );
        lane::of(&items, caption, stage, &self.words)
    }

    /// What was worked out once the search ended, but only while the last frame is on show.
    fn at_end(&self) -> Option<&Hindsight> {
        self.hindsight.as_ref().filter(|_| self.timeline.cursor() == self.timeline.last_step())
    }

    fn history(&self) -> Option<&History> {
        self.hindsight.as_ref()?.history.as_ref()
    }

    /// The search at the current step. On the last frame of a search for the cheapest plan, it is
    /// the search at the step that found that plan.
    pub fn moment(&self) -> Moment<'_> {
        let best = self.at_end().and_then(|end| end.at_best.as_ref());
        Moment::new(best.unwrap_or(self.timeline.shown()), self.timeline.event(), &self.words)
    }

    /// The step on show.
    pub fn cursor(&self) -> u64 {
        self.timeline.cursor()
    }

    /// A copy of the search after any of its steps, with that step's event.
    pub fn after(&self, step: u64) -> (Search, Option<Event>) {
        let (mut search, mut event) = (self.timeline.at(step.saturating_sub(1)), None);
        if step > 0 {
            search.step(&mut event);
        }
        (search, event)
    }

    /// The sentence about the current step.
    pub fn caption(&self) -> String {
        let diagnosis = self.at_end().and_then(|end| end.diagnosis.as_ref());
        let caption = Moment {
            diagnosis,
            ..Moment::new(self.timeline.shown(), self.timeline.event(), &self.words)
        }
        .caption();
        match self.line().filter(|_| self.timeline.shown().place_of_fault().is_some()) {
            Some(line) => {
                say!(self.words, "fault-on-line", fault = caption, line = line.to_string())
            }
            None => caption,
        }
    }

    /// The items to draw, and the explanation of the selected item if there is one.
    fn items(&self, stage: Stage) -> (Vec<Item>, Option<Vec<String>>) {
        let (moment, selected) = (self.moment(), stage.view("node"));
        let focus = selected.and_then(|key| why::selected_node(key, moment.search));
        let mut items = match self.history() {
            _ if stage.settings.given(successful::SETTING) == Some(successful::CHOSEN) => {
                successful::items(&moment, focus)
            }
            Some(history) => history.items(self.timeline.cursor(), moment.search),
            None => window::around_focus(&moment, focus),
        };
        if self
            .loaded
            .problem
            .domain
            .methods
            .iter()
            .any(|method| !method.network.is_totally_ordered())
        {
            let plan = moment.search.plan_so_far();
            for item in &mut items {
                item.order = plan
                    .iter()
                    .take(99)
                    .position(|&node| Some(node) == item.node)
                    .map(|index| index + 1);
            }
        }
        let explanation = selected.and_then(|key| why::explain(&moment, key, &mut items));
        (items, explanation)
    }

    /// Where the subject of the current step is declared.
    pub fn declaration(&self) -> Option<Span> {
        panels::declaration(&self.moment(), &self.loaded)
    }

    /// The methods of the task that is being decomposed.
    pub fn method_chips(&self, stage: Stage) -> Block {
        panels::method_chips(&self.moment(), &self.items(stage).0)
    }
}

impl Run for Planning {
    fn last_step(&self) -> u64 {
        self.timeline.last_step()
    }

    fn seek(&mut self, cursor: u64) {
        self.timeline.seek(cursor);
    }

    fn lane(&self, stage: Stage) -> Lane {
        self.lane_at(None, stage)
    }

    fn facts(&self) -> Facts {
        let moment = self.moment();
        let (search, phrases) = (moment.search, &moment.phrases);
        let result = HtnResult::without_tree(self.timeline.shown(), None, &self.words);
        let names = |nodes: &mut dyn Iterator<Item = _>| {
            nodes.map(|node| moment.name(node)).collect::<Vec<_>>().join(", ")
        };
        let plan = match &result {
            Some(result) => result.actions.join(", "),
            None => names(&mut search.plan_so_far().iter().copied()),
        };
        let mut facts = state::state_facts(phrases, "state", search.state());
        facts.extend(state::state_facts(phrases, "real", &self.loaded.problem.start));
        facts.extend(
            [
                ("outcome", result.map_or("searching", |result| result.outcome.name()).into()),
                ("plan", plan),
                ("stack", names(&mut search.task_stack())),
                ("cost", search.cost_so_far().to_string()),
                ("steps", self.timeline.cursor().to_string()),
                ("caption", plain(&self.caption())),
            ]
            .map(|(name, value)| (name.to_owned(), value)),
        );
        if let Some(repairs) = self.at_end().and_then(|end| end.repairs.as_ref()) {
            let found: Vec<String> =
                repairs.found().iter().map(|changes| phrases.changes(changes)).collect();
            facts.insert("repairs".into(), found.join(" | "));
        }
        facts
    }

    fn as_work(&mut self) -> Option<&mut dyn Work> {
        Some(self)
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            panels: Some(self),
            controls: Some(self),
            prediction: Some(self),
            source: Some(self),
            pace: Some(self),
            export: Some(self),
            story: self.history().map_or(&[], |history| &history.captions),
        }
    }
}

impl Work for Planning {
    fn work(&mut self) {
        if self.hindsight.is_none() {
            self.timeline.explore(|search| search.skip(self.slice));
            self.hindsight = self
                .timeline
                .scout()
                .result()
                .map(|_| Hindsight::of(&self.timeline, &self.loaded, &self.words));
        }
        if let Some(repairs) = self.hindsight.as_mut().and_then(|end| end.repairs.as_mut()) {
            (0..TRIALS_PER_SLICE).take_while(|_| repairs.step()).count();
        }
    }

    fn busy(&self) -> Option<Busy> {
        let label = match &self.hindsight {
            None => say!(self.words, "busy-planning", steps = self.timeline.last_step()),
            Some(end) => end
                .repairs
                .as_ref()
                .filter(|repairs| !repairs.is_done())
                .map(|_| say!(self.words, "busy-repairs"))?,
        };
        Some(Busy { label, share: None })
    }

    fn stop(&mut self) -> Stopped {
        if let Some(end) = &mut self.hindsight {
            end.repairs = None;
            return Vec::new();
        }
        let steps = self.timeline.last_step();
        self.timeline.amend(|search| search.limit_steps(steps));
        self.work();
        vec![("stopped.steps", steps)]
    }
}
