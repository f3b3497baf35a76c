//! The debugger, the search for gaps, and what the playground opens.

mod content;

use std::rc::Rc;

use content::{figure, open};
use planscope_figures::{
    Error, Figure, Files, Room, Spec, Words, holds,
    trace::SavedTrace,
    workshop::{Draft, Drafts, Review, breakpoints},
};
use planscope_workshop::{Saving, TestList, save_as_test, with_edited_source};

const ROOM: Room = Room { width: 900.0, height: 330.0 };
const ATTACK: &str = include_str!("../../../web/scenarios/attack.htn");
const DOOR: &str = "state { locked = false, has_key = true, bombs = 0 }
task Enter {
  method walk when not locked { Walk }
  method unlock when has_key { Walk }
  method shout when not locked and has_key { Walk }
  method blast when bombs > 1 { Walk }
}
action Walk
plan Enter";

fn own(source: &str, query: &str) -> (Figure, Files) {
    let (spec, mut files) =
        (Spec { source: Some(source.into()), ..Spec::read(query).unwrap() }, Files::default());
    open(&Spec { scenario: "playground".into(), ..spec.clone() }, &mut files).unwrap();
    (open(&spec, &mut files).unwrap(), files)
}

/// The caption after a command.
fn after((mut figure, files): (Figure, Files), command: &str) -> String {
    figure.frame(ROOM);
    figure.show(figure.after(command).unwrap(), &files).unwrap();
    figure.finished().facts()["caption"].clone()
}

#[test]
fn the_debugger_steps_over_and_out_and_stops_at_breakpoints() {
    let from = |query: &str, kind: &str| {
        after(own(ATTACK, &format!("scenario=playground&{query}")), &format!("run={kind}"))
    };
    let soldier = include_str!("../../../web/scenarios/soldier.htn");
    assert!(
        after(own(soldier, "scenario=playground&step=7"), "run=over")
            .starts_with("Attack is a compound task")
    );
    assert!(from("state.ammo=0&step=4", "out").starts_with("fight is rolled back"));
    assert!(from("step=0&view.break=Shoot", "continue").starts_with("Shoot joins"));
    assert!(
        from("step=0&state.ammo=0&view.break=Attack.melee", "continue")
            .starts_with("melee is skipped")
    );
    assert!(
        from("step=0&state.ammo=0&view.failures=true", "continue")
            .starts_with("Attack has no method left")
    );
    assert!(from("step=0", "continue").starts_with("The plan is"));
}

#[test]
fn lines_and_names_map_both_ways() {
    assert_eq!(
        breakpoints(&DOOR.into(), &Files::default(), &[1, 2, 4, 8]),
        "Enter,Enter.unlock,Walk"
    );
    assert_eq!(own(DOOR, "scenario=playground&step=2").0.frame(ROOM).line, Some(3));
    let note =
        &Review::of(&"# 😀\naction 炒\nplan 煮".into(), &Files::default(), &Words::english()).notes
            [0];
    assert_eq!((note.from, note.to, note.line), (19, 20, 3));
}

#[test]
fn gaps_are_counted_and_each_opens_its_trace() {
    let (mut gaps, files) = own(DOOR, "scenario=playground-gaps");
    let facts = gaps.facts();
    assert_eq!(
        holds(
            "states = 12; gaps = 2; simplest = locked → true, has_key → false; unused = Enter: shout",
            &facts
        ),
        Ok(true),
        "{facts:?}"
    );
    assert!(facts["caption"].starts_with("Of all 12"));
    let command = gaps
        .frame(ROOM)
        .lanes
        .remove(0)
        .drawing
        .marks
        .into_iter()
        .find_map(|mark| mark.button)
        .unwrap()
        .command;
    assert!(after((gaps, files), &command).starts_with("No plan"));
    let (mut sampled, _) = own(DOOR, "scenario=playground-gaps");
    sampled
        .show(sampled.after("states=5").unwrap(), &own(DOOR, "scenario=playground-gaps").1)
        .unwrap();
    assert!(sampled.finished().facts()["caption"].starts_with("Of a sample of 5"));
}

#[test]
fn any_value_can_be_changed_in_the_middle_of_a_run() {
    assert!(
        after(own(ATTACK, "scenario=playground-run&step=2"), "set.ammo=0")
            .starts_with("The world changes: ammo → 0")
    );
}

#[test]
fn an_edit_drops_only_the_settings_that_no_longer_fit() {
    let (figure, files) = own(DOOR, "scenario=playground&state.bombs=2&state.locked=true");
    let edited =
        Spec { source: Some(DOOR.replace("bombs", "mines").into()), ..figure.spec().clone() };
    let kept = Figure::forgiving(edited, &files, &Rc::new(Words::english())).unwrap();
    assert_eq!(kept.spec().settings.keys().collect::<Vec<_>>(), ["state.locked"]);
}

#[test]
fn a_lessons_figure_opens_at_the_same_frame() {
    let mut files = Files::default();
    let mut lesson =
        open(&Spec::read("scenario=attack&state.ammo=0&step=4").unwrap(), &mut files).unwrap();
    let mut opened = figure(&lesson.in_playground(&files).unwrap().link().unwrap());
    assert_eq!(opened.facts(), lesson.facts());
}

