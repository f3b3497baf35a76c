//! Minimax and MCTS play whole games of Connect Four, with the same work for every move.

use std::rc::Rc;

use planscope_boards::small_board;
use planscope_draw::{
    Drawing, Path, Size,
    measure::{self, SMALL},
};
use planscope_figure::{
    Abilities, Busy, Facts, Kind, Lane, Pace, Run, Setup, Stage, Stopped, Work,
};
use planscope_games::{GameName, Look, Position};
use planscope_mcts::{Player, Random, Turn};
use planscope_spec::Error;
use planscope_words::{Words, plain, say};

use crate::contenders::{Contender, Deepening, Sampling, WORK_PER_SLICE};

const MAX_GAMES: u32 = 40;
const MAX_WORK: u32 = 100_000;
/// Minimax has no dice, so without a random start it would play the same game every time.
const RANDOM_MOVES: u32 = 2;
const LABEL_HEIGHT: f64 = 20.0;
const SCORE_HEIGHT: f64 = 34.0;

/// The games one after another, each shown as it ended.
pub const CONTEST: Kind = Kind { name: "contest", build };

#[derive(Clone, Copy, PartialEq)]
enum Winner {
    Minimax,
    Mcts,
    Nobody,
}

impl Winner {
    /// The class that gives it its colour.
    fn hue(self) -> &'static str {
        match self {
            Self::Minimax => "hue-1",
            Self::Mcts => "hue-0",
            Self::Nobody => "minor",
        }
    }
}

struct Contest {
    words: Rc<Words>,
    work: u64,
    seed: u32,
    games: usize,
    ended: Vec<(Rc<dyn Position>, Winner)>,
    /// The game in progress, and the search of its next move with the work done on that.
    position: Rc<dyn Position>,
    thinking: Option<(Box<dyn Contender>, u64)>,
    random: Random,
    cursor: usize,
}

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let settings = &mut *setup.settings;
    let (seed, games) =
        (settings.whole("seed", 1, 0..=u32::MAX)?, settings.whole("games", 20, 1..=MAX_GAMES)?);
    Ok(Box::new(Contest {
        words: Rc::clone(setup.words),
        work: settings.whole("work", 1000, 100..=MAX_WORK)?.into(),
        seed,
        games: settings.whole("stopped.games", games, 0..=MAX_GAMES)? as usize,
        ended: Vec::new(),
        position: opening(seed, 0),
        thinking: None,
        random: Random::new(seed),
        cursor: 0,
    }))
}

/// Each opening is played twice, with the sides swapped.
fn opening(seed: u32, game: usize) -> Rc<dyn Position> {
    let mut random = Random::new(seed.wrapping_mul(MAX_GAMES).wrapping_add(game as u32 / 2));
    (0..RANDOM_MOVES).fold(GameName::ConnectFour.start(), |position, _| {
        let moves = position.actions();
        position.after(moves[random.below(moves.len() as u32) as usize])
    })
}

impl Contest {
    fn side_of_minimax(&self) -> Player {
        Player((self.ended.len() % 2) as u8)
    }

    fn count(&self, winner: Winner) -> usize {
        self.ended[..self.cursor].iter().filter(|(_, own)| *own == winner).count()
    }

    fn name_of(&self, winner: Winner) -> String {
        match winner {
            Winner::Minimax => say!(self.words, "race-minimax"),
            Winner::Mcts => say!(self.words, "race-mcts"),
            Winner::Nobody => say!(self.words, "contest-draw"),
        }
    }

    fn caption(&self) -> String {
        say!(
            self.words,
            "contest-standing",
            games = self.cursor,
            work = self.work,
            minimax = self.count(Winner::Minimax),
            mcts = self.count(Winner::Mcts),
            drawn = self.count(Winner::Nobody)
        )
    }

