//! Compiles exported files with Mono, and compares what they plan with the Rust planner.

use std::{env, fmt::Write, fs, io, process::Command, rc::Rc, thread};

use planscope_formats::{Notation, htn::read};
use planscope_htn::{Fact, Options, Outcome, Problem, Search, Strategy};
use planscope_mcts::Random;

use crate::{Names, Unsupported, csharp, namespace, state::assignment};

const MCS: &str = if cfg!(windows) { "mcs.bat" } else { "mcs" };
const STATES: usize = 200;
const STEPS: u64 = 3000;

/// A domain with names that C# or the exported file uses, every kind of expression, and recursion
/// that only the planner's guard against repeats can end.
const AWKWARD: &str = "type State { class, 门, now } type Job: State { next, int }
    state { State_ = 1.5, default: State = class, open(State, Job) = false, open(门, int) = true, lit = false, count = 0 }
    task Root(operators: State) {
      method again when count < 2 and (lit or State_ * 0.3 > 0.5) { Root(operators), Count }
      method flip when State_ / 3 != 0.5 and not (count == 1) { Flip, Root(default) }
      method through(Job: Job) when open(operators, Job) { Open(Job, State_ - -1), Same(not lit) }
      method wander(to: State) when to != default { Move(to), Root(to) }
    }
    task Same(now: bool) { method stop when now {} method go { Flip } }
    action Count costs 0 { sets count += 1, count += 0.5 }
    action Flip { sets lit = not lit }
    action Move(next: State) costs 2 { sets default = next }
    action Open(j: Job, n: number) costs n * n { sets open(default, j) = true, open(门, int) = false }
    plan Root(default) goal count > 1 or lit";

/// A domain with preferences and functions, and with more names that could clash with the C#.
const PREFERRING: &str = "type Choice { Types, Notice, value__, __arglist } type Type: Choice { Math, Way, Enum }
    state { at: Choice = Types, far(Choice) = 2, far(Way) = -3, open(Type) = true, open(Math) = false, load = 1 }
    task Start {
      method pair(a: Type, from: Choice) when open(a) and from != a and load > 2 prefer most abs(far(a) - far(from)) { Update(a), Remove(from) }
      method near(a: Type) when far(a) < 5 prefer least max(far(a), min(load, 0, far(at))) { Update(a), Start }
      method done when not open(Enum) {}
    }
    action Update(a: Type) costs abs(far(a)) { needs open(a) sets open(a) = false, at = a, load += 1 }
    action Remove(from: Choice) { needs far(from) != 2 }
    plan Start";

/// Whether Mono is missing, in which case the test is skipped with a notice. In CI the test fails
/// instead, as nobody would read the notice.
fn lacks_mono() -> bool {
    if Command::new(MCS).arg("--version").output().is_ok() {
        return false;
    }
    assert!(env::var_os("CI").is_none_or(|ci| ci.is_empty()), "CI is set, and Mono is missing");
    let test = thread::current();
    let notice = format!("SKIPPED {}: it needs Mono\n", test.name().unwrap_or("a test"));
    // The harness would hide what `eprintln!` prints in a test that passes.
    io::Write::write_all(&mut io::stderr(), notice.as_bytes()).unwrap();
    true
}

fn run(files: &[(String, String)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let output = |command: &mut Command| {
        let output = command
            .current_dir(&folder)
            .env("LANG", "C.UTF-8")
            .output()
            .expect("Mono, which `cargo xtask test` installs");
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
        );
        String::from_utf8(output.stdout).unwrap()
    };
    output(
        Command::new(MCS)
            .args(["-langversion:6", "-warnaserror", "-out:test.exe"])
            .args(files.iter().map(|file| &file.0)),
    );
    output(Command::new("mono").arg("test.exe")).replace('\r', "")
}

/// The Rust planner's plan, as text. `None` if it runs out of steps: the C# planner counts steps
/// differently, so the two cannot then be compared.
fn planned(
    problem: &Rc<Problem>,
    state: planscope_htn::State,
    strategy: Strategy,
) -> Option<String> {
    let mut search = Search::from_state(
        Rc::clone(problem),
        state,
        Options { strategy, max_steps: Some(STEPS), ..Options::default() },
    );
    let plan = match search.run(&mut ()) {
        Ok(Outcome::Plan(plan)) => plan
            .calls()
            .map(|call| Notation::new(&problem.domain).call(&call))
            .collect::<Vec<_>>()
            .join(", "),
        _ => "none".into(),
    };
    (search.steps() <= STEPS).then_some(plan)
}

