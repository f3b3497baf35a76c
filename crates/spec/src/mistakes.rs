//! Puts into words the mistakes that are found in reading a domain or a plan.

use planscope_mistakes::{Expected, Hddl, MAX_NESTING, Mistake, NameKind, NumberError};
use planscope_words::{Words, say};

/// Says what the mistake is, but not where it is.
pub fn describe_mistake(mistake: &Mistake, words: &Words) -> String {
    match mistake {
        Mistake::TooLong(limit) => say!(words, "mistake-too-long", megabytes = limit >> 20),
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
                NameKind::Object => "object",
                NameKind::Predicate => "predicate",
                NameKind::Variable => "variable",
                NameKind::Label => "label",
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
        Mistake::Hddl(mistake) => describe_hddl(mistake, words),
    }
}

fn describe_hddl(mistake: &Hddl, words: &Words) -> String {
    match mistake {
        Hddl::Unsupported(name) => match name.as_str() {
            Hddl::SHOP | Hddl::HPDL => say!(words, "hddl-other-format", name = name),
            Hddl::CIRCULAR_TYPES => say!(words, "mistake-circular-types"),
            Hddl::PLAIN_PDDL => say!(words, "hddl-plain-pddl"),
            ":durative-action" | ":durative-method" | ":process" | ":event" => {
                say!(words, "hddl-temporal", name = name)
            }
            _ => say!(words, "hddl-unsupported", name = name),
        },
        Hddl::Unopened => say!(words, "hddl-unopened"),
        Hddl::ClosedEarly(name) => say!(words, "hddl-closed-early", name = name),
        Hddl::NotHddl => say!(words, "hddl-not-hddl"),
        Hddl::MissingDomain => say!(words, "hddl-missing-domain"),
        Hddl::MissingProblem => say!(words, "hddl-missing-problem"),
        Hddl::SecondDefinition { is_domain } => say!(words, "hddl-second", domain = *is_domain),
        Hddl::OtherDomain { wanted, given } => {
            say!(words, "hddl-other-domain", wanted = wanted, given = given)
        }
        Hddl::MissingField(name) => say!(words, "hddl-missing-field", name = *name),
        Hddl::OnlyActions(name) => say!(words, "hddl-only-actions", name = name),
        Hddl::MethodOfAction(name) => say!(words, "hddl-method-of-action", name = name),
        Hddl::CircularOrdering => say!(words, "hddl-circular"),
        Hddl::NotOfType { name, kind } => say!(words, "hddl-not-of-type", name = name, kind = kind),
        Hddl::TooManyInstances(limit) => say!(words, "hddl-instances", limit = *limit),
        Hddl::InsideWhen(name) => say!(words, "hddl-inside-when", name = name),
        Hddl::FunctionOutsideCost(name) => say!(words, "hddl-function", name = name),
        Hddl::OtherIncrease => say!(words, "hddl-increase"),
        Hddl::OtherMetric => say!(words, "hddl-metric"),
        Hddl::IncompleteLine => say!(words, "hddl-incomplete-line"),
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
        Expected::DomainOrProblem => say!(words, "expected-definition"),
        Expected::Section => say!(words, "expected-section"),
        Expected::Keyword => say!(words, "expected-keyword"),
        Expected::Variable => say!(words, "expected-variable"),
        Expected::Ordering => say!(words, "expected-ordering"),
        Expected::Id => say!(words, "expected-id"),
    }
}
