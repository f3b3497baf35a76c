//! The search against the exact solver, and against published counts of positions.

use std::{collections::BTreeSet, rc::Rc};

use planscope_games::{GameName, Position};
use planscope_mcts::Turn;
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
