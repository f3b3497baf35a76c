//! Faults that other searches have shipped, and the numbers that the lessons quote.

use std::rc::Rc;

use planscope_games::{Arm, Fault, Fighter, GameName, Position, play, read_moves};
use planscope_mcts::{
    Action, Ending, Event, Node, NodeId, Proof, Random, Record, Rollout, Settings, Turn,
};

fn after(game: GameName, moves: &str) -> Rc<dyn Position> {
    play(&game.start(), &read_moves(moves).unwrap()).unwrap()
}

fn bandit(win_rates: [f64; 3], fixed: bool) -> Rc<dyn Position> {
    GameName::Bandit {
        arms: win_rates.map(|win_rate| Arm { name: String::new(), win_rate }).into(),
        fixed,
    }
    .start()
}

fn budget(iterations: u32) -> Settings {
    Settings { iterations, ..Settings::default() }
}

fn visits(record: &Record) -> Vec<u32> {
    record.children.iter().map(|child| child.visits).collect()
}

/// Under how many of the first `seeds` seeds the search plays move `number`, counted from 1.
fn picks(position: &dyn Position, settings: &Settings, number: u32, seeds: u32) -> u32 {
    let plays = |&seed: &u32| {
        position.search(Settings { seed, ..settings.clone() }).run().best().unwrap().action
            == Action(number - 1)
    };
    (0..seeds).filter(plays).count() as u32
}

#[test]
fn it_blocks_wins_and_settles_for_a_draw_under_every_seed() {
    // The three boards, row by row: `xo.xo..x.`, `xx.oo....` and `..ooxxxox`.
    for (moves, cell) in [("12458", 7), ("1425", 3), ("5364789", 1)] {
        for solver in [false, true] {
            assert_eq!(
                picks(
                    &*after(GameName::TicTacToe, moves),
                    &Settings { solver, ..budget(1000) },
                    cell,
                    100
                ),
                100,
                "{moves}"
            );
        }
    }
}

#[test]
fn crediting_one_player_everywhere_walks_into_a_loss() {
    let position = after(GameName::TicTacToe, "12458").with_fault(Fault::OnePerspective);
    assert!(picks(&*position, &budget(1000), 7, 100) < 50);
}

#[test]
fn as_many_iterations_as_moves_visit_each_once() {
    for seed in 0..100 {
        assert_eq!(
            visits(&GameName::TicTacToe.start().search(Settings { seed, ..budget(9) }).run()),
            [1; 9]
        );
    }
}

#[test]
fn rollout_moves_are_uniform() {
    for (game, moves) in [(GameName::TicTacToe, 9), (GameName::ConnectFour, 7)] {
        let mut counts = vec![0.0_f64; moves];
        for seed in 0..20_000 {
            let mut search = game.clone().start().search(Settings { seed, ..budget(1) });
            let first = std::iter::from_fn(|| search.step()).find_map(|event| {
                if let Event::Simulate { moves, .. } = event { Some(moves[0]) } else { None }
            });
            counts[first.unwrap().0 as usize] += 1.0;
        }
        let expected = 20_000.0 / moves as f64;
        let chi_squared: f64 =
            counts.iter().map(|count| (count - expected).powi(2) / expected).sum();
        assert!(chi_squared < 26.0, "{counts:?}");
    }
}

#[test]
fn fixed_rewards_share_visits_as_the_lessons_say() {
    let shares = |exploration| {
        visits(
            &bandit([0.58, 0.41, 0.22], true).search(Settings { exploration, ..budget(170) }).run(),
        )
    };
    assert_eq!(shares(1.414), [103, 44, 23]);
    assert_eq!(shares(0.94), [120, 35, 15]);
}

#[test]
fn a_hundred_samples_each_find_the_best_of_three_moves_83_times_in_100() {
    let flat = Settings { even_visits: 100, chance_nodes: false, ..budget(300) };
    let position = bandit([0.55, 0.62, 0.48], false);
    assert_eq!(visits(&position.search(flat.clone()).run()), [100; 3]);
    // Ties go to the earlier move, so the best is put in each place in turn.
    let orders = [([0.62, 0.48, 0.55], 1), ([0.55, 0.62, 0.48], 2), ([0.48, 0.55, 0.62], 3)];
    let found: u32 =
        orders.iter().map(|&(rates, best)| picks(&*bandit(rates, false), &flat, best, 3000)).sum();
    assert!((f64::from(found) / 9000.0 - 0.83).abs() < 0.015, "{found}");
}

