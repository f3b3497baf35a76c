//! What the network has learnt, by the exact solver.

use planscope_games::TicTacToe;
use planscope_mcts::{Game, Player, Turn};
use planscope_self_play::{Exam, GAMES_PER_GENERATION, Marks, Network, Trainer, search};

fn trained(seed: u32, generations: u32) -> Network {
    let mut trainer = Trainer::new(seed);
    for _ in 0..generations * GAMES_PER_GENERATION {
        trainer.play_and_learn();
    }
    trainer.network().clone()
}

/// The shares that are right: of the network alone, and of its search.
fn shares(exam: &mut Exam, network: &Network) -> [f64; 2] {
    let mut marks = Marks::default();
    for question in 0..exam.size() {
        exam.ask_network(question, network, &mut marks);
    }
    [marks.alone, marks.searching].map(|right| right as f64 / exam.size() as f64)
}

#[test]
fn whatever_the_seed_ten_generations_pick_a_best_move_in_97_of_100_positions() {
    let mut exam = Exam::default();
    // Of the 5,478 positions, 958 are finished games.
    assert_eq!(exam.size(), 4520);
    let plain = (0..exam.size()).filter(|&question| exam.ask_plain_search(question)).count();
    assert!((0.92..0.96).contains(&(plain as f64 / 4520.0)), "{plain}");
    for seed in 1..=4 {
        let [alone, searching] = shares(&mut exam, &trained(seed, 0));
        assert!(alone < 0.7 && searching < 0.96, "untrained, seed {seed}: {alone}, {searching}");
        let [alone, searching] = shares(&mut exam, &trained(seed, 10));
        assert!(alone > 0.93 && searching > 0.97, "seed {seed}: {alone}, {searching}");
    }
}

#[test]
fn the_seed_decides_the_network() {
    assert_eq!(trained(7, 1), trained(7, 1));
    assert_ne!(trained(7, 1), trained(8, 1));
}

/// How many of the games that an opponent could play against the network's search are won by the opponent.
fn ways_to_beat(network: &Network, side: Player, game: &TicTacToe) -> usize {
    let mut moves = Vec::new();
    match game.turn() {
        Turn::Player(player) if player == side => {
            moves.extend(search(game, network).best().map(|best| best.action));
        }
        Turn::Player(_) => game.actions(&mut moves),
        Turn::Chance | Turn::Over => return usize::from(game.reward(side) < 0.5),
    }
    let after = |action| {
        let mut next = game.clone();
        next.apply(action);
        ways_to_beat(network, side, &next)
    };
    moves.into_iter().map(after).sum()
}

#[test]
fn the_lessons_first_generation_can_be_beaten_and_its_last_cannot() {
    let ways = |generations| {
        let network = trained(1, generations);
        [0, 1].map(|side| ways_to_beat(&network, Player(side), &TicTacToe::default()))
    };
    assert!(ways(0)[1] > 0);
    assert_eq!(ways(30), [0, 0]);
}
