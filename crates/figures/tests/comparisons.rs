//! Measures each claim of the comparison tables that can be measured.

mod content;

use content::figure;
use planscope_figures::{Facts, holds};

/// The behaviour tree's facts have no prefix, GOAP's `2.` and HTN's `3.`.
fn arena(patch: &str) -> Facts {
    figure(&format!("scenario=rivals&{patch}")).facts()
}

#[track_caller]
fn check(facts: &Facts, claim: &str) {
    assert_eq!(holds(claim, facts), Ok(true), "{facts:#?}");
}

#[test]
fn for_a_few_fixed_behaviours_all_three_do_equally_well() {
    check(&arena("step=end"), "reached = 9; 2.reached = 9; 3.reached = 9");
}

#[test]
fn replanning_costs_a_tree_nothing_goap_much_and_htn_some() {
    let moves = "input=2:enemy_at=tower&input=3:enemy_at=gate&input=4:ammo=0,clips=0&step=4";
    let (calm, busy) = (arena("step=4"), arena(moves));
    let extra =
        |name: &str| busy[name].parse::<i64>().unwrap() - calm[name].parse::<i64>().unwrap();
    assert!(
        extra("work").abs() < 10 && extra("3.work") > 30 && extra("2.work") > 3 * extra("3.work"),
        "{calm:?} {busy:?}"
    );
}

#[test]
fn under_constant_interruption_the_tree_works_least() {
    let inputs: Vec<String> = (2..=12)
        .map(|tick| format!("input={tick}:enemy_at={}", ["tower", "gate"][tick % 2]))
        .collect();
    check(&arena(&format!("{}&step=12", inputs.join("&"))), "work < 3.work; 3.work < 2.work");
}

#[test]
fn methods_narrow_the_search_so_htn_works_least_when_its_plan_holds() {
    check(
        &arena("state.ammo=0&state.clips=0&step=7"),
        "reached = 7; 2.reached = 7; 3.reached = 7; 3.work < work; work < 2.work",
    );
}

#[test]
fn in_an_unforeseen_state_the_tree_idles_htn_fails_and_goap_finds_a_route() {
    let facts = arena(
        "state.ammo=0&state.clips=0&state.has_knife=false&state.depot_stocked=false&step=end",
    );
    check(&facts, "done = ; 3.reached = never; 2.reached = 10");
    assert!(facts["2.done"].contains("FireMortar"));
}

#[test]
fn htn_returns_a_plan_and_mcts_one_move_whose_estimate_improves_with_time() {
    check(&figure("scenario=duel&step=end").facts(), "plan = Heal, Attack; 2.action = Attack");
    check(
        &figure("scenario=budget&trials=20").facts(),
        "baseline.1000 > baseline.30; baseline.30 > baseline.5",
    );
}

#[test]
fn each_seam_of_a_hybrid_can_be_triggered() {
    let hybrid = |patch: &str| figure(&format!("scenario=hybrid&step=end&{patch}")).facts();
    check(&hybrid(""), "plan = Salute, Attack");
    for reach in ["one-branch", "every-turn"] {
        check(&hybrid(&format!("hybrid={reach}&foe-health=6")), "plan = Salute, Heal");
        check(
            &hybrid(&format!("hybrid={reach}&foe-health=6&order.Fight=counter,strike")),
            "plan = Salute, Attack",
        );
    }
    check(&hybrid("foe-health=6&cost-weight=1"), "plan = Salute, Attack");
    let reused = "scenario=skirmish&moves=1111&reuse=true";
    check(&figure(reused).facts(), "inherited > 0");
    check(&figure(&format!("{reused}&earlier=foe-health:5")).facts(), "inherited = 0");
}

#[test]
fn htn_risks_a_missing_method_and_mcts_a_biased_simulator_or_a_small_budget() {
    check(
        &figure("scenario=dinner&order.MakeDinner=all_at_home&step=end").facts(),
        "outcome = no-plan",
    );
    check(
        &figure("scenario=missing-rule&step=end").facts(),
        "2.right.1000 = 0; 2.baseline.1000 = 20; 2.baseline.10 < 15",
    );
}
