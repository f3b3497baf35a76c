//! Minimax and MCTS choose a move in the same position of Connect Four, with more work at each step.

mod view;

use std::rc::Rc;

use planscope_figure::{
    Abilities, Busy, Facts, Kind, Lane, Pace, Run, Setup, Stage, Stopped, Work,
};
use planscope_games::{GameName, Position, prove_connect_four, replayed};
use planscope_mcts::{Action, Child, Proof};
use planscope_mcts_report::{Names, name_of_proof, read_game};
use planscope_spec::Error;
use planscope_words::{Words, plain, rounded, say};

use crate::contenders::{Contender, Deepening, Findings, Sampling, WORK_PER_SLICE};

const MAX_WORK: u32 = 2_000_000;
/// A move whose exact result takes more positions than this to prove is shown without one.
const WORK_OF_PROOF: u32 = 100_000;

/// The two searches side by side.
pub const RACE: Kind = Kind { name: "race", build };

/// What both searches make of the position after the same work.
#[derive(Default)]
struct Standing {
    work: u64,
    minimax: Findings,
    mcts: Vec<Child>,
    mcts_choice: Option<Action>,
}

impl Standing {
    /// How many games MCTS has imagined.
    fn games(&self) -> u32 {
        self.mcts.iter().map(|child| child.visits).sum()
    }
}

struct Race {
    words: Rc<Words>,
    position: Rc<dyn Position>,
    /// The true result of each move, as far as that is known.
    exact: Vec<(Action, Proof)>,
    minimax: Deepening,
    mcts: Sampling,
    /// The work that each search has done so far, out of the `budget` that each gets.
    done: u64,
    budget: u64,
    /// One for each step.
    standings: Vec<Standing>,
    cursor: usize,
}

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let settings = &mut *setup.settings;
    let (moves, position) = read_game(settings, &GameName::ConnectFour.start())?;
    let budget = settings.whole("work", 10_000, 100..=MAX_WORK)?;
    Ok(Box::new(Race {
        words: Rc::clone(setup.words),
        exact: prove_connect_four(&replayed(&moves), WORK_OF_PROOF),
        minimax: Deepening::new(&position),
        mcts: Sampling::new(&position, settings.whole("seed", 1, 0..=u32::MAX)?),
        position,
        done: 0,
        budget: settings.whole("stopped.work", budget, 0..=MAX_WORK)?.into(),
        standings: vec![Standing::default()],
        cursor: 0,
    }))
}

/// The next amount of work that gets a step on the timeline: 100, 200, 500, 1,000 and so on.
fn next_milestone(work: u64) -> u64 {
    let milestones = (2..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    milestones.into_iter().find(|&milestone| milestone > work).unwrap_or(u64::MAX)
}

impl Race {
    fn standing(&self) -> &Standing {
        &self.standings[self.cursor]
    }

    fn result_of(&self, action: Action) -> Option<Proof> {
        self.exact.iter().find(|(own, _)| *own == action).map(|(_, proof)| *proof)
    }

    fn caption(&self) -> String {
        let (standing, names) = (self.standing(), Names(&self.words));
        let name = |action| names.action(self.position.as_ref(), action);
        let game = names.standing(self.position.as_ref());
        match standing.minimax.choice.zip(standing.mcts_choice) {
            _ if self.position.actions().is_empty() => {
                say!(self.words, "mcts-no-move", standing = game)
            }
            None => say!(self.words, "race-start", standing = game),
            Some((minimax, mcts)) => say!(
                self.words,
                "race-standing",
                work = standing.work,
                depth = standing.minimax.depth,
                minimax = name(minimax),
                games = standing.games(),
                mcts = name(mcts)
            ),
        }
    }
}

impl Run for Race {
    fn lane(&self, stage: Stage) -> Lane {
        Lane { accent: "mcts", caption: self.caption(), ..view::draw(self, stage.size) }
    }

    fn facts(&self) -> Facts {
        let (standing, mut facts) = (self.standing(), Facts::new());
        for (name, choice) in [("minimax", standing.minimax.choice), ("mcts", standing.mcts_choice)]
        {
            let Some(action) = choice else { continue };
            facts.insert(name.into(), (action.0 + 1).to_string());
            let result = self.result_of(action).map_or("unknown", name_of_proof);
            facts.insert(format!("{name}.result"), result.into());
        }
        for (action, proof) in &self.exact {
            facts.insert(format!("exact.{}", action.0 + 1), name_of_proof(*proof).into());
        }
        for (action, value) in &standing.minimax.values {
            facts.insert(format!("value.{}", action.0 + 1), rounded(value.number(), 2));
        }
        facts.insert("depth".into(), standing.minimax.depth.to_string());
        facts.insert("games".into(), standing.games().to_string());
        facts.insert("work".into(), standing.work.to_string());
        facts.insert("caption".into(), plain(&self.caption()));
        facts
    }

    fn last_step(&self) -> u64 {
        self.standings.len() as u64 - 1
    }

    fn seek(&mut self, step: u64) {
        self.cursor = step as usize;
    }

    fn as_work(&mut self) -> Option<&mut dyn Work> {
        Some(self)
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { pace: Some(self), ..Abilities::default() }
    }
}

impl Work for Race {
    fn work(&mut self) {
        if self.done == self.budget {
            return;
        }
        let milestone = next_milestone(self.done).min(self.budget);
        self.done = milestone.min(self.done + WORK_PER_SLICE);
        self.minimax.work_until(self.done);
        self.mcts.work_until(self.done);
        if self.done == milestone {
            self.standings.push(Standing {
                work: self.done,
                minimax: self.minimax.findings.clone(),
                mcts: self.mcts.moves(),
                mcts_choice: self.mcts.choice(),
            });
        }
    }

    fn busy(&self) -> Option<Busy> {
        (self.done < self.budget).then(|| Busy {
            label: say!(self.words, "minimax-busy", positions = self.done),
            share: Some(self.done as f64 / self.budget as f64),
        })
    }

    fn stop(&mut self) -> Stopped {
        self.budget = self.standings.last().map_or(0, |standing| standing.work);
        self.done = self.budget;
        vec![("stopped.work", self.budget)]
    }
}

impl Pace for Race {
    fn position(&self) -> Option<String> {
        Some(say!(self.words, "race-position", work = self.standing().work))
    }

    fn pause(&self) -> u32 {
        900
    }
}
