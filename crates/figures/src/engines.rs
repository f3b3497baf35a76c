//! The list of every engine.

use planscope_figure::Engine;

/// Every engine. A program that must be small lists only those that it needs instead: see
/// `planscope-browser`.
pub const ENGINES: &[&dyn Engine] = &[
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
    &planscope_mcts_runs::STRONGEST,
    &planscope_mcts_runs::FIGHTS,
    &planscope_mcts_runs::SWEEP,
    &planscope_mcts_runs::CALCULATOR,
    &planscope_mcts_runs::CENSUS,
    &planscope_minimax::MINIMAX,
    &planscope_minimax::RACE,
    &planscope_minimax::CONTEST,
    &planscope_self_play_runs::PRIOR,
    &planscope_self_play_runs::TRAINING,
    &planscope_hidden::QUEEN,
];
