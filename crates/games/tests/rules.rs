use std::{collections::HashSet, rc::Rc};

use planscope_games::{
    BadMove, Fighter, GameName, Look, Position, TicTacToe, play, read_moves, write_moves,
};
use planscope_mcts::{Action, Game, Player, Turn};

fn after(game: GameName, moves: &str) -> Rc<dyn Position> {
    play(&game.start(), &read_moves(moves).unwrap()).unwrap()
}

#[test]
fn tic_tac_toe_has_the_known_numbers_of_games_and_positions() {
    fn games(board: &TicTacToe, seen: &mut HashSet<TicTacToe>) -> u32 {
        seen.insert(board.clone());
        let mut actions = Vec::new();
        board.actions(&mut actions);
        let onwards = |action| {
            let mut next = board.clone();
            next.apply(action);
            games(&next, seen)
        };
        actions.into_iter().map(onwards).sum::<u32>().max(1)
    }
    let mut seen = HashSet::new();
    assert_eq!(games(&TicTacToe::default(), &mut seen), 255_168);
    assert_eq!(seen.len(), 5478);
}

#[test]
fn connect_four_has_the_known_numbers_of_move_sequences() {
    let counts: Vec<u64> =
        (1..=8).map(|depth| GameName::ConnectFour.start().sequences(depth)).collect();
    assert_eq!(counts, [7, 49, 343, 2401, 16807, 117_649, 823_536, 5_673_234]);
}

#[test]
fn connect_four_is_won_in_each_direction_and_not_round_an_edge() {
    for (moves, line) in [
        ("1212121", [14, 21, 28, 35]),
        ("1122334", [35, 36, 37, 38]),
        ("12233434474", [17, 23, 29, 35]),
        ("76655454414", [17, 25, 33, 41]),
    ] {
        let end = after(GameName::ConnectFour, moves);
        assert_eq!((end.turn(), end.reward(Player(0))), (Turn::Over, 1.0), "{moves}");
        assert!(matches!(end.look(), Look::Grid(grid) if grid.winning == line), "{moves}");
    }
    assert_eq!(after(GameName::ConnectFour, "21212717131").turn(), Turn::Player(Player(1)));
}

#[test]
fn minimax_knows_that_only_the_centre_answers_a_corner() {
    let values: Vec<_> = after(GameName::TicTacToe, "1")
        .solve()
        .iter()
        .map(|(_, bounds)| bounds.exact().unwrap())
        .collect();
    assert_eq!(values, [0.0, 0.0, 0.0, 0.5, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn in_the_skirmish_defending_spoils_an_attack_and_strengthens_the_reply() {
    let start = || GameName::Skirmish([Fighter::default(); 2]);
    let health = |moves| match after(start(), moves).look() {
        Look::Skirmish(skirmish) => skirmish.fighters.map(|fighter| fighter.health),
        other => panic!("{other:?}"),
    };
    assert!((after(start(), "1").probability(Action(0)) - 0.7).abs() < 1e-12);
    assert!((after(start(), "21").probability(Action(0)) - 0.3).abs() < 1e-12);
    assert_eq!([health("11"), health("21211"), health("113")], [[6, 4], [6, 3], [6, 6]]);
    assert_eq!(
        [after(start(), "11").actions().len(), after(start(), "12").actions().len()],
        [3, 2]
    );
}

#[test]
fn moves_are_read_with_or_without_separators_and_refused_by_position() {
    for text in ["4453", " 4453\n", "4, 4, 5, 3", "4 4 5 3"] {
        assert_eq!(write_moves(&read_moves(text).unwrap()), "4453");
    }
    assert_eq!(read_moves(&write_moves(&[Action(11)])), Ok(vec![Action(11)]));
    assert_eq!(read_moves("40"), Err(BadMove::NotANumber("0".into())));
    let refusal = |moves| play(&GameName::ConnectFour.start(), &read_moves(moves).unwrap()).err();
    assert_eq!(refusal("48"), Some(BadMove::Illegal { index: 2, number: 8 }));
    assert_eq!(refusal("1111111"), Some(BadMove::Illegal { index: 7, number: 1 }));
    assert_eq!(refusal("12121212"), Some(BadMove::AfterTheEnd { index: 8 }));
}
