//! A game written in JavaScript, as a [`Game`](planscope_mcts::Game). `docs/api.md` describes the object
//! that it wraps.
//!
//! States are never changed, so cloning one is free. An exception must not unwind through the
//! search, so it is stored for [`Rules::failure`] to return, and the game counts as over.

mod game;
mod numbering;
mod rules;

use std::rc::Rc;

pub use planscope_games::Position;
pub use rules::Rules;
use wasm_bindgen::JsValue;

impl Rules {
    /// The rules, and the game's starting position.
    pub fn read(object: &JsValue) -> Result<(Rc<Self>, Rc<dyn Position>), JsValue> {
        let (rules, start) = Self::with_start(object)?;
        let rules = Rc::new(rules);
        Ok((Rc::clone(&rules), planscope_games::position(game::JsGame::new(rules, start))))
    }
}
