//! Why a figure or quiz cannot be shown.

use std::ops::RangeInclusive;

use planscope_mistakes::{BadMove, Diagnostic, Position, TwoFiles};
use planscope_words::{Words, key, say};

use crate::mistakes::describe_mistake;

/// A mistake in a domain, with its line and column.
#[derive(Clone, Debug, PartialEq)]
pub struct Located {
    /// Whether it is in the second of two texts, which was given as the problem.
    pub in_problem: bool,
    pub at: Position,
    pub found: Diagnostic,
}

/// Why a figure or a quiz cannot be shown. [`Error::describe`] puts it into words.
#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// The caller has to fetch this file, and ask again.
    Missing(String),
    NoScenario,
    BadScenarioName(String),
    BadJson {
        file: String,
        reason: String,
    },
    NoDomain,
    /// `file` is `None` for a domain that came as text.
    BadDomain {
        file: Option<String>,
        mistakes: Vec<Located>,
    },
    /// A condition or effect in a scenario or a link.
    BadSnippet {
        text: String,
        mistake: Diagnostic,
    },
    UnknownSetting {
        key: String,
        known: Vec<String>,
    },
    NotAmong {
        key: String,
        value: String,
        known: Vec<String>,
    },
    OutOfRange {
        key: String,
        value: String,
        range: RangeInclusive<f64>,
        whole: bool,
    },
    NotANumber {
        key: String,
        value: String,
    },
    BadMove(BadMove),
    BadArms(String),
    BadState(String),
    BadStep(String),
    BadInput(String),
    FutureVersion(String),
    BrokenLink,
    LinkTooLong,
    Quiz {
        question: String,
        flaw: QuizFlaw,
    },
}

/// What is wrong with a quiz, or with one of its questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuizFlaw {
    NoQuestions,
    RepeatedId,
    TooFewOptions,
    NotOneRight,
    BadSpec,
}

impl Error {
    /// A value that is none of those that its key may have.
    pub fn not_among(key: &str, value: &str, known: &[&str]) -> Self {
        Self::NotAmong {
            key: key.into(),
            value: value.into(),
            known: known.iter().map(|&name| name.into()).collect(),
        }
    }

    /// Locates the mistakes in `source`, which is the text that they were found in.
    pub fn bad_domain(file: Option<&str>, source: &str, mistakes: Vec<Diagnostic>) -> Self {
        let located = |found: Diagnostic| Located {
            in_problem: false,
            at: found.span.position(source),
            found,
        };
        Self::BadDomain {
            file: file.map(Into::into),
            mistakes: mistakes.into_iter().map(located).collect(),
        }
    }

    /// As [`Self::bad_domain`], for a source that was joined from two files.
    pub fn bad_pair(pair: &impl TwoFiles, mistakes: Vec<Diagnostic>) -> Self {
        let located = |found: Diagnostic| {
            let (index, text, span) = pair.locate(found.span);
            Located { in_problem: index == 1, at: span.position(text), found }
        };
        Self::BadDomain { file: None, mistakes: mistakes.into_iter().map(located).collect() }
    }

    /// A file that is not the JSON that it should be.
    pub fn bad_json(file: &str, error: &serde_json::Error) -> Self {
        Self::BadJson { file: file.into(), reason: error.to_string() }
    }

    /// One line for each thing that is wrong.
    pub fn describe(&self, words: &Words) -> String {
        let some_of = |names: &[String]| {
            let more = if names.len() > 24 { ", …" } else { "" };
            names[..names.len().min(24)].join(", ") + more
        };
        match self {
            Self::Missing(file) => say!(words, "error-missing", file = file),
            Self::NoScenario => say!(words, "error-no-scenario"),
            Self::BadScenarioName(name) => say!(words, "error-scenario-name", name = name),
            Self::BadJson { file, reason } => {
                say!(words, "error-json", file = file, reason = reason)
            }
            Self::NoDomain => say!(words, "error-no-domain"),
            Self::BadDomain { file, mistakes } => {
                let line = |Located { in_problem, at, found }: &Located| {
                    let own = if *in_problem {
                        key!("error-own-problem")
                    } else {
                        key!("error-own-domain")
                    };
                    let file = file.clone().unwrap_or_else(|| say!(words, own));
                    let message = describe_mistake(&found.mistake, words);
                    say!(
                        words,
                        "error-at",
                        file = &file,
                        line = at.line,
                        column = at.column,
                        message = message
                    )
                };
                mistakes.iter().map(line).collect::<Vec<_>>().join("\n")
            }
            Self::BadSnippet { text, mistake } => {
                say!(
                    words,
                    "error-snippet",
                    text = text,
                    message = describe_mistake(&mistake.mistake, words)
                )
            }
            Self::UnknownSetting { key, known } => {
                say!(words, "error-setting", key = key, known = some_of(known))
            }
            Self::NotAmong { key, value, known } => {
                say!(words, "error-not-among", key = key, value = value, known = some_of(known))
            }
            Self::OutOfRange { key, value, range, whole } => {
                let (least, most) = (range.start().to_string(), range.end().to_string());
                say!(
                    words,
                    "error-range",
                    key = key,
                    value = value,
                    least = least,
                    most = most,
                    whole = *whole
                )
            }
            Self::NotANumber { key, value } => {
                say!(words, "error-number", key = key, value = value)
            }
            Self::BadMove(BadMove::NotANumber(text)) => say!(words, "error-move-text", text = text),
            Self::BadMove(BadMove::Illegal { index, number }) => {
                say!(words, "error-move-illegal", index = *index, number = *number)
            }
            Self::BadMove(BadMove::AfterTheEnd { index }) => {
                say!(words, "error-move-late", index = *index)
            }
            Self::BadArms(value) => say!(words, "error-arms", value = value),
            Self::BadState(value) => say!(words, "error-state", value = value),
            Self::BadStep(value) => say!(words, "error-step", value = value),
            Self::BadInput(value) => say!(words, "error-input", value = value),
            Self::FutureVersion(version) => say!(words, "error-version", version = version),
            Self::BrokenLink => say!(words, "error-link"),
            Self::LinkTooLong => say!(words, "error-link-long"),
            Self::Quiz { question, flaw } => {
                let message = match flaw {
                    QuizFlaw::NoQuestions => key!("flaw-no-questions"),
                    QuizFlaw::RepeatedId => key!("flaw-repeated-id"),
                    QuizFlaw::TooFewOptions => key!("flaw-few-options"),
                    QuizFlaw::NotOneRight => key!("flaw-not-one-right"),
                    QuizFlaw::BadSpec => key!("flaw-spec"),
                };
                say!(words, message, question = question)
            }
        }
    }
}
