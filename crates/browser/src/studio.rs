//! The playground, the challenges and practice, with every engine that there is.

mod exports {
    mod exercises;
    mod figure;
    mod game;
}

fn main() {
    planscope_ui::offer_engines(planscope_figures::ENGINES);
}
