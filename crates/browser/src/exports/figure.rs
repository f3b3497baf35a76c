//! Figures.

use planscope_ui::{Host, Mounted};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = mountFigure)]
pub fn mount_figure(
    host: &Host,
    query: &str,
    source: Option<String>,
    problem: Option<String>,
    playing: bool,
) -> Result<Mounted, JsError> {
    planscope_ui::mount_figure(host, query, source, problem, playing)
}
