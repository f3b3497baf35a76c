//! Tic-tac-toe on bitboards. Bit and action `n` are cell `n + 1`, row by row.

use planscope_mcts::{Action, Game, Player, Random, Turn};

use crate::{
    Grid, Label, Look, Playable,
    reward::{reward_for, reward_for_lead},
};

const ROWS_AND_COLUMNS: usize = 6;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL: u16 = 0o777;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TicTacToe {
    marks: [u16; 2],
    to_move: Player,
    winner: Option<Player>,
}

fn cells(bits: u16) -> impl Iterator<Item = u32> {
    (0..9).filter(move |cell| bits >> cell & 1 == 1)
}

fn completed(marks: u16, lines: &[u16]) -> Option<u16> {
    lines.iter().copied().find(|&line| marks & line == line)
}

impl TicTacToe {
    /// Cells count from 0, row by row.
    #[inline]
    pub fn has_mark(&self, player: Player, cell: usize) -> bool {
        self.marks[player.index()] >> cell & 1 == 1
    }

    fn empty(&self) -> u16 {
        FULL & !(self.marks[0] | self.marks[1])
    }

    fn mark(&mut self, action: Action, lines: &[u16]) {
        let marks = &mut self.marks[self.to_move.index()];
        *marks |= 1 << action.0;
        self.winner = completed(*marks, lines).map(|_| self.to_move);
        self.to_move = self.to_move.opponent();
    }

    fn winning_cell(&self, player: Player) -> Option<Action> {
        cells(self.empty())
            .find(|cell| completed(self.marks[player.index()] | 1 << cell, &LINES).is_some())
            .map(Action)
    }

    /// Scores the lines that the other player has not blocked. Each is worth the square of the
    /// number of this player's marks in it.
    fn prospects(&self, player: Player) -> f64 {
        let open = LINES.iter().filter(|&line| line & self.marks[player.opponent().index()] == 0);
        open.map(|line| f64::from((line & self.marks[player.index()]).count_ones().pow(2))).sum()
    }
}

impl Game for TicTacToe {
    fn turn(&self) -> Turn {
        if self.winner.is_some() || self.empty() == 0 {
            Turn::Over
        } else {
            Turn::Player(self.to_move)
        }
    }

    fn actions(&self, into: &mut Vec<Action>) {
        if self.winner.is_none() {
            into.extend(cells(self.empty()).map(Action));
        }
    }

    fn apply(&mut self, action: Action) {
        self.mark(action, &LINES);
    }

    fn reward(&self, player: Player) -> f64 {
        reward_for(self.winner, player)
    }

    fn evaluate(&self, player: Player) -> f64 {
        reward_for_lead(self.prospects(player) - self.prospects(player.opponent()), 6.0)
    }

    /// Wins if it can, and otherwise blocks if it must.
    fn heuristic_action(&self, random: &mut Random, buffer: &mut Vec<Action>) -> Option<Action> {
        self.winning_cell(self.to_move)
            .or_else(|| self.winning_cell(self.to_move.opponent()))
            .or_else(|| self.random_action(random, buffer))
    }
}

impl Playable for TicTacToe {
    fn horizon(&self) -> u32 {
        9
    }

    fn look(&self) -> Look {
        let owner =
            |cell| [Player(0), Player(1)].into_iter().find(|&player| self.has_mark(player, cell));
        let line = self.winner.and_then(|winner| completed(self.marks[winner.index()], &LINES));
        let winning = cells(line.unwrap_or(0)).map(|cell| cell as usize).collect();
        Look::Grid(Grid { columns: 3, cells: (0..9).map(owner).collect(), gravity: false, winning })
    }

    fn label(&self, action: Action) -> Label {
        Label::Cell(action.0 + 1)
    }

    /// This evaluation's flaw is that it counts a player's own prospects, and not the opponent's.
    fn biased_evaluation(&self, player: Player) -> f64 {
        reward_for_lead(self.prospects(player), 6.0)
    }

    /// The rule that is missing is that a diagonal wins.
    fn apply_with_missing_rule(&mut self, action: Action) {
        self.mark(action, &LINES[..ROWS_AND_COLUMNS]);
    }
}
