//! Connect Four with what a good player knows, as priors and as a rollout policy.

use planscope_mcts::{Action, Game, Player, Random, Turn};

use super::board::Board;
use crate::{
    bitboard::{COLUMNS, ROWS, STRIDE, cells_of_column, column_of},
    reward::reward_for,
};

/// How many lines of four pass through each cell: by column, from the bottom up.
const LINES_THROUGH: [[u32; ROWS as usize]; COLUMNS as usize] = [
    [3, 4, 5, 5, 4, 3],
    [4, 6, 8, 8, 6, 4],
    [5, 8, 11, 11, 8, 5],
    [7, 10, 13, 13, 10, 7],
    [5, 8, 11, 11, 8, 5],
    [4, 6, 8, 8, 6, 4],
    [3, 4, 5, 5, 4, 3],
];
/// A move's prior is the number of lines through its cell, plus this, plus `PRIOR_OF_A_THREAT` for
/// each threat that it makes.
const PRIOR_OF_ANY_MOVE: u32 = 3;
const PRIOR_OF_A_THREAT: u32 = 3;
/// The prior is multiplied by this if the move wastes one of the player's own threats.
const WASTE_FACTOR: f64 = 0.3;

#[derive(Clone)]
pub struct Guided {
    board: Board,
    /// The root offers every legal move, so that the result lists them all. Below it, the search
    /// spends nothing on moves that miss a win or lose at once.
    is_root: bool,
}

impl Guided {
    pub fn at_root(board: Board) -> Self {
        Self { board, is_root: true }
    }

    /// The cell that each move lands in, from left to right.
    fn moves(&self) -> impl Iterator<Item = u64> {
        let cells =
            if self.is_root { self.board.legal_moves() } else { self.board.sensible_moves() };
        (0..COLUMNS).map(move |column| cells & cells_of_column(column)).filter(|&cell| cell != 0)
    }

    fn prior(&self, cell: u64) -> f64 {
        let row = cell.trailing_zeros() % STRIDE;
        let lines = LINES_THROUGH[column_of(cell) as usize][row as usize];
        let prior =
            PRIOR_OF_ANY_MOVE + lines + PRIOR_OF_A_THREAT * self.board.threats_made_by(cell);
        match cell {
            // Only the root has moves that are not sensible.
            _ if cell & self.board.sensible_moves() == 0 => WASTE_FACTOR,
            _ if cell & self.board.wasteful_moves() != 0 => WASTE_FACTOR * f64::from(prior),
            _ => prior.into(),
        }
    }
}

impl Game for Guided {
    #[inline]
    fn turn(&self) -> Turn {
        self.board.turn()
    }

    fn actions(&self, into: &mut Vec<Action>) {
        into.extend(self.moves().map(|cell| Action(column_of(cell))));
    }

    #[inline]
    fn apply(&mut self, Action(column): Action) {
        let cell = self.board.legal_moves() & cells_of_column(column);
        *self = Self { board: self.board.after(cell), is_root: false };
    }

    fn reward(&self, player: Player) -> f64 {
        reward_for(self.board.winner(), player)
    }

    fn priors(&self, into: &mut Vec<f64>) {
        into.extend(self.moves().map(|cell| self.prior(cell)));
    }

    /// Any sensible move that keeps the player's threats. Both sides then wait for as long as they
    /// can, and the game goes to whoever has the better threats when the board fills up, as it does
    /// between good players.
    #[inline]
    fn heuristic_action(&self, random: &mut Random, _: &mut Vec<Action>) -> Option<Action> {
        let sensible = self.board.sensible_moves();
        let patient = sensible & !self.board.wasteful_moves();
        let cells = if patient == 0 { sensible } else { patient };
        if cells.count_ones() < 2 {
            return (cells != 0).then(|| Action(column_of(cells)));
        }
        std::iter::repeat_with(|| random.below(COLUMNS))
            .find(|&column| cells & cells_of_column(column) != 0)
            .map(Action)
    }
}
