//! Computes a search in slices, and keeps what a figure needs to move about in it.

use planscope_figure::{Replay, Stopped, Timeline};
use planscope_games::Searcher;
use planscope_mcts::{Action, Child, Event, Record, Settings, Turn};
use planscope_mcts_report::{ITERATIONS_PER_SLICE, Situation, advance};

const MAX_SAMPLES: usize = 240;

pub(crate) struct MctsReplay;

impl Replay for MctsReplay {
    type Search = Box<dyn Searcher>;
    type Event = Event;

    fn step(search: &mut Self::Search) -> Option<Event> {
        search.step()
    }

    fn skip(search: &mut Self::Search, steps: u64) -> u64 {
        search.skip(steps, u32::MAX)
    }

    fn weight(search: &Self::Search) -> u64 {
        search.bytes()
    }
}

pub(crate) struct Thinking {
    situation: Situation,
    settings: Settings,
    /// The same player's search one turn ago, with the moves since. It runs first, for its tree.
    earlier: Option<(Box<dyn Searcher>, Vec<Action>)>,
    pub timeline: Timeline<MctsReplay>,
    /// The step at which each iteration ends.
    pub ends: Vec<u32>,
    /// The statistics of the root's moves after various numbers of iterations, for charts.
    pub samples: Vec<(u32, Vec<Child>)>,
    sample_every: u32,
    ended: bool,
    /// The iterations that the earlier search was given.
    earlier_budget: Option<u32>,
    /// How many seeds are wanted, including the one on the timeline. `other` is the search of a
    /// further seed that is in progress, and `others` has the finished ones.
    seeds: u32,
    other: Option<Box<dyn Searcher>>,
    pub others: Vec<Record>,
}

impl Thinking {
    /// To reuse a tree, give `believed`: the game as the previous turn's search saw it, and that
    /// search's budget.
    pub fn new(
        situation: &Situation,
        settings: Settings,
        believed: Option<(&Situation, u32)>,
        seeds: u32,
    ) -> Self {
        let (history, turn) =
            (believed.map_or(situation, |(game, _)| game).history(), situation.position.turn());
        let last_turn = history[..situation.moves.len().min(history.len())]
            .iter()
            .rposition(|past| past.turn() == turn && turn != Turn::Over);
        let search_of = |position, iterations| {
            situation.simulated(position).search(Settings { iterations, ..settings.clone() })
        };
        Self {
            earlier: last_turn.zip(believed).map(|(index, (_, budget))| {
                (search_of(&history[index], budget), situation.moves[index..].to_vec())
            }),
            timeline: Timeline::new(search_of(&situation.position, settings.iterations)),
            situation: situation.clone(),
            settings,
            ends: Vec::new(),
            samples: Vec::new(),
            sample_every: 1,
            ended: false,
            earlier_budget: believed.map(|(_, budget)| budget),
            seeds,
            other: None,
            others: Vec::new(),
        }
    }

    pub fn work(&mut self) {
        let root = || self.situation.simulated(&self.situation.position);
        if let Some((search, moves)) = &mut self.earlier {
            if advance(search.as_mut()) {
                self.timeline =
                    Timeline::new(search.reuse(moves, root().as_ref(), self.settings.clone()));
                self.earlier = None;
            }
        } else if !self.ended {
            self.explore();
        } else if !self.is_done() {
            let seed = self.settings.seed.wrapping_add(self.others.len() as u32 + 1);
            let search = self
                .other
                .get_or_insert_with(|| root().search(Settings { seed, ..self.settings.clone() }));
            if advance(search.as_mut()) {
                self.others.push(search.record());
                self.other = None;
            }
        }
    }

    fn explore(&mut self) {
        for _ in 0..ITERATIONS_PER_SLICE {
            let goal = self.ends.len() as u32 + 1;
            self.timeline.explore(|search| search.skip(u64::MAX, goal));
            self.ended = self.timeline.scout().iterations() < goal;
            if self.ended {
                return;
            }
            self.ends.push(self.timeline.last_step() as u32);
            if goal.is_multiple_of(self.sample_every) {
                self.samples.push((goal, self.timeline.scout().record().children));
            }
            if self.samples.len() > MAX_SAMPLES {
                self.sample_every *= 2;
                self.samples.retain(|(iteration, _)| iteration.is_multiple_of(self.sample_every));
            }
        }
    }

    pub fn is_done(&self) -> bool {
        self.ended && self.others.len() as u32 + 1 >= self.seeds
    }

    /// The iterations made so far: by the earlier search while that runs, and then by the one on
    /// the timeline.
    pub fn spent(&self) -> u32 {
        self.earlier.as_ref().map_or(self.ends.len() as u32, |(search, _)| search.iterations())
    }

    pub fn share_done(&self) -> f64 {
        let searches = self.others.len() as f64
            + f64::from(self.spent()) / f64::from(self.settings.iterations.max(1));
        searches / f64::from(self.seeds)
    }

    /// Makes the iterations spent so far the budget, of this search and of each still to come.
    pub fn fix_budget(&mut self) -> Stopped {
        let spent = self.spent();
        self.limit_earlier_search();
        self.limit_iterations(spent);
        (self.other, self.others) = (None, Vec::new());
        self.limits()
    }

    /// Ends whichever search is under way, and starts no other.
    pub fn stop(&mut self) -> Stopped {
        self.limit_earlier_search();
        if !self.ended {
            self.limit_iterations(self.ends.len() as u32);
        }
        let has_other_seeds = self.seeds > 1;
        (self.seeds, self.other) = (self.others.len() as u32 + 1, None);
        // With their budgets spent, all that the searches have left to do is to end.
        while !self.is_done() {
            self.work();
        }
        let mut limits = self.limits();
        limits.extend(has_other_seeds.then_some(("stopped.seeds", self.seeds.into())));
        limits
    }

    fn limit_earlier_search(&mut self) {
        if let Some((search, _)) = &mut self.earlier {
            let done = search.iterations();
            search.limit_iterations(done);
            self.earlier_budget = Some(done);
        }
    }

    fn limit_iterations(&mut self, iterations: u32) {
        self.settings.iterations = iterations;
        self.timeline.amend(|search| search.limit_iterations(iterations));
    }

    fn limits(&self) -> Stopped {
        let earlier = self.earlier_budget.map(|budget| ("stopped.earlier", budget.into()));
        [("spent", self.budget().into())].into_iter().chain(earlier).collect()
    }

    /// The iterations that each search is given.
    pub fn budget(&self) -> u32 {
        self.settings.iterations
    }

    /// The record of `search`, with the other seeds merged in once it has ended.
    pub fn record(&self, search: &dyn Searcher) -> Record {
        let mut record = search.record();
        if record.ending.is_some() {
            self.others.iter().for_each(|other| record.merge(other));
        }
        record
    }
}
