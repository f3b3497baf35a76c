//! The landing page's first toy, alone, so that it starts as soon as it can.

mod exports {
    mod figure;
}

fn main() {
    planscope_ui::offer_engines(&[&planscope_episode_runs::ERRAND]);
}
