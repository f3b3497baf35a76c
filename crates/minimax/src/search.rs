//! The search. It keeps the recursion's stack itself, so that it can stop after every decision.
//!
//! ```text
//! value(position, α, β):
//!     if the game is over: return its result
//!     if this is as deep as it may look: return a guess
//!     for each move:
//!         v = value(position after the move, α, β)
//!         raise α to v if maximising, or else lower β to v
//!         if α ≥ β: skip the other moves
//!     return the best v
//! ```

use std::rc::Rc;

use planscope_games::Position;
use planscope_mcts::{Action, Player, Turn};

/// How a search goes. The default looks at everything, in the game's own order.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Alpha-beta pruning, which finds the same value by visiting fewer positions.
    pub prunes: bool,
    /// How many moves ahead it stops, and takes the game's evaluation as the value.
    pub depth: Option<u32>,
    /// The moves to try first in every position, in order.
    pub order: Vec<Action>,
}

impl Options {
    /// The moves that are searched from a position so many moves ahead, in the order that they are tried.
    pub(crate) fn moves(&self, position: &dyn Position, depth: usize) -> Vec<Action> {
        if position.turn() == Turn::Over || self.depth == Some(depth as u32) {
            return Vec::new();
        }
        let mut moves = position.actions();
        for wanted in self.order.iter().rev() {
            if let Some(index) = moves.iter().position(|own| own == wanted) {
                moves[..=index].rotate_right(1);
            }
        }
        moves
    }
}

/// What one step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// It made a move, and the position after it is now the last on the path.
    Try,
    /// It handed a position's value to the position before it.
    BackUp,
    /// Best play will never reach the last position on the path, so its other moves are skipped.
    CutOff,
    Finish,
}

/// What is known of a move's value. Where moves under it were skipped, that is only a bound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Exactly(f64),
    AtMost(f64),
    AtLeast(f64),
}

impl Value {
    pub fn number(self) -> f64 {
        let (Self::Exactly(number) | Self::AtMost(number) | Self::AtLeast(number)) = self;
        number
    }
}

/// One call of `value` that has not returned yet.
#[derive(Clone)]
pub(crate) struct Call {
    pub position: Rc<dyn Position>,
    pub is_maximising: bool,
    /// The most that the maximiser is already sure of, here or further up the path.
    pub alpha: f64,
    /// The least that the minimiser is already sure of.
    pub beta: f64,
    pub moves: Vec<Action>,
    /// The values of the moves that have been searched, which are the first ones in `moves`.
    pub values: Vec<Value>,
    pub is_cut_off: bool,
}

/// A search of a game of two players and no chance, in which one's gain is the other's loss.
///
/// Every value is the reward of the player who is to move at the start: the maximiser.
#[derive(Clone)]
pub struct Minimax {
    maximiser: Player,
    options: Options,
    /// From the starting position to the one being searched. It is never empty.
    path: Vec<Call>,
    positions: u64,
    has_finished: bool,
}

impl Minimax {
    /// A search before its first step.
    pub fn new(start: Rc<dyn Position>, options: Options) -> Self {
        let maximiser = if let Turn::Player(player) = start.turn() { player } else { Player(0) };
        let mut search =
            Self { maximiser, options, path: Vec::new(), positions: 0, has_finished: false };
        search.visit(start, f64::NEG_INFINITY, f64::INFINITY);
        search
    }

    /// Makes one decision. `None` once the search has finished.
    pub fn step(&mut self) -> Option<Event> {
        let call = self.path.last_mut().filter(|_| !self.has_finished)?;
        Some(match call.next_move() {
            Some(_) if self.options.prunes && call.alpha >= call.beta => {
                call.is_cut_off = true;
                Event::CutOff
            }
            Some(action) => {
                let (next, alpha, beta) = (call.position.after(action), call.alpha, call.beta);
                self.visit(next, alpha, beta);
                Event::Try
            }
            None => self.back_up(),
        })
    }

    fn visit(&mut self, position: Rc<dyn Position>, alpha: f64, beta: f64) {
        let moves = self.options.moves(position.as_ref(), self.path.len());
        let is_maximising = position.turn() == Turn::Player(self.maximiser);
        self.path.push(Call {
            position,
            is_maximising,
            alpha,
            beta,
            moves,
            values: Vec::new(),
            is_cut_off: false,
        });
        self.positions += 1;
    }

    fn back_up(&mut self) -> Event {
        let [.., parent, child] = &mut self.path[..] else {
            self.has_finished = true;
            return Event::Finish;
        };
        let value = match child.best() {
            None if child.is_guessed() => Value::Exactly(child.position.evaluate(self.maximiser)),
            None => Value::Exactly(child.position.reward(self.maximiser)),
            Some((_, best)) if child.has_seen_all() => Value::Exactly(best),
            // Pruning may have left better moves unseen, so a value outside α and β is only a
            // bound.
            Some((_, best)) if best <= parent.alpha => Value::AtMost(best),
            Some((_, best)) if best >= parent.beta => Value::AtLeast(best),
            Some((_, best)) => Value::Exactly(best),
        };
        parent.values.push(value);
        if parent.is_maximising {
            parent.alpha = parent.alpha.max(value.number());
        } else {
            parent.beta = parent.beta.min(value.number());
        }
        self.path.pop();
        Event::BackUp
    }

    /// The best of the starting position's moves that have been searched so far, with its value.
    pub fn best(&self) -> Option<(Action, f64)> {
        self.path[0].best()
    }

    /// How many positions it has visited, counting the first.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    pub(crate) fn maximiser(&self) -> Player {
        self.maximiser
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn path(&self) -> &[Call] {
        &self.path
    }
}

impl Call {
    /// Whether the search stops here although the game goes on.
    pub fn is_guessed(&self) -> bool {
        self.moves.is_empty() && self.position.turn() != Turn::Over
    }

    /// Whether every move has been searched, and has an exact value.
    fn has_seen_all(&self) -> bool {
        !self.is_cut_off && self.values.iter().all(|value| matches!(value, Value::Exactly(_)))
    }

    /// The move that is being searched, or is to be searched next.
    pub fn next_move(&self) -> Option<Action> {
        self.moves.get(self.values.len()).copied().filter(|_| !self.is_cut_off)
    }

    /// The best move so far, with its value. Ties go to the first, as a later move's value may be
    /// only a bound.
    pub fn best(&self) -> Option<(Action, f64)> {
        let searched =
            self.moves.iter().zip(&self.values).map(|(&action, value)| (action, value.number()));
        searched.reduce(|best, other| {
            let is_better = if self.is_maximising { other.1 > best.1 } else { other.1 < best.1 };
            if is_better { other } else { best }
        })
    }
}