#[test]
fn one_legal_move_returns_at_once_and_none_is_its_own_outcome() {
    let last = after(GameName::TicTacToe, "53647891");
    let record = last.search(budget(50)).run();
    assert_eq!(
        (record.ending, record.settings.iterations, record.best().unwrap().action),
        (Some(Ending::OnlyMove), 0, Action(1))
    );
    assert_eq!(visits(&last.search(Settings { search_only_move: true, ..budget(50) }).run()), [50]);
    let record = last.after(Action(1)).search(budget(50)).run();
    assert_eq!((record.ending, record.best()), (Some(Ending::NoMove), None));
}

#[test]
fn the_solver_finds_every_win_and_its_proofs_agree_with_minimax() {
    for seed in 0..200 {
        let (mut position, mut random) = (GameName::TicTacToe.start(), Random::new(seed));
        for _ in 0..=seed % 4 {
            position = position
                .after(position.actions()[random.below(position.actions().len() as u32) as usize]);
        }
        let record = position.search(Settings { seed, solver: true, ..budget(20_000) }).run();
        let exact: Vec<f64> =
            position.solve().iter().map(|(_, bounds)| bounds.exact().unwrap()).collect();
        let as_proof = |value: f64| [Proof::Loss, Proof::Draw, Proof::Win][(value * 2.0) as usize];
        assert!(
            record
                .children
                .iter()
                .zip(&exact)
                .all(|(child, &value)| child.proof.is_none_or(|proof| proof == as_proof(value)))
        );
        if exact.contains(&1.0) {
            assert_eq!(
                (record.ending, record.best().unwrap().proof),
                (Some(Ending::Solved), Some(Proof::Win))
            );
        }
    }
}

#[test]
fn chance_never_leads_to_an_illegal_move_or_a_proof() {
    let wounded = Fighter { health: 2, ..Fighter::default() };
    for (seed, chance_nodes) in (0..100).zip([true, false].into_iter().cycle()) {
        let start = GameName::Skirmish([
            Fighter::default(),
            if seed % 4 < 2 { wounded } else { Fighter::default() },
        ])
        .start();
        let rollout = if seed % 3 == 0 { Rollout::Heuristic } else { Rollout::Uniform };
        let mut search =
            start.search(Settings { seed, chance_nodes, rollout, solver: true, ..budget(200) });
        while let Some(event) = search.step() {
            if let Event::Simulate { node, moves, .. } = event {
                let line: Vec<Action> = search.tree().path(node)[1..]
                    .iter()
                    .map(|&id| search.tree()[id].action)
                    .chain(moves)
                    .collect();
                assert_eq!(play(&start, &line).unwrap().turn(), Turn::Over);
            }
        }
        assert!(search.record().children.iter().all(|child| child.proof.is_none()));
    }
}

#[test]
fn a_tree_is_reused_only_for_the_position_that_it_predicted() {
    let mut search = GameName::ConnectFour.start().search(budget(2000));
    search.run();
    let moves = read_moves("44").unwrap();
    let grandchild =
        moves.iter().fold(NodeId::ROOT, |node, &action| search.tree().child(node, action).unwrap());
    let kept = search.reuse(&moves, &*after(GameName::ConnectFour, "44"), budget(100)).run();
    assert_eq!(kept.inherited, search.tree()[grandchild].visits - 1);
    assert_eq!(visits(&kept).iter().sum::<u32>(), kept.inherited + 100);

    let changed = after(GameName::ConnectFour, "43");
    assert_eq!(
        search.reuse(&moves, &*changed, budget(100)).run(),
        changed.search(budget(100)).run()
    );
}

#[test]
fn a_record_reproduces_a_search_that_was_cancelled_while_watched() {
    let start = GameName::ConnectFour.start();
    let mut watched = start.search(Settings { seed: 7, ..budget(u32::MAX) });
    for _ in 0..1234 {
        watched.step();
    }
    watched.limit_iterations(0);
    let record = watched.run();
    let mut again = start.search(record.settings.clone());
    assert_eq!(again.run(), record);
    assert_eq!(again.tree(), watched.tree());
}

#[test]
fn the_tree_takes_at_most_64_bytes_an_iteration_and_stops_at_its_limit() {
    for iterations in [1024, 1025, 10_000, 16_385] {
        let mut search = GameName::ConnectFour.start().search(budget(iterations));
        search.run();
        assert!(search.tree().allocated() <= 64 * u64::from(iterations));
    }
    let record = GameName::ConnectFour
        .start()
        .search(Settings { max_memory: 100 * Node::BYTES, ..budget(1000) })
        .run();
    assert_eq!((record.ending, record.settings.iterations), (Some(Ending::MemoryFull), 99));
}
