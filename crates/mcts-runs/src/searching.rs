//! A run of the tree search, which the reader watches or plays against.

mod abilities;
mod boards;
mod budget;
mod fights;
mod game;
mod opponent;
mod prediction;
mod view;

use std::rc::Rc;

use planscope_boards::scene_of;
use planscope_figure::{Abilities, Busy, Facts, Kind, Lane, Run, Setup, Stage, Stopped, Work};
use planscope_games::{Bounds, Position};
use planscope_mcts::{Action, Event, NodeId};
use planscope_mcts_report::{MAX_ITERATIONS, Moment, Situation, WhichGame};
use planscope_scene::Scene;
use planscope_spec::{Error, lapses_with_run};
use planscope_words::{Words, plain, rounded, say};

pub use self::{fights::FIGHTS, opponent::OPPONENT};
use crate::{
    own_game::attached_game,
    past::Past,
    play::{self, Seat},
    results::{self, Results},
    searching::budget::Budget,
    thinking::Thinking,
};

/// A run of the tree search.
pub struct Searching {
    words: Rc<Words>,
    situation: Situation,
    seat: Seat,
    past: Past,
    /// The settings that decide a reply, as the controls show them.
    search_settings: Vec<(String, String)>,
    has_stale_tree: bool,
    has_drawing: bool,
    thinking: Thinking,
    /// The budget of time, in milliseconds. `None` if there is none, or it has run out.
    time_limit: Option<f64>,
    seed: u32,
    /// Iterations in one step of the timeline, or 0 for a phase at a time.
    grain: u32,
    /// The true worth of each root move, if it is to be shown.
    exact: Vec<(Action, Bounds)>,
    /// Whether its rewards are wins, draws and losses, to be shown as such.
    counts_games: bool,
    scene: Option<Scene>,
    cursor: u64,
    /// The moves of the rollout that has just been played, or whose result is being backed up.
    rollout: Vec<Action>,
}

/// A tree search, which the reader watches or plays against.
pub const SEARCH: Kind = Kind { name: "mcts", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    Ok(Box::new(Searching::new(setup, attached_game(setup.resources).as_ref())?))
}

impl Searching {
    /// `own` is a game that stands in for the one that the settings name.
    pub fn new(setup: &mut Setup, own: Option<&Rc<dyn Position>>) -> Result<Self, Error> {
        let today = &mut *setup.settings;
        let mut situation = Situation::read(today, own)?;
        let pays_its_rate = situation.game == WhichGame::Bandit && today.switch("fixed", false)?;
        let seat = Seat::read(today)?;
        // The current settings are read first, for the controls to show. A reply that has already
        // been played may have had other settings, which `past` supplies below.
        let read_before = today.in_force.len();
        let mut budget = Budget::read(today, setup.resources, &situation)?;
        let search_settings = today.in_force[read_before..]
            .iter()
            .filter(|setting| !lapses_with_run(&setting.key))
            .map(|setting| (setting.key.clone(), setting.value.clone()))
            .collect();
        let notes = today.text("past", "");
        let mut past = Past::read(&notes).ok_or(Error::BrokenLink)?;
        if seat != Seat::Watching {
            play::roll(&mut situation, budget.settings.seed);
        }
        if let Seat::Playing(_) = seat {
            past = past.up_to(situation.moves.len());
            let then = &mut past.settings_at(situation.moves.len(), today);
            budget = Budget::read(then, setup.resources, &situation)?;
            if seat.moves_next(&situation) {
                budget.settings.iterations = 0;
            }
        } else {
            past = Past::default();
        }
        if let Some(preset) = budget.preset {
            preset.apply_to(&mut situation)?;
        }
        today.choice("view.tree", &[("path", ()), ("whole", ())])?;
        let earlier = today.text("earlier", "");
        let stale = earlier
            .split_once(':')
            .map(|(key, value)| Situation::read(&mut today.with(key, value), None))
            .transpose()?;
        let believed =
            budget.reuse.map(|iterations| (stale.as_ref().unwrap_or(&situation), iterations));
        Ok(Self {
            words: Rc::clone(setup.words),
            seat,
            past,
            search_settings,
            has_stale_tree: believed.is_some() && stale.is_some(),
            has_drawing: !setup.entry.panels_only,
            counts_games: results::can_be_counted(&situation, &budget.settings, pays_its_rate),
            scene: scene_of(situation.position.as_ref(), setup.resources)?,
            rollout: Vec::new(),
            time_limit: budget.time_limit,
            seed: budget.settings.seed,
            grain: today.whole("grain", 0, 0..=MAX_ITERATIONS)?,
            exact: if today.switch("exact", false)? && situation.game.is_solvable() {
                situation.position.solve()
            } else {
                Vec::new()
            },
            thinking: Thinking::new(&situation, budget.settings, believed, budget.seeds),
            situation,
            cursor: 0,
        })
    }

