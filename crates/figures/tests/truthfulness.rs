//! A figure says what happened, keeps what was played, and stops when it is told to.

mod content;

use std::rc::Rc;

use content::{WEB, figure, open};
use planscope_figures::{
    Block, Button, Figure, Files, Frame, Room, Shape, Spec, Widget, Words, plain,
};
use planscope_spec::tidy_link;

const WIDE: Room = Room { width: 904.0, height: 330.0 };
const PHONE: Room = Room { width: 346.0, height: 350.0 };

/// A figure, as a reader presses its buttons.
struct Reader {
    figure: Figure,
    files: Files,
}

impl Reader {
    fn of(query: &str) -> Self {
        Self::with_spec(&Spec::read(query).unwrap())
    }

    fn writing(source: &str, query: &str) -> Self {
        Self::with_spec(&Spec { source: Some(source.into()), ..Spec::read(query).unwrap() })
    }

    fn with_spec(spec: &Spec) -> Self {
        let mut files = Files::default();
        Self { figure: open(spec, &mut files).unwrap(), files }
    }

    /// Starts what the command asks for, without waiting for its end.
    fn begin(&mut self, command: &str) {
        let next = self.figure.after(command).unwrap();
        let read = |path: &str| std::fs::read_to_string(format!("{WEB}/{path}")).ok();
        self.files.supply(read, |files| self.figure.show(next.clone(), files)).unwrap();
    }

    fn command(&mut self, command: &str) -> &mut Self {
        self.frame();
        self.begin(command);
        while self.figure.work() {}
        self
    }

    fn press(&mut self, label: &str) -> &mut Self {
        let button =
            buttons(self.frame()).into_iter().find(|button| button.label.starts_with(label));
        let command = button.unwrap_or_else(|| panic!("no button {label}")).command;
        assert!(!command.is_empty(), "{label} is disabled");
        self.command(&command)
    }

    fn frame(&mut self) -> Frame {
        self.figure.frame(WIDE)
    }

    fn caption(&mut self) -> String {
        plain(&self.frame().lanes[0].caption)
    }

    fn fact(&mut self, name: &str) -> String {
        self.figure.facts()[name].clone()
    }
}

fn buttons(frame: Frame) -> Vec<Button> {
    let of_controls = frame.controls.into_iter().flat_map(|control| match control.widget {
        Widget::Buttons(buttons) => buttons,
        _ => Vec::new(),
    });
    let of_marks = frame
        .lanes
        .into_iter()
        .flat_map(|lane| lane.drawing.marks)
        .filter(|mark| mark.class.starts_with("offer"));
    let cells =
        frame.panels.into_iter().flat_map(|panel| panel.blocks).flat_map(|block| match block {
            Block::Chips(cells) => cells,
            Block::Table { rows, .. } => rows.concat(),
            _ => Vec::new(),
        });
    let of_cells = cells.filter_map(|cell| {
        Some(Button { command: cell.command?, label: cell.text, ..Button::default() })
    });
    of_controls.chain(of_marks.filter_map(|mark| mark.button)).chain(of_cells).collect()
}

fn lit_line(query: &str) -> Option<String> {
    let panels = figure(&format!("{query}&panels=algorithm&step=end")).frame(WIDE).panels;
    let Some(Block::Code { lines, current }) = panels[0].blocks.last() else { panic!() };
    current.map(|line| lines[line].clone())
}

#[test]
fn the_pseudocode_returns_a_plan_only_if_there_is_one() {
    assert_eq!(lit_line("scenario=dinner").unwrap(), "if no task is left: return the plan");
    assert_eq!(
        lit_line("scenario=dinner&state.shop_open=false").unwrap(),
        "if no snapshot is left: no plan"
    );
    assert_eq!(lit_line("scenario=dinner&max-steps=2"), None);
}

