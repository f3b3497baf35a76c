//! The search of an author's own game, which no lesson needs.

mod exports {
    mod game;
}

fn main() {
    planscope_ui::offer_engines(&[&planscope_mcts_runs::SEARCH]);
}
