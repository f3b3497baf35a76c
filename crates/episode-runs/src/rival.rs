//! A run of one kind of agent in the arena, a tick to a step, to stand beside the other kinds.

use std::rc::Rc;

use planscope_agents::{Behaviour, BehaviourTree, Course, Progress, Route, Seeker, Status};
use planscope_draw::Button;
use planscope_figure::{
    Abilities, Block, Cell, Control, Facts, Kind, Lane, OwnControls, Pace, PanelOffer, Panels, Run,
    Setup, Stage, panel,
};
use planscope_htn::Expr;
use planscope_htn_report::Phrases;
use planscope_htn_runs::{LoadedProblem, chips, state_facts};
use planscope_scene::{Input, Showing, Stance};
use planscope_spec::{Error, address::names_a_file};
use planscope_words::{Words, plain, say};

use crate::{
    brains::{Brains, BrainsFile},
    contest::{Mind, Turn},
    recording::Script,
    scene::DomainScene,
    walking,
};

#[derive(Clone, Copy, PartialEq)]
enum Brain {
    Tree,
    Goap,
    Htn,
}

const BRAINS: [(&str, Brain); 3] =
    [("tree", Brain::Tree), ("goap", Brain::Goap), ("htn", Brain::Htn)];

struct Rival {
    words: Rc<Words>,
    scene: DomainScene,
    script: Script,
    brains: Brains,
    turns: Vec<Turn>,
    /// One for each turn.
    stances: Vec<Stance>,
    cursor: usize,
}

/// One kind of agent in the arena, a tick a step, to stand beside the other kinds.
pub const RIVAL: Kind = Kind { name: "rival", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    // GOAP lists every action with every choice of arguments, which is safe only for a domain known
    // to be small. So authors' domains and scenarios are refused.
    if setup.spec.source.is_some() {
        return Err(Error::UnknownSetting { key: "source".into(), known: vec!["brain".into()] });
    }
    if names_a_file(&setup.spec.scenario) {
        return Err(Error::not_among("kind", RIVAL.name, &["rehearsal", "episode", "errand"]));
    }
    let loaded = LoadedProblem::load(setup)?;
    let scene = DomainScene::require(setup, &loaded.problem)?;
    let path = setup.entry.brains.as_ref().ok_or(Error::NoDomain)?;
    let brains = setup.resources.json::<BrainsFile>(path)?.read(&loaded.problem.domain)?;
    let script = Script::read(setup, &loaded, Some(&scene))?;
    let mind = match setup.settings.choice_or("brain", &BRAINS, Brain::Htn)? {
        Brain::Tree => Mind::Tree(BehaviourTree::new(Rc::clone(&brains.tree))),
        Brain::Goap => Mind::Goap(Seeker::new(Rc::clone(&brains.goals))),
        Brain::Htn => Mind::htn(&script),
    };
    let turns = mind.play(&script);
    Ok(Box::new(Rival {
        words: Rc::clone(setup.words),
        stances: walking::stances(
            &scene,
            turns.iter().map(|turn| (&turn.world.state, turn.activity())),
        ),
        turns,
        scene,
        script,
        brains,
        cursor: 0,
    }))
}

impl Rival {
    /// What the agent has in mind. Each kind of agent gives this its own title.
    fn mind_panel(&self) -> Vec<Block> {
        match &self.turn().mind {
            Mind::Tree(tree) => vec![self.statuses(tree)],
            Mind::Goap(seeker) => self.open_list(seeker),
            Mind::Htn(executor) => vec![executor.course.as_ref().map_or_else(
                || chips(&self.phrases(), Vec::new()),
                |course| self.decomposition(course),
            )],
        }
    }

    fn turn(&self) -> &Turn {
        &self.turns[self.cursor]
    }

