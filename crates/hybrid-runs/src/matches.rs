//! Whole fights under many seeds: how often HTN, MCTS and each hybrid wins, by budget.

use std::rc::Rc;

use planscope_agents::{Adviser, Knight, Reach};
use planscope_draw::{
    Drawing, Size,
    chart::{Chart, Series, interval},
};
use planscope_figure::{
    Abilities, Block, Busy, Cell, Facts, Kind, Lane, PanelOffer, Panels, Run, Setup, Stage,
    Stopped, Work, busy_with_trials, panel, read_trials, stop_after_trials,
};
use planscope_games::Skirmish;
use planscope_mcts_report::read_settings;
use planscope_spec::Error;
use planscope_words::{Key, Words, key, plain, say};

use crate::fight;

const BUDGETS: [u32; 4] = [4, 16, 64, 256];
const KNIGHTS: [Contender; 4] = [
    Contender { knight: Knight::Htn, name: "htn", label: key!("knight-htn"), class: "hue-1" },
    Contender { knight: Knight::Mcts, name: "mcts", label: key!("knight-mcts"), class: "hue-0" },
    Contender {
        knight: Knight::Hybrid(Reach::OneBranch),
        name: "one-branch",
        label: key!("knight-one-branch"),
        class: "hue-2",
    },
    Contender {
        knight: Knight::Hybrid(Reach::EveryTurn),
        name: "every-turn",
        label: key!("knight-every-turn"),
        class: "hue-4",
    },
];
const FIGHTS_PER_SEED: usize = KNIGHTS.len() * BUDGETS.len();

struct Contender {
    knight: Knight,
    /// Its name in the run's facts, which claims refer to.
    name: &'static str,
    label: Key,
    /// The colour of its line.
    class: &'static str,
}

struct Matches {
    words: Rc<Words>,
    adviser: Rc<Adviser>,
    fight: Skirmish,
    settings: planscope_mcts::Settings,
    trials: usize,
    /// Whether each fight was won, ordered by seed, then by knight, then by budget.
    won: Vec<bool>,
}

/// Whole fights under many seeds, by each way of deciding.
pub const MATCHES: Kind = Kind { name: "matches", build };

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let (_, _, adviser, fight) = fight::read(setup)?;
    let (settings, trials) =
        (read_settings(setup.settings)?, read_trials(setup.settings, 200, 2000)?);
    Ok(Box::new(Matches {
        words: Rc::clone(setup.words),
        adviser,
        fight,
        settings,
        trials,
        won: Vec::new(),
    }))
}

impl Matches {
    fn wins_panel(&self) -> Vec<Block> {
        let row = |knight| {
            [self.name(knight)]
                .into_iter()
                .chain((0..BUDGETS.len()).map(|budget| self.told(knight, budget)))
                .map(|text| Cell::new(text, ""))
                .collect()
        };
        let head = [say!(self.words, "setting-iterations")]
            .into_iter()
            .chain(BUDGETS.map(|budget| budget.to_string()))
            .collect();
        vec![Block::Table { head, rows: (0..KNIGHTS.len()).map(row).collect() }]
    }

    fn done(&self) -> usize {
        self.won.len() / FIGHTS_PER_SEED
    }

    fn wins(&self, knight: usize, budget: usize) -> usize {
        self.won
            .chunks_exact(FIGHTS_PER_SEED)
            .filter(|seed| seed[knight * BUDGETS.len() + budget])
            .count()
    }

    fn share(&self, knight: usize, budget: usize) -> f64 {
        self.wins(knight, budget) as f64 / self.done().max(1) as f64
    }

    fn name(&self, knight: usize) -> String {
        say!(self.words, KNIGHTS[knight].label)
    }

    fn caption(&self) -> String {
        let last = BUDGETS.len() - 1;
        let shares = (0..KNIGHTS.len()).map(|knight| {
            format!("{} {}", self.name(knight), self.words.percent(self.share(knight, last)))
        });
        say!(
            self.words,
            "matches",
            trials = self.done(),
            budget = BUDGETS[last],
            shares = self.words.list(shares)
        )
    }

    fn told(&self, knight: usize, budget: usize) -> String {
        let (low, high) = interval(self.wins(knight, budget), self.done().max(1));
        format!("{:.0}\u{a0}±{:.0}", 100.0 * self.share(knight, budget), 50.0 * (high - low))
    }
}

impl Run for Matches {
    fn lane(&self, stage: Stage) -> Lane {
        let series = |knight: usize| Series {
            label: self.name(knight),
            class: KNIGHTS[knight].class.into(),
            points: (0..BUDGETS.len())
                .map(|budget| (budget as f64, self.share(knight, budget)))
                .collect(),
            band: (0..BUDGETS.len())
                .map(|budget| interval(self.wins(knight, budget), self.done().max(1)))
                .collect(),
        };
        let chart = Chart {
            series: (0..KNIGHTS.len()).map(series).collect(),
            x_ticks: (0..)
                .zip(BUDGETS)
                .map(|(index, budget)| (f64::from(index), self.words.count(budget.into())))
                .collect(),
            y_ticks: [0.0, 0.25, 0.5, 0.75, 1.0]
                .map(|share| (share, self.words.percent(share)))
                .into(),
            title: say!(self.words, "matches-axis"),
        };
        let mut drawing = Drawing::new(stage.size);
        drawing.place(
            "chart",
            chart.draw(Size { width: stage.size.width - 24.0, height: stage.size.height - 12.0 }),
            (12.0, 8.0),
        );
        Lane::new("mcts", drawing, self.caption())
    }

    fn facts(&self) -> Facts {
        let cells = (0..KNIGHTS.len())
            .flat_map(|knight| (0..BUDGETS.len()).map(move |budget| (knight, budget)));
        let mut facts = planscope_spec::by_name(cells.map(|(knight, budget)| {
            (
                format!("{}.{}", KNIGHTS[knight].name, BUDGETS[budget]),
                self.wins(knight, budget).to_string(),
            )
        }));
        facts.insert("caption".into(), plain(&self.caption()));
        facts
    }

    fn as_work(&mut self) -> Option<&mut dyn Work> {
        Some(self)
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { panels: Some(self), ..Abilities::default() }
    }
}

impl Panels for Matches {
    fn panels(&self) -> Vec<PanelOffer<'_>> {
        vec![panel!("wins", |_| self.wins_panel())]
    }
}

impl Work for Matches {
    fn work(&mut self) {
        if self.done() < self.trials {
            let (knight, budget) =
                (self.won.len() / BUDGETS.len() % KNIGHTS.len(), self.won.len() % BUDGETS.len());
            let settings = planscope_mcts::Settings {
                seed: self.done() as u32 + 1,
                iterations: BUDGETS[budget],
                ..self.settings.clone()
            };
            self.won.push(KNIGHTS[knight].knight.wins(
                &self.adviser,
                self.fight.clone(),
                &settings,
            ));
        }
    }

    fn busy(&self) -> Option<Busy> {
        busy_with_trials(self.done(), self.trials, &self.words)
    }

    fn stop(&mut self) -> Stopped {
        stop_after_trials(self.done(), &mut self.trials)
    }
}
