//! Every figure of the further lessons.

mod exports {
    mod figure;
    mod game;
}

fn main() {
    planscope_ui::offer_engines(&[
        &planscope_mcts_runs::SEARCH,
        &planscope_mcts_runs::OPPONENT,
        &planscope_mcts_runs::STRONGEST,
        &planscope_minimax::MINIMAX,
        &planscope_minimax::RACE,
        &planscope_minimax::CONTEST,
        &planscope_self_play_runs::PRIOR,
        &planscope_self_play_runs::TRAINING,
        &planscope_hidden::QUEEN,
    ]);
}
