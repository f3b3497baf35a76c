//! When a domain changes, whatever has stopped being true is named.

mod folder;

use std::{fs, rc::Rc};

use folder::{Folder, ROOT};
use planscope_checks::Library;
use planscope_spec::Spec;
use planscope_words::Words;

const ALL_PASS: &str = "\
shop.htn: 4 of 4 passed
shop.json: 4 of 4 passed
quiz.json: 2 of 2 passed
challenge.json: 2 of 2 passed
index.html: 7 of 7 passed
";

#[test]
fn a_page_brings_in_each_of_its_files_once() {
    assert_eq!(Folder::example().test("index.html quiz.json ./shop.htn"), (0, ALL_PASS.into()));
}

#[test]
fn files_pass_however_they_were_saved_and_wherever_they_are() {
    let saved = |(name, text): (String, String)| {
        (format!("my docs/{name}"), format!("\u{feff}{}", text.replace('\n', "\r\n")))
    };
    let folder = Folder(Folder::example().0.into_iter().map(saved).collect());
    let own = folder.0.clone();
    let read = move |path: &str| Ok(own[path.trim_start_matches("./")].clone());
    let report = planscope_checks::test(&["my docs\\index.html".into()], "/", read);
    assert_eq!(report.errors + &report.results.replace("my docs/", ""), ALL_PASS);
}

#[test]
fn one_change_to_the_domain_fails_everything_that_it_makes_untrue() {
    let folder = Folder::example().edited("shop.htn", "when loaves > 0", "when loaves > 2");
    let (code, output) = folder.test("index.html");
    let failures: Vec<_> = output.lines().filter_map(|line| line.strip_prefix("FAILED ")).collect();
    assert_eq!(code, 1);
    assert_eq!(
        failures,
        [
            "shop.htn: line 31, test “a loaf on the shelf is sold”",
            "shop.json: claim 1 (state.loaves=1)",
            "quiz.json: question “broken-oven”",
            "challenge.json: the solution",
            "index.html: figure “shop”, note “All of this happened in her head. Both…”",
        ]
    );
    assert!(output.contains("  expected: TakeLoaf, Sell\n  actual:   Knead, Bake, Sell\n"));
    assert!(output.contains("  expected: plan = TakeLoaf, Sell\n  actual:   plan = Apologise\n"));

    let read = |path: &str| Ok(fs::read_to_string(format!("{ROOT}/web/{path}"))?);
    let site = Library::new(Rc::new(Words::english()), read);
    let links =
        output.lines().filter_map(|line| line.split_once("https://example.org/en/playground/#"));
    let plan_at =
        |(_, link)| site.figure(&Spec::read(link).unwrap()).unwrap().facts()["plan"].clone();
    let baked = "Knead, Bake, Sell";
    assert_eq!(links.map(plan_at).collect::<Vec<_>>(), [baked, baked, "Apologise", baked, baked]);
}

