//! The playground, the challenges and practice, with every engine but those of the further lessons.

mod exports {
    mod exercises;
    mod figure;
    mod game;
}

fn main() {
    planscope_ui::offer_engines(&[
        &planscope_htn_runs::PLANNING,
        &planscope_htn_runs::TOUR,
        &planscope_htn_runs::HDDL,
        &planscope_workshop::GAPS,
        &planscope_episode_runs::EPISODE,
        &planscope_episode_runs::ERRAND,
        &planscope_episode_runs::REHEARSAL,
        &planscope_episode_runs::RIVAL,
        &planscope_hybrid_runs::HYBRID,
        &planscope_hybrid_runs::MATCHES,
        &planscope_mcts_runs::SEARCH,
        &planscope_mcts_runs::OPPONENT,
        &planscope_mcts_runs::FIGHTS,
        &planscope_mcts_runs::SWEEP,
        &planscope_mcts_runs::CALCULATOR,
        &planscope_mcts_runs::CENSUS,
    ]);
}
