//! A network learns tic-tac-toe, one generation a step, and the reader plays whichever is on show.

mod game;
mod school;
mod view;

use std::{cell::RefCell, rc::Rc};

use planscope_draw::Button;
use planscope_figure::{
    Abilities, Busy, Control, Facts, Kind, Lane, OwnControls, Pace, Run, Setup, Stage, Stopped,
    Widget, Work,
};
use planscope_mcts_report::moves_patch;
use planscope_self_play::{GAMES_PER_GENERATION, opinion_of};
use planscope_spec::{Error, patch};
use planscope_words::{Words, plain, rounded, say};

use self::{game::Match, school::School};

/// How many generations the Train button asks for, and the most that a spec may.
const USUAL_GENERATIONS: usize = 30;
const MAX_GENERATIONS: u32 = 100;

/// The chart of a network's progress, beside a board to play it on.
pub const TRAINING: Kind = Kind { name: "training", build };

struct Training {
    words: Rc<Words>,
    school: Rc<RefCell<School>>,
    /// The last generation that is wanted. The first, which knows nothing, is 0.
    generations: usize,
    game: Match,
    has_chart: bool,
    cursor: usize,
}

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let seed = setup.settings.whole("seed", 1, 0..=u32::MAX)?;
    let generations = setup.settings.whole("generations", 0, 0..=MAX_GENERATIONS)? as usize;
    let game = Match::read(setup.settings)?;
    let has_chart = setup.settings.switch("chart", true)?;
    // Each move that the reader makes builds the run again, which must not mean training again.
    let kept = setup.resources.attached::<Rc<RefCell<School>>>();
    let kept = kept.filter(|school| school.borrow().is_on_the_way_to(seed, generations));
    let school = kept.map_or_else(|| Rc::new(RefCell::new(School::new(seed))), Rc::unwrap_or_clone);
    setup.resources.attach(Rc::clone(&school));
    Ok(Box::new(Training {
        words: Rc::clone(setup.words),
        school,
        generations,
        game,
        has_chart,
        cursor: 0,
    }))
}

impl Training {
    /// The generations that are ready, counting the first.
    fn ready(&self) -> usize {
        self.school.borrow().generations().len().min(self.generations + 1)
    }

    /// The games that the generation on show has played.
    fn games_played(&self) -> u32 {
        self.cursor as u32 * GAMES_PER_GENERATION
    }

    /// A share as a percentage, to one decimal place.
    fn percent(&self, share: f64) -> String {
        say!(self.words, "training-percent", number = self.words.decimal(100.0 * share, 1))
    }

    fn caption(&self) -> String {
        let school = self.school.borrow();
        let Some(generation) = school.generations().get(self.cursor) else {
            return say!(self.words, "training-examining");
        };
        let of_game = self.game.caption(&generation.network, self.cursor, &self.words);
        of_game.unwrap_or_else(|| {
            let experience = say!(self.words, "training-experience", games = self.games_played());
            if !self.has_chart {
                return experience;
            }
            say!(
                self.words,
                "training-standing",
                experience = experience,
                searching = self.percent(generation.searching),
                plain = self.percent(school.share_of_plain_search())
            )
        })
    }

    /// The Train button, which is disabled once there is nothing left to train.
    fn train_button(&self) -> Button {
        let command = format!("generations={USUAL_GENERATIONS}&step=end");
        let command = Some(command).filter(|_| self.generations < USUAL_GENERATIONS);
        Button::new(say!(self.words, "training-train"), command.unwrap_or_default())
    }
}

impl Run for Training {
    fn lane(&self, stage: Stage) -> Lane {
        Lane { accent: "mcts", caption: self.caption(), ..view::draw(self, stage) }
    }

    fn facts(&self) -> Facts {
        let (school, mut facts) = (self.school.borrow(), Facts::new());
        facts.insert("generation".into(), self.cursor.to_string());
        facts.insert("games".into(), self.games_played().to_string());
        facts.insert("caption".into(), plain(&self.caption()));
        let Some(generation) = school.generations().get(self.cursor) else { return facts };
        let shares = [
            ("searching", generation.searching),
            ("alone", generation.alone),
            ("plain", school.share_of_plain_search()),
        ];
        facts.extend(shares.map(|(name, share)| (name.into(), rounded(100.0 * share, 1))));
        let board = self.game.after_reply(&generation.network);
        facts.extend(board.reply.map(|reply| ("reply".into(), (reply.0 + 1).to_string())));
        if !board.position.actions().is_empty() {
            let opinion = opinion_of(&board.game, &generation.network);
            facts.insert("value".into(), rounded(opinion.value, 2));
            for (cell, prior) in (1..).zip(opinion.priors) {
                facts.insert(format!("prior.{cell}"), rounded(100.0 * prior, 0));
            }
        }
        facts
    }

    fn last_step(&self) -> u64 {
        self.ready().saturating_sub(1) as u64
    }

    fn seek(&mut self, step: u64) {
        self.cursor = step as usize;
    }

    fn as_work(&mut self) -> Option<&mut dyn Work> {
        Some(self)
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { controls: Some(self), pace: Some(self), ..Abilities::default() }
    }
}

impl Work for Training {
    fn work(&mut self) {
        if self.ready() <= self.generations {
            self.school.borrow_mut().work();
        }
    }

    fn busy(&self) -> Option<Busy> {
        let ready = self.ready();
        (ready <= self.generations).then(|| Busy {
            label: say!(self.words, "training-busy", generation = ready),
            share: Some(ready as f64 / (self.generations + 1) as f64),
        })
    }

    /// Stopping lowers the setting `generations` itself. So unlike most limits it outlasts the
    /// reader's next move, until Train raises it again.
    fn stop(&mut self) -> Stopped {
        // A figure needs its first generation, which takes only a moment.
        while self.ready() == 0 {
            self.work();
        }
        self.generations = self.ready() - 1;
        vec![("generations", self.generations as u64)]
    }
}

impl OwnControls for Training {
    fn control(&self, key: &str, _: Stage) -> Option<Vec<Control>> {
        let buttons = match key {
            // Before any training, the button is in the chart.
            "train" if self.generations == 0 && self.has_chart => return Some(Vec::new()),
            "train" => vec![self.train_button()],
            "game-buttons" => self.game.buttons(&self.words),
            _ => return None,
        };
        Some(vec![Control { label: String::new(), widget: Widget::Buttons(buttons) }])
    }

    /// Changing sides also starts a new game, as it cannot be done halfway through one.
    fn resolve(&self, key: &str, value: &str, _: Stage) -> Option<String> {
        (key == "play").then(|| format!("{}&{}", patch(key, value), moves_patch(&[])))
    }
}

impl Pace for Training {
    fn position(&self) -> Option<String> {
        Some(if self.has_chart {
            say!(self.words, "training-position", generation = self.cursor)
        } else {
            say!(self.words, "game-count", games = self.games_played())
        })
    }

    fn pause(&self) -> u32 {
        300
    }
}
