//! Numbers the moves of imagined states.
//!
//! In a real state, a move's number is its place in `actions(state)`. That will not do once the search
//! imagines states: the first card in one imagined hand is not the first in another. So there a move
//! goes by its JSON. The real state's own moves keep their places, and any other gets a hash.

use js_sys::{Array, JSON};
use planscope_mcts::{Action, Turn};
use wasm_bindgen::JsValue;

use crate::rules::text_of;

/// Every hash has this bit set, so that it cannot be mistaken for a place in a list. The bit above
/// stays clear, so adding 1 to show a move's number cannot overflow.
const HASH_BIT: u32 = 1 << 30;

/// The hashes of the moves of the real state that is being searched, in order.
pub struct Numbering(Vec<Action>);

impl Numbering {
    pub fn of_real_state(turn: Turn, moves: &Array) -> Self {
        Self(hashes(turn, moves))
    }

    /// The number of each of an imagined state's moves, in order.
    pub fn numbers(&self, turn: Turn, moves: &Array) -> Vec<Action> {
        let number = |hash| {
            self.0.iter().position(|&real| real == hash).map_or(hash, |place| Action(place as u32))
        };
        hashes(turn, moves).into_iter().map(number).collect()
    }

    /// Whether these are the numbers of the real state's moves, in any order.
    pub fn has_exactly(&self, numbers: &[Action]) -> bool {
        numbers.len() == self.0.len() && numbers.iter().all(|number| number.0 < HASH_BIT)
    }
}

/// Moves that are alike, such as two equal cards in one hand, are told apart by their order.
fn hashes(turn: Turn, moves: &Array) -> Vec<Action> {
    let player = if let Turn::Player(player) = turn { player.0 } else { u8::MAX };
    let mut hashes = Vec::new();
    for one in moves.iter() {
        let mut hash = fnv(std::iter::once(player).chain(json_of(&one).bytes()));
        while hashes.contains(&hash) {
            hash = fnv(hash.0.to_le_bytes().into_iter());
        }
        hashes.push(hash);
    }
    hashes
}

/// A move that has no JSON, such as a big integer, goes by its text.
fn json_of(value: &JsValue) -> String {
    let json = JSON::stringify(value).ok().and_then(|json| json.as_string());
    json.or_else(|| text_of(value).ok()).unwrap_or_default()
}

/// FNV-1a, spelt out because the numbers decide ties, and so must be the same in every release.
fn fnv(bytes: impl Iterator<Item = u8>) -> Action {
    let hash = bytes
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    Action(HASH_BIT | (hash % HASH_BIT))
}
