//! The best play of Connect Four that Planscope has. It knows no openings and no stored positions.
//!
//! Two searches take turns:
//!
//! - The usual tree search runs on [`guided`] rules, which give it priors and a rollout policy.
//! - The [`prover`] runs alpha-beta to the end of the game, on the tree search's favourite move. What
//!   it proves goes into the tree, so a proven win is played and a proven loss is dropped.
//!
//! The prover's share is counted in positions for each iteration and not in time, so a budget of
//! iterations reproduces the whole search.

mod board;
mod guided;
mod prover;

use std::rc::Rc;

use planscope_mcts::{
    Action, Event, NodeId, Proof, Random, Record, Rollout, Score, Search, Settings, Tree,
};

use self::{board::Board, guided::Guided, prover::Prover};
use crate::{
    ConnectFour,
    exact::actions_of,
    position::{Method, Position, Searcher, searched_by},
};

/// The prover has its turn after this many iterations.
const ITERATIONS_PER_TURN: u32 = 32;

/// The start of Connect Four. A search of it, or of any position after it, is the strongest one.
pub fn strongest_connect_four() -> Rc<dyn Position> {
    let method = &Method {
        search: |game, settings| Box::new(Strongest::new(game, settings)),
        usual_settings: |_| Settings {
            rollout: Rollout::Heuristic,
            solver: true,
            ..Settings::default()
        },
    };
    searched_by(ConnectFour::default(), method)
}

/// The exact result of each move, in order. A move is left out if proving it would mean visiting
/// more than `positions` positions.
pub fn prove_connect_four(game: &ConnectFour, positions: u32) -> Vec<(Action, Proof)> {
    let mut prover = Prover::new(Board::of(game));
    let prove = |action| {
        prover.begin(action);
        prover.work(positions)
    };
    actions_of(game).into_iter().filter_map(prove).collect()
}

/// How many positions the prover may visit for each iteration. It seldom finishes in the opening,
/// and nearly always does once a third of the board is full.
fn share_of_prover(discs: u32) -> u32 {
    match discs {
        ..10 => 0,
        10..14 => 8,
        _ => 128,
    }
}

#[derive(Clone)]
struct Strongest {
    search: Search<Guided>,
    prover: Prover,
    positions_per_turn: u32,
}

impl Strongest {
    fn new(game: &ConnectFour, settings: Settings) -> Self {
        let board = Board::of(game);
        let share = if settings.solver { share_of_prover(board.discs()) } else { 0 };
        let root = Guided::at_root(board);
        Self {
            search: Search::new(root, settings),
            prover: Prover::new(board),
            positions_per_turn: share * ITERATIONS_PER_TURN,
        }
    }

    /// Gives the prover its turn, if the latest step ended an iteration after which one is due.
    /// Call this after each step, with the number of iterations that were complete before it.
    fn let_prover_follow(&mut self, iterations_before: u32) {
        let iterations = self.search.iterations();
        if iterations == iterations_before
            || !iterations.is_multiple_of(ITERATIONS_PER_TURN)
            || self.positions_per_turn == 0
        {
            return;
        }
        let tree = self.search.tree();
        if self.prover.is_idle() {
            let unproven = tree.children(NodeId::ROOT).filter(|&child| tree[child].proof.is_none());
            let Some(favourite) = unproven.max_by_key(|&child| tree[child].visits) else { return };
            self.prover.begin(tree[favourite].action);
        }
        if let Some((action, proof)) = self.prover.work(self.positions_per_turn) {
            self.search.accept_proof(action, proof);
        }
    }
}

impl Searcher for Strongest {
    fn step(&mut self) -> Option<Event> {
        let (mut event, before) = (None, self.iterations());
        self.search.step(&mut event);
        self.let_prover_follow(before);
        event
    }

    fn skip(&mut self, steps: u64, iterations: u32) -> u64 {
        let mut made = 0;
        while made < steps && self.iterations() < iterations {
            let before = self.iterations();
            if !self.search.step(&mut ()) {
                break;
            }
            self.let_prover_follow(before);
            made += 1;
        }
        made
    }

    fn limit_iterations(&mut self, iterations: u32) {
        self.search.limit_iterations(iterations);
    }

    /// The tree is never reused. Below its root it holds only sensible moves, and a new root needs
    /// every legal one.
    fn reuse(
        &self,
        _: &[Action],
        observed: &dyn Position,
        settings: Settings,
    ) -> Box<dyn Searcher> {
        observed.search(settings)
    }

    fn record(&self) -> Record {
        self.search.record()
    }

    fn tree(&self) -> &Tree {
        self.search.tree()
    }

    fn iterations(&self) -> u32 {
        self.search.iterations()
    }

    fn random(&self) -> &Random {
        self.search.random()
    }

    fn duplicate(&self) -> Box<dyn Searcher> {
        Box::new(self.clone())
    }

    fn has_priors(&self) -> bool {
        true
    }

    fn scores(&self) -> Vec<Score> {
        self.search.scores()
    }

    fn bytes(&self) -> u64 {
        self.search.bytes() + self.prover.bytes()
    }
}