    fn draw(&self, size: Size) -> Drawing {
        let height = size.height - SCORE_HEIGHT - 4.0;
        let side_with = |columns: usize| {
            let rows = self.games.div_ceil(columns) as f64;
            ((size.width - 12.0) / columns as f64 - 8.0)
                .min(height / rows - LABEL_HEIGHT)
                .min(110.0)
        };
        let roomiest = (1..=self.games).max_by(|&a, &b| side_with(a).total_cmp(&side_with(b)));
        // With the same number of rows, fewer columns leave the last row fuller.
        let columns =
            roomiest.map_or(1, |columns| self.games.div_ceil(self.games.div_ceil(columns)));
        let (board, slot) =
            (side_with(columns).floor(), ((size.width - 12.0) / columns as f64).min(130.0));
        let mut drawing = Drawing::new(size);
        for (winner, offset) in [(Winner::Minimax, -14.0), (Winner::Mcts, 14.0)] {
            let class = winner.hue();
            let score = say!(
                self.words,
                "scene-detail",
                label = self.name_of(winner),
                detail = self.count(winner)
            );
            let at = (size.width / 2.0 + offset, SCORE_HEIGHT / 2.0);
            let mark =
                drawing.mark(format!("score {class}"), format!("heading judged {class}"), at);
            mark.text(if offset < 0.0 { "end" } else { "start" }, (0.0, 0.0), score);
        }
        for game in 0..self.games {
            let x =
                size.width / 2.0 + ((game % columns) as f64 + 0.5 - columns as f64 / 2.0) * slot;
            let y = SCORE_HEIGHT + board / 2.0 + (game / columns) as f64 * (board + LABEL_HEIGHT);
            let mark = drawing.mark(format!("game {game}"), "state untried", (x, y));
            mark.path("body", Path::centred(board, board, 6.0));
            let Some((position, winner)) = self.ended[..self.cursor].get(game) else { continue };
            let Look::Grid(grid) = position.look() else { continue };
            mark.class = "state".into();
            small_board(mark, &grid, None, board);
            let hue = winner.hue();
            let label = drawing.mark(
                format!("winner {game}"),
                format!("heading judged {hue}"),
                (x, y + board / 2.0 + 9.0),
            );
            label.text(
                "small",
                (0.0, 0.0),
                measure::fit(&self.name_of(*winner), SMALL, slot - 2.0),
            );
        }
        drawing
    }
}

impl Run for Contest {
    fn lane(&self, stage: Stage) -> Lane {
        let line = |(number, (_, winner)): (usize, &(_, Winner))| {
            (0, say!(self.words, "scene-detail", label = number, detail = self.name_of(*winner)))
        };
        let outline = (1..).zip(&self.ended[..self.cursor]).map(line).collect();
        Lane { outline, ..Lane::new("mcts", self.draw(stage.size), self.caption()) }
    }

    fn facts(&self) -> Facts {
        let counts =
            [("minimax", Winner::Minimax), ("mcts", Winner::Mcts), ("drawn", Winner::Nobody)];
        let mut facts = Facts::new();
        facts.extend(counts.map(|(name, winner)| (name.into(), self.count(winner).to_string())));
        facts.insert("caption".into(), plain(&self.caption()));
        facts
    }

    fn last_step(&self) -> u64 {
        self.ended.len() as u64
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

impl Work for Contest {
    fn work(&mut self) {
        if self.ended.len() >= self.games {
            return;
        }
        let is_turn_of_minimax = self.position.turn() == Turn::Player(self.side_of_minimax());
        let (contender, done) = self.thinking.get_or_insert_with(|| {
            if is_turn_of_minimax {
                (Box::new(Deepening::new(&self.position)), 0)
            } else {
                (Box::new(Sampling::new(&self.position, self.random.below(u32::MAX))), 0)
            }
        });
        *done = self.work.min(*done + WORK_PER_SLICE);
        contender.work_until(*done);
        let Some(action) = contender.choice().filter(|_| *done == self.work) else { return };
        (self.position, self.thinking) = (self.position.after(action), None);
        if self.position.turn() == Turn::Over {
            let winner = match self.position.reward(self.side_of_minimax()) {
                ..0.25 => Winner::Mcts,
                ..0.75 => Winner::Nobody,
                _ => Winner::Minimax,
            };
            let next = opening(self.seed, self.ended.len() + 1);
            self.ended.push((std::mem::replace(&mut self.position, next), winner));
        }
    }

    fn busy(&self) -> Option<Busy> {
        (self.ended.len() < self.games).then(|| Busy {
            label: say!(
                self.words,
                "contest-position",
                number = self.ended.len() + 1,
                last = self.games
            ),
            share: Some(self.ended.len() as f64 / self.games as f64),
        })
    }

    fn stop(&mut self) -> Stopped {
        self.games = self.ended.len();
        vec![("stopped.games", self.games as u64)]
    }
}

impl Pace for Contest {
    fn position(&self) -> Option<String> {
        Some(say!(self.words, "contest-position", number = self.cursor, last = self.games))
    }

    fn pause(&self) -> u32 {
        300
    }
}
