//! Gives each input to the reader that `READER` names, and goes on to use whatever reads.

#![no_main]

mod authored;

use std::{env, fs, rc::Rc};

use planscope_figures::{
    Figure, Files, Room, Spec, Words, describe_mistake,
    htn::{self, HtnEvent, HtnResult, Moment},
};
use planscope_formats::{Diagnostic, Document, ipc};
use planscope_htn::{Options, Outcome, Search};
use planscope_verify::{run_actions, verify};

const STEPS: u64 = 60;
/// Enough for the route finder to take part.
const STEPS_WITH_ROUTES: u64 = 6_000;
const COURIER: &str = include_str!("../../../web/scenarios/courier.hddl");

thread_local! {
    static READER: String = env::var("READER").expect("a reader's name");
    static WORDS: Rc<Words> = Rc::new(Words::english());
    static PROBLEM: Document = planscope_formats::read(COURIER).expect("the example");
    static FILES: Files = scenarios().fold(Files::default(), |mut files, (name, text)| {
        files.insert(&format!("scenarios/{name}"), &text);
        files
    });
}

libfuzzer_sys::fuzz_target!(init: READER.with(|reader| sow(reader)), |bytes: &[u8]| {
    let (text, words) = (String::from_utf8_lossy(bytes), WORDS.with(Rc::clone));
    READER.with(|reader| match reader.as_str() {
        "plan" => plan(&text, &words),
        "authored" => authored::test(&text),
        "link" => link(&text, &words),
        _ => domain(&text, &words),
    });
});

/// Each by its path in the folder.
fn scenarios() -> impl Iterator<Item = (String, String)> {
    ["", "scenes/"].into_iter().flat_map(|folder| {
        let files = fs::read_dir(format!("web/scenarios/{folder}")).expect("the scenarios");
        files.flatten().filter_map(move |file| {
            Some((
                format!("{folder}{}", file.file_name().display()),
                fs::read_to_string(file.path()).ok()?,
            ))
        })
    })
}

/// Puts the first inputs into the corpus.
fn sow(reader: &str) {
    if reader == "authored" {
        return authored::sow();
    }
    let with_tests =
        ("shop.htn".into(), include_str!("../../../examples/shopkeeper/shop.htn").into());
    for (name, text) in scenarios().filter(|(name, _)| !name.contains('/')).chain([with_tests]) {
        let seed = match (reader, name.rsplit_once('.')) {
            ("link", Some((scenario, "json"))) => {
                format!("v=1&scenario={scenario}&step=3&view.node=i2")
            }
            ("link", Some((_, "htn"))) => {
                Spec { source: Some(text.into()), ..Spec::default() }.to_string()
            }
            ("plan", Some((_, "hddl"))) => PROBLEM
                .with(|document| written(document, Options::pruning(), None))
                .unwrap_or_default(),
            (_, Some((_, extension))) if extension == reader => text,
            _ => continue,
        };
        if reader == "plan" {
            let actions = seed.split("root").next().unwrap_or_default();
            fs::write(format!("target/fuzz/plan/actions-{name}"), actions).expect("the corpus");
        }
        fs::write(format!("target/fuzz/{reader}/{name}"), seed).expect("the corpus");
    }
}

fn explain(mistake: &Diagnostic, text: &str, words: &Words) {
    assert!(text.get(mistake.span.range()).is_some());
    mistake.span.position(text);
    describe_mistake(&mistake.mistake, words);
}

/// The plan in the competition's format. With `words`, each step is put into them on the way.
fn written(document: &Document, options: Options, words: Option<&Words>) -> Option<String> {
    let steps = if words.is_some() { STEPS } else { STEPS_WITH_ROUTES };
    let (options, mut event) = (Options { max_steps: Some(steps), ..options }, None);
    let mut search = Search::new(Rc::new(document.problem.clone()), options);
    while search.step(&mut event) {
        words.map(|words| HtnEvent::of(&Moment::new(&search, event.as_ref(), words)));
    }
    words.map(|words| HtnResult::of(&search, search.diagnosis().as_ref(), words));
    let Ok(Outcome::Plan(plan)) = search.result()? else { return None };
    Some(ipc::write(&document.problem.domain, &document.root, plan))
}

fn domain(text: &str, words: &Words) {
    let document = match planscope_formats::read(text) {
        Ok(document) => document,
        Err(mistakes) => return mistakes.iter().for_each(|mistake| explain(mistake, text, words)),
    };
    htn::warnings(&document, words);
    for mistake in planscope_formats::htn::read_with_tests(text).err().unwrap_or_default() {
        explain(&mistake, text, words);
    }
    let ways = [
        (Options::default(), Some(words)),
        (Options::pruning(), Some(words)),
        (Options::pruning(), None),
    ];
    for (options, words) in ways {
        if let Some(plan) = written(&document, options, words) {
            verify(&document, &ipc::read(&plan).expect("a plan of our own")).expect("a valid plan");
        }
    }
}

/// Searches for the decomposition of a list of actions. Any that is found must verify.
fn decompose(document: &Document, listing: &ipc::Listing) {
    let Ok(actions) = run_actions(document, listing) else { return };
    let pinned = Rc::new(document.problem.pinned_to(&actions));
    let options = Options { max_steps: Some(STEPS_WITH_ROUTES), ..Options::pruning() };
    if let Ok(Outcome::Plan(plan)) = Search::new(pinned, options).run(&mut ()) {
        let whole = ipc::write(&document.problem.domain, &document.root, plan);
        verify(document, &ipc::read(&whole).expect("a plan of our own")).expect("a valid plan");
    }
}

fn plan(text: &str, words: &Words) {
    if let Some(listing) = ipc::read(text).ok().filter(ipc::Listing::lists_only_actions) {
        PROBLEM.with(|document| decompose(document, &listing));
    }
    match ipc::read(text).map(|listing| PROBLEM.with(|document| verify(document, &listing))) {
        Ok(Ok(_)) => {}
        Ok(Err(invalid)) => assert!(text.get(invalid.span.range()).is_some()),
        Err(mistake) => explain(&mistake, text, words),
    }
}

fn link(text: &str, words: &Rc<Words>) {
    let shown = Spec::read(text).and_then(|spec| {
        assert_eq!(Spec::read(&spec.link()?).as_ref(), Ok(&spec));
        FILES.with(|files| Figure::new(spec, files, Rc::clone(words)))
    });
    match shown {
        Ok(mut figure) => _ = figure.frame(Room { width: 700.0, height: 300.0 }).to_svg(""),
        Err(error) => _ = error.describe(words),
    }
}
