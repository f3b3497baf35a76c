//! The reader's game against a network.
//!
//! The spec's moves end with the reader's latest. The reply comes from the generation on show, and is
//! written into the spec with the reader's next move, so the earlier replies stay as they were played.

use std::rc::Rc;

use planscope_draw::Button;
use planscope_games::{GameName, Position, TicTacToe, position, replayed};
use planscope_mcts::{Action, Game, Player, Turn};
use planscope_mcts_report::{Names, moves_patch, read_game};
use planscope_self_play::{Network, search};
use planscope_spec::{Error, Settings};
use planscope_words::{Words, say};

pub struct Match {
    moves: Vec<Action>,
    /// The side that the network plays. `None` if the reader moves for both sides, to look at a
    /// position.
    opponent: Option<Player>,
}

/// The game as it is shown.
pub struct Board {
    pub game: TicTacToe,
    pub position: Rc<dyn Position>,
    pub moves: Vec<Action>,
    /// The network's move, if it has just made one.
    pub reply: Option<Action>,
}

impl Match {
    pub fn read(settings: &mut Settings) -> Result<Self, Error> {
        let (moves, _) = read_game(settings, &GameName::TicTacToe.start())?;
        let seats = [("first", Some(Player(1))), ("second", Some(Player(0))), ("both", None)];
        Ok(Self { moves, opponent: settings.choice("play", &seats)? })
    }

    pub fn after_reply(&self, network: &Network) -> Board {
        let game: TicTacToe = replayed(&self.moves);
        let is_to_reply =
            self.opponent.is_some_and(|opponent| game.turn() == Turn::Player(opponent));
        let reply =
            is_to_reply.then(|| search(&game, network).best().map(|best| best.action)).flatten();
        let moves = [&self.moves[..], reply.as_slice()].concat();
        let game: TicTacToe = replayed(&moves);
        Board { position: position(game.clone()), game, moves, reply }
    }

    /// `None` while there is nothing to say of the game.
    pub fn caption(&self, network: &Network, generation: usize, words: &Words) -> Option<String> {
        let (board, opponent) = (self.after_reply(network), self.opponent?);
        if board.game.turn() == Turn::Over {
            let result = match board.game.reward(opponent) {
                ..0.25 => "loss",
                ..0.75 => "draw",
                _ => "win",
            };
            return Some(say!(words, "training-over", generation = generation, result = result));
        }
        let name = Names(words).action(board.position.as_ref(), board.reply?);
        Some(say!(words, "training-reply", generation = generation, name = name))
    }

    /// The buttons "Take back" and "New game".
    pub fn buttons(&self, words: &Words) -> Vec<Button> {
        let is_readers = |index: &usize| self.opponent != Some(Player((index % 2) as u8));
        let latest = (0..self.moves.len()).rfind(is_readers);
        let back_to = |length: Option<usize>| {
            length.map(|length| moves_patch(&self.moves[..length])).unwrap_or_default()
        };
        vec![
            Button::new(say!(words, "take-back"), back_to(latest)),
            Button::new(say!(words, "new-game"), back_to(latest.map(|_| 0))),
        ]
    }
}

impl Board {
    /// The moves that the reader may make.
    pub fn offers(&self, words: &Words) -> Vec<(Action, Button)> {
        let offer = |action| {
            let name = Names(words).action(self.position.as_ref(), action);
            let command = moves_patch(&[&self.moves[..], &[action]].concat());
            (action, Button::new(&name, command).named(say!(words, "play-move", name = &name)))
        };
        self.position.actions().into_iter().map(offer).collect()
    }

    /// The latest move, with the position that it was made from.
    pub fn latest(&self) -> Option<(Rc<dyn Position>, Action)> {
        let (&last, before) = self.moves.split_last()?;
        Some((position(replayed::<TicTacToe>(before)), last))
    }
}
