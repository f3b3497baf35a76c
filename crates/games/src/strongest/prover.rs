//! Alpha-beta to the end of the game, which can be paused after any position.
//!
//! Alpha-beta skips the most when α and β are as close as they can be. The search then answers one
//! question with yes or no, such as "can the mover win?", and stops at the first move that says yes.
//! Two such questions tell a win from a draw from a loss.

use planscope_mcts::{Action, Proof};

use super::board::Board;
use crate::{
    ConnectFour,
    bitboard::{COLUMNS, ROWS, cells_of_column},
};

/// The table of answers has 2 to this power entries, of eight bytes each.
const TABLE_BITS: u32 = 17;

/// The least result that the mover is asked to reach.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Draw,
    Win,
}

impl Aim {
    /// A move reaches this aim if the other player then cannot reach the opposite one.
    fn opposite(self) -> Self {
        if self == Self::Win { Self::Draw } else { Self::Win }
    }
}

/// One question that has no answer yet.
#[derive(Clone, Copy)]
struct Question {
    board: Board,
    aim: Aim,
    /// The columns still to try are the first `left` of these, with the most promising last.
    columns: [u8; COLUMNS as usize],
    left: usize,
}

#[derive(Clone)]
pub struct Prover {
    root: Board,
    /// The root's move that is being proven.
    action: Action,
    /// The open questions, from the position after `action` down to the one that is being searched.
    path: Vec<Question>,
    /// A cache of recent answers, since many orders of moves lead to the same position. It is not
    /// allocated until the first proof begins.
    table: Vec<u64>,
}

impl Prover {
    pub fn new(root: Board) -> Self {
        Self { root, action: Action(0), path: Vec::new(), table: Vec::new() }
    }

    pub fn is_idle(&self) -> bool {
        self.path.is_empty()
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&self.table[..]) as u64
    }

    /// Starts to prove one of the root's legal moves. The first question is whether the other
    /// player can then reach a draw. If not, the move wins.
    pub fn begin(&mut self, action: Action) {
        self.table.resize(1 << TABLE_BITS, 0);
        self.action = action;
        let board = self.root.after(self.root.legal_moves() & cells_of_column(action.0));
        self.path = vec![Question::new(board, Aim::Draw)];
    }

    /// Goes on for at most so many positions. Returns the move with its result, once that is proven.
    pub fn work(&mut self, positions: u32) -> Option<(Action, Proof)> {
        for _ in 0..positions {
            let first = *self.path.first()?;
            let proof = match (self.step(), first.aim) {
                (None, _) => continue,
                (Some(false), Aim::Draw) => Proof::Win,
                (Some(true), Aim::Draw) => {
                    self.path.push(Question::new(first.board, Aim::Win));
                    continue;
                }
                (Some(false), Aim::Win) => Proof::Draw,
                (Some(true), Aim::Win) => Proof::Loss,
            };
            return Some((self.action, proof));
        }
        None
    }

    /// Tries one move. Returns the answer to the first question on the path, if that is now known.
    #[inline]
    fn step(&mut self) -> Option<bool> {
        if let [only] = self.path[..]
            && let Some(answer) = plain_answer(&only.board, only.aim)
        {
            return self.answer(answer);
        }
        let question = self.path.last_mut()?;
        let Some(left) = question.left.checked_sub(1) else { return self.answer(false) };
        question.left = left;
        let cell = question.board.legal_moves() & cells_of_column(question.columns[left].into());
        let (board, aim) = (question.board.after(cell), question.aim.opposite());
        match plain_answer(&board, aim).or_else(|| self.recall(&board, aim)) {
            Some(false) => return self.answer(true),
            Some(true) => {}
            None => self.path.push(Question::new(board, aim)),
        }
        None
    }

    /// Answers the last question on the path. If its mover fails, the move that led there succeeds,
    /// so the question before is answered too, and its other moves are skipped. Returns the answer
    /// to the first question, if that is now known.
    #[inline]
    fn answer(&mut self, answer: bool) -> Option<bool> {
        let Question { board, aim, .. } = self.path.pop()?;
        let (slot, entry) = slot_and_entry(&board, aim);
        self.table[slot] = entry | u64::from(answer);
        match answer {
            _ if self.path.is_empty() => Some(answer),
            true => None,
            false => self.answer(true),
        }
    }

    #[inline]
    fn recall(&self, board: &Board, aim: Aim) -> Option<bool> {
        let (slot, entry) = slot_and_entry(board, aim);
        (self.table[slot] & !1 == entry).then_some(self.table[slot] & 1 == 1)
    }
}

/// Where a question belongs in the table, and its entry there. The entry's lowest bit is for the answer.
#[inline]
fn slot_and_entry(board: &Board, aim: Aim) -> (usize, u64) {
    const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
    let entry = board.key() << 2 | u64::from(aim == Aim::Win) << 1;
    ((entry.wrapping_mul(SCATTER) >> (u64::BITS - TABLE_BITS)) as usize, entry)
}

/// The answer, if it takes no search.
#[inline]
fn plain_answer(board: &Board, aim: Aim) -> Option<bool> {
    match board.discs() {
        _ if board.winner().is_some() => Some(false),
        _ if board.winning_moves() != 0 => Some(true),
        discs if discs == COLUMNS * ROWS => Some(aim == Aim::Draw),
        _ => (board.safe_moves() == 0).then_some(false),
    }
}

impl Question {
    /// The safe moves are tried by the threats that they make, and among equals from the centre out.
    #[inline]
    fn new(board: Board, aim: Aim) -> Self {
        let (mut columns, mut promises, mut left) =
            ([0; COLUMNS as usize], [0; COLUMNS as usize], 0);
        let safe = board.safe_moves();
        for column in ConnectFour::CENTRE_FIRST.into_iter().rev() {
            let cell = safe & cells_of_column(column);
            if cell == 0 {
                continue;
            }
            let is_wasteful = cell & board.wasteful_moves() != 0;
            let promise = if is_wasteful { 0 } else { 1 + board.threats_made_by(cell) };
            let mut place = left;
            while place > 0 && promises[place - 1] > promise {
                (columns[place], promises[place]) = (columns[place - 1], promises[place - 1]);
                place -= 1;
            }
            (columns[place], promises[place]) = (column as u8, promise);
            left += 1;
        }
        Self { board, aim, columns, left }
    }
}
