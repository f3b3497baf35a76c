use planscope_formats::{Expected, Hddl, Mistake, ipc, read};
use planscope_verify::{Flaw, verify};

const TEA: &str = "(define (domain tea) (:types cup)
  (:predicates (hot) (calm) (full ?c - cup) (clean ?c - cup))
  (:task serve :parameters (?c - cup)) (:task heat) (:task chat)
  (:method brew :parameters (?c - cup) :task (serve ?c) :ordered-tasks (and (heat) (pour ?c)))
  (:method kettle :parameters (?spare - cup) :task (heat) :precondition (clean ?spare) :tasks (boil))
  (:method still-hot :task (heat) :precondition (hot) :tasks ())
  (:method whisper :task (chat) :precondition (calm) :tasks (talk))
  (:action boil :effect (and (hot) (not (calm))))
  (:action pour :parameters (?c - cup) :precondition (not (full ?c)) :effect (and (full ?c) (not (hot))))
  (:action talk))";

const ONE: &str = "(:htn :tasks (serve red)) (:init (clean Blue))";
const VALID: &str =
    "==>\n7 boil\n90 pour red\nroot 3\n3 serve red -> brew 12 90\n12 heat -> kettle 7\n<==";

fn verdict(problem: &str, plan: &str) -> Result<usize, Flaw> {
    let source =
        format!("{TEA} (define (problem p) (:domain tea) (:objects red Blue - cup) {problem})");
    let verified = verify(&read(&source).unwrap(), &ipc::read(plan).unwrap());
    verified.map(|valid| valid.actions).map_err(|invalid| invalid.flaw)
}

#[test]
fn a_plan_verifies_however_it_is_laid_out() {
    for plan in [
        VALID.into(),
        format!(
            "\u{feff}Searching… found.\r\n\r\n{}\r\n\r\nDone in 2 s",
            VALID.replace('\n', "\r\n\r\n  ")
        ),
        VALID.to_uppercase().replace("\n<==", ""),
        VALID.replace("pour red\n", "(pour red) ; at last\n").replace(' ', "\t"),
        VALID.replace("12 90", "90 12"),
        VALID.replace(" red", "[red]").replace("boil", "boil[]").replace("kettle", "kettle[Blue]"),
        VALID.replace(" red", "(red)"),
        format!("state ==> goal\nFound a plan: {}", VALID.replace("\n<==", " <== done")),
        format!("======>\n{VALID}"),
        VALID.replace("==>\n", "Plan ==> "),
        VALID.replace("==>\n", ""),
        VALID.replace("root 3", "root 0\n0 __top -> __top_method 3"),
    ] {
        assert_eq!(verdict(ONE, &plan), Ok(2), "{plan}");
    }
}

#[test]
fn each_flaw_is_named() {
    let named = |name: &str| Some(name.to_owned());
    for (from, to, flaw) in [
        ("90 pour", "7 pour", Flaw::DuplicateId(7)),
        ("kettle 7", "kettle 8", Flaw::UnknownId(8)),
        ("kettle 7", "kettle 3", Flaw::UsedTwice(3)),
        ("root", "5 talk\nroot", Flaw::Orphan(5)),
        ("<==", "5 heat -> kettle 5", Flaw::Orphan(5)),
        ("7 boil", "7 fry", Flaw::UnknownTask("fry".into())),
        ("kettle", "pan", Flaw::UnknownMethod("pan".into())),
        ("pour red", "pour", Flaw::WrongArity { task: "pour".into(), expected: 1 }),
        (
            "pour red",
            "pour tea",
            Flaw::WrongArgument { found: "tea".into(), expected: "cup".into() },
        ),
        ("7 boil", "7 boil -> kettle", Flaw::DecomposedAction("boil".into())),
        (" -> kettle 7", "", Flaw::UndecomposedTask("heat".into())),
        (
            "kettle",
            "whisper",
            Flaw::MethodOfOtherTask { method: "whisper".into(), task: "chat".into() },
        ),
        (
            "kettle",
            "still-hot",
            Flaw::WrongCount { method: named("still-hot"), expected: 0, found: 1 },
        ),
        (
            "pour red",
            "pour blue",
            Flaw::MissingSubtask { method: named("brew"), subtask: "pour(red)".into() },
        ),
        ("red", "blue", Flaw::MissingSubtask { method: None, subtask: "serve(red)".into() }),
        (
            "7 boil\n90 pour red",
            "90 pour red\n7 boil",
            Flaw::OutOfOrder {
                method: named("brew"),
                first: "heat".into(),
                second: "pour(red)".into(),
                early: 90,
            },
        ),
    ] {
        assert_eq!(verdict(ONE, &VALID.replace(from, to)), Err(flaw));
    }
    for (state, flaw) in [
        (
            "(:init)",
            Flaw::UnmetCondition { method: named("kettle"), clause: "clean(?spare)".into() },
        ),
        (
            "(:init (clean red) (full red))",
            Flaw::UnmetNeed { action: "pour(red)".into(), clause: "not full(red)".into() },
        ),
        ("(:init (clean red)) (:goal (hot))", Flaw::UnmetGoal("hot".into())),
    ] {
        assert_eq!(verdict(&format!("(:htn :tasks (serve red)) {state}"), VALID), Err(flaw));
    }
}

