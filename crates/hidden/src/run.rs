//! The reader plays Find the Queen against a searcher, and can rewind to see what it thought.
//!
//! The reader moves first. The spec's moves end where it is the rival's turn, and the rival's own are
//! written into it with the reader's next, so the timeline is the thinking behind its latest turn.

mod captions;
mod cards;
mod table;
mod thoughts;
mod view;

use std::rc::Rc;

use planscope_draw::Button;
use planscope_figure::{
    Abilities, Busy, Control, Facts, Kind, Lane, OwnControls, Pace, Run, Setup, Stage, Stopped,
    Widget, Work,
};
use planscope_games::{BadMove, read_moves};
use planscope_mcts::{Action, Game, Player, Turn};
use planscope_mcts_report::moves_patch;
use planscope_spec::Error;
use planscope_words::{Words, plain, rounded, say};

use crate::{
    deliberation::{Deliberation, ITERATIONS_PER_STRETCH, Method, STRETCHES, Thoughts},
    queen::{COIN, GAMBLE, Queen, card_of},
};

const READER: Player = Player(0);
const RIVAL: Player = Player(1);
const METHODS: [(&str, Method); 3] = [
    ("peeks", Method::Peeking),
    ("averages", Method::Averaging),
    ("information-set", Method::InformationSet),
];

/// Find the Queen, against one of three searchers.
pub const QUEEN: Kind = Kind { name: "queen", build };

/// A game, with the moves that have led to it.
#[derive(Clone)]
struct Played {
    game: Queen,
    moves: Vec<Action>,
}

struct QueenRun {
    words: Rc<Words>,
    method: Method,
    seed: u32,
    deal: u32,
    /// The game after the spec's moves.
    given: Played,
    /// The same game, after the moves that the rival has since decided on.
    answered: Played,
    /// The decisions of the rival's turn. The first is on the timeline.
    decisions: Vec<Deliberation>,
    shows_thoughts: bool,
    /// What the moves of the first decision are really worth, if that is to be shown.
    exact: Vec<(Action, f64)>,
    cursor: usize,
}

fn build(setup: &mut Setup) -> Result<Box<dyn Run>, Error> {
    let settings = &mut *setup.settings;
    let deal = settings.whole("deal", 1, 0..=u32::MAX)?;
    let moves = read_moves(&settings.text("moves", "")).map_err(Error::BadMove)?;
    let game = (1..).zip(&moves).try_fold(Queen::dealt(deal), |game, (index, &action)| {
        game.after(action).ok_or(Error::BadMove(match game.turn() {
            Turn::Over => BadMove::AfterTheEnd { index },
            _ => BadMove::Illegal { index, number: action.0 + 1 },
        }))
    })?;
    let given = Played { game, moves };
    Ok(Box::new(QueenRun {
        words: Rc::clone(setup.words),
        method: settings.choice("rival", &METHODS)?,
        seed: settings.whole("seed", 1, 0..=u32::MAX)?,
        deal,
        answered: given.clone(),
        given,
        decisions: Vec::new(),
        shows_thoughts: settings.switch("thoughts", true)?,
        exact: if settings.switch("exact", false)? { game.exact_values() } else { Vec::new() },
        cursor: 0,
    }))
}

/// The name of a move in the run's facts.
fn name_of(action: Action) -> String {
    match card_of(action) {
        Some(card) => format!("card{}", card + 1),
        None => if action == COIN { "coin" } else { "gamble" }.into(),
    }
}

fn command_to_play(moves: &[Action]) -> String {
    format!("{}&step=end", moves_patch(moves))
}

impl QueenRun {
    fn is_thinking(&self) -> bool {
        self.answered.game.turn() == Turn::Player(RIVAL)
    }

    /// Whether the rival's turn, if it had one, is over at the cursor.
    fn is_at_end(&self) -> bool {
        !self.is_thinking() && self.cursor as u64 == self.last_step()
    }

    /// The game at the cursor.
    fn shown(&self) -> &Played {
        if self.is_at_end() { &self.answered } else { &self.given }
    }

