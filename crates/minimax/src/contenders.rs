//! Minimax and MCTS on Connect Four, made to stop after the same amount of work.
//!
//! Work is counted in positions. Minimax pays for each that it visits, at every depth that it tries.
//! MCTS pays for each move that it makes, in its tree or in a rollout.

use std::rc::Rc;

use planscope_games::{ConnectFour, Position, Searcher};
use planscope_mcts::{Action, Child, Event, Settings};

use crate::search::{Minimax, Options, Value};

/// No game of Connect Four is longer.
const MAX_DEPTH: u32 = 42;

/// Minimax or MCTS, as a race or a contest runs it.
pub trait Contender {
    /// Searches until it has done so much work in all, or has nothing left to find out.
    fn work_until(&mut self, positions: u64);

    /// The move that it would make now.
    fn choice(&self) -> Option<Action>;
}

/// What the deepest finished search found.
#[derive(Clone, Default)]
pub struct Findings {
    pub depth: u32,
    pub choice: Option<Action>,
    pub values: Vec<(Action, Value)>,
}

/// Iterative deepening: alpha-beta looks one move ahead, then two, and so on until the work runs out.
pub struct Deepening {
    search: Minimax,
    /// The work of the searches that have finished.
    spent: u64,
    is_certain: bool,
    pub findings: Findings,
}

impl Deepening {
    pub fn new(position: &Rc<dyn Position>) -> Self {
        Self {
            search: search_to(position, 1),
            spent: 0,
            is_certain: false,
            findings: Findings::default(),
        }
    }

    fn deepen(&mut self) {
        let (start, depth) = (&self.search.path()[0], self.findings.depth + 1);
        let best = self.search.best();
        let (is_won, is_lost) =
            best.map_or((false, true), |(_, value)| (value >= 1.0, value <= 0.0));
        self.findings = Findings {
            depth,
            // If every move loses, keep the shallower search's choice, as it holds out the longest.
            choice: self.findings.choice.filter(|_| is_lost).or(best.map(|(action, _)| action)),
            values: start.moves.iter().copied().zip(start.values.iter().copied()).collect(),
        };
        self.is_certain = is_won || is_lost || depth == MAX_DEPTH;
        self.spent += self.search.positions();
        self.search = search_to(&start.position, depth + 1);
    }
}

fn search_to(position: &Rc<dyn Position>, depth: u32) -> Minimax {
    let order = ConnectFour::CENTRE_FIRST.map(Action).into();
    Minimax::new(Rc::clone(position), Options { prunes: true, depth: Some(depth), order })
}

impl Contender for Deepening {
    fn work_until(&mut self, positions: u64) {
        while !self.is_certain && self.spent + self.search.positions() < positions {
            if self.search.step().is_none() {
                self.deepen();
            }
        }
    }

    fn choice(&self) -> Option<Action> {
        self.findings.choice
    }
}

/// Plain UCT, as the course teaches it.
pub struct Sampling {
    search: Box<dyn Searcher>,
    spent: u64,
}

impl Sampling {
    pub fn new(position: &Rc<dyn Position>, seed: u32) -> Self {
        let settings = Settings { seed, iterations: u32::MAX, ..Settings::default() };
        Self { search: position.search(settings), spent: 0 }
    }

    pub fn moves(&self) -> Vec<Child> {
        self.search.record().children
    }
}

impl Contender for Sampling {
    fn work_until(&mut self, positions: u64) {
        // An iteration that has begun is always finished, so the work may go a few moves over the
        // limit.
        let mut is_between_iterations = true;
        while self.spent < positions || !is_between_iterations {
            let Some(event) = self.search.step() else { return };
            is_between_iterations = matches!(event, Event::Backpropagate { .. });
            self.spent += match event {
                Event::Select { .. } | Event::Expand { .. } => 1,
                Event::Simulate { moves, .. } => moves.len() as u64,
                _ => 0,
            };
        }
    }

    fn choice(&self) -> Option<Action> {
        self.search.record().best().map(|best| best.action)
    }
}

/// How much work to do before the page gets a turn.
pub const WORK_PER_SLICE: u64 = 1000;
