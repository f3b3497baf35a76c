//! Reads a game, a position in it and the settings of a search.

use std::rc::Rc;

use planscope_games::{Arm, Fault, Fighter, GameName, Position, play, read_moves, write_moves};
use planscope_mcts::{Action, FinalRule, Rollout};
use planscope_spec::{Error, Settings, list, patch};
use planscope_words::{Key, key};

pub(super) const FINAL_RULES: [(&str, FinalRule); 2] =
    [("most-visits", FinalRule::MostVisits), ("best-mean", FinalRule::BestMean)];
pub(super) const ROLLOUTS: [(&str, Rollout); 2] =
    [("uniform", Rollout::Uniform), ("heuristic", Rollout::Heuristic)];

/// The most iterations that a figure's search may be given.
pub const MAX_ITERATIONS: u32 = 5_000_000;

pub(super) const FAULTS: [(&str, Option<Fault>); 8] = [
    ("none", None),
    ("one-perspective", Some(Fault::OnePerspective)),
    ("biased-evaluation", Some(Fault::BiasedEvaluation)),
    ("no-dice", Some(Fault::NoDice)),
    ("even-odds", Some(Fault::EvenOdds)),
    ("mixed-scales", Some(Fault::MixedScales)),
    ("huge-scale", Some(Fault::HugeScale)),
    ("missing-rule", Some(Fault::MissingRule)),
];

/// Which rules a position follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhichGame {
    TicTacToe,
    ConnectFour,
    Skirmish,
    Bandit,
    /// An author's own.
    Own,
}

const GAMES: [(&str, WhichGame); 4] = [
    ("tic-tac-toe", WhichGame::TicTacToe),
    ("connect-four", WhichGame::ConnectFour),
    ("skirmish", WhichGame::Skirmish),
    ("bandit", WhichGame::Bandit),
];

