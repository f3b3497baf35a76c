//! What an author asks of a figure: its successful branches, their own files, and a run as a test.

mod content;

use content::{frame_in_words, open};
use planscope_figures::{Challenge, Error, Files, Spec, Words};
use planscope_workshop::{Saving, TestList, save_as_test};

const SHOP: &str = include_str!("../../../examples/shopkeeper/shop.htn");

fn outline(source: &str, query: &str) -> Vec<(usize, String)> {
    let query = format!("naming=code&view.branches=successful&{query}");
    let spec = Spec { source: Some(source.into()), ..Spec::read(&query).unwrap() };
    frame_in_words(&spec, "en").lanes.remove(0).outline
}

#[test]
fn the_successful_branches_are_the_plan_and_the_choices_that_led_to_it() {
    let names = |query| {
        let name = |(depth, line): (usize, String)| {
            format!("{depth} {}", line.split([',', ':']).next().unwrap())
        };
        outline(SHOP, query).into_iter().map(name).collect::<Vec<_>>()
    };
    assert_eq!(
        names("state.loaves=0&step=end"),
        [
            "0 KeepShop",
            "1 1 · serve",
            "2 FindLoaf",
            "3 2 · bake_one",
            "4 Knead",
            "4 Bake",
            "2 Sell"
        ]
    );
    assert_eq!(
        names("state.loaves=0&state.oven_works=false&step=end"),
        ["0 KeepShop", "1 2 · turn_away", "2 Apologise"]
    );
}

#[test]
fn a_run_too_large_to_draw_whole_still_shows_its_whole_plan_up_to_a_limit() {
    let counting = "state { n = 0, most = 0 } action Add { sets n += 1 } plan Count
        task Count { method never when n < 0 {} method more when n < most { Add, Count } method stop {} }";
    let actions =
        |query| outline(counting, query).iter().filter(|(_, line)| line.starts_with("Add")).count();
    assert_eq!(actions("state.most=120&step=end"), 120);
    assert_eq!(actions("state.most=5000&step=end"), 150);
}

#[test]
fn a_spec_cannot_name_a_file_unless_the_page_allows_that() {
    for name in ["shop.json", "../shop.htn", "https://example.org/shop.json"] {
        let spec = Spec { scenario: name.into(), ..Spec::default() };
        assert_eq!(
            open(&spec, &mut Files::default()).err(),
            Some(Error::BadScenarioName(name.into()))
        );
    }
}

#[test]
fn a_saved_run_is_a_test_that_passes_and_is_saved_only_once() {
    let words = Words::english();
    let mut source = "type Room { hall, attic } state { at = hall, lit(Room) = false, hour = 1.5 }
        task Go { method stay when hour < 0 {} method walk(to: Room) when lit(to), at != to { Walk(to) } }
        action Walk(to: Room) plan Go\n".to_owned();
    let starts =
        ["", "state.hour=-0.25", "state.lit(attic)=true", "state.at=attic&state.lit(hall)=true"];
    for start in starts.map(|query| Spec::read(query).unwrap()) {
        let Ok(Saving::Add(block)) = save_as_test(&source, &start, &words) else {
            panic!("{start}")
        };
        source += &block;
        assert!(matches!(save_as_test(&source, &start, &words), Ok(Saving::Exists(_))), "{start}");
    }
    let list = TestList::of(&source, &words).unwrap();
    let results: Vec<_> =
        list.results.iter().map(|(_, own)| (own.passed, own.actual.as_str())).collect();
    assert_eq!(
        results,
        ["no plan", "the empty plan", "Walk(attic)", "Walk(hall)"].map(|plan| (true, plan))
    );
}

#[test]
fn a_run_that_depends_on_more_than_its_start_is_not_saved() {
    let saving = |query| save_as_test(SHOP, &Spec::read(query).unwrap(), &Words::english());
    assert!(saving("state.loaves=1&order.KeepShop=tidy").is_err());
    assert!(saving("state.loaves=1&input=1:loaves = 0").is_err());
    assert!(saving("state.loaves=1&search=cheapest&order.KeepShop=serve").is_ok());
}

#[test]
fn a_rust_caller_still_reads_a_challenge_with_no_id_under_any_name() {
    let text = r#"{"brief": "Wave.", "hints": [], "spec": "scenario=playground&step=end",
        "domain": ["action Wave plan Wave"], "solution": ["action Wave plan Wave"], "worlds": []}"#;
    for name in ["wave.json", "./wave.json", "/course/wave.json"] {
        let mut files = Files::default();
        files.insert(name, text);
        assert_eq!(Challenge::read(name, &files).unwrap().start(), "action Wave plan Wave");
    }
}