    fn phrases(&self) -> Phrases<'_> {
        Phrases::new(&self.script.problem.domain, &self.words)
    }

    /// The first tick, so far, on which the objective held.
    fn reached(&self) -> Option<usize> {
        self.turns[..=self.cursor]
            .iter()
            .position(|turn| self.brains.objective.holds(&turn.world.state, &[]) == Ok(true))
    }

    fn doing(&self) -> Option<String> {
        self.turn().act.as_ref().map(|(call, _)| self.phrases().notation.call(call))
    }

    fn caption(&self) -> String {
        let (doing, reached) =
            (self.doing().unwrap_or_else(|| say!(self.words, "speech-idle")), self.reached());
        say!(
            self.words,
            "rival",
            doing = doing,
            work = self.turn().mind.work(),
            reached = reached.is_some(),
            tick = reached.unwrap_or(0)
        )
    }

    fn buttons(&self) -> Vec<(String, Button)> {
        let tick = self.cursor as u32 + 1;
        let seen = self.script.inputs.partition_point(|(earlier, _)| *earlier < tick);
        let button = |(entry, possible): (&Input, bool)| {
            let command = self.script.input_command(seen, tick, &entry.sets, tick as usize);
            (
                entry.id.clone(),
                Button::new(
                    self.words.name(&entry.label),
                    if possible && tick <= self.script.ticks { command } else { String::new() },
                ),
            )
        };
        self.scene
            .scene
            .offers(&self.scene.world(&self.turn().world.state, None))
            .into_iter()
            .map(button)
            .collect()
    }

    /// How the panel labels a node of the behaviour tree. `line` is the node's line in the brains
    /// file.
    fn node_name(&self, node: &Behaviour, line: &str) -> String {
        let (words, notation) = (&self.words, self.phrases().notation);
        let (kind, rest) = line.trim().split_once(' ').unwrap_or_default();
        let condition =
            |clauses| say!(words, "tree-condition", condition = notation.clauses(clauses));
        match node {
            _ if !words.is_plain() => format!("{} {}", words.name(kind), words.name(rest)),
            Behaviour::Condition(Expr::Value(_)) => say!(words, "tree-otherwise"),
            Behaviour::Condition(Expr::And(clauses)) => condition(clauses),
            Behaviour::Condition(clause) => condition(std::slice::from_ref(clause)),
            Behaviour::Action(_) => words.title(rest),
            Behaviour::Selector(_) | Behaviour::Sequence(_) => words.name(rest),
        }
    }

    /// The nodes that this tick visited. One that has ended is shown without its children.
    fn statuses(&self, tree: &BehaviourTree) -> Block {
        let (mut lines, mut current, mut closed) = (Vec::new(), None, usize::MAX);
        let nodes = self.brains.tree.iter().zip(&self.brains.lines);
        for ((node, line), status) in nodes.zip(&tree.statuses) {
            let depth = (line.len() - line.trim_start().len()) / 2;
            if depth > closed || status.is_none() && self.cursor > 0 {
                continue;
            }
            let is_running = *status == Some(Status::Running);
            closed = if is_running || depth == 0 { usize::MAX } else { depth };
            current = if is_running { Some(lines.len()) } else { current };
            lines.push(format!(
                "{}{} {}",
                " ".repeat(depth),
                match status {
                    None => " ",
                    Some(Status::Success) => "✓",
                    Some(Status::Failure) => "✕",
                    Some(Status::Running) => "▸",
                },
                self.node_name(node, line)
            ));
        }
        Block::excerpt(lines, current)
    }

    fn open_list(&self, seeker: &Seeker) -> Vec<Block> {
        let (words, phrases) = (&self.words, self.phrases());
        let Some((goal, found)) = &seeker.latest else {
            return vec![chips(&phrases, Vec::new())];
        };
        if let Route::None(unmet) = &found.route {
            let unmet = words.list(unmet.iter().map(|check| phrases.notation.expr(&check.clause)));
            return vec![Block::Line(say!(
                words,
                "goap-no-route",
                goal = words.name(goal),
                unmet = unmet
            ))];
        }
        let row = |(index, entry): (usize, &planscope_agents::Frontier)| {
            let class = if index == 0 && found.route != Route::Limit { "changed" } else { "" };
            let name =
                entry.by.as_ref().map(|call| phrases.notation.call(call)).unwrap_or_default();
            let f = entry.g.checked_add(entry.h).unwrap_or(entry.g);
            [name, entry.g.to_string(), entry.h.to_string(), f.to_string()]
                .map(|text| Cell::new(text, class))
                .into()
        };
        let head = vec![
            say!(words, "goap-open", goal = words.name(goal)),
            "g".into(),
            "h".into(),
            "f".into(),
        ];
        let plan = seeker
            .plan
            .iter()
            .take(4)
            .map(|call| Cell::new(phrases.notation.call(call), "action"))
            .collect();
        vec![
            Block::Table { head, rows: found.open.iter().enumerate().map(row).collect() },
            Block::Chips(plan),
        ]
    }

    fn decomposition(&self, course: &Course) -> Block {
        let (search, phrases) = (&course.search, self.phrases());
        let finished = matches!(self.turn().act, Some((_, Progress::Finished(_))));
        let (mut lines, mut current, mut pending) = (Vec::new(), None, search.subtasks(None));
        pending.reverse();
        while let Some(id) = pending.pop() {
            let node = search.node(id);
            let method = node
                .method
                .map(|(method, bound)| format!(": {}", phrases.method(method, bound)))
                .unwrap_or_default();
            current = if course.node(course.cursor.saturating_sub(finished.into())) == Some(id) {
                Some(lines.len())
            } else {
                current
            };
            lines.push(format!(
                "{}{}{method}",
                " ".repeat(node.depth as usize),
                phrases.notation.call(&search.call(id))
            ));
            pending.extend(search.subtasks(Some(id)).into_iter().rev());
        }
        Block::excerpt(lines, current)
    }
}