#[test]
fn it_plans_as_the_rust_planner_does_for_every_shipped_domain() {
    if lacks_mono() {
        return;
    }
    let shipped = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/scenarios"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let named = |path: std::path::PathBuf| {
        (path.file_stem().unwrap().to_str().unwrap().to_owned(), fs::read_to_string(path).unwrap())
    };
    let domains = shipped
        .filter(|path| path.extension().is_some_and(|extension| extension == "htn"))
        .map(named);
    let (mut files, mut expected, mut refused, mut main, mut cases) =
        (Vec::new(), Vec::new(), Vec::new(), String::new(), String::new());
    for (name, source) in domains.chain(
        [("awkward", AWKWARD), ("preferring", PREFERRING)]
            .map(|(name, text)| (name.into(), text.into())),
    ) {
        let problem = Rc::new(read(&source).unwrap().problem);
        let Ok(file) = csharp(&problem, Strategy::Backtrack, &name) else {
            refused.push(name);
            continue;
        };
        let space = namespace(&name);
        let types = crate::names::TypeIndex::of(&problem.domain);
        let (syntax, mut random) = (Names::new(&space, &problem, &types), Random::new(1));
        writeln!(cases, "namespace {space} {{ static class Test {{ static void Show(State s) {{ foreach (Search search in System.Enum.GetValues(typeof(Search))) {{ var r = Planner.Plan(s, search, {STEPS}); System.Console.WriteLine(r.Outcome == Outcome.Plan ? string.Join(\", \", r.Actions) : \"none\"); }} }} public static void Run() {{ State s;").unwrap();
        for index in 0..STATES {
            let mut state = problem.start.clone();
            cases.push_str("s = new State();");
            let is_varied = |fact: &Fact| index > 0 && !problem.start.is_asked(fact.variable);
            for fact in problem.domain.facts().filter(is_varied) {
                let values = problem.values_to_try(&fact);
                let value = values[random.below(values.len() as u32) as usize];
                cases.push_str(&assignment(syntax, "s.", &fact, value));
                state.set(fact, value);
            }
            cases.push_str("Show(s);\n");
            expected.extend(Strategy::ALL.map(|strategy| {
                (
                    format!("{name}, state {index}, {strategy:?}"),
                    planned(&problem, state.clone(), strategy),
                )
            }));
        }
        cases.push_str("} } }\n");
        writeln!(main, "{space}.Test.Run();").unwrap();
        files.push((format!("{space}.cs"), file));
    }
    files.push((
        "Main.cs".into(),
        format!("{cases} class Program {{ static void Main() {{ {main} }} }}"),
    ));
    let output = run(&files);
    assert_eq!(
        (refused, output.lines().count()),
        (vec!["heist".to_owned(), "one-pot".to_owned()], expected.len())
    );
    for (line, (case, plan)) in output.lines().zip(&expected) {
        match plan {
            Some(plan) => assert_eq!(line, plan, "{case}"),
            None => assert!(case.starts_with("awkward"), "{case}"),
        }
    }
    assert!(expected.iter().filter(|(_, plan)| plan.is_none()).count() < 2 * STATES);
}

#[test]
fn its_tick_loop_survives_a_failed_action_a_broken_plan_and_an_empty_one() {
    if lacks_mono() {
        return;
    }
    let problem = read(include_str!("../../../web/scenarios/engage.htn")).unwrap().problem;
    let main = r#"using EngageHtn;
        class Game : IOperators {
            int tick;
            Status Log(string name) { System.Console.Write(name + " "); return tick == 1 ? Status.Running : tick == 3 ? Status.Failed : Status.Done; }
            public Status MoveToCover() { return Log("Move"); }
            public Status Aim() { return Log("Aim"); }
            public Status Shoot() { return Log("Shoot"); }
            static void Main() {
                var game = new Game();
                var agent = new Agent(game);
                for (game.tick = 1; game.tick <= 12; game.tick++) {
                    if (game.tick == 6) agent.State.aimed = false;
                    agent.Tick();
                }
                System.Console.Write(agent.State.ammo);
            }
        }"#;
    let files = [
        ("Engage.cs".into(), csharp(&problem, Strategy::Backtrack, "engage").unwrap()),
        ("Game.cs".into(), main.into()),
    ];
    assert_eq!(run(&files), "Move Move Aim Move Aim Move Aim Shoot 6");
}

/// Runs `body` as the statements of a program that uses the exported domain.
fn output_of(source: &str, classes: &str, body: &str) -> String {
    let file = csharp(&read(source).unwrap().problem, Strategy::Backtrack, "own").unwrap();
    let main = format!(
        "using System; using OwnHtn; {classes} class Program {{ static void Main() {{ {body} }} }}"
    );
    run(&[("Own.cs".into(), file), ("Main.cs".into(), main)])
}

