//! The same Connect Four and the same rollout, searched by treant.

use std::cell::RefCell;

use planscope_games::ConnectFour;
use planscope_mcts::{Action, Game, Player, Random, Turn};
use treant::{Evaluator, GameState, MCTS, MCTSManager, SearchHandle, tree_policy::UCTPolicy};

use crate::{EXPLORATION, ITERATIONS, rollout};

/// Its rewards are whole numbers, so a win is 2 and a draw 1.
const WIN: f64 = 2.0;

thread_local!(static RANDOM: RefCell<Random> = RefCell::new(Random::new(0)));

#[derive(Clone)]
struct Board(ConnectFour);

impl GameState for Board {
    type Move = Action;
    type Player = bool;
    type MoveList = Vec<Action>;

    fn current_player(&self) -> bool {
        self.0.turn() == Turn::Player(Player(0))
    }

    fn available_moves(&self) -> Vec<Action> {
        let mut moves = Vec::with_capacity(7);
        self.0.actions(&mut moves);
        moves
    }

    fn make_move(&mut self, action: &Action) {
        self.0.apply(*action);
    }
}

struct OneRollout;

impl Evaluator<Uct> for OneRollout {
    type StateEvaluation = i64;

    fn evaluate_new_state(
        &self,
        board: &Board,
        moves: &Vec<Action>,
        _: Option<SearchHandle<Uct>>,
    ) -> (Vec<()>, i64) {
        (
            vec![(); moves.len()],
            (WIN * RANDOM.with_borrow_mut(|random| rollout(board.0.clone(), random))) as i64,
        )
    }

    fn interpret_evaluation_for_player(&self, reward: &i64, is_first: &bool) -> i64 {
        if *is_first { *reward } else { WIN as i64 - reward }
    }

    fn evaluate_existing_state(&self, _: &Board, reward: &i64, _: SearchHandle<Uct>) -> i64 {
        *reward
    }
}

struct Uct;

impl MCTS for Uct {
    type State = Board;
    type Eval = OneRollout;
    type NodeData = ();
    type ExtraThreadData = ();
    type TreePolicy = UCTPolicy;
    type TranspositionTable = ();
}

pub fn search(seed: u32) -> Option<Action> {
    RANDOM.set(Random::new(seed));
    // Its bonus is 2·C·√(ln N / n).
    let policy = UCTPolicy::new(EXPLORATION * WIN / 2.0);
    let mut manager = MCTSManager::new(Board(ConnectFour::default()), Uct, OneRollout, policy, ());
    manager.playout_n(ITERATIONS.into());
    manager.best_move()
}
