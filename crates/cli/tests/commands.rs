//! The command as a user runs it: its output and its exit code.

mod running;

use running::run_among;

const DINNER: &str = include_str!("../../formats/tests/dinner.htn");

/// Runs in a folder where `a.htn` holds `file`.
fn run(arguments: &str, file: impl AsRef<[u8]>) -> (i32, String) {
    run_among(arguments, &[("a.htn", file.as_ref())])
}

fn json(arguments: &str, file: &str) -> serde_json::Value {
    serde_json::from_str(&run(&format!("{arguments} --format json"), file).1).unwrap()
}

#[test]
fn a_plan_is_listed_with_its_cost() {
    assert_eq!(
        run("plan a.htn", DINNER),
        (0, "1. BuySide\n2. Cook\n3. Serve\nCost 6, found in 7 steps.\n".into())
    );
    let traced = json("plan a.htn --trace", DINNER);
    assert_eq!(
        (&traced["actions"][0], &traced["events"][1]["unmet"]),
        (&"BuySide".into(), &"has_side".into())
    );
}

#[test]
fn an_empty_plan_is_a_success() {
    assert_eq!(run("plan a.htn", "task T { method m {} } plan T").0, 0);
}

#[test]
fn no_plan_comes_with_its_diagnosis() {
    let (code, output) = run("plan a.htn --set state.money=3 --trace", DINNER);
    assert_eq!(code, 1);
    insta::assert_snapshot!(output);
}

#[test]
fn a_limit_is_not_no_plan() {
    let endless =
        "state { n = 0 } task T { method m { Count, T } } action Count { sets n += 1 } plan T";
    assert_eq!(run("plan a.htn --timeout 0", endless).0, 3);
    assert_eq!(json("plan a.htn --timeout 0", endless)["limit"], "time");
    assert_eq!(
        run("plan a.htn --search first-method", include_str!("../../../web/scenarios/taxi.htn")).0,
        3
    );
}

#[test]
fn an_error_shows_its_place_in_the_source() {
    let (code, output) = run("plan a.htn", DINNER.replace("money >=", "mony >="));
    assert_eq!(code, 2);
    insta::assert_snapshot!(output);
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    let utf16: Vec<u8> =
        format!("\u{feff}{DINNER}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for ((code, output), cause) in [
        (run("plan b.htn", ""), "cannot read b.htn"),
        (run("plan a.htn", utf16), "save the file with the encoding UTF-8"),
        (run("plan a.htn", "\r\n".repeat(9 << 20)), "limit of 16 MB"),
        (run("plan a.htn --search best", DINNER), "first-method, backtrack, cheapest"),
        (run("plan a.htn --set serch=cheapest", DINNER), "no setting “serch”"),
        (run("plan a.htn --timeout=-1", DINNER), "negative"),
        (run("mcts chess", ""), "tic-tac-toe, connect-four"),
        (run("mcts connect-four --moves 1111111", ""), "Move 7 cannot be played"),
    ] {
        assert!(code == 2 && output.contains(cause), "{code}: {output}");
    }
}

#[test]
fn a_file_from_notepad_gives_the_same_plan() {
    assert_eq!(
        run("plan a.htn", format!("\u{feff}{}", DINNER.replace('\n', "\r\n"))),
        run("plan a.htn", DINNER)
    );
}

