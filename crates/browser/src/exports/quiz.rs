//! Quizzes that are read from a file.

use planscope_ui::{Host, Mounted};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = mountQuiz)]
pub fn mount_quiz(
    host: &Host,
    file: &str,
    text: &str,
    is_authors: bool,
) -> Result<Option<Mounted>, JsError> {
    planscope_ui::mount_quiz(host, file, text, is_authors)
}
