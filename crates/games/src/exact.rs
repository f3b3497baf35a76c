//! Exhaustive search, which gives true values to check a search's estimates against. It is minimax,
//! and averages over chance.

use std::collections::HashMap;

use planscope_mcts::{Action, Game, Player, Turn};

use crate::Playable;

/// What a move is worth with best play by both sides. The two bounds differ if the game was too
/// deep to search to its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub at_least: f64,
    pub at_most: f64,
}

impl Bounds {
    pub fn exact(self) -> Option<f64> {
        (self.at_most - self.at_least < 1e-9).then_some(self.at_least)
    }

    fn combine(self, other: Self, by: fn(f64, f64) -> f64) -> Self {
        Self {
            at_least: by(self.at_least, other.at_least),
            at_most: by(self.at_most, other.at_most),
        }
    }
}

/// The legal moves, or the possible outcomes, in a list of their own.
pub fn actions_of(game: &impl Game) -> Vec<Action> {
    let mut actions = Vec::new();
    game.actions(&mut actions);
    actions
}

pub(crate) fn after<G: Game>(game: &G, action: Action) -> G {
    let mut next = game.clone();
    next.apply(action);
    next
}

/// The worth of each legal move to the player who makes it.
pub(crate) fn solve<G: Playable>(game: &G) -> Vec<(Action, Bounds)> {
    let Turn::Player(player) = game.turn() else { return Vec::new() };
    let mut known = HashMap::new();
    let depth = game.horizon().saturating_sub(1);
    let with_worth = |action| (action, worth(&after(game, action), player, depth, &mut known));
    actions_of(game).into_iter().map(with_worth).collect()
}

fn worth<G: Playable>(
    game: &G,
    player: Player,
    depth: u32,
    known: &mut HashMap<G, Bounds>,
) -> Bounds {
    let turn = game.turn();
    if turn == Turn::Over {
        return Bounds { at_least: game.reward(player), at_most: game.reward(player) };
    }
    let unknown = Bounds { at_least: 0.0, at_most: 1.0 };
    if let Some(bounds) = known.get(game).copied().or((depth == 0).then_some(unknown)) {
        return bounds;
    }
    let actions = actions_of(game);
    let all_odds = if turn == Turn::Chance {
        actions.iter().map(|&outcome| game.odds(outcome)).sum()
    } else {
        0.0
    };
    let by: fn(f64, f64) -> f64 = match turn {
        Turn::Player(mover) if mover == player => f64::max,
        Turn::Player(_) => f64::min,
        _ => |a, b| a + b,
    };
    let weighted = |&action: &Action| {
        let weight = if turn == Turn::Chance { game.odds(action) / all_odds } else { 1.0 };
        worth(&after(game, action), player, depth - 1, known)
            .combine(Bounds { at_least: weight, at_most: weight }, |a, b| a * b)
    };
    let bounds = actions.iter().map(weighted).reduce(|a, b| a.combine(b, by)).unwrap_or(unknown);
    known.insert(game.clone(), bounds);
    bounds
}

/// How many sequences of exactly `depth` moves can be played.
pub(crate) fn sequences<G: Game>(game: &G, depth: u32, buffer: &mut Vec<Action>) -> u64 {
    if depth == 0 {
        return 1;
    }
    let start = buffer.len();
    game.actions(buffer);
    let moves = start..buffer.len();
    let count = if depth == 1 {
        moves.len() as u64
    } else {
        moves.map(|index| sequences(&after(game, buffer[index]), depth - 1, buffer)).sum()
    };
    buffer.truncate(start);
    count
}
