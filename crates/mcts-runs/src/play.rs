//! Playing against the search.
//!
//! The spec's moves end with the reader's latest. The reply is computed from them, and is written
//! into the spec only with the reader's next move, so the timeline is always the search behind the
//! move on the board.

use planscope_draw::Button;
use planscope_mcts::{Action, Player, Random, Turn};
use planscope_mcts_report::{Names, Situation, moves_patch};
use planscope_spec::{Error, Settings};
use planscope_words::say;

use crate::past::Past;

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
        self.is_to_move(situation.position.turn())
    }

    pub fn is_to_move(self, turn: Turn) -> bool {
        matches!(turn, Turn::Player(player) if self == Self::Both || self == Self::Playing(player))
    }
}

/// Throws the real dice, which have a stream of their own for each turn.
pub(super) fn roll(situation: &mut Situation, seed: u32) {
    const STREAM: u32 = 0x9e37_79b9;
    let mut random = Random::new(seed ^ STREAM.wrapping_mul(situation.moves.len() as u32 + 1));
    while let Some(outcome) = (situation.position.turn() == Turn::Chance)
        .then(|| situation.position.sample(&mut random))
        .flatten()
    {
        situation.make(outcome);
    }
}

/// The moves from `from` on, in words.
pub(super) fn told(situation: &Situation, from: usize, names: Names) -> String {
    let played = situation.history().into_iter().zip(&situation.moves).skip(from);
    played
        .map(|(position, &action)| names.action(position.as_ref(), action))
        .collect::<Vec<_>>()
        .join(", ")
}

pub(super) fn offers(situation: &Situation, names: Names, past: &Past) -> Vec<(Action, Button)> {
    let offer = |action| {
        let label = names.action(situation.position.as_ref(), action);
        let name = say!(names.0, "play-move", name = &label);
        (
            action,
            Button::new(label, set_moves(&[&situation.moves[..], &[action]].concat(), past))
                .named(name),
        )
    };
    situation.position.actions().into_iter().map(offer).collect()
}

/// The index of the reader's latest move.
pub(super) fn latest_by(situation: &Situation, seat: Seat) -> Option<usize> {
    situation.history()[..situation.moves.len()]
        .iter()
        .rposition(|position| seat.is_to_move(position.turn()))
}

pub(super) fn set_moves(moves: &[Action], past: &Past) -> String {
    format!("{}&{}&step=end", moves_patch(moves), past.patch())
}
