//! What can be wrong with a list of moves.

/// Why a move in a list cannot be played. `index` counts moves from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadMove {
    NotANumber(String),
    Illegal { index: usize, number: u32 },
    AfterTheEnd { index: usize },
}