    /// `None` if the rival has had nothing to think about.
    fn thoughts(&self) -> Option<&Thoughts> {
        self.decisions.first()?.thoughts().get(self.cursor.min(STRETCHES))
    }

    /// The command for one of the reader's moves.
    fn command_for(&self, action: Action) -> String {
        command_to_play(&[&self.answered.moves[..], &[action]].concat())
    }

    /// The command that starts a new game, with the next deal.
    fn command_to_start_again(&self) -> String {
        format!("deal={}&{}", self.deal.wrapping_add(1), command_to_play(&[]))
    }

    fn move_name(&self, action: Action) -> String {
        match card_of(action) {
            Some(card) => say!(self.words, "queen-card", number = u32::from(card) + 1),
            None if action == GAMBLE => say!(self.words, "queen-gamble"),
            None => say!(self.words, "queen-coin"),
        }
    }
}

impl Run for QueenRun {
    fn lane(&self, stage: Stage) -> Lane {
        Lane { accent: "mcts", caption: captions::caption(self), ..view::draw(self, stage) }
    }

    fn facts(&self) -> Facts {
        let (mut facts, game) = (Facts::new(), self.shown().game);
        let percent = |reward: f64| rounded(100.0 * reward, 0);
        if let Some(thoughts) = self.thoughts() {
            facts.extend(thoughts.choice.map(|action| ("action".into(), name_of(action))));
            for &(action, reward) in &thoughts.expected {
                facts.insert(format!("expects.{}", name_of(action)), percent(reward));
            }
        }
        for &(action, reward) in &self.exact {
            facts.insert(format!("exact.{}", name_of(action)), percent(reward));
        }
        for (name, player) in [("reader", READER), ("rival", RIVAL)] {
            facts.insert(format!("coins.{name}"), game.coins_of(player).to_string());
        }
        facts.insert("caption".into(), plain(&captions::caption(self)));
        facts
    }

    /// There is a step for each stretch of the first decision, and a last one in which the rival
    /// plays its turn.
    fn last_step(&self) -> u64 {
        let stretches = self.decisions.first().map(|first| first.thoughts().len() - 1);
        stretches.map_or(0, |stretches| stretches + usize::from(!self.is_thinking())) as u64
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

impl Work for QueenRun {
    fn work(&mut self) {
        if !self.is_thinking() {
            return;
        }
        let Played { game, moves } = &mut self.answered;
        if self.decisions.last().is_none_or(Deliberation::is_finished) {
            // Each decision has a seed of its own, or the rival would guess alike in every row.
            let seed =
                self.seed.wrapping_add(self.deal << 8).wrapping_add((moves.len() as u32) << 24);
            self.decisions.push(Deliberation::new(game, self.method, seed));
        }
        let Some(decision) = self.decisions.last_mut() else { return };
        decision.think();
        if !decision.is_finished() {
            return;
        }
        for action in decision.plan() {
            *game = game.after(action).unwrap_or(*game);
            moves.push(action);
        }
    }

    fn busy(&self) -> Option<Busy> {
        self.is_thinking().then(|| Busy { label: say!(self.words, "queen-thinking"), share: None })
    }

    /// The rival's turn takes only a moment, so stopping simply finishes it.
    fn stop(&mut self) -> Stopped {
        while self.is_thinking() {
            self.work();
        }
        Vec::new()
    }
}

impl OwnControls for QueenRun {
    fn control(&self, key: &str, _: Stage) -> Option<Vec<Control>> {
        let button = Button::new(say!(self.words, "new-game"), self.command_to_start_again());
        (key == "new-game")
            .then(|| vec![Control { label: String::new(), widget: Widget::Buttons(vec![button]) }])
    }
}

impl Pace for QueenRun {
    fn position(&self) -> Option<String> {
        let games = self.cursor.min(STRETCHES) as u32 * ITERATIONS_PER_STRETCH;
        Some(say!(self.words, "game-count", games = games))
    }

    fn pause(&self) -> u32 {
        if self.cursor == STRETCHES { 2200 } else { 400 }
    }
}
