//! The setting `preset`.

use std::rc::Rc;

use planscope_games::{Position, play, strongest_connect_four};
use planscope_spec::{Error, Settings};

use crate::options::{FAULTS, Situation, WhichGame, name_in};

/// A specially built search for one game, which the setting `preset` can ask for. A program has to
/// list the presets that it offers, so that other programs need not carry their code.
pub struct Preset {
    pub name: &'static str,
    game: WhichGame,
    start: fn() -> Rc<dyn Position>,
}

/// The best play of Connect Four that Planscope has.
pub const STRONGEST: Preset =
    Preset { name: STRONGEST_NAME, game: WhichGame::ConnectFour, start: strongest_connect_four };
const STRONGEST_NAME: &str = "strongest";

/// The name of the preset that the settings ask for, if any.
pub fn read_preset(settings: &mut Settings) -> Result<Option<&'static str>, Error> {
    settings.choice("preset", &[("none", None), (STRONGEST_NAME, Some(STRONGEST_NAME))])
}

impl Preset {
    /// The settings that its searches have unless others are asked for. Fails if the situation is of
    /// another game, or if its simulator has a fault, as a preset brings its own simulator.
    pub fn usual_settings(&self, situation: &Situation) -> Result<planscope_mcts::Settings, Error> {
        let refusal = |key: &str, value: &str, allowed: &str| {
            Err(Error::not_among(&format!("{key} (preset={})", self.name), value, &[allowed]))
        };
        if situation.game != self.game {
            return refusal("game", situation.game.name(), self.game.name());
        }
        if situation.fault.is_some() {
            return refusal("fault", name_in(&FAULTS, &situation.fault), "none");
        }
        Ok((self.start)().usual_settings())
    }

    /// Changes the situation so that its position, and every later one, is searched by this preset.
    /// [`Preset::usual_settings`] must have accepted the situation.
    pub fn apply_to(&self, situation: &mut Situation) -> Result<(), Error> {
        situation.start = (self.start)();
        situation.position = play(&situation.start, &situation.moves).map_err(Error::BadMove)?;
        Ok(())
    }
}