#[test]
fn check_warns_of_each_likely_mistake_and_of_nothing_else() {
    assert_eq!(
        run("check a.htn", DINNER),
        (0, "Valid. Tasks: 1, methods: 2, actions: 3, warnings: 0.\n".into())
    );
    assert!(
        run("check a.htn", include_str!("../../../web/scenarios/approach.htn"))
            .1
            .contains("warnings: 0")
    );
    let source = "state { hurt = false, mood = 1 }
task Live {
  method never when hurt and not hurt { Idle }
  method loop when hurt { Idle, Think }
  method idle { Idle }
  method flee when hurt { Idle }
}
task Think { method again { Live } }
task Dance { method only { Spin } }
action Idle
action Spin
plan Live";
    let (code, output) = run("check a.htn", source);
    assert_eq!(code, 0);
    insta::assert_snapshot!(
        output
            .lines()
            .filter(|line| !line.contains('|') && !line.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    );
}

#[test]
fn export_writes_the_chosen_search_or_names_what_it_cannot() {
    let (code, file) = run("export a.htn --search cheapest", DINNER);
    assert!(
        code == 0
            && file.contains("DefaultSearch = Search.Cheapest")
            && file.contains("Status BuySide();")
    );
    let refusal =
        "error: Unordered subtasks cannot be exported to C#: the method “together” has some.\n";
    assert_eq!(
        run("export a.htn", include_str!("../../../web/scenarios/heist.htn")),
        (2, refusal.into())
    );
}

#[test]
fn mcts_reports_the_move_and_every_child() {
    let result = json("mcts tic-tac-toe --moves 1425 --iterations 500 --seed 3", "");
    let visits: u64 = result["children"]
        .as_array()
        .unwrap()
        .iter()
        .map(|child| child["visits"].as_u64().unwrap())
        .sum();
    assert_eq!((&result["action"], &result["iterations"], visits), (&3.into(), &500.into(), 500));
    assert_eq!(json("mcts connect-four --set seeds=3", "")["iterations"], 3000);
    assert_eq!(
        run("mcts tic-tac-toe --moves 14253", ""),
        (1, "There is no move to choose: X wins.\n".into())
    );
}

#[test]
fn a_search_on_a_budget_of_time_is_reproduced_by_its_iterations() {
    let timed = json("mcts connect-four --timeout 0.01", "");
    assert_eq!(json(&format!("mcts connect-four --iterations {}", timed["iterations"]), ""), timed);
}

const COURIER: &str = include_str!("../../../web/scenarios/courier.hddl");

/// Runs in a folder with the courier's domain and problem, and `plan.txt`.
fn run_hddl(arguments: &str, edit: (&str, &str), plan: &str) -> (i32, String) {
    let text = COURIER.replace(edit.0, edit.1);
    let (domain, problem) = text.split_at(text.find("(define (problem").unwrap());
    run_among(
        arguments,
        &[
            ("d.pddl", domain.as_bytes()),
            ("p.hddl", problem.as_bytes()),
            ("plan.txt", plan.as_bytes()),
        ],
    )
}

#[test]
fn an_hddl_plan_keeps_its_declared_names_and_verifies() {
    let edit = ("(:objects wasp", "(:objects WASP");
    let (code, plan) = run_hddl("plan d.pddl p.hddl --format ipc", edit, "");
    assert_eq!(code, 0);
    assert!(plan.starts_with("==>\n") && plan.contains(" load WASP bread mill\n"), "{plan}");
    assert_eq!(run_hddl("plan p.hddl d.pddl --format ipc", edit, "").1, plan);
    let valid = "The plan is valid. Actions: 11, cost: 19.\n";
    assert_eq!(run_hddl("verify d.pddl p.hddl plan.txt", edit, &plan), (0, valid.into()));
    let (code, told) = run_hddl("verify d.pddl p.hddl plan.txt", ("(charged wasp)", ""), &plan);
    assert_eq!(code, 1);
    insta::assert_snapshot!(told);
    assert_eq!(run_hddl("verify d.pddl p.hddl plan.txt", edit, "==>\nfly\nroot").0, 2);
}

#[test]
fn an_hddl_mistake_is_shown_in_its_own_file() {
    let (code, told) = run_hddl("check d.pddl p.hddl", ("(charger keep)", "(charger kep)"), "");
    assert_eq!(code, 2);
    insta::assert_snapshot!(told);
    let same = ("wasp", "wasp");
    assert_eq!(
        run_hddl("check d.pddl", same, ""),
        (0, "Valid. Tasks: 3, methods: 6, actions: 4, warnings: 0.\n".into())
    );
    assert!(run_hddl("plan d.pddl", same, "").1.contains("give a problem too"));
}

#[test]
fn looking_ahead_reports_itself_and_is_on_for_hddl_alone() {
    let (same, event) = (("wasp", "wasp"), r#""kind":"look-ahead""#);
    assert!(run_hddl("plan d.pddl p.hddl --trace --format json", same, "").1.contains(event));
    assert!(
        !run_hddl("plan d.pddl p.hddl --trace --format json --set look-ahead=false", same, "")
            .1
            .contains(event)
    );
    let doomed = "state { a = false } task T { method m { A } } action A { needs a } plan T";
    assert!(!run("plan a.htn --trace --format json", doomed).1.contains(event));
    assert!(
        run("plan a.htn --trace --format json --set look-ahead=true", doomed).1.contains(event)
    );
    let (code, told) =
        run_hddl("plan d.pddl p.hddl", ("(at map docks)", "(at map mill) (charger gate)"), "");
    assert_eq!(code, 1);
    assert!(told.contains("the goal needs at(map, mill)"), "{told}");
}

#[test]
fn a_plan_for_an_htn_file_verifies_too() {
    let plan = run("plan a.htn --format ipc", DINNER).1;
    let verdict = |domain: &str| {
        run_among("verify a.htn plan", &[("a.htn", domain.as_bytes()), ("plan", plan.as_bytes())]).0
    };
    assert_eq!((verdict(DINNER), verdict(&DINNER.replace("10", "3"))), (0, 1));
}

#[test]
fn tests_decide_the_exit_code_of_test_and_leave_planning_alone() {
    let with =
        |test: &str| format!("action Wave\naction Bow\nplan Wave\ntest \"greets\" {{ {test} }}");
    assert_eq!(run("test a.htn", with("expect Wave")), (0, "a.htn: 1 of 1 passed\n".into()));
    let (code, output) = run("test a.htn --site https://example.org/docs", with("expect Bow"));
    let start = "FAILED a.htn: line 4, test “greets”\n  expected: Bow\n  actual:   Wave\n  trace:    https://example.org/docs/en/playground/#v=1&";
    assert!(code == 1 && output.starts_with(start), "{output}");
    let codes =
        ["test", "check", "plan"].map(|name| run(&format!("{name} a.htn"), with("expect Nod")).0);
    assert_eq!(codes, [2, 2, 0]);
    assert_eq!(run("test b.htn", "").0, 2);
}

#[test]
fn a_verdict_keeps_its_exit_code_when_nobody_reads_the_output() {
    let exit_code = |arguments: &[&str], domain: &str| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, domain).unwrap();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_planscope"));
        command.args(arguments).arg(file.path()).stdout(writer).status().unwrap().code()
    };
    let blocked = "action A { needs false } plan A test \"it works\" { expect A }";
    assert_eq!(exit_code(&["plan"], blocked), Some(1));
    assert_eq!(exit_code(&["test"], blocked), Some(1));
    let endless = "state { n = 0 } action Add { sets n += 1 }
        task Count { method more { Add, Count } } plan Count";
    assert_eq!(exit_code(&["plan", "--trace"], endless), Some(0));
}
