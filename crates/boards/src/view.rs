//! What the large board is asked to show.

use std::rc::Rc;

use planscope_draw::Button;
use planscope_games::Position;
use planscope_mcts::Action;
use planscope_scene::Scene;

/// A whole rollout takes at most this many milliseconds to appear, and each of its moves at most
/// `MOVE_TIME`.
const ROLLOUT_TIME: u32 = 2000;
const MOVE_TIME: u32 = 380;

/// A real position to draw large, and what to draw on it.
#[derive(Clone)]
pub struct BoardView<'a> {
    pub position: Rc<dyn Position>,
    /// The previous position, and the move that led from there to `position`.
    pub latest: Option<(Rc<dyn Position>, Action)>,
    /// Moves that are only imagined, and are on the board at once.
    pub path: &'a [Action],
    /// More imagined moves, which follow `path` and appear one after another.
    pub rollout: &'a [Action],
    /// The moves that the reader may make.
    pub offers: Vec<(Action, Button)>,
    /// The scene, if the game is drawn as one rather than on a board.
    pub scene: Option<&'a Scene>,
}

impl BoardView<'_> {
    /// A view of the position alone, with no imagined moves and none on offer.
    pub fn of(position: Rc<dyn Position>) -> Self {
        Self { position, latest: None, path: &[], rollout: &[], offers: Vec::new(), scene: None }
    }

    /// The position after every imagined move.
    pub fn end(&self) -> Rc<dyn Position> {
        let moves = self.path.iter().chain(self.rollout);
        moves.fold(Rc::clone(&self.position), |position, &action| position.after(action))
    }

    /// The real position, and then the one after each imagined move.
    pub(crate) fn positions(&self) -> Vec<Rc<dyn Position>> {
        let mut positions = vec![Rc::clone(&self.position)];
        for &action in self.path.iter().chain(self.rollout) {
            positions.push(positions[positions.len() - 1].after(action));
        }
        positions
    }

    /// The milliseconds before the position with this index appears.
    pub(crate) fn delay(&self, index: usize) -> u32 {
        let moves = self.rollout.len();
        index.saturating_sub(self.path.len()) as u32 * (rollout_time(moves) / moves.max(1) as u32)
    }
}

/// How many milliseconds a rollout of so many moves takes to appear.
pub fn rollout_time(moves: usize) -> u32 {
    (moves as u32).saturating_mul(MOVE_TIME).min(ROLLOUT_TIME)
}