#[test]
fn each_sort_of_statement_can_fail() {
    for (file, old, new, wanted) in [
        ("shop.htn", "expect Sweep", "expect no plan", "expected: no plan\n  actual:   Sweep"),
        ("shop.htn", "expect Sweep", "expect {}", "expected: the empty plan"),
        ("shop.json", "plan = Apologise", "plans = Apologise", "whose facts are:"),
        (
            "shop.json",
            r#""range": [0, 4, 1]"#,
            r#""options": [1, "lots"]"#,
            "sets state.loaves=lots",
        ),
        ("quiz.json", "plan = Apologise", "cost = 2", "“cost = 2” is given as wrong"),
        ("quiz.json", r#""id": "Bake""#, r#""id": "Roast""#, "expected: plan = Knead, Roast, Sell"),
        ("quiz.json", "state.loaves=0", "state.bread=0", "no setting “state.bread”"),
        ("quiz.json", "scenario=shop.json", "scenario=gone.htn", "cannot read ./gone.htn"),
        ("challenge.json", "apprentice.htn", "shop.htn", "starts with\n  It passes in every world"),
        (
            "challenge.json",
            r#""worlds""#,
            r##""wrong": [{"name": "same", "replace": {"# A": "# B"}}], "worlds""##,
            "wrong answer “same”",
        ),
        (
            "index.html",
            r#"claim="plan = Sweep""#,
            r#"claim="plan = Sell""#,
            "phrase “nobody is waiting”",
        ),
        ("index.html", r#"try for="shop""#, r#"try for="shoe""#, "No figure has the id “shoe”"),
        ("index.html", "&state.oven_works=false\">", "\">", "actual:   plan = Knead, Bake, Sell"),
        ("index.html", r#"claim="plan = Sweep""#, r#"clam="""#, "no attribute “clam”"),
        ("index.html", "data-claim", "claim", "It has: data-claim"),
        ("index.html", "<planscope-quiz", "<planscope-quizz", "no such element"),
        ("index.html", "></planscope-quiz>", " />", "needs its own closing tag"),
        (
            "index.html",
            "<h2>",
            r#"<planscope-figure id="shop"></planscope-figure><h2>"#,
            "the same id",
        ),
        (
            "index.html",
            r#"scenario="shop.json""#,
            r#"src="shop.json""#,
            "goes in the attribute `scenario`",
        ),
        (
            "index.html",
            "loaves=0&step=end",
            "loaves=0",
            "at step 0 of 9. For the result of the run, use step=end",
        ),
        ("shop.json", "[0, 4, 1]", "[4, 0, 1]", "A range is"),
        ("phrases.json", r#""Sweep""#, r#""Swep""#, "nothing called “Swep”"),
        ("phrases.json", r#""loaves > 0""#, r#""loaves>0""#, "needs a space"),
        ("phrases.json", r#""Sweep": ""#, r#""Sweep": "{1}"#, "no such argument"),
        ("phrases.json", r#""en""#, r#""en-US""#, "not one of the languages"),
        ("index.html", " data-right", "", "one answer with `data-right`"),
        ("index.html", r#"step="2""#, r#"step="20""#, "the run has steps 0 to 7"),
        (
            "index.html",
            r#"scenario="shop.json""#,
            r#"scenario="shop.json" serch"#,
            "no setting “serch”",
        ),
    ] {
        Folder::example().edited(file, old, new).expect("index.html", 1, &[wanted]);
    }
}

#[test]
fn a_search_that_does_not_end_passes_no_test() {
    let endless = r#"state { n = 0 } task Count { method on { Add, Count } } action Add { sets n += 1 }
        plan Count  test "never" { expect no plan }"#;
    Folder::example().with("a.htn", endless).expect("a.htn", 1, &["expected: no plan"]);
}

#[test]
fn what_is_written_inside_a_page_is_checked_too() {
    let page = r#"<script type="text/plain" data-file="wave.htn">action Wave plan Wave test "t" { expect {} }</script>
        <planscope-figure><script>{"runs": [{"kind": "htn", "domain": "wave.htn"}], "claims": [{"claim": "cost = 2"}]}</script></planscope-figure>
        <planscope-figure id="own-game"></planscope-figure> <planscope-try for="own-game" claim="a = b"></planscope-try>
        <planscope-quiz quiz="05-one-choice"></planscope-quiz>"#;
    let parts = [
        "wave.htn: 0 of 1",
        "actual:   cost = 1; plan = Wave",
        "05-one-choice.json",
        "a.html: 1 of 1 passed",
    ];
    Folder::example().with("a.html", page).expect("a.html", 1, &parts);
}

#[test]
fn the_markup_in_the_docs_is_true() {
    let doc = fs::read_to_string(format!("{ROOT}/docs/elements.md")).unwrap();
    let page: String = doc.split("```").filter_map(|block| block.strip_prefix("html")).collect();
    Folder::example().with("a.html", &page).expect("a.html", 0, &["a.html: 7 of 7 passed"]);
    let doc = fs::read_to_string(format!("{ROOT}/docs/language.md")).unwrap();
    let domains: Vec<&str> = doc.split("```").filter(|block| block.contains("\ntest ")).collect();
    assert_eq!(domains.len(), 2);
    for (domain, tally) in domains.into_iter().zip(["1 of 1 passed", "3 of 3 passed"]) {
        Folder::example().with("a.htn", &domain["htn".len()..]).expect("a.htn", 0, &[tally]);
    }
}

#[test]
fn a_run_with_no_step_is_judged_at_its_end() {
    let quiz = |key: &str| {
        format!(
            r#"{{"version": 1, "id": "q", "questions": [{{"id": "a", "ask": "", "run": "scenario=tic-tac-toe&moves=1524&iterations=500", "options": [
                {{"id": "x", "text": "", "why": "", "right": true, "claim": "{key}"}}, {{"id": "y", "text": "", "why": ""}}]}}]}}"#
        )
    };
    Folder::example().with("q.json", &quiz("iterations = 500")).expect("q.json", 0, &["1 of 1"]);
    Folder::example().with("q.json", &quiz("iterations = 0")).expect("q.json", 1, &["0 of 1"]);
}

#[test]
fn a_page_names_its_files_as_a_browser_reads_them() {
    let quiz = &Folder::example().0["quiz.json"];
    let page = r#"<planscope-quiz src="my%20quiz%20%231.json?v=2"></planscope-quiz>"#;
    let folder = Folder::example().with("my quiz #1.json", quiz).with("100%25#.html", page);
    folder.expect(
        "100%25#.html quiz.json",
        0,
        &["quiz.json: 2 of 2 passed", "has the id of an earlier file"],
    );
}

#[test]
fn the_courses_own_phrases_fit_their_domains() {
    let names = fs::read_dir(format!("{ROOT}/web/scenarios/phrases")).unwrap().flatten();
    let mut checked = 0;
    for name in names.map(|entry| entry.path().file_stem().unwrap().to_string_lossy().into_owned())
    {
        let read =
            |path: String| fs::read_to_string(format!("{ROOT}/web/scenarios/{path}")).unwrap();
        let folder = Folder::example()
            .with("a.htn", &read(format!("{name}.htn")))
            .with("words.json", &read(format!("phrases/{name}.json")))
            .with(
                "a.json",
                r#"{"runs": [{"kind": "domain", "domain": "a.htn", "phrases": "words.json"}]}"#,
            );
        folder.expect("a.json", 0, &["1 of 1 passed"]);
        checked += 1;
    }
    assert!(checked > 20);
}