#[test]
fn a_failed_search_offers_its_repair_in_a_panel_that_is_in_view() {
    let mut reader = Reader::of("scenario=dinner&state.shop_open=false&step=end");
    let on_a_phone = reader.figure.frame(PHONE).panels.remove(0).blocks.remove(0);
    assert_eq!(on_a_phone, Block::Heading("Smallest changes that give a plan".into()));
    assert_eq!(reader.press("shop_open → true").fact("outcome"), "plan");
}

#[test]
fn a_division_by_zero_names_its_line() {
    let domain = |when: &str, needs: &str| {
        format!(
            "state {{ n = 0 }}\ntask T {{\nmethod m when {when} {{ A }} }}\naction A {{ needs {needs} }}\nplan T"
        )
    };
    for (source, line) in [(domain("1 / n > 0", "true"), 3), (domain("true", "1 / n > 0"), 4)] {
        let mut reader = Reader::writing(&source, "scenario=playground");
        assert_eq!(reader.frame().line, Some(line));
        assert!(reader.caption().ends_with(&format!("divides by zero. See line {line}.")));
    }
}

#[test]
fn a_count_of_one_takes_the_singular() {
    assert!(
        Reader::of("scenario=tic-tac-toe&iterations=1&step=end")
            .caption()
            .contains("After imagining 1 game, it plays")
    );
    let caption = Reader::of("scenario=three-moves&iterations=3&step=end").caption();
    assert!(caption.contains(": 1 visit,"), "{caption}");
}

#[test]
fn numbers_follow_the_language() {
    let caption = |language: &str, query: &str| {
        let messages = std::fs::read_to_string(format!("{WEB}/messages/{language}.ftl")).unwrap();
        let (spec, mut files) = (Spec::read(query).unwrap(), Files::default());
        open(&spec, &mut files).unwrap();
        let words = Rc::new(Words::new(language, &messages).unwrap());
        Figure::new(spec, &files, words)
            .unwrap()
            .finished()
            .frame(WIDE)
            .lanes
            .pop()
            .unwrap()
            .caption
    };
    for (language, futures, score) in
        [("en", "16,807", "2.281"), ("es", "16\u{a0}807", "2,281"), ("zh", "16807", "2.281")]
    {
        assert!(caption(language, "scenario=two-ways&step=5").contains(futures), "{language}");
        assert!(caption(language, "scenario=ucb").contains(score), "{language}");
    }
}

#[test]
fn a_chart_is_captioned_where_its_lines_differ() {
    assert_eq!(
        Reader::of("scenario=budget").caption(),
        "With 30 iterations, 49 of 50 seeds find the best move (Heal) for “evaluation”, against 31 for “win or loss”."
    );
}

#[test]
fn lines_that_end_together_are_named_in_the_order_in_which_they_ran() {
    let marks = Reader::of("scenario=budget").frame().lanes.remove(0).drawing.marks;
    let height_of = |name: &str| {
        let is_name = |shape: &Shape| matches!(shape, Shape::Text { text, .. } if text == name);
        marks.iter().find(|mark| mark.shapes.iter().any(is_name)).unwrap().at.1
    };
    assert!(height_of("evaluation") < height_of("win or loss"));
}

#[test]
fn a_disturbance_acts_on_the_frame_that_is_shown() {
    for scenario in ["arena", "rivals"] {
        let mut reader = Reader::of(&format!("scenario={scenario}&step=2"));
        reader.press("Blast cover").command("step=2").press("Blast cover");
        assert_eq!(reader.figure.spec().inputs.len(), 1, "{scenario}");
        assert_eq!(
            [reader.fact("real.intact(wall)"), reader.fact("real.intact(crates)")],
            ["false", "true"]
        );
    }
    let mut reader = Reader::of("scenario=arena&step=2");
    assert_eq!(
        reader.press("Blast cover").press("Blast cover").fact("real.intact(crates)"),
        "false"
    );
    let before_the_second = format!("step={}", reader.figure.cursor() - 1);
    reader.command(&before_the_second).press("Wound");
    assert_eq!(
        [
            reader.fact("real.intact(wall)"),
            reader.fact("real.intact(crates)"),
            reader.fact("real.health")
        ],
        ["false", "true", "20"]
    );
}

