//! Values and errors on their way to and from JavaScript.

use std::collections::BTreeMap;

use js_sys::Reflect;
use planscope_spec::{Error, Settings};
use planscope_words::Words;
use serde::Serialize;
use wasm_bindgen::prelude::*;

thread_local!(pub static WORDS: Words = Words::new("en", crate::MESSAGES).expect("valid messages"));

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true))?)
}

pub fn settings(options: JsValue) -> Result<Settings, JsValue> {
    Ok(Settings::new(&[&serde_wasm_bindgen::from_value::<BTreeMap<String, String>>(options)?]))
}

/// Makes a JavaScript `Error`. For a wrong domain, it also has the place of the first mistake.
pub fn exception(error: &Error) -> JsValue {
    let exception = named_exception(&WORDS.with(|words| error.describe(words)));
    if let Error::BadDomain { mistakes, .. } = error
        && let Some(first) = mistakes.first()
    {
        let text = if first.in_problem { "problem" } else { "domain" };
        for (name, value) in [
            ("line", first.at.line.into()),
            ("column", first.at.column.into()),
            ("text", text.into()),
        ] {
            _ = Reflect::set(&exception, &name.into(), &value);
        }
    }
    exception
}

/// An `Error` named `PlanscopeError`.
pub fn named_exception(message: &str) -> JsValue {
    let exception = js_sys::Error::new(message);
    exception.set_name("PlanscopeError");
    exception.into()
}
