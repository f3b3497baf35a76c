//! A search of tic-tac-toe by PUCT, with a prior that the reader sets.

mod hinted;
mod view;

use std::rc::Rc;

use planscope_figure::{
    Abilities, Facts, Kind, Lane, Pace, PanelOffer, Panels, Run, Setup, Stage, panel,
};
use planscope_games::{GameName, Position, position};
use planscope_mcts::{Action, Record, Score, Settings};
use planscope_mcts_report::{Names, read_game};
use planscope_mcts_runs::{Bar, score_bars};
use planscope_spec::Error;
use planscope_words::{Words, plain, rounded, say};

use self::hinted::Hinted;

const MAX_ITERATIONS: u32 = 2000;
/// The score that fills a bar. It is lower than for UCT, as PUCT's scores soon fall to about the
/// value of a draw.
const SCALE_OF_SCORES: f64 = 0.6;

/// The prior beside the visits that the search makes.
pub const PRIOR: Kind = Kind { name: "prior", build };

/// The root's moves after some iterations.
struct Snapshot {
    record: Record,
    scores: Vec<Score>,
}

struct PriorRun {
    words: Rc<Words>,
    position: Rc<dyn Position>,
    game: Hinted,
    /// One before the first iteration, and one after each.
    snapshots: Vec<Snapshot>,
    /// The iterations in one step.
    grain: u64,
    /// The iterations that are on show.
    shown: usize,
}

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let given = &mut *setup.settings;
    let (moves, plain_position) = read_game(given, &GameName::TicTacToe.start())?;
    let legal = plain_position.actions();
    let cells: Vec<String> = legal.iter().map(|action| (action.0 + 1).to_string()).collect();
    let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
    let favourite =
        if legal.is_empty() { Action(0) } else { legal[given.pick("favourite", &cells, 0)?] };
    let game = Hinted::new(&moves, favourite, given.whole("prior", 80, 0..=100)?);
    let usual = Settings::default();
    let settings = Settings {
        iterations: given.whole("iterations", 200, 1..=MAX_ITERATIONS)?,
        seed: given.whole("seed", usual.seed, 0..=u32::MAX)?,
        exploration: given.decimal("exploration", usual.exploration, 0.0..=1e6)?,
        search_only_move: true,
        ..usual
    };
    let (mut search, mut snapshots) = (position(game.clone()).search(settings), Vec::new());
    while snapshots.len() == search.iterations() as usize {
        snapshots.push(Snapshot { record: search.record(), scores: search.scores() });
        search.skip(u64::MAX, search.iterations() + 1);
    }
    Ok(Box::new(PriorRun {
        words: Rc::clone(setup.words),
        position: plain_position,
        game,
        snapshots,
        grain: given.whole("grain", 1, 1..=MAX_ITERATIONS)?.into(),
        shown: 0,
    }))
}

impl PriorRun {
    fn record(&self) -> &Record {
        &self.snapshots[self.shown].record
    }

    fn name(&self, action: Action) -> String {
        Names(&self.words).action(self.position.as_ref(), action)
    }

    /// The iteration since which the search has preferred another move to the prior's favourite.
    fn overruled_since(&self) -> Option<usize> {
        let agrees = |snapshot: &Snapshot| {
            snapshot.record.best().is_none_or(|best| best.action == self.game.favourite)
        };
        let last_agreement = self.snapshots[1..=self.shown].iter().rposition(agrees);
        Some(last_agreement.map_or(1, |index| index + 2)).filter(|&since| since <= self.shown)
    }

    fn caption(&self) -> String {
        let (words, favourite) = (&self.words, self.game.favourite);
        let standing = Names(words).standing(self.position.as_ref());
        let Some(best) = self.record().best() else {
            return say!(words, "mcts-no-move", standing = standing);
        };
        let (games, name, hinted) = (self.shown, self.name(best.action), self.name(favourite));
        match self.overruled_since() {
            _ if games == 0 => {
                let prior = words.percent(self.game.prior_of(favourite));
                say!(words, "prior-start", standing = standing, name = hinted, prior = prior)
            }
            Some(since) => say!(
                words,
                "prior-overruled",
                games = games,
                name = name,
                hinted = hinted,
                since = since
            ),
            None => say!(words, "prior-followed", games = games, name = name, visits = best.visits),
        }
    }
}

impl Run for PriorRun {
    fn lane(&self, stage: Stage) -> Lane {
        Lane { accent: "mcts", caption: self.caption(), ..view::draw(self, stage) }
    }

    fn facts(&self) -> Facts {
        let mut facts = Facts::new();
        for child in &self.record().children {
            facts.insert(format!("visits.{}", child.action.0 + 1), child.visits.to_string());
            facts.insert(format!("mean.{}", child.action.0 + 1), rounded(child.mean(), 2));
        }
        facts.extend(
            self.record().best().map(|best| ("action".into(), (best.action.0 + 1).to_string())),
        );
        facts.insert("overruled".into(), self.overruled_since().unwrap_or(0).to_string());
        facts.insert("iterations".into(), self.shown.to_string());
        facts.insert("caption".into(), plain(&self.caption()));
        facts
    }

    fn last_step(&self) -> u64 {
        (self.snapshots.len() as u64 - 1).div_ceil(self.grain)
    }

    fn seek(&mut self, step: u64) {
        self.shown = ((step * self.grain) as usize).min(self.snapshots.len() - 1);
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { panels: Some(self), pace: Some(self), ..Abilities::default() }
    }
}

impl Panels for PriorRun {
    fn panels(&self) -> Vec<PanelOffer<'_>> {
        vec![panel!("scores", |stage| {
            let Snapshot { record, scores } = &self.snapshots[self.shown];
            let highest = scores.iter().map(|score| score.sum()).fold(f64::MIN, f64::max);
            let next = scores.iter().position(|score| score.sum() >= highest);
            let bar = |(index, &score): (usize, _)| Bar {
                label: self.name(record.children[index].action),
                score,
                chosen: Some(index) == next,
            };
            let bars: Vec<Bar> = scores.iter().enumerate().map(bar).collect();
            vec![score_bars(&bars, SCALE_OF_SCORES, stage.size, &self.words)]
        })]
    }
}

impl Pace for PriorRun {
    fn position(&self) -> Option<String> {
        Some(say!(self.words, "position-game", round = self.shown, last = self.snapshots.len() - 1))
    }

    fn pause(&self) -> u32 {
        if self.grain == 1 { 700 } else { 300 }
    }
}