#[test]
fn a_method_with_no_subtasks_has_its_condition_tested_in_its_own_place() {
    let plan = "==>\n1 boil\n2 pour red\nroot 1 3 2\n3 heat -> still-hot";
    let tasks = |order| verdict(&format!("(:htn :ordered-tasks (and {order}))"), plan);
    assert_eq!(tasks("(boil) (heat) (pour red)"), Ok(2));
    for order in ["(heat) (boil) (pour red)", "(boil) (pour red) (heat)"] {
        assert!(matches!(tasks(order), Err(Flaw::UnmetCondition { .. })), "{order}");
    }
}

#[test]
fn under_partial_order_other_actions_may_follow_a_condition() {
    let plan = "==>\n1 boil\n2 talk\nroot 1 3\n3 chat -> whisper 2";
    let with = |ordering| {
        verdict(
            &format!(
                "(:htn :tasks (and (a (boil)) (b (chat))) :ordering {ordering}) (:init (calm))"
            ),
            plan,
        )
    };
    assert_eq!(with("()"), Ok(2));
    assert!(matches!(with("(< a b)"), Err(Flaw::UnmetCondition { .. })));
    assert!(matches!(with("(< b a)"), Err(Flaw::OutOfOrder { .. })));
}

#[test]
fn many_like_tasks_are_matched_without_trying_every_way() {
    let ids: Vec<String> = (0..300).rev().map(|id| id.to_string()).collect();
    let plan = format!("==>\n{} talk\n300 boil\nroot 300 {}", ids.join(" talk\n"), ids.join(" "));
    for keyword in [":tasks", ":ordered-tasks"] {
        let ending = |last| {
            verdict(&format!("(:htn {keyword} (and {} {last}))", "(talk)".repeat(300)), &plan)
        };
        assert_eq!(ending("(boil)"), Ok(301));
        assert!(matches!(ending("(chat)"), Err(Flaw::MissingSubtask { .. })));
    }
}

#[test]
fn identical_subtasks_may_be_listed_in_any_order() {
    // Only the `heat` that does nothing needs `hot`, so it has to be the second.
    for tasks in [
        ":ordered-tasks (and (heat) (heat))",
        ":tasks (and (a (heat)) (b (heat)) (c (talk))) :ordering (< a b)",
        ":tasks (and (a (heat)) (b (heat)) (c (talk))) :ordering (< c b)",
    ] {
        let talk = if tasks.contains("talk") { ["\n9 talk", " 9"] } else { ["", ""] };
        for ids in ["2 3", "3 2"] {
            let plan = format!(
                "==>\n1 boil{}\nroot {ids}{}\n2 heat -> kettle 1\n3 heat -> still-hot",
                talk[0], talk[1]
            );
            assert!(
                verdict(&format!("(:htn {tasks}) (:init (clean red))"), &plan).is_ok(),
                "{tasks} {ids}"
            );
        }
    }
    let cold = "==>\n1 talk\nroot 2 1 3\n2 heat -> still-hot\n3 heat -> still-hot";
    let never_hot = verdict("(:htn :ordered-tasks (and (heat) (talk) (heat)))", cold);
    assert!(matches!(never_hot, Err(Flaw::UnmetCondition { .. })));
}

#[test]
fn variables_that_the_plan_leaves_out_are_found_from_the_facts() {
    let objects: Vec<String> = (0..200).map(|index| format!("o{index}")).collect();
    let with = |init| {
        let source = format!(
            "(define (domain d) (:predicates (r ?a ?b ?c ?d)) (:task t) (:action a)
               (:method m :parameters (?a ?b ?c ?d) :task (t) :precondition (r ?d ?b ?c ?a) :tasks (a)))
             (define (problem p) (:objects {}) (:htn :tasks (t)) (:init {init}))",
            objects.join(" ")
        );
        let listing = ipc::read("==>\n1 a\nroot 0\n0 t -> m 1").unwrap();
        verify(&read(&source).unwrap(), &listing).map_err(|invalid| invalid.flaw)
    };
    assert!(with("(r o199 o198 o197 o196)").is_ok());
    assert!(matches!(with(""), Err(Flaw::UnmetCondition { .. })));
}

#[test]
fn a_file_that_is_no_plan_is_bad_input() {
    let mistake = |plan| ipc::read(plan).unwrap_err().mistake;
    let missing = |symbol| Mistake::Unexpected { expected: Expected::Symbol(symbol), found: None };
    assert_eq!(mistake("; nothing\n"), missing("==>"));
    assert_eq!(mistake("==>\n7 boil\n8 heat -> kettle 7"), missing("root"));
    assert_eq!(
        mistake("==>\nboil\nroot"),
        Mistake::Unexpected { expected: Expected::Id, found: Some("boil".into()) }
    );
    assert_eq!(mistake("==>\nroot 3\n3 heat ->"), Mistake::Hddl(Hddl::IncompleteLine));
}

#[test]
fn a_need_whose_arithmetic_has_no_answer_is_never_met() {
    let is_valid = |need: &str| {
        let source = format!("state {{ n = 0 }} action A {{ needs {need} }} plan A");
        verify(&read(&source).unwrap(), &ipc::read("==>\n0 A\nroot 0").unwrap()).is_ok()
    };
    for need in ["not (1 / n > 0)", "not (n == 0 and 1 / n > 0)", "1 / n > 0 or n == 0"] {
        assert!(!is_valid(need), "{need}");
    }
    // As in the planner, a part that cannot affect the result is not worked out.
    assert!(is_valid("n == 0 or 1 / n > 0") && is_valid("not (n > 0 and 1 / n > 0)"));
}
