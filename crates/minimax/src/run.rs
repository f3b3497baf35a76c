//! The search as a kind of run. `docs/extending.md` gives this file as the one to copy.

use std::rc::Rc;

use planscope_draw::Button;
use planscope_figure::{
    Abilities, Block, Busy, Facts, Kind, Lane, Pace, PanelOffer, Panels, Replay, Run, Setup, Stage,
    Stopped, Timeline, Work, panel,
};
use planscope_games::{GameName, read_moves};
use planscope_mcts::Action;
use planscope_mcts_report::read_game;
use planscope_spec::{Error, step_patch};
use planscope_words::{Words, plain, rounded, say};

use crate::{
    captions::caption,
    marks::command_to_try_first,
    path_view,
    search::{Event, Minimax, Options},
    whole_view::WholeTree,
};

const STEPS_PER_SLICE: u64 = 2048;
const MAX_DEPTH: u32 = 9;
/// Connect Four is too deep to search to its end, so it always has a limit.
const CONNECT_FOUR_DEPTH: u32 = 4;

/// Minimax on tic-tac-toe or Connect Four, one decision a step.
pub const MINIMAX: Kind = Kind { name: "minimax", build };

struct MinimaxRun {
    words: Rc<Words>,
    timeline: Timeline<Minimax>,
    /// The step at which each of the first moves gets its value.
    ends_of_first_moves: Vec<u64>,
    /// The most steps to compute. Stop lowers it.
    step_limit: u64,
    is_done: bool,
}

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let settings = &mut *setup.settings;
    let is_connect_four =
        settings.choice("game", &[("tic-tac-toe", false), ("connect-four", true)])?;
    let (game, depth) = if is_connect_four {
        (GameName::ConnectFour, settings.whole("depth", CONNECT_FOUR_DEPTH, 1..=MAX_DEPTH)?)
    } else {
        (GameName::TicTacToe, settings.whole("depth", 0, 0..=MAX_DEPTH)?)
    };
    let (_, position) = read_game(settings, &game.start())?;
    let order = read_moves(&settings.text("try-first", "")).map_err(Error::BadMove)?;
    let options = Options {
        prunes: settings.switch("prune", true)?,
        depth: (depth > 0).then_some(depth),
        order,
    };
    Ok(Box::new(MinimaxRun {
        words: Rc::clone(setup.words),
        timeline: Timeline::new(Minimax::new(position, options)),
        ends_of_first_moves: Vec::new(),
        step_limit: settings.limit("stopped.steps")?.map_or(u64::MAX, u64::from),
        is_done: false,
    }))
}

impl Replay for Minimax {
    type Search = Self;
    type Event = Event;

    fn step(search: &mut Self) -> Option<Event> {
        search.step()
    }

    fn weight(search: &Self) -> u64 {
        size_of_val(search.path()) as u64
    }
}

impl MinimaxRun {
    fn caption(&self) -> String {
        caption(self.timeline.shown(), self.timeline.event().copied(), &self.words)
    }

    fn algorithm(&self) -> Block {
        let line = match self.timeline.event() {
            None => 0,
            Some(Event::Try) => 4,
            Some(Event::BackUp) => 5,
            Some(Event::CutOff) => 6,
            Some(Event::Finish) => 7,
        };
        Block::code(&say!(self.words, "minimax-algorithm"), Some(line))
    }
}

impl Run for MinimaxRun {
    fn lane(&self, stage: Stage) -> Lane {
        let (search, words) = (self.timeline.shown(), &self.words);
        let whole = WholeTree::after(self.timeline.at(0), self.timeline.cursor());
        let drawing = whole.and_then(|tree| tree.draw(search, stage, words));
        let target =
            |&action: &Action| ((action.0 + 1).to_string(), command_to_try_first(search, action));
        Lane {
            accent: "mcts",
            drawing: drawing.unwrap_or_else(|| path_view::draw(search, stage.size, words)),
            outline: path_view::outline(search, words),
            caption: self.caption(),
            targets: search.path()[0].moves.iter().map(target).collect(),
            ..Lane::default()
        }
    }

    fn facts(&self) -> Facts {
        let (search, mut facts) = (self.timeline.shown(), Facts::new());
        if let Some((action, value)) = search.best() {
            facts.insert("action".into(), (action.0 + 1).to_string());
            facts.insert("value".into(), rounded(value, 2));
        }
        for (action, value) in search.path()[0].moves.iter().zip(&search.path()[0].values) {
            facts.insert(format!("value.{}", action.0 + 1), rounded(value.number(), 2));
        }
        facts.insert("positions".into(), search.positions().to_string());
        facts.insert("caption".into(), plain(&self.caption()));
        facts
    }

    fn last_step(&self) -> u64 {
        self.timeline.last_step()
    }

    fn seek(&mut self, step: u64) {
        self.timeline.seek(step);
    }

    fn as_work(&mut self) -> Option<&mut dyn Work> {
        Some(self)
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { panels: Some(self), pace: Some(self), ..Abilities::default() }
    }
}

impl Work for MinimaxRun {
    fn work(&mut self) {
        for _ in 0..STEPS_PER_SLICE {
            let before = self.last_step();
            let steps = u64::from(before < self.step_limit);
            self.timeline.explore(|search| Minimax::skip(search, steps));
            self.is_done = self.last_step() == before;
            if self.is_done {
                return;
            }
            if self.timeline.scout().path()[0].values.len() > self.ends_of_first_moves.len() {
                self.ends_of_first_moves.push(self.last_step());
            }
        }
    }

    fn busy(&self) -> Option<Busy> {
        let label =
            || say!(self.words, "minimax-busy", positions = self.timeline.scout().positions());
        (!self.is_done).then(|| Busy { label: label(), share: None })
    }

    fn stop(&mut self) -> Stopped {
        (self.step_limit, self.is_done) = (self.last_step(), true);
        vec![("stopped.steps", self.step_limit)]
    }
}

impl Panels for MinimaxRun {
    fn panels(&self) -> Vec<PanelOffer<'_>> {
        vec![panel!("algorithm", |_| vec![self.algorithm()])]
    }
}

impl Pace for MinimaxRun {
    fn strides(&self) -> Vec<Button> {
        let next = self.ends_of_first_moves.iter().find(|&&step| step > self.timeline.cursor());
        let command = next.map(|&step| step_patch(step)).unwrap_or_default();
        vec![
            Button::new(say!(self.words, "minimax-stride"), command)
                .named(say!(self.words, "minimax-stride-name")),
        ]
    }

    fn pause(&self) -> u32 {
        // A cut-off is what the lesson is about, and its caption takes the longest to read.
        if self.timeline.event() == Some(&Event::CutOff) { 2400 } else { 600 }
    }
}
