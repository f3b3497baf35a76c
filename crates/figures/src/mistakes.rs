//! Puts a reader's diagnostics into words.

use planscope_formats::{Expected, MAX_NESTING, MAX_SOURCE, Mistake, NameKind};
use planscope_htn::NumberError;

use crate::{Words, say};

pub fn describe_mistake(mistake: &Mistake, words: &Words) -> String {
    match mistake {
        Mistake::TooLong => say!(words, "mistake-too-long", megabytes = MAX_SOURCE >> 20),
        Mistake::TooDeep => say!(words, "mistake-too-deep", limit = MAX_NESTING),
        Mistake::TooManyOrderings(limit) => say!(words, "mistake-orderings", limit = *limit),
        Mistake::Undecodable => say!(words, "mistake-encoding"),
        Mistake::StrayCharacter(letter) => {
            let (shown, code) =
                (letter.escape_debug().to_string(), format!("U+{:04X}", u32::from(*letter)));
            say!(words, "mistake-character", character = shown, code = code)
        }
        Mistake::Misspelt { found, instead } => {
            say!(words, "mistake-misspelt", found = *found, instead = *instead)
        }
        Mistake::DecimalComma => say!(words, "mistake-decimal-comma"),
        Mistake::BadNumber(NumberError::Malformed) => say!(words, "mistake-number"),
        Mistake::BadNumber(NumberError::TooPrecise) => say!(words, "mistake-number-precise"),
        Mistake::BadNumber(NumberError::TooLarge) => say!(words, "mistake-number-large"),
        Mistake::Unexpected { expected, found: Some(found) } => {
            say!(
                words,
                "mistake-unexpected",
                expected = describe_expected(*expected, words),
                found = found
            )
        }
        Mistake::Unexpected { expected, found: None } => {
            say!(words, "mistake-ended", expected = describe_expected(*expected, words))
        }
        Mistake::Unclosed(symbol) => say!(words, "mistake-unclosed", symbol = *symbol),
        Mistake::ChainedComparison => say!(words, "mistake-chained"),
        Mistake::Unknown { kind, name, suggestion } => {
            let kind = match kind {
                NameKind::Type => "type",
                NameKind::Value => "value",
                NameKind::Task => "task",
            };
            let unknown = say!(words, "mistake-unknown", kind = kind, name = name);
            match suggestion {
                Some(other) => say!(words, "mistake-suggestion", mistake = unknown, name = other),
                None => unknown,
            }
        }
        Mistake::Duplicate(name) => say!(words, "mistake-duplicate", name = name),
        Mistake::WrongType { expected, found } => {
            say!(words, "mistake-type", expected = expected, found = found)
        }
        Mistake::WrongArity { name, expected, found } => {
            say!(words, "mistake-arity", name = name, expected = *expected, found = *found)
        }
        Mistake::Undeclared(name) => say!(words, "mistake-undeclared", name = name),
        Mistake::NotConstant => say!(words, "mistake-not-constant"),
        Mistake::NotAssignable(name) => say!(words, "mistake-not-assignable", name = name),
        Mistake::NotEnumerable(name) => say!(words, "mistake-not-enumerable", name = name),
        Mistake::NegativeCost => say!(words, "mistake-negative-cost"),
        Mistake::MissingPlan => say!(words, "mistake-missing-plan"),
    }
}

fn describe_expected(expected: Expected, words: &Words) -> String {
    match expected {
        Expected::Declaration => say!(words, "expected-declaration"),
        Expected::Method => say!(words, "expected-method"),
        Expected::ActionPart => say!(words, "expected-action-part"),
        Expected::Name => say!(words, "expected-name"),
        Expected::Value => say!(words, "expected-value"),
        Expected::Assignment => say!(words, "expected-assignment"),
        Expected::Symbol(symbol) => say!(words, "expected-symbol", symbol = symbol),
        Expected::MoreOr(symbol) => say!(words, "expected-more-or", symbol = symbol),
    }
}
