//! Marks that can be trusted: cheats fail a challenge for the right reason, honest answers pass,
//! and a practice question can be answered from what it shows and in no easier way.

mod content;

use std::{collections::BTreeMap, fs, rc::Rc};

use content::{WEB, figure};
use planscope_figures::{Challenge, Error, Files, Question, Quiz, Verdict, Words, holds, say};
use planscope_formats::Notation;
use planscope_htn::{Options, Outcome, Problem, Search};

const DOMAINS: [&str; 5] = ["repair", "reorder", "uncovered", "runaway", "interleave"];
const MENUS: [&str; 3] = ["policy", "reward", "budget"];

fn read_file(path: &str) -> Option<String> {
    fs::read_to_string(format!("{WEB}/{path}")).ok()
}

fn with_files<T>(attempt: impl FnMut(&Files) -> Result<T, Error>) -> T {
    Files::default().supply(read_file, attempt).unwrap()
}

fn words(language: &str) -> Rc<Words> {
    Rc::new(Words::new(language, &read_file(&format!("messages/{language}.ftl")).unwrap()).unwrap())
}

fn challenge(name: &str) -> Challenge {
    with_files(|files| Challenge::read(&format!("challenges/en/{name}.json"), files))
}

fn grade(name: &str, answer: &str) -> Vec<Verdict> {
    let (challenge, words) = (challenge(name), words("en"));
    with_files(|files| challenge.grade(answer, files, &words))
}

fn failures(name: &str, answer: &str) -> Vec<Verdict> {
    grade(name, answer).into_iter().filter(|verdict| !verdict.passed).collect()
}

/// The challenge's solution, with each piece replaced.
fn edited(name: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(challenge(name).solution().unwrap(), |text, (old, new)| {
        assert!(text.contains(old), "{name} has no {old}");
        text.replace(old, new)
    })
}

/// The failures of one of the wrong answers in the challenge's file.
fn failures_of_wrong(name: &str, wrong: &str) -> Vec<Verdict> {
    let challenge = challenge(name);
    let (_, answer) = challenge.wrong_answers().into_iter().find(|own| own.0 == wrong).unwrap();
    failures(name, &answer.unwrap())
}

#[test]
fn each_challenge_passes_its_solution_and_fails_its_start_and_its_wrong_answers() {
    for name in DOMAINS.into_iter().chain(MENUS) {
        let challenge = challenge(name);
        let solved = grade(name, &challenge.solution().unwrap());
        assert!(solved.iter().all(|verdict| verdict.passed), "{name}: {solved:?}");
        let unseen = solved.last().unwrap();
        assert!(unseen.label.ends_with("worlds that you have not seen") && unseen.spec.is_empty());
        assert!(!unseen.label.starts_with('0'), "{name} has no unseen world");
        assert!(!failures(name, &challenge.start()).is_empty(), "{name} starts solved");
        println!("{name}: {}", unseen.label);
        for (wrong, answer) in challenge.wrong_answers() {
            let failed = failures(name, &answer.expect(wrong));
            assert!(!failed.is_empty(), "{name}: {wrong} passes");
            println!("  {wrong}: {}", failed[failed.len() - 1].caption);
        }
    }
}

#[test]
fn one_method_for_each_listed_world_fails_only_in_an_unseen_world() {
    for name in DOMAINS {
        let failed = failures_of_wrong(name, "one method for each listed world");
        let [verdict] = &failed[..] else { panic!("{name}: {failed:?}") };
        assert!(verdict.caption.starts_with("It fails when "), "{verdict:?}");
        let run = figure(&verdict.spec).facts();
        assert_eq!(run["outcome"], "no-plan");
        assert!(verdict.caption.ends_with(&run["caption"]), "{verdict:?}");
    }
}

#[test]
fn a_change_to_a_fixed_part_is_named() {
    let changed_sail = "The action Sail has been changed.";
    let cases: [(&[_], _); 8] = [
        (&[("Sail { needs ferry == near", "Sail {")], changed_sail),
        (&[("sets ferry = far", "sets ferry = far, at(hay) = aboard")], changed_sail),
        (&[("action Sail", "action Sail costs 0")], changed_sail),
        (&[("Sail", "Row")], "The action Sail is missing."),
        (&[("plan ShipAll", "plan Ship(goat)")], "The plan line has been changed."),
        (
            &[("plan ShipAll", "plan ShipAll goal ferry == far")],
            "A goal has been added or changed.",
        ),
        (
            &[("goat, hay }", "goat, hay, wolf }")],
            "The objects of the type Cargo have been changed.",
        ),
        (&[("Place", "Bank")], "The type Place is missing."),
    ];
    for (edits, reason) in cases {
        let verdicts = grade("interleave", &edited("interleave", edits));
        let [verdict] = &verdicts[..] else { panic!("{edits:?}: {verdicts:?}") };
        assert!(!verdict.passed && verdict.spec.is_empty());
        assert!(verdict.caption.starts_with(reason), "{edits:?}: {verdict:?}");
    }
}

