//! Figures of HTN planning.

mod exports {
    mod figure;
}

fn main() {
    planscope_ui::offer_engines(&[&planscope_htn_runs::PLANNING, &planscope_htn_runs::TOUR]);
}
