//! The search against the exact solver, and against published counts of positions.

use std::{collections::BTreeSet, rc::Rc};

use planscope_games::{GameName, Position};
use planscope_mcts::{Action, Random, Turn};
use planscope_minimax::{Minimax, Options};

fn finished(position: &Rc<dyn Position>, prunes: bool) -> Minimax {
    let mut search = Minimax::new(Rc::clone(position), Options { prunes, ..Options::default() });
    while search.step().is_some() {}
    search
}

#[test]
fn on_every_position_it_finds_a_best_move_and_that_move_s_exact_value() {
    let (mut pending, mut seen) = (vec![GameName::TicTacToe.start()], BTreeSet::new());
    while let Some(position) = pending.pop() {
        if !seen.insert(format!("{:?}", position.look())) || position.turn() == Turn::Over {
            continue;
        }
        let exact: Vec<_> = position
            .solve()
            .into_iter()
            .map(|(action, bounds)| (action, bounds.exact().unwrap()))
            .collect();
        let (action, value) = finished(&position, true).best().unwrap();
        assert!(exact.contains(&(action, value)), "{:?}", position.look());
        assert!(exact.iter().all(|(_, other)| *other <= value), "{:?}", position.look());
        pending.extend(position.actions().into_iter().map(|action| position.after(action)));
    }
    assert_eq!(seen.len(), 5478);
}

#[test]
fn pruning_finds_the_same_draw_in_a_thirtieth_of_the_positions() {
    let [plain, pruned] =
        [false, true].map(|prunes| finished(&GameName::TicTacToe.start(), prunes));
    assert_eq!(plain.best(), pruned.best());
    assert_eq!(pruned.best().map(|(_, value)| value), Some(0.5));
    assert_eq!((plain.positions(), pruned.positions()), (549_946, 18_297));
}

#[test]
fn in_any_order_and_to_any_depth_pruning_finds_the_value_that_plain_minimax_does() {
    let random = &mut Random::new(1);
    for depth in (1..=4).cycle().take(60) {
        let mut position = GameName::ConnectFour.start();
        for _ in 0..random.below(24) {
            let moves = position.actions();
            let Some(&action) = moves.get(random.below(moves.len() as u32) as usize) else { break };
            position = position.after(action);
        }
        let order = (0..4).map(|_| Action(random.below(7))).collect();
        let [plain, pruned] = [(false, Vec::new()), (true, order)].map(|(prunes, order)| {
            let mut search =
                Minimax::new(Rc::clone(&position), Options { prunes, depth: Some(depth), order });
            while search.step().is_some() {}
            (search.best().map(|(_, value)| value), search.positions())
        });
        assert_eq!(plain.0, pruned.0, "{:?}", position.look());
        assert!(pruned.1 <= plain.1);
    }
}