#[test]
fn a_game_keeps_its_past_as_it_was_played() {
    let mut reader = Reader::of("scenario=play&game=connect-four&iterations=300");
    let first = reader.press("column 4").caption();
    assert!(first.contains("of 300 visits"));
    assert_eq!(reader.command("iterations=10").command("seed=5").caption(), first);
    let second = reader.press("column 1").caption();
    assert!(second.contains("of 10 visits"));
    reader.command("iterations=100").press("column 2");
    assert_eq!(reader.press("Take back").caption(), second);
    assert_eq!(reader.press("Take back").caption(), first);
    assert!(reader.figure.bounds().1 > 300, "the search is on the timeline");
    assert!(reader.press("column 7").caption().contains("of 100 visits"));
    assert!(!reader.press("New game").figure.spec().settings.contains_key("past"));
}

#[test]
fn the_game_that_is_being_played_stays_chosen() {
    let frame = Reader::of("scenario=play").press("cell 1").frame();
    let Widget::Radios(games) = &frame.controls[0].widget else { panic!() };
    let chosen: Vec<_> = games.iter().map(|game| game.pressed == Some(true)).collect();
    assert_eq!(chosen, [true, false, false]);
}

#[test]
fn stop_ends_the_work_in_a_way_that_a_link_reproduces() {
    let long_runs = [
        ("scenario=shortcuts", "iterations=3000&seeds=8", 5),
        ("scenario=shortcuts", "iterations=300&seeds=64", 10),
        ("scenario=shortcuts", "iterations=3000&reuse=true", 5),
        ("scenario=shortcuts", "iterations=1000&reuse=true&seeds=4", 10),
        ("scenario=seeds", "iterations=2000", 40),
        ("scenario=race&step=end", "work=100000", 12),
        ("scenario=contest&games=2", "games=20", 90),
        ("scenario=training", "generations=30", 500),
    ];
    for (query, command, slices) in long_runs {
        let mut reader = Reader::of(query);
        reader.begin(command);
        assert!((0..slices).all(|_| reader.figure.work()), "{command} ended by itself");
        reader.figure.cancel(&reader.files).unwrap();
        assert!(!reader.figure.is_busy(), "{command} goes on");
        assert!(
            reader.frame() == figure(&reader.figure.spec().to_string()).frame(WIDE),
            "{command}"
        );
    }
}

#[test]
fn a_budget_of_time_still_gives_every_search_its_turn() {
    let mut reader = Reader::of("scenario=shortcuts");
    reader.begin("milliseconds=16&reuse=true&seeds=2");
    assert_eq!(reader.figure.time_limit(), Some(16.0));
    reader.figure.run_out_of_time();
    while reader.figure.work() {}
    let spent: u32 = reader.figure.spec().settings["spent"].parse().unwrap();
    assert!(spent > 0 && reader.figure.time_limit().is_none());
    assert_eq!(reader.fact("iterations"), (2 * spent).to_string());
    assert!(reader.frame() == figure(&reader.figure.spec().to_string()).frame(WIDE));
}

#[test]
fn stop_leaves_no_limit_on_the_next_search() {
    let counting = "state { n = 0, goal_n = 1 } task Count { method done when n >= goal_n {} method more { Add, Count } } action Add { sets n += 1 } plan Count";
    let mut reader = Reader::writing(counting, "scenario=playground");
    reader.begin("state.goal_n=9000");
    reader.figure.cancel(&reader.files).unwrap();
    assert_eq!(reader.fact("outcome"), "limit");
    assert_eq!(figure(&reader.figure.spec().to_string()).facts(), reader.figure.facts());
    assert_eq!(reader.command("state.goal_n=5000").fact("outcome"), "plan");
}