#[test]
fn a_plan_may_not_use_an_added_action_even_where_only_its_cost_is_judged() {
    let copy = "action Row { needs ferry == near sets ferry = far }\nplan ShipAll";
    let answer = edited("interleave", &[("{ Sail }", "{ Row }"), ("plan ShipAll", copy)]);
    let reason = "The plan uses Row, which is not one of the given actions.";
    assert_eq!(failures("interleave", &answer)[0].caption, reason);
}

#[test]
fn honest_answers_pass_however_they_are_written() {
    let in_stages = "method both when at(goat) == far and at(hay) == far {}
        method stages { Board(goat), Board(hay), Cross, Land(goat), Land(hay) } }
        task Board(c: Cargo) { method on when at(c) == near { Load(c) }
                               method skip when at(c) != near {} }
        task Land(c: Cargo) { method off when at(c) == aboard { Unload(c) }
                              method skip when at(c) == far {}";
    let by_key = "  method by_key when has_key { Unlock, Open, Enter }\n";
    let walk = "action Walk { needs bridge_up sets across = true }\n";
    let cases: [(_, &[_]); 9] = [
        ("interleave", &[("method both { unordered { Ship(goat), Ship(hay) } }", in_stages)]),
        ("interleave", &[("(c", "(item"), ("{ goat, hay }", "{ hay, goat }")]),
        (
            "repair",
            &[(by_key, ""), ("Pick, Open, Enter }", &format!("Pick, Open, Enter }}\n{by_key}"))],
        ),
        ("repair", &[("open = false, inside = false", "open = true, inside = true")]),
        ("reorder", &[("health < 30", "health < low"), ("state { ", "state { low = 30, ")]),
        (
            "runaway",
            &[
                ("done when water >= wanted {}", "go when water < wanted { Fetch, Fill }"),
                ("more { Fetch, Fill }", "stop when not water < wanted {}"),
            ],
        ),
        ("uncovered", &[(walk, ""), ("state {", &format!("# Moved up.\n{walk}state {{"))]),
        ("uncovered", &[("not armoured and not flooded", "not flooded\n needs (not armoured)")]),
        (
            "uncovered",
            &[(
                "plan Cross",
                "type Spare { one }\naction Fly\ntask Idle { method fly { Fly } }\nplan { Cross }",
            )],
        ),
    ];
    for (name, edits) in cases {
        assert_eq!(failures(name, &edited(name, edits)), [], "{name}: {edits:?}");
    }
    let other_choices = [
        ("policy", "notice=sensors\nrespond=compensate"),
        ("reward", "fault=huge-scale\nexploration=14140"),
        ("budget", "iterations=100\nexploration=0.7\nsolver=true"),
    ];
    for (name, answer) in other_choices {
        assert_eq!(failures(name, answer), [], "{name}");
    }
}

#[test]
fn methods_in_the_wrong_order_fail_in_a_listed_world() {
    let first = &failures_of_wrong("uncovered", "strips before it tries the boat")[0];
    assert_eq!(first.label, "A boat, in armour: row, and keep the armour");
    assert!(first.caption.starts_with("The plan should be Row. "), "{first:?}");
    assert!(first.caption.contains("DropArmour"), "{first:?}");
    let first = &failures_of_wrong("uncovered", "rows before it tries the bridge")[0];
    assert!(first.label.starts_with("A bridge and a boat"), "{first:?}");
}

#[test]
fn a_policy_fails_with_its_own_numbers_at_the_frame_where_it_went_wrong() {
    let late = &failures_of_wrong("policy", "notices too late")[0];
    assert_eq!(late.caption, "The number of wasted ticks should be 0, but it is 3.");
    assert_eq!(figure(&late.spec).facts()["wasted"], "1");

    let busy = &failures_of_wrong("policy", "tries to mend each part")[0];
    let steps = &figure(&format!("{}&step=end", busy.spec)).facts()["work.sensors"];
    let reason = format!("The number of planner steps should be at most 220, but it is {steps}.");
    assert_eq!(busy.caption, reason);

    // Looking on every tick would be too much work, but this policy does not look on every tick.
    assert_eq!(failures("policy", "notice=sensors&period=1\nrespond=replan"), []);

    let cut_short = failures("policy", "notice=sensors&ticks=3\nrespond=replan");
    assert_eq!(cut_short[0].caption, "At the end, reported should be true, but it is false.");
}

