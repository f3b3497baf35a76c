//! A number in a search, written as a formula of the starting numbers.

use super::linear::{Linear, is_whole};
use crate::{BinaryOp, Number, Value};

/// One linear form divided by another, so that a ratio such as `hp / max_hp` is exact.
#[derive(Clone, Debug)]
pub(super) struct Quantity {
    pub numerator: Linear,
    /// Exactly 1, unless it depends on a starting number.
    denominator: Linear,
    /// Two starting numbers were multiplied, so the formula holds only near this starting state.
    pub is_approximate: bool,
    /// Whether it is a share of something: it came from a division, or a starting number in it was
    /// multiplied by a fraction.
    pub is_share: bool,
}

impl From<Linear> for Quantity {
    fn from(numerator: Linear) -> Self {
        let denominator = Linear::constant(1.0);
        Self { numerator, denominator, is_approximate: false, is_share: false }
    }
}

impl From<Number> for Quantity {
    fn from(number: Number) -> Self {
        Linear::constant(number.to_f64()).into()
    }
}

impl Quantity {
    /// Its value, if that is the same from every starting state.
    pub fn as_constant(&self) -> Option<f64> {
        let is_constant = self.numerator.is_constant() && self.denominator.is_constant();
        is_constant.then_some(self.numerator.constant)
    }

    /// The result of an arithmetic operation, in a search whose varied facts began as `start`.
    /// `None` for a comparison, and for arithmetic that has no answer.
    pub fn apply(&self, op: BinaryOp, other: &Self, start: &[Value]) -> Option<Self> {
        let mut is_approximate = self.is_approximate || other.is_approximate;
        let mut multiply = |left: &Linear, right: &Linear| {
            is_approximate |= !left.is_constant() && !right.is_constant();
            product(left, right, start)
        };
        let sign = if op == BinaryOp::Subtract { -1.0 } else { 1.0 };
        let (mut numerator, mut denominator) = match op {
            BinaryOp::Add | BinaryOp::Subtract if self.denominator == other.denominator => {
                (self.numerator.plus_multiple(&other.numerator, sign), self.denominator.clone())
            }
            BinaryOp::Add | BinaryOp::Subtract => (
                multiply(&self.numerator, &other.denominator)
                    .plus_multiple(&multiply(&other.numerator, &self.denominator), sign),
                multiply(&self.denominator, &other.denominator),
            ),
            BinaryOp::Multiply => (
                multiply(&self.numerator, &other.numerator),
                multiply(&self.denominator, &other.denominator),
            ),
            BinaryOp::Divide => (
                multiply(&self.numerator, &other.denominator),
                multiply(&self.denominator, &other.numerator),
            ),
            _ => return None,
        };
        let is_share = self.is_share
            || other.is_share
            || op == BinaryOp::Divide
            || numerator.terms.iter().any(|term| !is_whole(term.factor));
        if denominator.is_constant() {
            numerator = numerator.times(1.0 / denominator.constant);
            denominator = Linear::constant(1.0);
        }
        let is_finite = numerator.is_finite() && denominator.is_finite();
        is_finite.then_some(Self { numerator, denominator, is_approximate, is_share })
    }
}

/// The product of two linear forms, as a linear form. It is exact if either is constant. Otherwise
/// it is the tangent at `start`, which is still exact as long as only one of the two changes.
fn product(left: &Linear, right: &Linear, start: &[Value]) -> Linear {
    if left.is_constant() {
        return right.times(left.constant);
    }
    if right.is_constant() {
        return left.times(right.constant);
    }
    let (left_value, right_value) = (left.value_at(start), right.value_at(start));
    Linear::constant(-left_value * right_value)
        .plus_multiple(left, right_value)
        .plus_multiple(right, left_value)
}