impl Run for Rival {
    fn last_step(&self) -> u64 {
        self.turns.len() as u64 - 1
    }

    fn seek(&mut self, cursor: u64) {
        self.cursor = cursor as usize;
    }

    fn lane(&self, stage: Stage) -> Lane {
        let (turn, stance, buttons) = (self.turn(), self.stances[self.cursor], self.buttons());
        let real = self.scene.world(&turn.world.state, turn.activity().shown_at(stance));
        let showing = Showing {
            stance: Some(stance),
            buttons: &buttons,
            ..Showing::new(&self.scene.scene, real, stage.size, &self.words)
        };
        Lane { accent: "htn", caption: self.caption(), ..showing.lane() }
    }

    fn facts(&self) -> Facts {
        let phrases = self.phrases();
        let finished = self.turns[..=self.cursor]
            .iter()
            .filter_map(|turn| turn.act.as_ref())
            .filter(|(_, progress)| matches!(progress, Progress::Finished(_)));
        let mut facts = state_facts(&phrases, "real", &self.turn().world.state);
        let own = [
            ("work", self.turn().mind.work().to_string()),
            ("reached", self.reached().map_or("never".into(), |tick| tick.to_string())),
            ("doing", self.doing().unwrap_or_default()),
            (
                "done",
                finished
                    .map(|(call, _)| phrases.notation.call(call))
                    .collect::<Vec<_>>()
                    .join(", "),
            ),
            ("caption", plain(&self.caption())),
        ];
        facts.extend(own.map(|(name, value)| (name.to_owned(), value)));
        facts
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            panels: Some(self),
            controls: Some(self),
            pace: Some(self),
            ..Abilities::default()
        }
    }
}

impl Panels for Rival {
    fn panels(&self) -> Vec<PanelOffer<'_>> {
        vec![
            panel!("statuses", |_| self.mind_panel()),
            panel!("open-list", |_| self.mind_panel()),
            panel!("decomposition", |_| self.mind_panel()),
        ]
    }
}

impl OwnControls for Rival {
    fn control(&self, key: &str, _: Stage) -> Option<Vec<Control>> {
        (key == "inputs").then(|| vec![self.script.input_control(self.buttons(), &self.words)])
    }
}

impl Pace for Rival {
    fn position(&self) -> Option<String> {
        Some(say!(self.words, "position-tick", tick = self.cursor, last = self.script.ticks))
    }

    fn landmarks(&self) -> Vec<(u64, &'static str)> {
        self.script.inputs.iter().map(|(tick, _)| ((*tick).into(), "input")).collect()
    }

    fn pause(&self) -> u32 {
        800
    }
}