#[test]
fn continue_at_the_end_runs_again_to_the_first_breakpoint() {
    let attack = include_str!("../../../web/scenarios/attack.htn");
    let mut reader = Reader::writing(attack, "scenario=playground&view.break=Shoot,Aim");
    assert!(reader.press("Continue").caption().starts_with("Aim joins"));
}

#[test]
fn a_replay_says_that_it_happened_and_is_not_offered_of_nothing() {
    let last_block =
        |reader: &mut Reader| reader.frame().panels.pop().unwrap().blocks.pop().unwrap();
    let mut reader = Reader::of("scenario=holds&step=0");
    assert_eq!(
        last_block(&mut reader),
        Block::Line("Finish a round to have something to replay.".into())
    );
    reader.command("step=40").press("Replay from");
    assert!(
        matches!(last_block(&mut reader), Block::Line(line) if plain(&line).starts_with("Replayed"))
    );
}

#[test]
fn a_tree_is_explored_from_its_table_and_zoomed_back_out() {
    let mut reader = Reader::of("scenario=big-tree&iterations=1000");
    let whole = reader.frame().lanes.remove(0).drawing;
    assert_eq!(
        reader.command("view.zoom=4000&view.pan=0.5").press("⤢").frame().lanes[0].drawing,
        whole
    );
    assert!(reader.press("column 3").caption().starts_with("Column 3: "));
}

#[test]
fn gaps_between_thresholds_and_through_parameters_are_listed() {
    let simplest = |source| Reader::writing(source, "scenario=playground-gaps").fact("simplest");
    assert_eq!(
        simplest(
            "state { heat = 0.1 } task T { method a when heat <= 0.2 {} method b when heat >= 0.8 {} } plan T"
        ),
        "heat → 0.5"
    );
    assert_eq!(
        simplest("state { gold = 1 } task T(n: number) { method a when gold != n {} } plan T(7)"),
        "gold → 7"
    );
}

#[test]
fn a_link_loses_only_what_was_stuck_to_it() {
    for stuck in [").", "&utm_source=chat", "?utm_source=chat&utm_medium=x", "&fbclid=a.b),"] {
        assert_eq!(tidy_link(&format!("v=1&state.n=1.5&step=3{stuck}")), "v=1&state.n=1.5&step=3");
    }
}

#[test]
fn a_trained_network_is_kept_through_a_game_but_trained_afresh_when_the_reader_starts_again() {
    let mut reader = Reader::of("scenario=training&generations=2");
    reader.begin("moves=5");
    assert!(!reader.figure.is_busy());
    assert!(reader.frame() == figure("scenario=training&generations=2&moves=5").frame(WIDE));
    reader.command("generations=0").begin("generations=2");
    assert!(reader.figure.is_busy());
}

#[test]
fn a_rival_with_one_tree_turns_over_the_card_that_it_was_shown_to_have_in_mind() {
    for seed in 1..=4 {
        // It is two coins behind, so it has to gamble.
        let query = format!("scenario=queen&rival=information-set&moves=124111&seed={seed}");
        let marks = figure(&query).frame(WIDE).lanes.remove(0).drawing.marks;
        let picked_in = |row: &str| {
            let picked = marks
                .iter()
                .find(|mark| mark.key.starts_with(row) && mark.class.contains("current"));
            picked.unwrap().key.chars().last()
        };
        assert_eq!(picked_in("table card 5"), picked_in("thoughts worlds card 0"));
    }
}

#[test]
fn a_preset_that_is_chosen_during_a_game_leaves_the_last_reply_as_it_was() {
    let mut reader = Reader::of("scenario=strongest&preset=none&moves=445&iterations=100");
    let before = reader.fact("action");
    assert_eq!(reader.command("preset=strongest").fact("action"), before);
    assert_ne!(figure("scenario=strongest&moves=445&iterations=100").facts()["action"], before);
}