#[test]
fn a_saved_trace_is_rerun_and_compared() {
    let json = figure("scenario=dinner").trace().unwrap().to_json();
    let agrees = |json: &str| {
        let saved = SavedTrace::read("", json).unwrap();
        saved.agrees_with(&figure(&saved.spec.to_string()).trace().unwrap())
    };
    assert!(agrees(&json) && agrees(&json.replace("joins the plan", "is planned")));
    assert!(!agrees(&json.replace(r#""cost":7.0"#, r#""cost":8.0"#)));
}

#[test]
fn a_link_cannot_ask_for_work_without_end() {
    let refusal =
        |query: &str| Spec::read(query).and_then(|spec| open(&spec, &mut Files::default())).err();
    assert!(matches!(
        refusal("scenario=hybrid&spent=4000000000"),
        Some(Error::UnknownSetting { .. })
    ));
    let inputs = |count| Spec::read(&"input=1:a%3Dtrue&".repeat(count)).err();
    assert_eq!([inputs(1000), inputs(1001)], [None, Some(Error::LinkTooLong)]);
    assert_eq!(own(DOOR, "panels=plan,state,plan").0.frame(ROOM).panels.len(), 2);
    let endless = "state { n = 0 } action Add { sets n += 1 } task Count { method more { Add, Count } } plan Count";
    let (mut episode, _) = own(endless, "scenario=playground-run&max-steps=4000000000&step=1");
    assert!(episode.facts()["caption"].contains("2,000 steps"));
}

#[test]
fn a_method_that_breaks_the_rules_is_no_move_of_the_hybrid() {
    let reckless = "action Heal action Attack task Fight { method drink { Heal } method strike { Attack } } plan Fight";
    let spec = Spec::read("scenario=hybrid&decide=Fight&potions=0&step=end").unwrap();
    let mut hybrid =
        open(&Spec { source: Some(reckless.into()), ..spec }, &mut Files::default()).unwrap();
    assert!(hybrid.facts().values().any(|value| value == "strike"));
}

#[test]
fn an_edit_keeps_a_text_that_another_tab_saved_meanwhile() {
    let draft = |source: &str| Draft { id: "1".into(), name: "door".into(), source: source.into() };
    let mut drafts = Drafts::default();
    assert_eq!(drafts.put_edit(draft("first"), ""), None);
    assert_eq!(drafts.put_edit(draft("theirs"), "first"), None);
    assert_eq!(drafts.put_edit(draft("mine"), "first"), Some("door 2".into()));
    assert_eq!(drafts.put_edit(draft("a third"), "first"), Some("door 3".into()));
    let sources: Vec<_> = drafts.drafts.iter().map(|draft| draft.source.as_str()).collect();
    assert_eq!(sources, ["a third", "mine", "theirs"]);
}

#[test]
fn editing_a_starting_value_drops_the_setting_that_overrode_it() {
    let (figure, files) = own(DOOR, "scenario=playground&state.bombs=2&state.locked=true");
    let edited = with_edited_source(
        figure.spec().clone(),
        DOOR.replace("bombs = 0", "bombs = 5").into(),
        &files,
    );
    assert_eq!(edited.settings.keys().collect::<Vec<_>>(), ["state.locked"]);
}

const FORAGER: &str = include_str!("../../../web/samples/forager.htn");

#[test]
fn every_score_is_drawn_however_large_the_tree() {
    // With 300 bushes, the tree is too large to draw whole.
    for count in [3, 300] {
        let bushes: Vec<String> = (1..=count).map(|number| format!("b{number}")).collect();
        let query = format!(
            "scenario=playground&objects.Bush={}&state.distance(b3)=2&state.distance(b2)=4.5&step=2",
            bushes.join(",")
        );
        let (mut figure, _) = own(FORAGER, &query);
        let frame = figure.frame(ROOM);
        assert!(frame.lanes[0].caption.contains("lowest score: distance(b3) is 2, against 4.5"));
        let drawn = format!("{:?}", frame.lanes[0].drawing);
        assert!(
            ["score 2", "score 4.5", "score 10"].iter().all(|note| drawn.contains(note)),
            "{count}"
        );
    }
}

#[test]
fn a_run_with_objects_is_saved_as_a_test_that_passes() {
    let (words, query) = (Words::english(), "objects.Bush=a,b&state.distance(b)=1");
    let Ok(Saving::Add(block)) = save_as_test(FORAGER, &Spec::read(query).unwrap(), &words) else {
        panic!("there is no such test yet");
    };
    assert!(
        block.contains("given Bush { a, b }, distance(b) = 1\n  expect WalkTo(b), Eat(b)"),
        "{block}"
    );
    let list = TestList::of(&format!("{FORAGER}{block}"), &words).unwrap();
    assert!(list.total == 2 && list.results.iter().all(|(_, result)| result.passed));
}

#[test]
fn a_preference_that_cannot_tell_its_bindings_apart_is_a_warning() {
    let notes =
        |source: &str| Review::of(&source.into(), &Files::default(), &Words::english()).notes;
    assert_eq!(notes(FORAGER), []);
    let idle = FORAGER
        .replace("least distance(bush)", "least 3")
        .replace("and ripe(bush)", "and distance(bush) > 0");
    assert!(matches!(&notes(&idle)[..], [note] if note.message.contains("“forage” uses none")));
}

#[test]
fn a_fact_has_one_key_however_it_is_spaced() {
    let spec =
        Spec::read("state.dist(here,s0)=1&state.dist (here , s1 )=2&state=dist(a,b) = 3").unwrap();
    let keys: Vec<&String> = spec.settings.keys().collect();
    assert_eq!(keys, ["state.dist(a, b)", "state.dist(here, s0)", "state.dist(here, s1)"]);
    assert_eq!(spec.patched("state.dist(a,b)=").unwrap().settings.len(), 2);
}
