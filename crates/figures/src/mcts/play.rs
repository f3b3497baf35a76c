//! Playing against the search.
//!
//! The spec's moves end with the reader's latest. The reply is computed from them, and is written
//! into the spec only with the reader's next move, so the timeline is always the search behind the
//! move on the board.

use planscope_games::write_moves;
use planscope_mcts::{Action, Player, Random, Turn};

use super::{Names, Situation};
use crate::{Button, Control, Error, Settings, Widget, Words, patch, say};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seat {
    Watching,
    Playing(Player),
    /// The reader moves for both sides, to set up a position.
    Both,
}

impl Seat {
    pub fn read(settings: &mut Settings) -> Result<Self, Error> {
        let seats = [
            ("off", Self::Watching),
            ("first", Self::Playing(Player(0))),
            ("second", Self::Playing(Player(1))),
            ("both", Self::Both),
        ];
        settings.choice("play", &seats)
    }

    pub fn moves_next(self, situation: &Situation) -> bool {
        match (self, situation.position.turn()) {
            (Self::Playing(reader), Turn::Player(player)) => reader == player,
            (Self::Both, Turn::Player(_)) => true,
            _ => false,
        }
    }
}

impl Situation {
    /// Throws the real dice, which have a stream of their own for each turn.
    pub(super) fn roll(&mut self, seed: u32) {
        const STREAM: u32 = 0x9e37_79b9;
        let mut random = Random::new(seed ^ STREAM.wrapping_mul(self.moves.len() as u32 + 1));
        while let Some(outcome) = (self.position.turn() == Turn::Chance)
            .then(|| self.position.sample(&mut random))
            .flatten()
        {
            self.make(outcome);
        }
    }

    /// The moves from `from` on, in words.
    pub(super) fn told(&self, from: usize, names: Names) -> String {
        let played = self.history().into_iter().zip(&self.moves).skip(from);
        played
            .map(|(position, &action)| names.action(position.as_ref(), action))
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub(super) fn offers(&self, names: Names) -> Vec<(Action, Button)> {
        let offer = |action| {
            let label = names.action(self.position.as_ref(), action);
            let name = say!(names.0, "play-move", name = &label);
            (
                action,
                Button::new(label, set_moves(&[&self.moves[..], &[action]].concat())).named(name),
            )
        };
        self.position.actions().into_iter().map(offer).collect()
    }

    /// The index of the reader's latest move.
    pub(super) fn latest_by(&self, seat: Seat) -> Option<usize> {
        let by_reader = |turn| matches!(turn, Turn::Player(player) if seat == Seat::Both || seat == Seat::Playing(player));
        self.history()[..self.moves.len()].iter().rposition(|position| by_reader(position.turn()))
    }

    pub(super) fn game_buttons(&self, seat: Seat, words: &Words) -> Control {
        let back = self.latest_by(seat).map(|index| set_moves(&self.moves[..index]));
        let again = (!self.moves.is_empty()).then(|| set_moves(&[]));
        let buttons = [("take-back", back), ("new-game", again)]
            .map(|(label, command)| Button::new(say!(words, label), command.unwrap_or_default()));
        Control { label: String::new(), widget: Widget::Buttons(buttons.into()) }
    }
}

fn set_moves(moves: &[Action]) -> String {
    // An empty value would mean the scenario's own moves.
    let text = if moves.is_empty() { ",".into() } else { write_moves(moves) };
    patch("moves", &text) + "&step=end"
}