/// The name that a value has in a table of options.
pub(crate) fn name_in<T: PartialEq>(options: &[(&'static str, T)], value: &T) -> &'static str {
    options.iter().find(|(_, option)| option == value).map_or("", |(name, _)| name)
}

impl WhichGame {
    /// Its name as a value of the setting `game`.
    pub fn name(self) -> &'static str {
        name_in(&GAMES, &self)
    }

    /// The message that names it.
    pub fn title(self) -> Key {
        match self {
            Self::TicTacToe => key!("option-game-tic-tac-toe"),
            Self::ConnectFour => key!("option-game-connect-four"),
            Self::Skirmish => key!("option-game-skirmish"),
            Self::Bandit => key!("option-game-bandit"),
            Self::Own => key!("option-game-own"),
        }
    }

    /// Whether it is small enough to search exhaustively while a reader waits.
    pub fn is_solvable(self) -> bool {
        matches!(self, Self::TicTacToe | Self::Skirmish | Self::Bandit)
    }
}

/// A position, and how the game came to it.
#[derive(Clone)]
pub struct Situation {
    pub game: WhichGame,
    pub start: Rc<dyn Position>,
    pub moves: Vec<Action>,
    pub position: Rc<dyn Position>,
    pub fault: Option<Fault>,
}

impl Situation {
    /// `own` is an author's game, which stands in for the built-in ones.
    pub fn read(settings: &mut Settings, own: Option<&Rc<dyn Position>>) -> Result<Self, Error> {
        let game = settings.choice("game", &GAMES)?;
        let start = match (own, game) {
            (Some(own), _) => Rc::clone(own),
            (_, WhichGame::TicTacToe) => GameName::TicTacToe.start(),
            (_, WhichGame::ConnectFour) => GameName::ConnectFour.start(),
            (_, WhichGame::Skirmish) => {
                GameName::Skirmish([fighter(settings, "")?, fighter(settings, "foe-")?]).start()
            }
            (_, WhichGame::Bandit | WhichGame::Own) => {
                GameName::Bandit { arms: arms(settings)?, fixed: settings.switch("fixed", false)? }
                    .start()
            }
        };
        let (moves, position) = read_game(settings, &start)?;
        Ok(Self {
            game: if own.is_some() { WhichGame::Own } else { game },
            position,
            fault: settings.choice("fault", &FAULTS)?,
            start,
            moves,
        })
    }

    /// A position as the search's simulator sees it, which is with the situation's fault if it has
    /// one.
    pub fn simulated(&self, position: &Rc<dyn Position>) -> Rc<dyn Position> {
        self.fault.map_or_else(|| Rc::clone(position), |fault| position.with_fault(fault))
    }

    /// Plays a move, which must be legal.
    pub fn make(&mut self, action: Action) {
        self.position = self.position.after(action);
        self.moves.push(action);
    }

    /// The position before each move, and the last one.
    pub fn history(&self) -> Vec<Rc<dyn Position>> {
        self.moves.iter().fold(vec![Rc::clone(&self.start)], |mut positions, &action| {
            positions.push(positions[positions.len() - 1].after(action));
            positions
        })
    }
}

/// The setting `moves`, and the position that they lead to from `start`.
pub fn read_game(
    settings: &mut Settings,
    start: &Rc<dyn Position>,
) -> Result<(Vec<Action>, Rc<dyn Position>), Error> {
    let moves = read_moves(&settings.text("moves", "")).map_err(Error::BadMove)?;
    let position = play(start, &moves).map_err(Error::BadMove)?;
    Ok((moves, position))
}

/// The patch that makes these the moves so far.
pub fn moves_patch(moves: &[Action]) -> String {
    // No moves are written as a comma, since an empty value would bring back the scenario's own.
    patch("moves", &if moves.is_empty() { ",".into() } else { write_moves(moves) })
}

fn fighter(settings: &mut Settings, side: &str) -> Result<Fighter, Error> {
    let full = Fighter::FULL_HEALTH.into();
    Ok(Fighter {
        health: settings.whole(&format!("{side}health"), full, 1..=full)? as u8,
        potions: settings.whole(&format!("{side}potions"), 1, 0..=3)? as u8,
        guarding: settings.switch(&format!("{side}guarding"), false)?,
    })
}

fn arms(settings: &mut Settings) -> Result<Vec<Arm>, Error> {
    let text = settings.text("arms", "Attack:0.62, Defend:0.48, Heal:0.55");
    let arm = |item: &str| {
        let (name, rate) = item.rsplit_once(':')?;
        let win_rate = rate.trim().parse().ok().filter(|rate| (0.0..=1.0).contains(rate))?;
        Some(Arm { name: name.trim().into(), win_rate })
    };
    let arms: Option<Vec<Arm>> = list(&text).into_iter().map(arm).collect();
    arms.filter(|arms| (1..=9).contains(&arms.len())).ok_or(Error::BadArms(text.clone()))
}

/// The settings of a figure's search of a built-in game.
pub fn read_settings(settings: &mut Settings) -> Result<planscope_mcts::Settings, Error> {
    read_settings_with(settings, &planscope_mcts::Settings::default(), MAX_ITERATIONS)
}

/// The settings of a search of any game. `default` supplies the usual iterations, seed,
/// exploration, rollout, rollout limit and solver. Its other fields are not used.
pub fn read_settings_with(
    settings: &mut Settings,
    default: &planscope_mcts::Settings,
    max_iterations: u32,
) -> Result<planscope_mcts::Settings, Error> {
    // By default a bandit has no chance nodes. Its dice are thrown in the rollout, so that its tree
    // holds just the moves.
    let has_depth = settings.given("game").is_none_or(|game| !game.eq_ignore_ascii_case("bandit"));
    Ok(planscope_mcts::Settings {
        iterations: settings.whole("iterations", default.iterations, 0..=max_iterations)?,
        seed: settings.whole("seed", default.seed, 0..=u32::MAX)?,
        exploration: settings.decimal("exploration", default.exploration, 0.0..=1e6)?,
        final_rule: settings.choice("final-rule", &FINAL_RULES)?,
        rollout: settings.choice_or("rollout", &ROLLOUTS, default.rollout)?,
        rollout_limit: settings.whole("rollout-limit", default.rollout_limit, 0..=100_000)?,
        chance_nodes: settings.switch("chance-nodes", has_depth)?,
        solver: settings.switch("solver", default.solver)?,
        search_only_move: settings.switch("search-only-move", false)?,
        even_visits: settings.whole("even-visits", 0, 0..=MAX_ITERATIONS)?,
        max_memory: planscope_spec::PAGE_MEMORY,
    })
}
