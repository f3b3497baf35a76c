//! `planscope test`, for `web/command/planscope.js` to wrap.

use anyhow::anyhow;
use js_sys::{Error, Function};
use planscope_checks::USUAL_SITE;
use wasm_bindgen::prelude::*;

/// What to print on standard output and standard error, and how to exit.
#[wasm_bindgen(getter_with_clone)]
pub struct Outcome {
    pub results: String,
    pub errors: String,
    pub code: u8,
}

/// `read` returns the text of a file, or throws.
#[wasm_bindgen]
#[expect(clippy::needless_pass_by_value, reason = "JavaScript cannot lend its values")]
pub fn test(files: Vec<String>, site: Option<String>, read: Function) -> Outcome {
    let text_of = move |path: &str| match read.call1(&JsValue::NULL, &path.into()) {
        Ok(text) => Ok(text.as_string().unwrap_or_default()),
        Err(thrown) => Err(anyhow!(String::from(thrown.unchecked_into::<Error>().message()))),
    };
    let report = planscope_checks::test(&files, site.as_deref().unwrap_or(USUAL_SITE), text_of);
    Outcome { code: report.exit_code(), results: report.results, errors: report.errors }
}

fn main() {}
