//! `preset=strongest`, against a plain search of everything.

use std::rc::Rc;

use planscope_games::{ConnectFour, Position, play, prove_connect_four, strongest_connect_four};
use planscope_mcts::{Action, Ending, Game, Player, Proof, Random, Settings, Turn};

/// A position after so many random moves, with those moves. `None` if the game ended sooner.
fn random_game(seed: u32, length: usize) -> Option<(ConnectFour, Vec<Action>)> {
    let (mut game, mut moves, random) =
        (ConnectFour::default(), Vec::new(), &mut Random::new(seed));
    while moves.len() < length && game.turn() != Turn::Over {
        moves.extend(game.heuristic_action(random, &mut Vec::new()));
        game.apply(*moves.last()?);
    }
    (game.turn() != Turn::Over).then_some((game, moves))
}

/// Minimax with nothing clever in it. The result is that of the player who makes the move.
fn result_of(game: &ConnectFour, action: Action) -> Proof {
    let (mut next, mut replies) = (game.clone(), Vec::new());
    next.apply(action);
    next.actions(&mut replies);
    match replies.into_iter().map(|reply| result_of(&next, reply)).max() {
        None if (next.reward(Player(0)) - 0.5).abs() > 0.25 => Proof::Win,
        None | Some(Proof::Draw) => Proof::Draw,
        Some(Proof::Win) => Proof::Loss,
        Some(Proof::Loss) => Proof::Win,
    }
}

fn strongest(moves: &[Action]) -> Rc<dyn Position> {
    play(&strongest_connect_four(), moves).unwrap()
}

#[test]
fn the_prover_agrees_with_plain_minimax_on_every_move_of_random_endings() {
    let mut seen = Vec::new();
    for (game, moves) in (0..600).filter_map(|seed| random_game(seed, 33 + seed as usize % 9)) {
        let mut actions = Vec::new();
        game.actions(&mut actions);
        let plain: Vec<_> = actions.into_iter().map(|own| (own, result_of(&game, own))).collect();
        assert_eq!(prove_connect_four(&game, u32::MAX), plain, "{moves:?}");
        seen.extend(plain.into_iter().map(|(_, proof)| proof));
    }
    for proof in [Proof::Loss, Proof::Draw, Proof::Win] {
        assert!(seen.iter().filter(|&&own| own == proof).count() > 20, "{proof:?}");
    }
}

#[test]
fn in_the_middle_game_it_proves_the_result_and_plays_a_move_that_keeps_it() {
    let games: Vec<_> = (0..60).filter_map(|seed| random_game(seed, 22)).collect();
    assert!(games.len() > 20);
    for (game, moves) in games {
        let position = strongest(&moves);
        let record =
            position.search(Settings { iterations: 20_000, ..position.usual_settings() }).run();
        let (exact, best) = (prove_connect_four(&game, u32::MAX), record.best().unwrap());
        let result = exact.iter().map(|(_, proof)| *proof).max().unwrap();
        assert!(exact.contains(&(best.action, result)), "{moves:?}");
        assert!(matches!(record.ending, Some(Ending::Solved | Ending::OnlyMove)), "{moves:?}");
        assert_eq!(record.children.len(), exact.len(), "every legal move is listed");
    }
}

#[test]
fn it_opens_in_the_centre() {
    let start = strongest_connect_four();
    let record = start.search(Settings { iterations: 5000, ..start.usual_settings() }).run();
    assert_eq!(record.best().unwrap().action, Action(3));
}

#[test]
fn watching_it_step_by_step_changes_nothing() {
    let position = strongest(&random_game(3, 14).unwrap().1);
    let settings = Settings { iterations: 500, ..position.usual_settings() };
    let mut watched = position.search(settings.clone());
    while watched.step().is_some() {}
    assert_eq!(watched.record(), position.search(settings).run());
}
