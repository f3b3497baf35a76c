//! Figures of an agent that acts on its plans.

mod exports {
    mod figure;
}

fn main() {
    planscope_ui::offer_engines(&[
        &planscope_htn_runs::PLANNING,
        &planscope_htn_runs::TOUR,
        &planscope_episode_runs::EPISODE,
        &planscope_episode_runs::ERRAND,
        &planscope_episode_runs::REHEARSAL,
    ]);
}
