//! HTN and MCTS on one timeline: into the decomposition, down into the search, and back.

use std::rc::Rc;

use planscope_agents::{Guided, Reach};
use planscope_draw::{Drawing, Size};
use planscope_figure::{
    Abilities, Facts, Kind, Lane, Pace, PanelOffer, Panels, Run, Setup, Stage, Work,
};
use planscope_htn::{Event, Problem, Search, TaskRef};
use planscope_htn_runs::Planning;
use planscope_mcts_report::{Names, read_settings};
use planscope_mcts_runs::Searching;
use planscope_spec::{Error, Settings};
use planscope_words::{Words, plain, say};

use crate::fight;

/// The steps of the timeline that the tree search takes.
const SEARCH_STEPS: u32 = 5;
const MAX_ITERATIONS: u32 = 5000;

struct Hybrid {
    words: Rc<Words>,
    task: String,
    /// The planning that is shown up to the branch, with the methods in their written order.
    /// `after` is shown from then on, with the method that the tree search chose put first.
    before: Planning,
    after: Planning,
    search: Searching,
    chosen: String,
    /// The step at which the planner opens the task, and hands the choice to the tree search.
    branch: u64,
    cursor: u64,
}

/// A plan in which a tree search decides one branch.
pub const HYBRID: Kind = Kind { name: "hybrid", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let (loaded, task, adviser, fight) = fight::read(setup)?;
    let given = &mut *setup.settings;
    let reach = given
        .choice("hybrid", &[("one-branch", Reach::OneBranch), ("every-turn", Reach::EveryTurn)])?;
    let (cost_weight, options) =
        (given.decimal("cost-weight", 0.0, 0.0..=100.0)?, loaded.options(given)?);
    read_settings(given)?;
    let iterations = given.whole("iterations", 500, 1..=MAX_ITERATIONS)?;
    given.switch("exact", false)?;

    let game = Guided::new(Rc::clone(&adviser), fight.clone(), reach, cost_weight).position();
    // The search runs to its end at once, so it gets no setting that has not been checked here.
    let mut inner: Settings = given
        .only_read()
        .with("grain", &iterations.div_ceil(SEARCH_STEPS).to_string())
        .with("moves", ",")
        .with("iterations", &iterations.to_string());
    let mut search = Searching::new(&mut Setup { settings: &mut inner, ..*setup }, Some(&game))?;
    if cost_weight == 0.0 {
        search.count_games();
    }
    while search.busy().is_some() {
        search.work();
    }
    search.seek(search.last_step());
    let chosen =
        search.best_move().map(|action| Names::short(game.as_ref(), action)).unwrap_or_default();

    let mut problem =
        Problem { start: adviser.state(fight.fighters), ..Problem::clone(&loaded.problem) };
    let options = planscope_htn::Options { max_steps: Some(1000), ..options };
    let written = Search::new(Rc::new(problem.clone()), options.clone());
    let (mut probe, mut event) = (written.clone(), None);
    while probe.step(&mut event)
        && !matches!(event, Some(Event::Open { node }) if probe.call(node).task == TaskRef::Compound(task))
    {
    }
    let names = &loaded.problem.domain;
    tiny_sort::stable::sort_by_key(&mut problem.domain[task].methods, |&method| {
        names[method].name != chosen
    });
    Ok(Box::new(Hybrid {
        words: Rc::clone(setup.words),
        task: setup.words.title(&names[task].name),
        before: Planning::replay(&written, &loaded, setup.words),
        after: Planning::replay(&Search::new(Rc::new(problem), options), &loaded, setup.words),
        branch: probe.steps(),
        search,
        chosen: setup.words.title_of_method(&names[task].name, &chosen),
        cursor: 0,
    }))
}

impl Hybrid {
    fn has_returned(&self) -> bool {
        self.cursor > self.branch + self.search.last_step()
    }

    fn is_searching(&self) -> bool {
        self.cursor > self.branch && !self.has_returned()
    }

    fn planning(&self) -> &Planning {
        if self.has_returned() { &self.after } else { &self.before }
    }

    fn caption(&self) -> String {
        match self.cursor {
            _ if self.is_searching() => self.search.current_caption(),
            step if step == self.branch => say!(self.words, "hybrid-asks", task = &self.task),
            step if step == self.branch + self.search.last_step() + 1 => {
                say!(self.words, "hybrid-returns", task = &self.task, method = &self.chosen)
            }
            _ => self.planning().caption(),
        }
    }
}

impl Run for Hybrid {
    fn last_step(&self) -> u64 {
        self.after.last_step() + self.search.last_step() + 1
    }

    fn seek(&mut self, cursor: u64) {
        self.cursor = cursor;
        self.before.seek(cursor.min(self.branch));
        self.search.seek(cursor.saturating_sub(self.branch).min(self.search.last_step()));
        self.after.seek(cursor.saturating_sub(self.search.last_step() + 1));
    }

    /// Draws the plan and the search side by side. A phone shows only the one that is at work.
    fn lane(&self, stage: Stage) -> Lane {
        let Size { width, height } = stage.size;
        let split = if stage.is_narrow() {
            if self.is_searching() { 0.0 } else { width }
        } else {
            (width * 0.54).floor()
        };
        let mut lane = Lane {
            accent: "htn",
            drawing: Drawing::new(stage.size),
            caption: self.caption(),
            ..Lane::default()
        };
        let parts: [(&str, &dyn Run, _, _); 2] =
            [("plan", self.planning(), 0.0, split), ("search", &self.search, split, width - split)];
        for (name, run, left, width) in parts.into_iter().filter(|part| part.3 > 0.0) {
            let mut part = run.lane(Stage { size: Size { width, height }, ..stage });
            // Until the search has answered, nobody knows where the plan will grow.
            part.drawing.marks.retain(|mark| self.has_returned() || !mark.class.contains("unseen"));
            let is_selected = stage
                .view("node")
                .is_some_and(|key| key.parse::<u32>().is_ok() == (name == "search"));
            if is_selected {
                lane.caption.clone_from(&part.caption);
            }
            lane.place(name, part, (left, 0.0));
        }
        lane
    }

    fn facts(&self) -> Facts {
        let mut facts = self.search.facts();
        facts.extend(self.planning().facts());
        facts.insert("caption".into(), plain(&self.caption()));
        facts
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { panels: Some(self), pace: Some(self), ..Abilities::default() }
    }
}

impl Panels for Hybrid {
    fn panels(&self) -> Vec<PanelOffer<'_>> {
        let of_planning = self
            .planning()
            .panels()
            .into_iter()
            .filter(|panel| ["plan", "state"].contains(&panel.name));
        let of_search = self.search.panels().into_iter().filter(|panel| panel.name == "moves");
        of_planning.chain(of_search).collect()
    }
}

impl Pace for Hybrid {
    fn landmarks(&self) -> Vec<(u64, &'static str)> {
        vec![(self.branch, "parting"), (self.branch + self.search.last_step() + 1, "parting")]
    }
}
