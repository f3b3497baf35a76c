//! Fixed-point numbers, so that states can be hashed and decimals add up exactly.

use std::{fmt, str::FromStr};

pub use planscope_mistakes::NumberError;

const DECIMALS: usize = 6;
const SCALE: i64 = 1_000_000;

/// A whole number of millionths. Arithmetic returns `None` on overflow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(i64);

impl Number {
    /// The number 0.
    pub const ZERO: Self = Self(0);
    /// The number 1.
    pub const ONE: Self = Self(SCALE);

    /// The number times a million, which is exact.
    pub fn millionths(self) -> i64 {
        self.0
    }

    pub(crate) fn from_millionths(millionths: i64) -> Self {
        Self(millionths)
    }

    /// The number nearest to `value`, unless that is out of range.
    pub(crate) fn nearest_to(value: f64) -> Option<Self> {
        // The whole part and the fraction are scaled separately, so a large whole number stays
        // exact.
        let whole = Some(value.trunc()).filter(|whole| whole.is_finite())?;
        let fraction = ((value - whole) * SCALE as f64).round() as i64;
        (whole as i64).checked_mul(SCALE)?.checked_add(fraction).map(Self)
    }

    /// A game's number, rounded to six decimals and clamped to a million million either side of
    /// zero. An infinite distance thus becomes a very large one, which can still be added to.
    /// `None` for NaN.
    pub fn from_game(value: f64) -> Option<Self> {
        Self::nearest_to(value.clamp(-1e12, 1e12))
    }

    pub(crate) fn is_whole(self) -> bool {
        self.0 % SCALE == 0
    }

    /// An approximation, for drawing and for statistics.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / SCALE as f64
    }

    /// The exact sum, or `None` on overflow.
    pub fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }

    /// The exact difference, or `None` on overflow.
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.0.checked_sub(other.0).map(Self)
    }

    /// The product, rounded toward zero, or `None` on overflow.
    pub fn checked_mul(self, other: Self) -> Option<Self> {
        let product = i128::from(self.0) * i128::from(other.0) / i128::from(SCALE);
        product.try_into().ok().map(Self)
    }

    /// The quotient, rounded toward zero, or `None` on overflow or division by zero.
    pub fn checked_div(self, other: Self) -> Option<Self> {
        let quotient = (i128::from(self.0) * i128::from(SCALE)).checked_div(other.0.into())?;
        quotient.try_into().ok().map(Self)
    }
}

impl From<i32> for Number {
    fn from(whole: i32) -> Self {
        Self(i64::from(whole) * SCALE)
    }
}

impl FromStr for Number {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        let digits = text.strip_prefix('-').unwrap_or(text);
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let mut all = whole.bytes().chain(fraction.bytes()).peekable();
        if all.peek().is_none() || !all.all(|byte| byte.is_ascii_digit()) {
            return Err(NumberError::Malformed);
        }
        let fraction = fraction.trim_end_matches('0');
        if fraction.len() > DECIMALS {
            return Err(NumberError::TooPrecise);
        }
        let size: i64 =
            format!("{whole}{fraction:0<DECIMALS$}").parse().map_err(|_| NumberError::TooLarge)?;
        Ok(Self(if digits.len() == text.len() { size } else { -size }))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let (size, scale) = (self.0.unsigned_abs(), SCALE.unsigned_abs());
        let text = format!("{sign}{}.{:0DECIMALS$}", size / scale, size % scale);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> Number {
        text.parse().unwrap()
    }

    #[test]
    fn decimals_add_exactly() {
        assert_eq!(number("0.1").checked_add(number("0.2")), Some(number("0.3")));
    }

    #[test]
    fn text_round_trips() {
        for text in ["0", "10", "-0.5", "1.000001", "9223372036854.775807"] {
            assert_eq!(number(text).to_string(), text);
        }
    }

    #[test]
    fn what_does_not_fit_is_refused() {
        assert_eq!("0.0000001".parse::<Number>(), Err(NumberError::TooPrecise));
        assert_eq!("9223372036855".parse::<Number>(), Err(NumberError::TooLarge));
        assert_eq!("1.2.3".parse::<Number>(), Err(NumberError::Malformed));
        assert_eq!(number("4000000").checked_mul(number("4000000")), None);
    }
}
