//! A quiz as it is written. Version 2 adds the questions that ask for an `order` or a `number`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Answer, Key, NumberKey, OrderKey, Question, Quiz};

/// Questions that are asked one at a time.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct QuizFile {
    /// The address of this format's JSON Schema, for an editor.
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// The format's version. A question that asks for an `order` or a `number` needs 2.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = super::LATEST_VERSION)))]
    version: u32,
    /// Progress is saved under this name.
    id: String,
    #[cfg_attr(feature = "schema", schemars(length(min = 1)))]
    questions: Vec<QuestionEntry>,
}

/// A question has exactly one of `options`, `order` and `number`.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct QuestionEntry {
    /// Its answer is saved under this name.
    id: String,
    /// Plain text, with backticks for code.
    ask: String,
    /// Shown as a block.
    code: Option<String>,
    /// A spec to show with the question.
    figure: Option<String>,
    /// A spec that the feedback opens and the claims are about, such as `scenario=shop.json&step=end`.
    run: Option<String>,
    /// Exactly one is right. They are shuffled.
    #[cfg_attr(feature = "schema", schemars(length(min = 2)))]
    options: Option<Vec<Answer>>,
    order: Option<OrderKey>,
    number: Option<NumberKey>,
}

impl TryFrom<QuizFile> for Quiz {
    type Error = String;

    fn try_from(file: QuizFile) -> Result<Self, String> {
        let (mut questions, mut keys) = (Vec::new(), BTreeMap::new());
        for QuestionEntry { id, ask, code, figure, run, options, order, number } in file.questions {
            let (options, key) = match (options, order, number) {
                (Some(options), None, None) => (options, None),
                (None, Some(order), None) => (Vec::new(), Some(Key::Order(order))),
                (None, None, Some(number)) => (Vec::new(), Some(Key::Number(number))),
                _ => return Err(format!("“{id}” needs one of `options`, `order` and `number`")),
            };
            match &key {
                Some(_) if file.version == 1 => return Err(format!("“{id}” needs `version` 2")),
                Some(Key::Number(number)) if number.within < 0.0 => {
                    return Err(format!("“{id}” has a negative `within`"));
                }
                _ => {}
            }
            let options = key.as_ref().map_or(options, Key::verdicts);
            keys.extend(key.map(|key| (id.clone(), key)));
            questions.push(Question { id, ask, code, figure, run, options });
        }
        Ok(Self { id: file.id, questions, keys })
    }
}
