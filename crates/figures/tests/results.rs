//! What the figures say: the results that the lessons rest on, and the errors that authors meet.

mod content;

use content::{figure, open};
use planscope_figures::{Error, Files, MAX_LINK, Room, Spec, Words, holds, plain};

#[track_caller]
fn check(query: &str, claim: &str) {
    let facts = figure(query).facts();
    assert_eq!(holds(claim, &facts), Ok(true), "{facts:#?}");
}

fn captions(query: &str) -> String {
    let line = |step| figure(&format!("{query}&step={step}")).facts()["caption"].clone();
    (1..=figure(query).bounds().1).map(line).collect::<Vec<_>>().join("\n")
}

fn own(source: &str) -> Spec {
    Spec { source: Some(source.into()), ..Spec::default() }
}

fn refusal(spec: &Spec) -> String {
    open(spec, &mut Files::default()).err().unwrap().describe(&Words::english())
}

#[test]
fn dinner_skips_the_first_method_and_leaves_the_real_kitchen_alone() {
    insta::assert_snapshot!(captions("scenario=dinner"));
    check(
        "scenario=dinner&step=end",
        "plan = BuySide, Prepare, Cook, Serve; state.has_side = true; real.has_side = false",
    );
    check(
        "scenario=dinner&step=4",
        "state.has_side = true; state.prepared = false; stack = Prepare, Cook, Serve",
    );
    check("scenario=dinner&state.has_side=true&step=end", "plan = Prepare, Cook, Serve");
}

#[test]
fn the_attack_depends_on_ammo_distance_and_the_order_of_methods() {
    check("scenario=attack&step=end", "plan = Aim, Shoot");
    check("scenario=attack&state.ammo=0&state.distance=1&step=end", "plan = DrawKnife, Stab");
    insta::assert_snapshot!(captions("scenario=attack&state.ammo=0&state.health=20"));
    check("scenario=attack&state.health=20&step=end", "plan = Aim, Shoot");
    check("scenario=attack&state.health=20&order.BeSoldier=flee,fight&step=end", "plan = RunAway");
}

#[test]
fn food_costs_4_with_money_and_7_with_only_a_tool() {
    check("scenario=food&step=end", "plan = GoToShop, Buy; cost = 4");
    check("scenario=food&state.has_money=false&step=end", "plan = GoToForest, Gather; cost = 7");
    check("scenario=food&order.GetFood=forage,shop&search=cheapest&step=end", "cost = 4");
}

#[test]
fn the_calculator_gives_the_scores_of_step_3() {
    check("scenario=ucb", "score.Attack = 1.474; score.Defend = 2.281; action = Defend");
    check("scenario=ucb&visits.Heal=0", "score.Heal = ∞; action = Heal");
}

#[test]
fn a_search_is_told_one_phase_at_a_time() {
    insta::assert_snapshot!(captions("scenario=tic-tac-toe&moves=5364789&iterations=3"));
}

#[test]
fn every_change_offered_for_a_failed_search_gives_a_plan() {
    check(
        "scenario=dinner&state.shop_open=false&step=end",
        "outcome = no-plan; repairs = has_side → true | shop_open → true",
    );
    for repair in ["has_side", "shop_open"] {
        check(
            &format!("scenario=dinner&state.shop_open=false&state.{repair}=true&step=end"),
            "outcome = plan",
        );
    }
}

#[test]
fn selecting_an_action_or_an_unused_method_says_why() {
    let why = |label: &str| {
        let mut figure = figure("scenario=dinner&step=end");
        let room = Room { width: 900.0, height: 330.0 };
        let buttons = figure
            .frame(room)
            .lanes
            .remove(0)
            .drawing
            .marks
            .into_iter()
            .filter_map(|mark| mark.button);
        let command = buttons.into_iter().find(|button| button.label == label).unwrap().command;
        figure.show(figure.after(&command).unwrap(), &Files::default()).unwrap();
        plain(&figure.frame(room).lanes[0].caption)
    };
    assert_eq!(
        why("Prepare"),
        "Prepare is in the plan because MakeDinner chose shop_first. It needs has_side: BuySide set has_side to true."
    );
    assert_eq!(
        why("1 · all_at_home"),
        "all_at_home is skipped: it needs has_side, which is false."
    );
}

#[test]
fn two_runs_are_marked_where_they_part() {
    let transport =
        figure("scenario=taxi").frame(Room { width: 900.0, height: 330.0 }).transport.unwrap();
    assert!(transport.landmarks.contains(&(6, "parting")));
}

#[test]
fn a_leak_makes_a_soldier_believe_that_it_has_fired() {
    check("scenario=engage&step=end", "real.enemy_alive = false; real.ammo = 6");
    check(
        "scenario=engage&leak=true&step=end",
        "real.enemy_alive = true; real.ammo = 7; believed.ammo = 6",
    );
}

#[test]
fn the_closed_shop_costs_each_policy_a_different_number_of_ticks() {
    check(
        "scenario=kitchen&period=3&input=2:shop_open = false&step=end",
        "wasted.before-action = 2; wasted.periodic = 1; wasted.sensors = 0; real.served = true",
    );
}

#[test]
fn a_link_carries_the_domain_and_the_frame() {
    let spec = own("action 炒菜\nplan 炒菜").patched("step=1&search=cheapest").unwrap();
    let link = spec.link().unwrap();
    assert_eq!(Spec::read(&link), Ok(spec));
    assert_eq!(Spec::read(&link[..link.len() - 4]), Err(Error::BrokenLink));
    assert_eq!(Spec::read("v=2&scenario=dinner"), Err(Error::FutureVersion("2".into())));
    assert!(Spec::read(&own(&" ".repeat(MAX_LINK)).to_string()).is_ok());
    assert_eq!(Spec::read(&own(&" ".repeat(MAX_LINK + 1)).to_string()), Err(Error::LinkTooLong));
}

#[test]
fn mistakes_in_a_spec_are_named() {
    let queries = [
        "",
        "scenario=diner",
        "scenario=../x",
        "scenario=dinner&serch=cheapest",
        "scenario=dinner&search=best",
        "scenario=attack&state.ammo=1,5",
        "scenario=dinner&panels=plan,scores",
        "scenario=tic-tac-toe&moves=55",
        "scenario=tic-tac-toe&iterations=1e9",
        "scenario=arena&input=2:amo = 0",
    ];
    let mut lines: Vec<String> =
        queries.iter().map(|query| refusal(&Spec::read(query).unwrap())).collect();
    lines.push(refusal(&own(
        "state { ammoCount = 1 }\naction Shoot { needs ammo > 0 }\nplan Shoot",
    )));
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn markup_in_a_name_stays_text_in_saved_svg_and_snippets() {
    let mut figure = figure("scenario=three-moves&arms=<b>\"x:0.5, y:0.4&step=end");
    let svg = figure.frame(Room { width: 900.0, height: 330.0 }).to_svg("");
    assert!(svg.contains("&lt;b&gt;") && !svg.contains("<b>"));
    assert!(figure.spec().snippet("p.js").contains(r#"arms="&lt;b&gt;&quot;x:0.5, y:0.4""#));
}
