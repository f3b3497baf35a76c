//! The three searchers, against the exact values of the game.

use planscope_hidden::{COIN, Deliberation, GAMBLE, Method, Queen};
use planscope_mcts::{Action, Game, Player, Turn};

fn after(deal: u32, moves: &[Action]) -> Queen {
    moves.iter().copied().try_fold(Queen::dealt(deal), Queen::after).unwrap()
}

/// The second player is one coin behind, with the last turn and a row of four cards.
fn last_turn(deal: u32) -> Queen {
    after(deal, &[COIN; 5])
}

#[test]
fn exact_values_are_those_that_can_be_worked_out_by_hand() {
    assert_eq!(last_turn(1).exact_values(), [(COIN, 0.5), (GAMBLE, 0.25)]);
    // Level before the last round, a coin forces a draw. A gamble finds the queen one time in four,
    // and the other player then has one chance in four to draw. A miss loses to their coin.
    assert_eq!(after(1, &[COIN; 4]).exact_values(), [(COIN, 0.5), (GAMBLE, 0.25 * 0.875)]);
}

#[test]
fn the_searcher_that_peeks_is_sure_of_a_gamble_and_always_finds_the_queen() {
    for deal in 0..8 {
        let choosing = Deliberation::finished(&last_turn(deal), Method::Peeking, 1);
        assert!(choosing.choice() == Some(GAMBLE) && choosing.expected(GAMBLE).unwrap() > 0.97);
        let guessing = last_turn(deal).after(GAMBLE).unwrap();
        let guess = Deliberation::finished(&guessing, Method::Peeking, 1).choice().unwrap();
        assert!(guessing.after(guess).unwrap().reward(Player(1)) > 0.5);
    }
}

#[test]
fn averaging_is_right_about_one_guess_but_sure_of_a_guess_that_is_still_to_come() {
    let guessing = last_turn(1).after(GAMBLE).unwrap();
    for seed in 0..8 {
        let guess = Deliberation::finished(&guessing, Method::Averaging, seed);
        let sum: f64 = (2..6).map(|card| guess.expected(Action(card)).unwrap()).sum();
        assert!((sum - 1.0).abs() < 1e-9, "the four cards share one queen");
        let choosing = Deliberation::finished(&last_turn(1), Method::Averaging, seed);
        assert!(choosing.choice() == Some(GAMBLE) && choosing.expected(GAMBLE).unwrap() > 0.9);
    }
}

#[test]
fn only_the_searcher_that_peeks_depends_on_the_deal() {
    for method in [Method::Peeking, Method::Averaging, Method::InformationSet] {
        let guess = |deal| {
            Deliberation::finished(&last_turn(deal).after(GAMBLE).unwrap(), method, 1).choice()
        };
        assert_eq!((1..8).any(|deal| guess(deal) != guess(0)), method == Method::Peeking);
    }
}

#[test]
fn information_set_search_makes_a_nearly_best_choice_in_every_position() {
    let (mut pending, mut seen) = (vec![Queen::dealt(1)], Vec::new());
    while let Some(game) = pending.pop() {
        let mut moves = Vec::new();
        game.actions(&mut moves);
        pending.extend(moves.iter().filter_map(|&action| game.after(action)));
        if game.turn() == Turn::Over || moves[0] != COIN || seen.contains(&game) {
            continue;
        }
        seen.push(game);
        let exact = game.exact_values();
        let choice = Deliberation::finished(&game, Method::InformationSet, 1).choice().unwrap();
        let shortfall = exact[0].1.max(exact[1].1) - exact[choice.0 as usize].1;
        assert!(shortfall < 0.03, "{game:?}: {exact:?}");
    }
    assert!(seen.len() > 60, "{}", seen.len());
}