#[test]
fn a_runaway_opens_at_its_first_bucket_too_many() {
    let failed = &failures_of_wrong("runaway", "stops only at the exact amount")[0];
    assert!(failed.caption.starts_with("The plan should be Fetch, Fetch, Fetch. "), "{failed:?}");
    assert_eq!(figure(&failed.spec).facts()["plan"], "Fetch, Fetch, Fetch, Fetch");
}

#[test]
fn a_search_that_misses_opens_on_a_seed_that_missed() {
    for failed in failures_of_wrong("budget", "never explores") {
        assert!(failed.caption.contains("The number of seeds that"), "{failed:?}");
        let run = figure(&failed.spec).facts();
        assert_ne!(run["2.action"], run["best"], "{failed:?}");
    }
}

#[test]
fn a_file_with_only_listed_worlds_still_reads_and_may_ask_to_mend_an_action() {
    let text = r#"{"brief": "", "hints": [], "spec": "scenario=playground&step=end",
        "domain": ["action Go { needs false }", "plan Go"], "solution": ["action Go", "plan Go"],
        "worlds": [{"label": "Go", "patch": "", "claim": "plan = Go"}]}"#;
    let mut files = Files::default();
    files.insert("old.json", text);
    let (old, words) = (Challenge::read("old.json", &files).unwrap(), words("en"));
    let mut passes = |answer: &str| -> Vec<bool> {
        let verdicts = files.supply(read_file, |files| old.grade(answer, files, &words));
        verdicts.unwrap().iter().map(|verdict| verdict.passed).collect()
    };
    assert_eq!(passes(&old.start()), [false]);
    assert_eq!(passes(&old.solution().unwrap()), [true]);
}

#[test]
fn failures_are_explained_in_every_language() {
    let cases = [
        ("repair", "edits an action"),
        ("repair", "adds an action"),
        ("reorder", "one method for each listed world"),
        ("interleave", "leaves the hay behind"),
        ("policy", "notices too late"),
        ("reward", "keeps score for one player"),
    ];
    let in_language = |language| cases.map(|(name, wrong)| (language, name, wrong));
    for (language, name, wrong) in ["es", "zh"].into_iter().flat_map(in_language) {
        let (path, words) = (format!("challenges/{language}/{name}.json"), words(language));
        let challenge = with_files(|files| Challenge::read(&path, files));
        let (_, answer) = challenge.wrong_answers().into_iter().find(|own| own.0 == wrong).unwrap();
        let answer = answer.unwrap();
        let verdicts = with_files(|files| challenge.grade(&answer, files, &words));
        let failed = verdicts.iter().rfind(|verdict| !verdict.passed).unwrap();
        println!("{}: {}", failed.label, failed.caption);
        let english = ["challenge-", "should", "fails", "action"];
        assert!(english.iter().all(|word| !failed.caption.contains(word)), "{failed:?}");
    }
}

/// The practice questions for so many seeds: those about plans, and those about selection. Each
/// seed gives three of each.
fn practice(language: &str, seeds: u32) -> (Vec<Question>, Vec<Question>) {
    let (mut files, words) = (Files::default(), words(language));
    let quiz = |seed| files.supply(read_file, |files| Quiz::practice(seed, files, &words)).unwrap();
    let questions: Vec<_> = (0..seeds).map(quiz).flat_map(|quiz| quiz.questions).collect();
    assert_eq!(questions.len(), 6 * seeds as usize);
    for question in &questions {
        assert_eq!(question.options.len(), 3);
        assert_eq!(question.options.iter().filter(|option| option.right).count(), 1);
    }
    questions.into_iter().partition(|question| question.code.is_some())
}

fn key(question: &Question) -> usize {
    question.options.iter().position(|option| option.right).unwrap()
}

fn shown_problem(question: &Question) -> Problem {
    let code = question.code.as_ref().unwrap();
    planscope_formats::read(code).unwrap_or_else(|error| panic!("{code}\n{error:?}")).problem
}

fn plan_of(problem: Problem) -> Option<String> {
    let problem = Rc::new(problem);
    let notation = Notation::new(&problem.domain);
    match Search::new(Rc::clone(&problem), Options::default()).run(&mut ()) {
        Ok(Outcome::Plan(plan)) => {
            Some(plan.calls().map(|call| notation.call(&call)).collect::<Vec<_>>().join(", "))
        }
        Ok(Outcome::NoPlan) => None,
        other => panic!("{other:?}"),
    }
}

fn numbers_in(text: &str) -> Vec<f64> {
    let pieces = text.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    pieces.filter_map(|piece| piece.trim_end_matches('.').parse().ok()).collect()
}

/// The positions of the options, from the least to the greatest by some measure of their text.
fn ranked(question: &Question, measure: impl Fn(&str) -> f64) -> Vec<usize> {
    let of = |&index: &usize| measure(&question.options[index].text);
    let mut positions = vec![0, 1, 2];
    positions.sort_by(|a, b| of(a).total_cmp(&of(b)));
    positions
}

