//! Figures that search an author's own game.

use planscope_ui::{Host, Mounted};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = mountGame)]
pub fn mount_game(
    host: &Host,
    query: &str,
    source: Option<String>,
    problem: Option<String>,
    game: &JsValue,
    playing: bool,
) -> Result<Mounted, JsError> {
    planscope_ui::mount_game(host, query, source, problem, game, playing)
}
