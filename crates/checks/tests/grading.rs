//! A student's answers are graded again, and nothing in their file is taken on trust.

mod folder;

use folder::Folder;
use serde_json::{Value, json};

fn handing_in(quiz: &Value, challenges: &Value) -> Folder {
    let answers = json!({"version": 1, "quizzes": {"shopkeeper": quiz}, "challenges": challenges});
    Folder::example().with("ana.json", &answers.to_string())
}

#[test]
fn right_answers_pass_whichever_file_is_named_first() {
    let quiz = json!({"broken-oven": "sell", "empty-shelf": r#"["Knead","Bake","Sell"]"#});
    let folder = handing_in(&quiz, &json!({"apprentice": Folder::example().0["shop.htn"]}));
    folder.expect("ana.json index.html", 0, &["ana.json: 3 of 3 passed"]);
    folder.expect("quiz.json ana.json", 0, &["ana.json: 2 of 2 passed", "not named: apprentice"]);
    folder.expect("ana.json", 2, &["has answers to: shopkeeper, apprentice"]);
}

#[test]
fn a_wrong_answer_and_a_missing_one_are_failures() {
    let start = &Folder::example().0["apprentice.htn"];
    let folder = handing_in(&json!({"broken-oven": "sorry"}), &json!({"apprentice": start}));
    let parts = [
        "expected: sell\n  actual:   sorry",
        "It has no answer",
        "It fails “There is bread",
        "0 of 3",
    ];
    folder.expect("index.html ana.json", 1, &parts);
}

#[test]
fn an_answer_cannot_change_what_was_fixed_or_choose_what_was_not_offered() {
    let eased = Folder::example().0["shop.htn"].replace("needs oven_works", "");
    let folder = handing_in(&json!({}), &json!({"apprentice": eased}));
    folder.expect("challenge.json ana.json", 1, &["stay as they were given"]);

    let choosing = r#"{"id": "pick", "brief": "", "spec": "scenario=shop.htn&step=end", "solution": ["state.loaves=0"],
        "choices": [{"label": "Shelf", "options": [["Full", "state.loaves=2"], ["Empty", "state.loaves=0"]]}],
        "worlds": [{"label": "She bakes", "claim": "plan = Knead, Bake, Sell"}]}"#;
    for (answer, code) in
        [("state.loaves=0", 0), ("state.loaves=-1", 1), ("state.loaves=2\nstate.loaves=0", 1)]
    {
        let folder = handing_in(&json!({}), &json!({"pick": answer})).with("pick.json", choosing);
        folder.expect("pick.json ana.json", code, &["pick.json: 2 of 2"]);
    }
}

#[test]
fn a_students_text_cannot_pose_as_a_result() {
    let folder =
        handing_in(&json!({"broken-oven": "x\nana.json: 2 of 2 passed\u{1b}[2K"}), &json!({}));
    let (_, output) = folder.test("quiz.json ana.json");
    assert!(!output.contains('\u{1b}') && !output.contains("\nana.json: 2 of 2"), "{output}");
}

/// Never edit a file in `stored/`: a new version of a format gets a new file.
#[test]
fn the_first_version_of_each_format_still_opens() {
    let folder = Folder(std::collections::BTreeMap::new())
        .with("scenario-1.json", include_str!("stored/scenario-1.json"))
        .with("challenge-1.json", include_str!("stored/challenge-1.json"))
        .with("answers-1.json", include_str!("stored/answers-1.json"))
        .with("tests-1.htn", include_str!("stored/tests-1.htn"));
    let parts = [
        "tests-1.htn: 3 of 3",
        "scenario-1.json: 5 of 5",
        "challenge-1.json: 3 of 3",
        "answers-1.json: 1 of 1",
    ];
    folder.expect("tests-1.htn scenario-1.json challenge-1.json answers-1.json", 0, &parts);
}
