//! A mistake in an author's file is explained, with its place.

mod folder;

use folder::Folder;

#[test]
fn a_wrong_name_is_found_in_the_file_that_has_it() {
    for (file, old, new, wrong) in [
        ("shop.json", r#""rehearsal""#, r#""rehersal""#, "rehersal"),
        ("shop.json", r#"["state", "plan"]"#, r#"["state", "plans"]"#, "plans"),
        ("shop.json", r#""key": "state.loaves""#, r#""key": "state.loafs""#, "state.loafs"),
        ("shop.json", r#""view.show": "none""#, r#""search": "quick""#, "quick"),
        ("shop.json", r#""view.show": "none""#, r#""serch": "cheapest""#, "serch"),
        ("shop.json", r#""panels""#, r#""settings": {"ticks": 3}, "panels""#, "ticks"),
        ("shop.json", r#""runs""#, r#""step": "last", "runs""#, "last"),
        ("scene.json", r#""pose": "knead""#, r#""pose": "knit""#, "knit"),
        ("scene.json", r#""when": "has_flour""#, r#""when": "has_flower""#, "has_flower"),
        ("scene.json", r#"["Sweep"]"#, r#"["Mop"]"#, "Mop"),
        ("shop.svg", "<rect ", "<text ", "text"),
        ("shop.svg", "<rect ", r#"<rect style="" "#, "style"),
    ] {
        let folder = Folder::example().edited(file, old, new);
        let text = &folder.0[file];
        let before = &text[..text.find(new).unwrap() + new.find(wrong).unwrap()];
        let (line, column) =
            (before.lines().count(), before.lines().last().unwrap().chars().count() + 1);
        folder.expect("shop.json", 2, &[&format!("{file}, line {line}, column {column}: "), wrong]);
    }
}

#[test]
fn a_file_of_the_wrong_shape_says_what_it_lacks() {
    for (file, old, new, checked, wanted) in [
        ("shop.json", r#""hint""#, r#""tip""#, "shop.json", "unknown field `tip`"),
        ("shop.json", r#""title""#, r#""version": 2, "title""#, "shop.json", "format version 2"),
        ("shop.json", r#" "scene": "scene.json","#, "", "shop.json", "needs a `scene`"),
        ("shop.json", "rehearsal", "rival", "shop.json", "kind cannot be “rival”"),
        ("phrases.json", r#""names""#, r#""nouns""#, "shop.json", "phrases.json cannot be read"),
        ("quiz.json", "Knead", "Kn\u{fffd}ad", "quiz.json", "UTF-8"),
        ("shop.svg", "<rect ", "<rect <", "shop.json", "invalid XML at line"),
        ("shop.htn", "expect Sweep", "expect Swep", "shop.htn", "did you mean “Sweep”"),
        ("challenge.json", r#""id": "apprentice","#, "", "challenge.json", "missing field `id`"),
        ("challenge.json", r#""count": 20"#, r#""count": 2000"#, "challenge.json", "at most 1000"),
        (
            "challenge.json",
            r#""domain": "apprentice.htn","#,
            "",
            "challenge.json",
            "a `domain` or `choices`",
        ),
        (
            "apprentice.htn",
            "{ Apologise }",
            "{ Sorry }",
            "challenge.json",
            "apprentice.htn, line 2",
        ),
    ] {
        Folder::example().edited(file, old, new).expect(checked, 2, &[wanted]);
    }
    let folder = Folder::example().with("none.json", r#"{"runs": []}"#).with("wide.json", "{\0}\0");
    let wanted =
        ["at least one run", "UTF-8", "is not a scenario", "cannot read ./gone.htn", "4 of 4"];
    folder.expect("none.json wide.json phrases.json gone.htn shop.htn", 2, &wanted);
}

#[test]
fn a_setting_means_the_same_with_or_without_quotation_marks() {
    let scenario = r#"{"runs": [{"kind": "htn", "domain": "shop.htn"}], "step": 3,
        "settings": {"state.loaves": 0, "state.has_flour": false},
        "claims": [{"claim": "plan = Apologise"}, {"patch": "step=", "claim": "steps = 3"}]}"#;
    Folder::example().with("a.json", scenario).expect("a.json", 0, &["2 of 2 passed"]);
}