#[test]
fn the_guard_against_recursion_compares_a_state_with_few_others() {
    if lacks_mono() {
        return;
    }
    // Half of the tasks are opened in new states, and half with the same call in the same state.
    let source = "state { n = 0 }
        task Count { method more when n < 8000 { Step, Count } method stop {} }
        task Wait(left: number) { method more when left > 0 { Pause, Wait(left - 1) } method stop {} }
        task Pause { method idle {} }
        action Step { sets n += 1 }
        plan Count, Wait(8000)";
    let file = csharp(&read(source).unwrap().problem, Strategy::Backtrack, "own").unwrap();
    let counting = [
        "public bool Same(State other)\n        {",
        "internal bool SameAs(Job other)\n        {",
        "bool IsFinished(Choice choice)\n        {",
    ];
    let counted = counting.iter().fold(file, |file, head| {
        assert!(file.contains(head), "{head}");
        file.replace(head, &format!("{head} Program.Comparisons++;"))
    });
    let main = "class Program { public static int Comparisons; static void Main() {
        System.Console.Write(OwnHtn.Planner.Plan(new OwnHtn.State()).Actions.Count + \" \" + Comparisons); } }";
    let output = run(&[("Own.cs".into(), counted), ("Main.cs".into(), main.into())]);
    let (actions, comparisons) = output.split_once(' ').unwrap();
    assert_eq!(actions, "8000");
    assert!(comparisons.parse::<u32>().unwrap() < 50_000, "{comparisons}");
}

#[test]
fn no_operator_has_the_name_of_a_message_of_unity() {
    if lacks_mono() {
        return;
    }
    let classes = "class Body : IOperators {
        public Status Start_() { return Status.Done; }
        public Status Start__() { return Status.Done; }
        public Status Starter() { return Status.Done; } }";
    let body = "Console.Write(string.Join(\" \", Planner.Plan(new State()).Actions) + \" \" + Domain.Start().Run(new Body()));";
    let source = "action Start action Start_ action Starter plan Start, Start_, Starter";
    assert_eq!(output_of(source, classes, body), "Start Start_ Starter Done");
}

#[test]
fn a_wrong_answer_is_named_and_leaves_no_effect_half_applied() {
    if lacks_mono() {
        return;
    }
    let source = "type Spot { home } type Bush: Spot state { ripe(Bush) = true, n = 0 } ask { best = home, crop = 1 }
        task Live { method go { Pick(best) } } action Pick(at: Spot) { sets n += 1, n += crop } plan Live";
    let classes = "class Body : IOperators {
        public Spot Best; public double Crop = 1;
        public Spot best() { return Best; }
        public double crop() { return Crop; }
        public Status Pick(Spot at) { Crop = double.NaN; return Status.Done; } }";
    let body = r#"var body = new Body { Best = (Spot)9 };
        var agent = new Agent(body);
        for (var i = 0; i < 2; i++, body.Best = Spot.home)
            try { agent.Tick(); } catch (ArgumentException error) { Console.WriteLine(error.Message + " " + agent.State.n); }
        var old = agent.State.AddBush("किला");
        agent.State.RemoveObject(old);
        agent.State.ripe[(int)old] = false;
        var fresh = agent.State.AddBush("fresh");
        Console.Write(fresh == old && agent.State.ripe[(int)fresh]);"#;
    let expected = "The answer for best must be a Spot, and none has the value 9. 0\n\
        The answer for crop must be a number, not NaN. 0\nTrue";
    assert_eq!(output_of(source, classes, body), expected);
}

#[test]
fn any_float_can_be_made_into_a_number() {
    if lacks_mono() {
        return;
    }
    let body = "foreach (var own in new[] { float.MaxValue, float.NegativeInfinity, 0.1f, 1f / 3 })
        Console.Write(Planner.Number(own).ToString(System.Globalization.CultureInfo.InvariantCulture) + \" \");";
    assert_eq!(
        output_of("action A plan A", "", body),
        "1000000000000 -1000000000000 0.100000 0.333333 "
    );
}

#[test]
fn what_it_cannot_export_is_refused_by_name() {
    let refusal =
        |source: &str| csharp(&read(source).unwrap().problem, Strategy::Backtrack, "").unwrap_err();
    assert_eq!(
        refusal("task T { method both { unordered { A, A } } } action A plan T"),
        Unsupported::UnorderedSubtasks(Some("both".into()))
    );
    assert_eq!(
        refusal("type P { a, b, c, d, e } state { f(P, P, P, P, P, P) = false } action A plan A"),
        Unsupported::TooManyFacts
    );
}
