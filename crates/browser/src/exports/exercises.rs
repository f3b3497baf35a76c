//! The views in which a reader works on a domain.

use planscope_ui::{Editor, Host, Mounted};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = mountPractice)]
pub fn mount_practice(host: &Host, files: &str) -> Result<Mounted, JsError> {
    planscope_ui::mount_practice(host, files)
}

#[wasm_bindgen(js_name = mountChallenge)]
pub fn mount_challenge(host: &Host, path: String) -> Result<Mounted, JsError> {
    planscope_ui::mount_challenge(host, path)
}

#[wasm_bindgen(js_name = mountPlayground)]
pub fn mount_playground(host: &Host, editor: Editor) -> Result<Mounted, JsError> {
    planscope_ui::mount_playground(host, editor)
}
