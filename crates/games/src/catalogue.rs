//! The built-in games by name, and lists of moves as text.

use std::rc::Rc;

use planscope_mcts::{Action, Game, Turn};
pub use planscope_mistakes::BadMove;

use crate::{
    Arm, Bandit, ConnectFour, Fighter, Position, Skirmish, TicTacToe,
    position::{plain_position, specialised},
};

#[derive(Clone, Debug, PartialEq)]
pub enum GameName {
    Bandit { arms: Vec<Arm>, fixed: bool },
    Skirmish([Fighter; 2]),
    TicTacToe,
    ConnectFour,
}

impl GameName {
    pub fn start(self) -> Rc<dyn Position> {
        match self {
            Self::Bandit { arms, fixed } => plain_position(Bandit::new(arms, fixed)),
            Self::Skirmish(fighters) => plain_position(Skirmish::between(fighters)),
            Self::TicTacToe => plain_position(TicTacToe::default()),
            Self::ConnectFour => specialised(ConnectFour::default()),
        }
    }
}

/// Moves count from 1. Each digit is a move, unless a comma or a space separates them.
pub fn read_moves(text: &str) -> Result<Vec<Action>, BadMove> {
    let separator = |letter: char| letter == ',' || letter.is_whitespace();
    let words: Vec<&str> = if text.trim().contains(separator) {
        text.split(separator).collect()
    } else {
        text.trim().split("").collect()
    };
    let read = |word: &str| {
        word.parse::<u32>()
            .ok()
            .and_then(|number| number.checked_sub(1))
            .ok_or_else(|| BadMove::NotANumber(word.into()))
    };
    words.into_iter().filter(|word| !word.is_empty()).map(|word| read(word).map(Action)).collect()
}

pub fn write_moves(moves: &[Action]) -> String {
    let separator = if moves.iter().all(|action| action.0 < 9) { "" } else { "," };
    moves.iter().fold(String::new(), |text, action| text + &(action.0 + 1).to_string() + separator)
}

pub fn play(start: &Rc<dyn Position>, moves: &[Action]) -> Result<Rc<dyn Position>, BadMove> {
    (1..).zip(moves).try_fold(Rc::clone(start), |position, (index, action)| match position.turn() {
        Turn::Over => Err(BadMove::AfterTheEnd { index }),
        _ if position.actions().contains(action) => Ok(position.after(*action)),
        _ => Err(BadMove::Illegal { index, number: action.0 + 1 }),
    })
}

/// A game of a known type after these moves, which [`play`] must have found to be legal.
pub fn replayed<G: Game + Default>(moves: &[Action]) -> G {
    let mut game = G::default();
    for &action in moves {
        game.apply(action);
    }
    game
}
