//! One sentence or two about the game, or about the rival's thinking.

use planscope_mcts::{Game, Turn};
use planscope_words::say;

use super::{
    QueenRun, READER, RIVAL,
    table::{result_of_turn, turns_played},
};
use crate::{deliberation::ITERATIONS_PER_STRETCH, queen::cards_in_row};

pub fn caption(run: &QueenRun) -> String {
    if run.is_at_end() {
        let sentences = [latest_turn(run, 2), latest_turn(run, 1), Some(what_is_next(run))];
        return sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(&say!(run.words, "queen-between"));
    }
    let favourite = run.thoughts().and_then(|thoughts| {
        thoughts.expected.iter().find(|(action, _)| Some(*action) == thoughts.choice)
    });
    let Some(&(action, reward)) = favourite else {
        let game = run.given.game;
        let (yours, own) = (u32::from(game.coins_of(READER)), u32::from(game.coins_of(RIVAL)));
        return say!(
            run.words,
            "queen-start",
            yours = yours,
            own = own,
            guessing = game.is_guessing()
        );
    };
    say!(
        run.words,
        "queen-favours",
        games = run.cursor as u32 * ITERATIONS_PER_STRETCH,
        name = run.move_name(action),
        share = run.words.percent(reward)
    )
}

/// A sentence about an earlier turn: the latest if `ago` is 1, and the one before if it is 2.
/// `None` if the rival has not just had a turn, or if there is nothing to tell.
fn latest_turn(run: &QueenRun, ago: usize) -> Option<String> {
    let (game, turns) = (run.answered.game, turns_played(&run.answered.moves));
    let turn = turns.len().checked_sub(ago).filter(|_| !run.decisions.is_empty())?;
    let (_, outcome) = result_of_turn(&game, turn, turns[turn]);
    if turn % 2 == RIVAL.index() {
        return Some(say!(run.words, "queen-its-turn-was", outcome = outcome));
    }
    // The reader has no need to be told that they took a coin.
    turns[turn].map(|_| say!(run.words, "queen-your-turn-was", outcome = outcome))
}

fn what_is_next(run: &QueenRun) -> String {
    let (words, game) = (&run.words, run.answered.game);
    match game.turn() {
        Turn::Over => {
            let (yours, own) = (u32::from(game.coins_of(READER)), u32::from(game.coins_of(RIVAL)));
            let result = ["loss", "draw", "win"][(2.0 * game.reward(READER)) as usize];
            say!(words, "queen-over", result = result, yours = yours, own = own)
        }
        _ if game.is_guessing() => say!(words, "queen-guess"),
        _ => say!(words, "queen-choose", cards = u32::from(cards_in_row(game.turns_over()))),
    }
}
