//! Drives every shipped scenario with seeded random commands, as a restless reader would.

mod content;

use std::collections::BTreeSet;

use content::{WEB, figure, open, read};
use planscope_figures::{Block, Drawing, Figure, Files, Frame, Room, Widget, patch};
use planscope_mcts::Random;

const ROOMS: [Room; 2] =
    [Room { width: 904.0, height: 330.0 }, Room { width: 346.0, height: 350.0 }];
/// Larger budgets show nothing new here, and take long in a debug build.
const MAX_BUDGET: u32 = 1000;

/// Everything that the reader could do next.
fn commands(figure: &Figure, frame: &Frame, random: &mut Random) -> Vec<String> {
    let mut commands = Vec::new();
    for control in frame.controls.iter().chain(&frame.more).chain(&frame.question) {
        match &control.widget {
            Widget::Buttons(buttons) | Widget::Radios(buttons) | Widget::Menu(buttons) => {
                commands.extend(buttons.iter().map(|button| button.command.clone()));
            }
            Widget::Slider { key, range: [least, most, step], .. } => {
                let value =
                    least + step * f64::from(random.below(((most - least) / step) as u32 + 1));
                commands.push(patch(key, &format!("{value:.2}")));
            }
            Widget::Field { .. } => {}
        }
    }
    let marks = frame.lanes.iter().flat_map(|lane| &lane.drawing.marks);
    commands.extend(marks.filter_map(|mark| Some(mark.button.as_ref()?.command.clone())));
    let cells = frame.panels.iter().flat_map(|panel| &panel.blocks).flat_map(|block| match block {
        Block::Chips(cells) => cells.clone(),
        Block::Table { rows, .. } => rows.concat(),
        _ => Vec::new(),
    });
    commands.extend(cells.filter_map(|cell| cell.command));
    let (cursor, last) = (figure.cursor(), figure.bounds().1);
    for _ in 0..=(commands.len() / 3) {
        commands.extend(
            [cursor + 1, cursor.saturating_sub(1), random.below(last as u32 + 1).into()]
                .map(|step| figure.go_to(step)),
        );
    }
    let is_costly = |command: &String| {
        let value =
            |key| command.strip_prefix(key).and_then(|number: &str| number.parse::<u32>().ok());
        value("iterations=").is_some_and(|budget| budget > MAX_BUDGET)
            || value("milliseconds=").is_some()
            || value("trials=").is_some()
            || value("work=").is_some_and(|work| work > MAX_BUDGET)
            || value("depth=").is_some_and(|depth| depth > 4)
            || command.starts_with("generations=")
    };
    commands.retain(|command| !command.is_empty() && !is_costly(command));
    commands
}

fn assert_well_formed(drawing: &Drawing, context: &str) {
    let keys: BTreeSet<&String> = drawing.marks.iter().map(|mark| &mark.key).collect();
    assert_eq!(keys.len(), drawing.marks.len(), "a key is repeated in {context}");
    for mark in &drawing.marks {
        let inside = (0.0..=drawing.size.width).contains(&mark.at.0)
            && (0.0..=drawing.size.height).contains(&mark.at.1);
        assert!(inside, "{} is at {:?} in {context}", mark.key, mark.at);
    }
}

#[test]
fn a_frame_is_the_same_however_it_was_reached() {
    let steps = std::env::var("WANDER").map_or(25, |steps| steps.parse().unwrap());
    let files = std::fs::read_dir(format!("{WEB}/scenarios"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: BTreeSet<String> =
        files.filter_map(|file| Some(file.strip_suffix(".json")?.to_owned())).collect();
    assert!(names.contains("dinner"));
    // `domain` and the playground's scenarios are skipped, as they have no domain of their own.
    for (seed, name) in
        (1..).zip(names).filter(|(_, name)| !(name == "domain" || name.starts_with("playground")))
    {
        let mut spec = planscope_figures::Spec::read(&format!("scenario={name}&step=0")).unwrap();
        let smaller = [
            ("big-tree", "iterations=3000"),
            ("matches", "trials=2"),
            ("training", "generations=2"),
            ("strongest", "iterations=300"),
            ("contest", "games=4"),
        ];
        if let Some((_, patch)) = smaller.iter().find(|(large, _)| *large == name) {
            spec = spec.patched(patch).unwrap();
        }
        let (mut files, mut random) = (Files::default(), Random::new(seed));
        let mut wandering = open(&spec, &mut files).unwrap();
        for step in 0..steps {
            let (room, context) = (ROOMS[step % 2], wandering.spec().to_string());
            let frame = wandering.frame(room);
            if step % 5 == 4 {
                assert!(frame == figure(&context).frame(room), "{context}");
            }
            for lane in &frame.lanes {
                assert!(!lane.caption.is_empty(), "{context}");
                assert_well_formed(&lane.drawing, &context);
            }
            let commands = commands(&wandering, &frame, &mut random);
            let command = &commands[random.below(commands.len() as u32) as usize];
            // Another game may need the files of its own scene.
            let result = (wandering.after(command))
                .and_then(|next| files.supply(read, |files| wandering.show(next.clone(), files)));
            assert_eq!(result, Ok(()), "{command} after {context}");
            wandering = wandering.finished();
        }
    }
}

/// A domain with recursive and unordered tasks, and a goal, so that searches fail, deepen and run
/// long.
fn random_domain(random: &mut Random) -> String {
    const CLAUSES: [&str; 5] = ["true", "a", "not a", "n < 3", "n > 1"];
    const CALLS: [&str; 6] = ["Flip", "Add", "Take", "Take", "T", "U"];
    let mut pick = |from: &[&'static str]| from[random.below(from.len() as u32) as usize];
    let mut method = |name| {
        format!(
            "method {name} when {} {{ {} {{ {}, {} }} }}",
            pick(&CLAUSES),
            pick(&["ordered", "unordered"]),
            pick(&CALLS),
            pick(&CALLS)
        )
    };
    let [first, second, third, fourth] = ["p", "q", "r", "s"].map(&mut method);
    format!(
        "state {{ a = false, n = 0 }} task T {{ {first} {second} }} task U {{ {third} {fourth} }} plan T, U goal {}
        action Flip {{ sets a = not a }} action Add {{ needs n < 4 sets n += 1 }} action Take {{ needs n > 0 sets n -= 1 }}",
        pick(&CLAUSES)
    )
}

#[test]
fn so_it_is_on_random_domains() {
    for seed in 0..60 {
        let (mut random, mut files) = (Random::new(seed), Files::default());
        let search = ["first-method", "backtrack", "cheapest"][seed as usize % 3];
        let spec =
            planscope_figures::Spec::read(&format!("search={search}&max-steps=3000")).unwrap();
        let spec =
            planscope_figures::Spec { source: Some(random_domain(&mut random).into()), ..spec };
        let mut wandering = open(&spec, &mut files).unwrap();
        for step in 0..12 {
            let command = wandering.go_to(random.below(wandering.bounds().1 as u32 + 1).into());
            wandering.show(wandering.after(&command).unwrap(), &files).unwrap();
            let (room, frame) = (ROOMS[step % 2], wandering.frame(ROOMS[step % 2]));
            assert_well_formed(&frame.lanes[0].drawing, &format!("seed {seed}"));
            if step % 4 == 3 {
                assert!(
                    frame == open(wandering.spec(), &mut files).unwrap().frame(room),
                    "seed {seed}, {command}"
                );
            }
        }
    }
}