    /// Shows the search in games won and lost, if its settings allow. That is normally off for a
    /// caller's own game, so call this only if the game's rewards are just those of the skirmish.
    pub fn count_games(&mut self) {
        let settings = self.moment().record.settings;
        self.counts_games = settings.chance_nodes && results::plays_every_game_out(&settings);
    }

    /// The move that it would make if it ended at the current step.
    pub fn best_move(&self) -> Option<Action> {
        self.moment().record.best().map(|best| best.action)
    }

    /// The sentence about the current step.
    pub fn current_caption(&self) -> String {
        let moment = self.moment();
        self.caption(&moment, self.results(&moment).as_ref())
    }

    fn moment(&self) -> Moment<'_> {
        let timeline = &self.thinking.timeline;
        let (search, root) =
            (timeline.shown().as_ref(), self.situation.simulated(&self.situation.position));
        Moment {
            record: self.thinking.record(search),
            ..Moment::new(search, timeline.event(), root, &self.words)
        }
    }

    fn results<'a>(&self, moment: &Moment<'a>) -> Option<Results<'a>> {
        self.counts_games.then(|| Results::of(moment.tree(), moment.root.players()))?
    }

    fn selected(&self, stage: Stage) -> Option<NodeId> {
        let size = self.thinking.timeline.shown().tree().size();
        stage.view_number("node").filter(|&id| id < size).map(|id| NodeId(id as u32))
    }

    /// The iterations that are complete at the cursor.
    fn iterations(&self) -> usize {
        self.thinking.timeline.shown().iterations() as usize
    }
}

impl Run for Searching {
    fn last_step(&self) -> u64 {
        let (steps, iterations) =
            (self.thinking.timeline.last_step(), self.thinking.ends.len() as u64);
        if self.grain == 0 {
            steps
        } else {
            iterations.div_ceil(self.grain.into()).max(steps.min(1))
        }
    }

    fn seek(&mut self, cursor: u64) {
        let step = match (self.grain, cursor) {
            (0, _) | (_, 0) => cursor,
            _ if cursor == self.last_step() => self.thinking.timeline.last_step(),
            (grain, _) => self.thinking.ends[cursor as usize * grain as usize - 1].into(),
        };
        self.cursor = cursor;
        let timeline = &mut self.thinking.timeline;
        if step == timeline.cursor() {
            return;
        }
        // A backpropagation also shows the rollout that it credits, which was played one step
        // earlier.
        let ends_iteration =
            self.grain == 0 && self.thinking.ends.binary_search(&(step as u32)).is_ok();
        timeline.seek(step - u64::from(ends_iteration));
        self.rollout = match timeline.event() {
            Some(Event::Simulate { moves, .. }) => moves.clone(),
            _ => Vec::new(),
        };
        timeline.seek(step);
    }

    fn lane(&self, stage: Stage) -> Lane {
        self.draw(stage)
    }

    fn facts(&self) -> Facts {
        let moment = self.moment();
        let short = |action| planscope_mcts_report::Names::short(moment.root.as_ref(), action);
        let mut facts = Facts::new();
        for child in &moment.record.children {
            facts.insert(format!("visits.{}", short(child.action)), child.visits.to_string());
            facts.insert(format!("mean.{}", short(child.action)), rounded(child.mean(), 2));
        }
        facts.extend(self.exact.iter().filter_map(|(action, bounds)| {
            Some((format!("exact.{}", short(*action)), rounded(bounds.exact()?, 2)))
        }));
        facts.extend(
            [
                ("action", moment.record.best().map(|best| short(best.action)).unwrap_or_default()),
                ("iterations", moment.record.settings.iterations.to_string()),
                ("inherited", moment.record.inherited.to_string()),
                ("nodes", moment.tree().size().to_string()),
                ("caption", plain(&self.current_caption())),
            ]
            .map(|(name, value)| (name.to_owned(), value)),
        );
        facts
    }

    fn as_work(&mut self) -> Option<&mut dyn Work> {
        Some(self)
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            panels: Some(self),
            controls: Some(self),
            prediction: (self.grain == 0).then_some(self),
            pace: Some(self),
            export: Some(self),
            ..Abilities::default()
        }
    }
}

impl Work for Searching {
    fn work(&mut self) {
        self.thinking.work();
    }

    fn busy(&self) -> Option<Busy> {
        let thinking = Some(&self.thinking).filter(|thinking| !thinking.is_done())?;
        let share = (thinking.budget() < MAX_ITERATIONS).then(|| thinking.share_done());
        Some(Busy {
            label: say!(self.words, "busy-searching", iterations = thinking.spent()),
            share,
        })
    }

    fn stop(&mut self) -> Stopped {
        self.time_limit = None;
        self.thinking.stop()
    }

    fn run_out_of_time(&mut self) -> Stopped {
        self.time_limit.take().map(|_| self.thinking.fix_budget()).unwrap_or_default()
    }

    fn time_limit(&self) -> Option<f64> {
        self.time_limit
    }
}
