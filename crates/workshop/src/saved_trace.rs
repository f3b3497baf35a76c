//! Trace JSON that a reader has opened.

use planscope_spec::{Error, Spec, TRACE_VERSION, Trace, read_versioned};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A trace from a file. The figure is run again from its spec, and the saved events are only
/// compared with the result.
pub struct SavedTrace {
    pub spec: Spec,
    runs: Value,
}

impl SavedTrace {
    /// `file` names the text in an error.
    pub fn read(file: &str, text: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Fields {
            #[serde(rename = "version")]
            _version: u32,
            spec: String,
            runs: Value,
        }
        let Fields { spec, runs, .. } = read_versioned(file, text, TRACE_VERSION)?;
        Ok(Self { spec: Spec::read(&spec)?, runs })
    }

    /// Whether a fresh run has all that was saved, apart from the sentences.
    pub fn agrees_with(&self, fresh: &Trace<impl Serialize>) -> bool {
        serde_json::to_value(&fresh.runs).is_ok_and(|runs| is_within(&self.runs, &runs))
    }
}

/// Whether `fresh` has everything that `saved` has. They need not be equal: a later release may add
/// fields, and a tool that rewrites JSON may change a number's last digit.
fn is_within(saved: &Value, fresh: &Value) -> bool {
    let is_sentence = |key: &str| ["caption", "summary", "diagnosis"].contains(&key);
    match (saved, fresh) {
        (Value::Object(saved), Value::Object(_)) => {
            saved.iter().all(|(key, value)| is_sentence(key) || is_within(value, &fresh[key]))
        }
        (Value::Array(saved), Value::Array(fresh)) => {
            saved.len() == fresh.len() && saved.iter().zip(fresh).all(|(a, b)| is_within(a, b))
        }
        _ => saved
            .as_f64()
            .zip(fresh.as_f64())
            .map_or(saved == fresh, |(a, b)| (a - b).abs() <= 1e-12 * a.abs()),
    }
}
