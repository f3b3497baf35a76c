//! How a language writes its numbers. A domain's own values are code, and stay as they are typed.

use fluent_bundle::FluentValue;

#[derive(Clone, Copy)]
pub(crate) enum Numerals {
    /// 2,401 and 0.5
    English,
    /// 2401, 12 500 and 0,5
    Spanish,
    /// 12500 and 0.5
    Chinese,
}

const NO_BREAK_SPACE: &str = "\u{a0}";

impl Numerals {
    pub fn of(language: &str) -> Self {
        match language {
            "es" => Self::Spanish,
            "zh" => Self::Chinese,
            _ => Self::English,
        }
    }

    pub fn count(self, count: u64) -> String {
        match self {
            Self::English => in_threes(count, ","),
            Self::Spanish if count >= 10_000 => in_threes(count, NO_BREAK_SPACE),
            Self::Spanish | Self::Chinese => count.to_string(),
        }
    }

    /// Rewrites a number that has a decimal point and no separators.
    pub fn with_decimal_mark(self, number: &str) -> String {
        match self {
            Self::Spanish => number.replace('.', ","),
            Self::English | Self::Chinese => number.into(),
        }
    }

    pub fn percent(self, share: f64) -> String {
        let gap = if matches!(self, Self::Spanish) { NO_BREAK_SPACE } else { "" };
        format!("{:.0}{gap}%", share * 100.0)
    }

    /// The function that writes the counts inside messages. Fluent takes a function pointer, which
    /// cannot capture `self`, so there is one for each language.
    pub fn formatter<Memoizer>(self) -> fn(&FluentValue, &Memoizer) -> Option<String> {
        match self {
            Self::English => |value, _| Self::English.fluent_count(value),
            Self::Spanish => |value, _| Self::Spanish.fluent_count(value),
            Self::Chinese => |value, _| Self::Chinese.fluent_count(value),
        }
    }

    fn fluent_count(self, value: &FluentValue) -> Option<String> {
        let FluentValue::Number(count) = value else { return None };
        Some(self.count(count.value as u64))
    }
}

fn in_threes(count: u64, separator: &str) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{}{separator}{:03}", in_threes(count / 1000, separator), count % 1000),
    }
}

/// A count as English writes it. [`crate::Words::count`] follows the reader's language.
pub fn grouped(count: u64) -> String {
    Numerals::English.count(count)
}

/// A reward or score, in few enough characters for a label whatever its scale.
pub fn rounded(number: f64, places: usize) -> String {
    match number.abs() {
        f64::INFINITY => "∞".into(),
        100.0.. => format!("{number:.0}"),
        _ => format!("{number:.places$}"),
    }
}

#[test]
fn each_language_has_its_own_separators() {
    let written = |numerals: Numerals| {
        [numerals.count(2401), numerals.count(1_234_567), numerals.with_decimal_mark("0.71")]
    };
    assert_eq!(written(Numerals::English), ["2,401", "1,234,567", "0.71"]);
    assert_eq!(written(Numerals::Spanish), ["2401", "1\u{a0}234\u{a0}567", "0,71"]);
    assert_eq!(written(Numerals::Chinese), ["2401", "1234567", "0.71"]);
}