fn assert_no_shortcut(name: &str, questions: &[Question], finds_key: impl Fn(&Question) -> bool) {
    let found = questions.iter().filter(|question| finds_key(question)).count();
    println!("{name}: {found} of {}", questions.len());
    assert!(found * 100 <= questions.len() * 60, "{name} finds {found} of {}", questions.len());
}

#[test]
fn planning_only_the_code_that_is_shown_gives_the_key() {
    for (language, seeds) in [("en", 40), ("es", 8), ("zh", 8)] {
        let no_plan = say!(words(language), "practice-no-plan");
        let (questions, _) = practice(language, seeds);
        for question in questions {
            let planned = plan_of(shown_problem(&question)).unwrap_or(no_plan.clone());
            for option in &question.options {
                assert_eq!(option.text == planned, option.right, "{question:?}");
            }
            let run = figure(question.run.as_ref().unwrap()).facts();
            let claim = question.options[key(&question)].claim.as_ref().unwrap();
            assert_eq!(holds(claim, &run), Ok(true), "{question:?}");
            let code = question.code.unwrap();
            assert!(!code.contains('#'), "{code}");
            let is_english = ["ammo", "has_side", "Unlock"].iter().any(|name| code.contains(name));
            assert_eq!(is_english, language == "en", "{code}");
        }
    }
}

#[test]
fn the_formula_on_the_numbers_that_are_shown_gives_the_key_by_a_clear_margin() {
    for question in practice("en", 40).1 {
        assert!(question.ask.contains("mean + c × √(ln(parent visits) / visits)"));
        let [parent_visits, c] = numbers_in(&question.ask)[..] else { panic!("{question:?}") };
        let score = |text: &str| {
            let [visits, mean] = numbers_in(text)[..] else { panic!("{text}") };
            mean + c * (parent_visits.ln() / visits).sqrt()
        };
        let [_, second, best] = ranked(&question, score)[..] else { panic!("{question:?}") };
        assert_eq!(best, key(&question), "{question:?}");
        let lead = score(&question.options[best].text) - score(&question.options[second].text);
        assert!(lead > 0.049, "{question:?}");
        let run = figure(question.run.as_ref().unwrap()).facts();
        assert_eq!(run["action"], question.options[best].id);
    }
}

#[test]
fn no_shortcut_finds_the_key_of_a_selection_question() {
    let (_, questions) = practice("en", 80);
    for (rank, name) in ["lowest", "middle", "highest"].into_iter().enumerate() {
        for (number, measure) in ["visits", "mean"].into_iter().enumerate() {
            assert_no_shortcut(&format!("the {name} {measure}"), &questions, |question| {
                ranked(question, |text| numbers_in(text)[number])[rank] == key(question)
            });
        }
    }
    for (position, name) in ["Attack", "Defend", "Heal"].into_iter().enumerate() {
        assert_no_shortcut(name, &questions, |question| question.options[key(question)].id == name);
        let name = format!("position {position}");
        assert_no_shortcut(&name, &questions, |question| key(question) == position);
    }
}

#[test]
fn no_shortcut_finds_the_key_of_a_plan_question() {
    let (questions, _) = practice("en", 80);
    let key_text = |question: &Question| question.options[key(question)].text.clone();
    for (rank, name) in ["shortest", "middle", "longest"].into_iter().enumerate() {
        assert_no_shortcut(&format!("the {name} option"), &questions, |question| {
            ranked(question, |text| text.len() as f64)[rank] == key(question)
        });
        let name = format!("position {rank}");
        assert_no_shortcut(&name, &questions, |question| key(question) == rank);
    }
    assert_no_shortcut("no plan", &questions, |question| key_text(question) == "No plan");
    assert_no_shortcut("the first methods' plan", &questions, |question| {
        // What a reader gets by taking each task's first method and checking nothing.
        let mut problem = shown_problem(question);
        problem.domain.methods.iter_mut().for_each(|method| method.when.clear());
        problem.domain.actions.iter_mut().for_each(|action| action.needs.clear());
        plan_of(problem) == Some(key_text(question))
    });

    let mut by_domain: BTreeMap<String, Vec<Question>> = BTreeMap::new();
    for question in questions {
        let first_task = shown_problem(&question).domain.tasks[0].name.clone();
        by_domain.entry(first_task).or_default().push(question);
    }
    for (domain, questions) in &by_domain {
        let times = |text: &String| questions.iter().filter(|own| key_text(own) == *text).count();
        let commonest = questions.iter().map(key_text).max_by_key(times).unwrap();
        let name = format!("the commonest key of {domain}");
        assert_no_shortcut(&name, questions, |question| key_text(question) == commonest);
    }
}
